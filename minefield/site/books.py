"""Fit the pages to a builder that makes a book, where nothing can run."""

import re
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.epub3 import Epub3Builder

from minefield.site.directives.elements import element, markup
from minefield.site.settings import is_site
from minefield.words import tr

# Sphinx mends its own links for an EPUB. These lead to pages that only the site has.
OWN_LINK = re.compile(r'(<a\b[^>]*?) href="(?![a-z]+:)[^"]*"')
START_TAG = re.compile(r"""<[a-zA-Z](?:[^>"']|"[^"]*"|'[^']*')*>""")
END_OF_FILM = re.compile(r"(?=</(video|audio)>)")
# Translators: in a book, in place of a film or a sound.
FALLBACK = tr("This plays on the site.")
PAGE = re.compile(r'<item id="epub-\d+" href="([^"]+\.xhtml)"')
FILMS_AND_SOUNDS = {
    **{f".{kind}": f"video/{kind}" for kind in ("mp4", "webm")},
    **{f".{kind}": f"audio/{kind}" for kind in ("ogg", "wav")},
    ".mp3": "audio/mpeg",
}
PROPERTIES = {b"<svg": "svg", b"<math": "mathml"}


def _fit(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    if is_site(app):
        return
    for node in list(doctree.findall(nodes.raw)):
        if node.get("is_for_the_site"):
            node.parent.remove(node)
        elif app.builder.format == "html":
            html = OWN_LINK.sub(r"\1", node.astext())
            if not isinstance(node, markup):
                html = END_OF_FILM.sub(FALLBACK, START_TAG.sub(_as_xml, html))
            node[:] = [nodes.Text(html)]
        elif node.get("format") == "html":
            node.parent.replace(node, _without_html(node))
    if app.builder.format != "html":
        for box in list(doctree.findall(element)):
            # Loose words would run into whatever follows them.
            if any(isinstance(child, nodes.Text | nodes.Inline) for child in box):
                box[:] = [nodes.paragraph("", "", *box.children)]


def _as_xml(start: re.Match[str]) -> str:
    """An EPUB allows neither <br> nor <video controls>. An end tag may be far away."""
    [tag] = BeautifulSoup(start[0], "html.parser").find_all(True)
    if tag.is_empty_element or start[0].endswith("/>"):
        return tag.decode()
    return tag.decode().removesuffix(f"</{tag.name}>")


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


class Epub(Epub3Builder):
    media_types = Epub3Builder.media_types | FILMS_AND_SOUNDS

    def build_content(self) -> None:
        """An EPUB must list the pages that have SVG or MathML, and Sphinx does not."""
        # An earlier build leaves this behind, and its CSS is too new for a book.
        for sheet in Path(self.outdir).glob("_static/mystnb*.css"):
            sheet.unlink()
        super().build_content()
        path = Path(self.outdir, "content.opf")
        listed = PAGE.sub(self._with_properties, path.read_text(encoding="utf-8"))
        path.write_text(listed, encoding="utf-8")

    def _with_properties(self, item: re.Match[str]) -> str:
        page = Path(self.outdir, unquote(item[1])).read_bytes()
        found = " ".join(name for mark, name in PROPERTIES.items() if mark in page)
        return f'{item[0]} properties="{found}"' if found else item[0]


def _restyle(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> None:
    if not is_site(app):
        # This one is copied in after an EPUB has been packed.
        sheets = context["css_files"]
        sheets[:] = [sheet for sheet in sheets if "mystnb" not in str(sheet.filename)]


def _add_styles(app: Sphinx) -> None:
    if isinstance(app.builder, Epub):
        Path(app.outdir, "_static").mkdir(parents=True, exist_ok=True)
        shutil.copy(Path(__file__).with_name("book.css"), Path(app.outdir, "_static"))
        app.add_css_file("book.css")


def setup(app: Sphinx) -> None:
    app.add_builder(Epub, override=True)
    app.connect("builder-inited", _add_styles)
    app.connect("doctree-resolved", _fit)
    app.connect("html-page-context", _restyle, priority=900)
