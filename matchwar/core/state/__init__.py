"""Rows, where they are read from, and the writes that are held above them."""
