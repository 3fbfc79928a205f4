"""The wording of the chapter `war.combat`."""
