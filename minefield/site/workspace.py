"""A lesson's links to a program in the learner's workspace."""

from urllib.parse import quote, unquote

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx

from minefield.site.settings import is_site

PAGE = "docs/workspace.html"


def _unlink(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    """A book has no workspace, so it keeps only the words."""
    for link in list(doctree.findall(nodes.reference)):
        if link.get("opens_program") and not is_site(app):
            link.replace_self(link.children)


def _find_links(app: Sphinx, doctree: nodes.document) -> None:
    """MyST takes ``/docs/workspace.html?name=...`` for a label that it cannot find."""
    for link in list(doctree.findall(pending_xref)):
        page, _, name = link["reftarget"].partition("?name=")
        if page == f"/{PAGE}":
            root = "../" * app.env.docname.count("/")
            address = f"{root}{PAGE}?name={quote(unquote(name))}"
            link.replace_self(
                nodes.reference(
                    "", "", *link.children, refuri=address, opens_program=True
                )
            )


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _find_links)
    app.connect("doctree-resolved", _unlink)
