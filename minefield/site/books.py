"""Fit the pages to a builder that makes a book, where nothing can run."""

import re
from typing import Any

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx.application import Sphinx

from minefield.site.directives.elements import element
from minefield.site.settings import is_site

# Sphinx mends its own links for an EPUB. These lead to pages that only the site has.
OWN_LINK = re.compile(r'(<a\b[^>]*?) href="(?![a-z]+:)[^"]*"')


def _fit(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    if is_site(app):
        return
    for node in list(doctree.findall(nodes.raw)):
        if node.get("is_for_the_site"):
            node.parent.remove(node)
        elif app.builder.format == "html":
            node[:] = [nodes.Text(OWN_LINK.sub(r"\1", node.astext()))]
        elif node.get("format") == "html":
            node.parent.replace(node, _without_html(node))
    if app.builder.format != "html":
        for box in list(doctree.findall(element)):
            # Loose words would run into whatever follows them.
            if any(isinstance(child, nodes.Text | nodes.Inline) for child in box):
                box[:] = [nodes.paragraph("", "", *box.children)]


def _without_html(node: nodes.raw) -> list[nodes.Node]:
    html = BeautifulSoup(
        f"<main>{node.astext()}", "html.parser", preserve_whitespace_tags={"main"}
    )
    for drawing in html.select("[role=img]:has(svg)"):
        drawing.string = str(drawing["aria-label"])
    for line in html.select(".screen-picture > div, p, pre, li, tr, summary"):
        line.append("\n")
    for part in html.select("td, th, strong, small, .unit-number"):
        part.append(" ")
    text = html.get_text().rstrip()
    if not text:
        return []
    if isinstance(node.parent, nodes.TextElement):
        return [nodes.Text(text)]
    if html.select_one(".screen, pre"):
        return [nodes.literal_block(text, text, language="none")]
    return [nodes.paragraph("", line) for line in text.split("\n") if line.strip()]


def _drop_site_styles(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> None:
    """These are copied in after an EPUB has been packed."""
    if not is_site(app):
        sheets = context.get("css_files", [])
        context["css_files"] = [s for s in sheets if "mystnb" not in str(s.filename)]


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _fit)
    app.connect("html-page-context", _drop_site_styles, priority=900)
