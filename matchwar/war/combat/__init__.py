"""Duels, skirmishes, sieges and retreats."""
