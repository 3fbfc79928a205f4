"""Boxes on the map: placing, marching, and who holds each cell and patent."""
