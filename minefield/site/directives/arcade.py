"""The ``arcade`` directive, which puts the finished game on a page."""

from html import escape
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from minefield.displays.arcade import sets
from minefield.errors import MinefieldError
from minefield.site.directives.embedding import Embedding, add_embedding
from minefield.words import tr


class ArcadeDirective(Embedding):
    template = Path(sets.__file__).with_name("arcade.html")

    def run(self) -> list[nodes.Node]:
        # A faulty tile or sound set should stop the build, not a player's browser.
        self.env.note_reread()
        try:
            sets.tile_sets()
            sets.sound_sets()
        except MinefieldError as error:
            raise self.error(str(error)) from None
        return super().run()

    def filled(self, html: str) -> str:
        """These words are seen before the arcade, which has its own, has started."""
        words = tr("The arcade needs JavaScript. You can still read its rules, below.")
        return html.format(
            title=escape(tr("Minefield arcade")), no_scripts=escape(words)
        )


def _add_assets(app: Sphinx) -> None:
    # First, and without waiting for the theme's scripts: Python is slow to start.
    app.add_js_file("minefield/play.js", 100, "async", type="module")
    app.add_css_file("minefield/arcade.css", priority=910)


def setup(app: Sphinx) -> None:
    add_embedding(app, "arcade", ArcadeDirective, _add_assets)
