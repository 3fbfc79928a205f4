"""War of the Elements, in words."""
