"""The teacher's guide: each unit's notes and sheets, and the scheme of work."""

from sphinx.application import Sphinx

from minefield.site.teaching import notes, places, scheme, sheets


def setup(app: Sphinx) -> None:
    for part in (places, notes, sheets, scheme):
        part.setup(app)
