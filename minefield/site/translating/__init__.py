"""The catalogues of a language, and its copy of the site."""
