"""The review page, and its list of all that a learner may be asked again."""

import json
import re
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from minefield.course.authoring.contents import name_of
from minefield.course.tasks import checked_tasks
from minefield.site.directives.elements import CourseDirective, box
from minefield.site.lessons import docname_of
from minefield.site.settings import is_site, published

PREDICTION = re.compile(r'class="prediction card" data-name="(\w+)"')


class Review(CourseDirective):
    """Its words are for a reader who has no scripts."""

    def make(self) -> nodes.Node:
        return box("div", "review", *self.parse_content_to_nodes())


def _list_questions(app: Sphinx, error: Exception | None) -> None:
    if error or not is_site(app):
        return
    items = []
    for unit in published(app.config):
        page = Path(app.outdir, f"{docname_of(unit)}.html").read_text(encoding="utf-8")
        found = [("prediction", name, False) for name in PREDICTION.findall(page)]
        tasks = (task for task in checked_tasks(unit) if not task.is_secret)
        found += [("task", task.name, task.traits.is_code) for task in tasks]
        place = {"unit": unit.name, "title": name_of(unit)}
        items += [place | {"kind": k, "name": n, "isCode": c} for k, n, c in found]
    path = Path(app.outdir, "_static", "review.json")
    path.write_text(json.dumps(items), encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.add_directive("review", Review)
    app.connect("build-finished", _list_questions, priority=300)
