"""Coronations, titles and charters."""
