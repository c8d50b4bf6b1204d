"""A field of cells."""
