"""Fixes, merges and a change of map, which reach across the other chapters."""
