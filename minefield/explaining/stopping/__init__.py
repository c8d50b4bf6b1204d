"""Code that stops while it runs. ``runtime.py`` is the way in."""
