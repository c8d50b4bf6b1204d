"""The ``arcade`` directive, which puts the finished game on a page."""

from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from minefield.displays.arcade import sets
from minefield.errors import MinefieldError

TEMPLATE = Path(sets.__file__).with_name("arcade.html")


class ArcadeDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        # A faulty tile or sound set should stop the build, not a player's browser.
        self.env.note_reread()
        try:
            sets.tile_sets()
            sets.sound_sets()
        except MinefieldError as error:
            raise self.error(str(error)) from None
        html = TEMPLATE.read_text(encoding="utf-8")
        return [nodes.raw("", html, format="html", is_arcade=True)]


def _add_assets(
    app: Sphinx,
    page: str,
    template: str,
    context: dict[str, Any],
    tree: nodes.document | None,
) -> None:
    if tree and any(node.get("is_arcade") for node in tree.findall(nodes.raw)):
        # First, and without waiting for the theme's scripts: Python is slow to start.
        app.add_js_file("minefield/play.js", 100, "async", type="module")
        app.add_css_file("minefield/arcade.css", priority=910)


def setup(app: Sphinx) -> None:
    app.add_directive("arcade", ArcadeDirective)
    app.connect("html-page-context", _add_assets)
