"""Put an application's HTML on a page, and its script and style on that page alone."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from minefield.displays.html.markup import Html
from minefield.site.directives.elements import for_the_site, markup
from minefield.site.settings import is_site


class Embedding(SphinxDirective):
    template: Path

    def run(self) -> list[nodes.Node]:
        self.env.note_dependency(self.template)
        html = self.filled(self.template.read_text(encoding="utf-8"))
        node = for_the_site(Html(html))
        node["embeds"] = self.name
        return [node]

    def filled(self, html: str) -> str:
        return html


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
        parts = tree.findall(markup) if tree else []
        if is_site(app) and any(node.get("embeds") == name for node in parts):
            add_assets(app)

    app.add_directive(name, directive)
    app.connect("html-page-context", on_page)
