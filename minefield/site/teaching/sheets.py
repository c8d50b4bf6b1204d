"""Cut a worksheet and an answer sheet from a lesson's finished page."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config

from minefield.course.tasks import Kind, Task, tasks_of
from minefield.course.units import Unit
from minefield.displays.html.markup import tag
from minefield.site import headings
from minefield.site.directives.elements import box, element, raw
from minefield.site.pages import lesson_at
from minefield.site.teaching import places

QUESTIONS = {"prediction", "task", "try"}
# A worksheet has none of these parts of a question.
HELP = {"hint", "solution", "answer"}
SPARE_LINES = 1
LINES_TO_PLAN = 3


def _classes(node: nodes.Node) -> set[str]:
    return set(node["html"]["class"].split()) if isinstance(node, element) else set()


def _is_rule(node: nodes.Node) -> bool:
    """A paragraph all in bold states a rule, which an exercise may refer to."""
    if not isinstance(node, nodes.paragraph):
        return False
    parts = [child for child in node.children if child.astext().strip()]
    return len(parts) == 1 and isinstance(parts[0], nodes.strong)


def _pieces(parent: nodes.Element) -> Iterator[nodes.Node]:
    """Yield the parts of a lesson that belong on paper, in order."""
    excerpt = None
    for before, node in pairwise([parent, *parent.children]):
        if isinstance(node, nodes.section):
            yield from _pieces(node)
        elif "excerpt" in _classes(node):
            excerpt = node
        elif _classes(node) & {"drawing", *QUESTIONS} or _is_rule(node):
            # A wiring task calls the code that the lesson has shown above it.
            if excerpt and _kind(node) == Kind.WIRING:
                yield excerpt
            # A bug hunt may be introduced by its story.
            if isinstance(before, nodes.paragraph) and _kind(node) == Kind.BUG_HUNT:
                yield before
            excerpt = None
            yield node


def _kind(node: nodes.Node) -> str:
    return node["html"].get("data-kind", "") if isinstance(node, element) else ""


def _numbered(
    unit: Unit, doctree: nodes.document
) -> Iterator[tuple[nodes.Node, nodes.Node | None]]:
    """Yield each piece, with a numbered heading if it is a question."""
    number = 0
    for piece in _pieces(doctree):
        if not _classes(piece) & QUESTIONS:
            yield piece, None
            continue
        number += 1
        words: list[object] = ["Try this" if "try" in _classes(piece) else "Predict"]
        if task := _task_in(unit, piece):
            words = [f"{headings.KINDS[task.kind]} ", tag("code", "", task.function)]
        yield piece, raw(tag("h2", "", f"{number}. ", *words))


def _task_in(unit: Unit, piece: nodes.Node) -> Task | None:
    name = piece["html"].get("data-exercise") if isinstance(piece, element) else None
    return tasks_of(unit).get(name or "")


def _ruled(count: int, prompt: str = "") -> nodes.Node:
    lines = (tag("div", "", prompt if n == 0 else "") for n in range(count))
    return raw(tag("div", "ruled", *lines))


def _room(unit: Unit, piece: nodes.Node) -> list[nodes.Node]:
    """Return ruled lines, enough for the answer."""
    task = _task_in(unit, piece)
    if task is None and "try" in _classes(piece):
        return [_ruled(LINES_TO_PLAN, "Your plan:")]
    if task is None:
        return [_ruled(1, "Because:")]
    if task.kind is Kind.BUG_HUNT:
        return [_ruled(1, "What goes wrong:"), _ruled(2, "The mend:")]
    given = {line.strip() for line in task.starter.splitlines()} | {""}
    to_write = [
        line for line in task.solution.splitlines() if line.strip() not in given
    ]
    return [_ruled(len(to_write) + SPARE_LINES)]


def _asked(piece: nodes.Node) -> list[nodes.Node]:
    left_out = {"card-title", *HELP}
    return [n.deepcopy() for n in piece.children if not _classes(n) & left_out]


def worksheet(unit: Unit, doctree: nodes.document) -> nodes.Node:
    sheet = box("div", "")
    for piece, heading in _numbered(unit, doctree):
        if heading is None:
            sheet += piece.deepcopy()
        else:
            parts = [heading, *_asked(piece), *_room(unit, piece)]
            sheet += box("section", "question", *parts)
    return sheet


def answer_sheet(unit: Unit, doctree: nodes.document) -> nodes.Node:
    sheet = box("div", "")
    for piece, heading in _numbered(unit, doctree):
        if heading is not None:
            # A task's heading says enough, but the others need their question.
            parts = [] if _task_in(unit, piece) else _asked(piece)[:2]
            for fold in piece.children:
                if _classes(fold) & {"solution", "answer"}:
                    parts += [node.deepcopy() for node in fold.children[1:]]
            sheet += box("section", "question", heading, *parts)
    return sheet


SHEETS = {"worksheet": worksheet, "answers": answer_sheet}


class _Press:
    """Prints the sheets of each lesson that this build writes, and of no other."""

    def __init__(self) -> None:
        self.waiting: list[tuple[Unit, str, nodes.Node]] = []

    def cut(self, app: Sphinx, doctree: nodes.document, docname: str) -> None:
        if unit := lesson_at(docname):
            for kind in SHEETS.keys() & places.kinds_of(unit, app.env):
                self.waiting.append((unit, kind, SHEETS[kind](unit, doctree)))

    def pages(self, app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
        assert isinstance(app.builder, StandaloneHTMLBuilder)
        while self.waiting:
            unit, kind, sheet = self.waiting.pop()
            context = {
                "kind": kind,
                "label": places.LABELS[kind],
                "unit": places.name_of(unit),
                "sheet": app.builder.render_partial(sheet)["fragment"],
            }
            yield places.page_of(unit, kind), context, "sheet.html"


def _add_template(app: Sphinx, config: Config) -> None:
    templates = str(Path(__file__).with_name("templates"))
    config.templates_path = [*config.templates_path, templates]


def setup(app: Sphinx) -> None:
    press = _Press()
    app.connect("config-inited", _add_template)
    app.connect("doctree-resolved", press.cut)
    app.connect("html-collect-pages", press.pages)
