"""The ``marking`` directive, which puts the class marker on a page."""

from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from minefield.displays import marking

TEMPLATE = Path(marking.__file__).with_name("marking.html")


class MarkingDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        self.env.note_dependency(TEMPLATE)
        html = TEMPLATE.read_text(encoding="utf-8")
        return [nodes.raw("", html, format="html", is_marking=True)]


def _add_assets(
    app: Sphinx,
    page: str,
    template: str,
    context: dict[str, Any],
    tree: nodes.document | None,
) -> None:
    if tree and any(node.get("is_marking") for node in tree.findall(nodes.raw)):
        app.add_js_file("minefield/marking.js", type="module")
        app.add_css_file("minefield/marks.css", priority=910)


def setup(app: Sphinx) -> None:
    app.add_directive("marking", MarkingDirective)
    app.connect("html-page-context", _add_assets)
