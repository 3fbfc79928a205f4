"""Reports on the map."""
