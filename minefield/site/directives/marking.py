"""The ``marking`` directive, which puts the class marker on a page."""

from pathlib import Path

from sphinx.application import Sphinx

from minefield.marking import page as marking
from minefield.site.directives.embedding import Embedding, add_embedding


class MarkingDirective(Embedding):
    template = Path(marking.__file__).with_name("marking.html")


def _add_assets(app: Sphinx) -> None:
    app.add_js_file("minefield/marking.js", type="module")
    app.add_css_file("minefield/marks.css", priority=910)


def setup(app: Sphinx) -> None:
    add_embedding(app, "marking", MarkingDirective, _add_assets)
