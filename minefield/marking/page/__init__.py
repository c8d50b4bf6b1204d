"""A class's marks, on a page and in a terminal."""
