"""The ``marking`` directive, which puts the class marker on a page."""

import json
from html import escape
from pathlib import Path

from sphinx.application import Sphinx

from minefield.marking import page as marking
from minefield.marking.lessons import lessons_of
from minefield.site.directives.embedding import Embedding, add_embedding
from minefield.site.settings import published


class MarkingDirective(Embedding):
    template = Path(marking.__file__).with_name("marking.html")

    def filled(self, html: str) -> str:
        self.env.note_reread()
        lessons = json.dumps(lessons_of(published(self.config)), default=vars)
        return html.replace('data-lessons=""', f'data-lessons="{escape(lessons)}"')


def _add_assets(app: Sphinx) -> None:
    app.add_js_file("minefield/marking.js", type="module")
    app.add_css_file("minefield/marks.css", priority=910)


def setup(app: Sphinx) -> None:
    add_embedding(app, "marking", MarkingDirective, _add_assets)
