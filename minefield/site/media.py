"""Publish the files that a page's own HTML names, as in ``<video src="dig.webm">``.

Sphinx does that only for what Markdown and directives name.
"""

import posixpath
import shutil
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from minefield.site.directives.elements import markup

LINKING = "href"
LOADING = ("src", "poster", "data")
# The build makes these, so they are not among the sources.
MADE = ("_static/", "_images/", "lite/", "runtime/")

logger = logging.getLogger(__name__)


def local_files(html: Tag, docname: str) -> Iterator[tuple[Tag, str, str]]:
    """Yield each element that names a file of the site, the attribute and its path."""
    for element in [html, *html.find_all(True)]:
        for name in (LINKING, *LOADING):
            address = urlsplit(str(element.get(name, "")))
            is_ours = not (address.scheme or address.netloc or address.path[:1] == "/")
            if is_ours and (address.path or address.fragment):
                file = unquote(address.path) or f"{posixpath.basename(docname)}.html"
                path = posixpath.join(posixpath.dirname(docname), file)
                yield element, name, posixpath.normpath(path)


def _unquote_pictures(app: Sphinx, doctree: nodes.document) -> None:
    """Markdown gives "our class.png" as an address, and Sphinx wants a file's name."""
    for image in doctree.findall(nodes.image):
        name = unquote(image["uri"])
        if not urlsplit(name).scheme and Path(app.env.relfn2path(name)[1]).is_file():
            image["uri"] = name


def _note_files(app: Sphinx, doctree: nodes.document) -> None:
    for node in doctree.findall(nodes.raw):
        if isinstance(node, markup):
            continue
        html = BeautifulSoup(f"<p>{node.astext()}", "html.parser")
        for _, attribute, path in local_files(html, app.env.docname):
            if Path(app.srcdir, path).is_file() and not path.startswith("../"):
                app.env.note_dependency(Path(app.srcdir, path))
                node["files"] = [*node.get("files", ()), path]
            elif attribute in LOADING and not _is_made(path):
                message = f"there is no file {path}. Check its name and its place."
                logger.warning("%s", message, location=node)


def _is_made(path: str) -> bool:
    return path.startswith(MADE) or path.endswith(".html")


def _copy_files(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    if app.builder.format == "html":
        for node in doctree.findall(nodes.raw):
            for path in node.attributes.get("files", []):
                Path(app.outdir, path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(Path(app.srcdir, path), Path(app.outdir, path))


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _unquote_pictures, priority=400)
    app.connect("doctree-read", _note_files)
    app.connect("doctree-resolved", _copy_files)
