"""The Sphinx extension that turns the course into a site."""
