"""Cards, and a game between its battles."""
