"""The match war, in words."""
