"""A game that you can win."""
