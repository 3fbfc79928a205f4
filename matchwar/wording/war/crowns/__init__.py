"""The wording of the chapter `war.crowns`."""
