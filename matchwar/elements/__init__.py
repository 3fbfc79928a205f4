"""War of the Elements, the card game. No I/O, no clock, and no dice but those that were thrown."""
