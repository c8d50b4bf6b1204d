"""A banner on the screen."""
