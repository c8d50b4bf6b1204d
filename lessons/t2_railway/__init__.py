"""A test of the whole course."""
