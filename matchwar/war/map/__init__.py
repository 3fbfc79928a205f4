"""The map: its cells, provinces and names, and the file that it is read from."""
