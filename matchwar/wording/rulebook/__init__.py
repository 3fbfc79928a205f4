"""The rules in our own words, with the players' text and our rulings kept apart."""
