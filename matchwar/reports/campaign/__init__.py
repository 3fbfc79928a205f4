"""Reports on the campaign as a whole."""
