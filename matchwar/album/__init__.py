"""The players' photographs, which may be of either game."""
