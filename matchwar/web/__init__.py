"""The table on phones: a thin front end on the clerk, which holds no rule."""
