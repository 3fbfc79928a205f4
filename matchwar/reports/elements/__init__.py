"""Reports on War of the Elements, by the chapters of its rules."""
