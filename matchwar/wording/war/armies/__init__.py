"""The wording of the chapter `war.armies`."""
