"""Questions, answered as plain data."""
