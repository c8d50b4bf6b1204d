"""A test of units 1 to 8."""
