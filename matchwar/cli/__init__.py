"""The terminal: it hands lines to the clerk, and lays out the replies."""
