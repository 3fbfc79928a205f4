"""The wording of the chapter `war.tournaments`."""
