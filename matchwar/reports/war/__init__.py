"""Reports on the match war, by the chapters of its rules."""
