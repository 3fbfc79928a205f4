"""Prisoners, and the oaths that decide who may hold them."""
