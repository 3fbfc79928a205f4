"""When two spellings are one name."""
