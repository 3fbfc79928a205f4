"""The wording of the chapter `war.corrections`."""
