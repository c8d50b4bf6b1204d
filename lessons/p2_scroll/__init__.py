"""A window that scrolls over a big field, and query marks."""
