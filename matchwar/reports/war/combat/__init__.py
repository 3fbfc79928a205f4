"""Reports on fights and sieges."""
