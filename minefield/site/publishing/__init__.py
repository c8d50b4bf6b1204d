"""Build the site, serve it, and hand it over."""
