"""Have every page check its browser, and say so if it is too old."""

from sphinx.application import Sphinx

from minefield.site.settings import is_site

# The other scripts read its result, and the arcade's comes as early as 100.
FIRST = 50


def _add_script(app: Sphinx) -> None:
    if is_site(app):
        app.add_js_file("minefield/too-old.js", priority=FIRST)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _add_script)
