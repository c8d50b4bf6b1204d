"""A countdown, one flag for each mine, and an all-or-nothing sweep."""
