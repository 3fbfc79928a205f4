"""The wording of the chapter `elements.abilities`."""
