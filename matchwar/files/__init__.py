"""Maps, scripts, rosters and decks, in and out."""
