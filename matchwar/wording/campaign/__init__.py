"""The campaign as a whole, in words: its status, its journal and its files."""
