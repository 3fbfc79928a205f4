"""The wording of the chapter `war.rounds`."""
