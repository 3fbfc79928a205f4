"""The wording of the chapter `war.prisoners`."""
