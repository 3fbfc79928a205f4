"""What both games stand on: phrases, entries, rows, the overlay and verdicts."""
