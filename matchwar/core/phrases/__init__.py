"""Commands as models, and the kinds of word that they take."""
