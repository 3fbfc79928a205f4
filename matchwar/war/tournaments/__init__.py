"""Tournaments and funerals."""
