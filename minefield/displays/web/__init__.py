"""The lesson page: its Python side, and its scripts and styles."""
