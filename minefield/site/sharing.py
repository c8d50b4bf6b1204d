"""Add the page that a shared link opens. It has none of the course's menus."""

from collections.abc import Iterator

from sphinx.application import Sphinx

from minefield.site.settings import is_site


def _pages(app: Sphinx) -> Iterator[tuple[str, dict[str, object], str]]:
    if is_site(app):
        # Links that people have sent depend on this address.
        yield "shared", {}, "shared.html"


def setup(app: Sphinx) -> None:
    app.connect("html-collect-pages", _pages)
