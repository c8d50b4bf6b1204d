"""Give the templates their words in the site's language: ours, and the theme's."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.locale import get_translation

from minefield.displays.html.markup import Html, filled
from minefield.words import tr

MISSING_SCRIPTS = Path(__file__).with_name("templates") / "missing-scripts.js"

# Furo asks Sphinx for these, and Sphinx has no translation of them.
ASKED_FOR = {
    "Back to top": tr("Back to top"),
    # Translators: this and the next two are links to other pages, at a page's foot.
    "Home": tr("Home"),
    "Next": tr("Next"),
    "Previous": tr("Previous"),
    "On this page": tr("On this page"),
    "Please activate JavaScript to enable the search functionality.": tr(
        "Please activate JavaScript to enable the search functionality."
    ),
    "Search": tr("Search"),
    "Skip to content": tr("Skip to content"),
}
# Furo writes these straight into a page, as the names of its buttons and icons.
NAMES = {
    "Auto light/dark, in dark mode": tr("Auto light/dark, in dark mode"),
    "Auto light/dark, in light mode": tr("Auto light/dark, in light mode"),
    "Contents": tr("Contents"),
    "Dark mode": tr("Dark mode"),
    "Expand": tr("Expand"),
    "Light mode": tr("Light mode"),
    "Menu": tr("Menu"),
    "Toggle Light / Dark / Auto color theme": tr(
        "Toggle Light / Dark / Auto color theme"
    ),
    "Toggle site navigation sidebar": tr("Toggle site navigation sidebar"),
    "Toggle table of contents sidebar": tr("Toggle table of contents sidebar"),
}
NAME = re.compile(r'(?<=aria-label=")[^"]+|(?<=<title>)[^<]+')
LINK = r"<a [^>]*>[^<]*</a>"
CREDIT = re.compile(rf"Made with ({LINK}) and\s+({LINK})'s\s+({LINK})")


def missing_scripts() -> str:
    """Return the script that is in each page itself, where it has no catalogue."""
    words = {
        "title": tr("Part of this page did not arrive."),
        "advice": tr(
            "Its buttons will not work, but your saved work is safe. Check your "
            "connection. At school, show this to your teacher: {address}"
        ),
        "again": tr("Try again"),
    }
    written = json.dumps(words).replace("<", "\\u003c")
    script = MISSING_SCRIPTS.read_text("utf-8")
    return script.replace("WORDS = {}", f"WORDS = {written}")


def _escaped(text: str) -> str:
    return escape(text, quote=False).replace('"', "&quot;")


def _credit(found: re.Match[str]) -> str:
    sphinx, author, furo = map(Html, found.groups())
    words = tr("Made with {sphinx} and {author}'s {furo}")
    return filled(words, sphinx=sphinx, author=author, furo=furo)


def _reworded(body: str) -> str:
    body = NAME.sub(lambda n: _escaped(NAMES[n[0]]) if n[0] in NAMES else n[0], body)
    return CREDIT.sub(_credit, body)


def _theme_words(english: str) -> str:
    if words := ASKED_FOR.get(english):
        return _escaped(words)
    return str(get_translation("sphinx")(english))


def _template_words(english: str, /, **values: object) -> str:
    return _escaped(tr(english, **values))


def _offer(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> None:
    context["tr"] = _template_words
    context["gettext"] = _theme_words
    context["reworded"] = _reworded
    context["missing_scripts"] = missing_scripts


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _offer)
