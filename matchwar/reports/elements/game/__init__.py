"""Reports on cards, decks and games."""
