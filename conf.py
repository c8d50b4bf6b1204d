"""Sphinx settings. The machinery is in minefield/site."""

from minefield.site.defaults import *  # noqa: F403

# Your course. docs/publishing.md explains each of these.
project = "Minefield"
minefield_school = ""
minefield_repository = ""
minefield_last_unit: int | str | None = None
minefield_solutions = True

copyright = "2026 The Minefield contributors. MIT licence"
language = "en"

extensions = ["minefield.site"]
html_title = project

# Put any other setting of Sphinx's below, such as html_logo. Updates leave it alone.
