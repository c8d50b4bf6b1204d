"""Link each page to itself in the other languages that are published."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from minefield.catalogues import own_name, tag_of
from minefield.displays.html.markup import Html, tag
from minefield.site.languages import published_languages
from minefield.site.publishing.delivery import folder_of
from minefield.site.settings import is_site
from minefield.words import language


def links_from(page: str, code: str, published: list[str]) -> Html:
    """`page` is an address below a language's folder, and `code` is that language."""
    top = "../" * (folder_of(code) + page).count("/")
    links = [
        tag(
            "a",
            "",
            own_name(other),
            href=top + folder_of(other) + page,
            lang=tag_of(other),
            hreflang=tag_of(other),
        )
        for other in published
        if other != code
    ]
    return tag("p", "languages", *links, translate="no") if links else Html()


def _fill_templates(
    app: Sphinx,
    page: str,
    template: str,
    context: dict[str, Any],
    tree: nodes.document | None,
) -> None:
    if is_site(app):
        address = app.builder.get_target_uri(page)
        published = published_languages(app.config)
        context["language_links"] = links_from(address, language(), published)


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _fill_templates)
