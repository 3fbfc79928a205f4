"""The wording of the chapter `elements.battle`."""
