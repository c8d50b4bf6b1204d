"""Hints, worked out from what the player can see."""
