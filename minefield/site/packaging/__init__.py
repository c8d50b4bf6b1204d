"""Pack the scripts, the styles and the Python that a browser loads."""
