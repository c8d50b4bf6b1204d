"""Say in plain words what went wrong in some code."""
