"""Put an application's HTML on a page, and its script and style on that page alone."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective


class Embedding(SphinxDirective):
    template: Path

    def run(self) -> list[nodes.Node]:
        self.env.note_dependency(self.template)
        html = self.template.read_text(encoding="utf-8")
        return [nodes.raw("", html, format="html", embeds=self.name)]


def add_embedding(
    app: Sphinx,
    name: str,
    directive: type[Embedding],
    add_assets: Callable[[Sphinx], None],
) -> None:
    def on_page(
        app: Sphinx,
        page: str,
        template: str,
        context: dict[str, Any],
        tree: nodes.document | None,
    ) -> None:
        if tree and any(raw.get("embeds") == name for raw in tree.findall(nodes.raw)):
            add_assets(app)

    app.add_directive(name, directive)
    app.connect("html-page-context", on_page)
