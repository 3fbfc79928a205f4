"""The messages that belong to neither game."""
