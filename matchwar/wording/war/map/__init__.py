"""The wording of the chapter `war.map`."""
