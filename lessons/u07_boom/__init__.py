"""A game that you can lose."""
