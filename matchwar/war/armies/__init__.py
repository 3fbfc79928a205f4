"""Players, boxes and heroes."""
