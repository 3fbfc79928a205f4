"""The wording of the chapter `elements.game`."""
