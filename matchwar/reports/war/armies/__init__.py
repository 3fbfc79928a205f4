"""Reports on players, boxes and heroes."""
