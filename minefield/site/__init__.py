"""The Sphinx extension that turns the course into a site."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata

# Each has its own setup(app). They need the `site` extra, so they are imported late.
COMPONENTS = [
    "settings",
    "languages",
    "lessons",
    "media",
    "maths",
    "books",
    "directives.elements",
    "directives.examples",
    "directives.tasks",
    "directives.checklist",
    "directives.listings",
    "directives.contents",
    "directives.review",
    "directives.arcade",
    "teaching",
    "directives.marking",
    "directives.notices",
    "pages",
    "language_links",
    "wording",
    "search",
    "sharing",
    "workspace",
    "too_old",
    "jupyterlite.publish",
    "publishing.offline",
]


def setup(app: "Sphinx") -> "ExtensionMetadata":
    # If jsonschema finds this, it compiles a grammar that no notebook needs, which is
    # a quarter of a rebuild: https://github.com/python-jsonschema/jsonschema/issues/1428
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    app.setup_extension("myst_nb")
    for component in COMPONENTS:
        import_module(f"{__name__}.{component}").setup(app)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
