"""The wording of the chapter `war.territory`."""
