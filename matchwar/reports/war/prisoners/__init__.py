"""Reports on prisoners."""
