"""A clock, and a way to pause it."""
