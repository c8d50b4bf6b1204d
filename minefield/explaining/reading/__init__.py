"""Code that Python cannot read. ``syntax.py`` is the way in."""
