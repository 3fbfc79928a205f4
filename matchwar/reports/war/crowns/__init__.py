"""Reports on the crown."""
