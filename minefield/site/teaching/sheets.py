"""Cut a worksheet and an answer sheet from a lesson's finished page."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config

from minefield.course.authoring.contents import name_of
from minefield.course.tasks import Task, earlier_stages, tasks_of
from minefield.course.units import Unit
from minefield.displays.html.markup import tag
from minefield.site.directives.elements import box, classes_of, code, element, raw
from minefield.site.directives.tasks import anchor_of
from minefield.site.lessons import lesson_at
from minefield.site.settings import is_site
from minefield.site.teaching import places
from minefield.site.teaching.given import reminders
from minefield.words import tr

QUESTIONS = {"prediction", "task", "try"}
# A worksheet has none of these parts of a question.
HELP = {"hint", "solution", "answer"}
SPARE_LINES = 1


def _is_rule(node: nodes.Node) -> bool:
    """A paragraph all in bold states a rule, which an exercise may refer to."""
    if not isinstance(node, nodes.paragraph):
        return False
    parts = [child for child in node.children if child.astext().strip()]
    return len(parts) == 1 and isinstance(parts[0], nodes.strong)


def _pieces(unit: Unit, parent: nodes.Element) -> Iterator[nodes.Node]:
    """Yield the parts of a lesson that belong on paper, in order."""
    excerpt = None
    for before, node in pairwise([parent, *parent.children]):
        if "excerpt" in classes_of(node):
            excerpt = node
        elif classes_of(node) & {"checklist", "drawing", *QUESTIONS} or _is_rule(node):
            task = _task_in(unit, node)
            # A method that is to be completed calls the code shown above it.
            if excerpt and task and task.is_method and task.traits.is_in_listing:
                yield excerpt
            # A fault may be introduced by its story.
            if isinstance(before, nodes.paragraph) and task and task.traits.is_repair:
                yield before
            excerpt = None
            yield node
        elif isinstance(node, nodes.section) or _holds_a_question(node):
            assert isinstance(node, nodes.Element)
            yield from _pieces(unit, node)


def _holds_a_question(node: nodes.Node) -> bool:
    return any(classes_of(inner) & QUESTIONS for inner in node.findall(element))


def _numbered(
    unit: Unit, doctree: nodes.document
) -> Iterator[tuple[nodes.Node, nodes.Node | None]]:
    """Yield each piece, with a numbered heading if it is a question."""
    number = 0
    for piece in _pieces(unit, doctree):
        if not classes_of(piece) & QUESTIONS:
            yield piece, None
            continue
        number += 1
        task = _task_in(unit, piece)
        words = [task.traits.title if task else tr("Predict")]
        if task and task.heading:
            words += [": ", task.heading]
        elif task and task.function:
            words += [" ", tag("code", "", task.function)]
        yield piece, raw(tag("h2", "", f"{number}. ", *words))


def _task_in(unit: Unit, piece: nodes.Node) -> Task | None:
    anchor = piece["html"].get("id") if isinstance(piece, element) else None
    return next((t for t in tasks_of(unit).values() if anchor_of(t) == anchor), None)


def _ruled(count: int, prompt: str = "") -> nodes.Node:
    lines = (tag("div", "", prompt if n == 0 else "") for n in range(count))
    return raw(tag("div", "ruled", *lines))


def _room(unit: Unit, piece: nodes.Node) -> list[nodes.Node]:
    """Return ruled lines, enough for the answer."""
    task = _task_in(unit, piece)
    if task is None:
        return [_ruled(1, tr("Because:"))]
    if task.traits.prompts:
        return [_ruled(count, prompt) for prompt, count in task.traits.prompts]
    # A stage of a build needs room only for the lines that it adds.
    before = next((stage.solution for stage in earlier_stages(task)), task.starter)
    given = {line.strip() for line in before.splitlines()} | {""}
    to_write = [
        line for line in task.solution.splitlines() if line.strip() not in given
    ]
    return [_ruled(len(to_write) + SPARE_LINES)]


def _asked(piece: nodes.Node) -> list[nodes.Node]:
    left_out = {"card-title", *HELP}
    return [n.deepcopy() for n in piece.children if not classes_of(n) & left_out]


def _given(unit: Unit, piece: nodes.Node, sheet: nodes.Node) -> list[nodes.Node]:
    task = _task_in(unit, piece)
    pieces = [*sheet.findall(nodes.literal_block), *sheet.findall(nodes.literal)]
    shown = "\n".join(found.astext() for found in pieces)
    if not (lines := reminders(task, shown) if task else []):
        return []
    # Translators: over a list of functions and variables, on a worksheet.
    label = box("p", "excerpt-label", nodes.Text(tr("The program already has these")))
    return [box("div", "excerpt", label, code("\n".join(lines)))]


def worksheet(unit: Unit, doctree: nodes.document) -> nodes.Node:
    sheet = box("div", "")
    # An excerpt goes inside its question, so that no page can end between them.
    excerpts: list[nodes.Node] = []
    for piece, heading in _numbered(unit, doctree):
        if "excerpt" in classes_of(piece):
            excerpts = [piece.deepcopy()]
        elif heading is None:
            sheet += piece.deepcopy()
        else:
            question = box("section", "question", heading, *excerpts, *_asked(piece))
            sheet += question
            question += [*_given(unit, piece, sheet), *_room(unit, piece)]
            excerpts = []
    return sheet


def answer_sheet(unit: Unit, doctree: nodes.document) -> nodes.Node:
    sheet = box("div", "")
    for piece, heading in _numbered(unit, doctree):
        if heading is not None:
            # A function's name says enough, but the others need their question.
            task = _task_in(unit, piece)
            parts = [] if task and task.function else _asked(piece)[:2]
            for fold in piece.children:
                if classes_of(fold) & {"solution", "answer"}:
                    parts += [node.deepcopy() for node in fold.children[1:]]
            sheet += box("section", "question", heading, *parts)
    return sheet


SHEETS = {"worksheet": worksheet, "answers": answer_sheet}


class _Press:
    """Prints the sheets of each lesson that this build writes, and of no other."""

    def __init__(self) -> None:
        self.waiting: list[tuple[Unit, str, nodes.Node]] = []

    def cut(self, app: Sphinx, doctree: nodes.document, docname: str) -> None:
        if is_site(app) and (unit := lesson_at(docname)):
            for kind in SHEETS.keys() & places.kinds_of(unit, app.env):
                self.waiting.append((unit, kind, SHEETS[kind](unit, doctree)))

    def pages(self, app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
        assert isinstance(app.builder, StandaloneHTMLBuilder)
        while self.waiting:
            # These are as the last page left them, and it may be in another folder.
            app.builder.imgpath, app.builder.dlpath = (
                "../../_images",
                "../../_downloads",
            )
            unit, kind, sheet = self.waiting.pop()
            context = {
                "kind": kind,
                "label": places.LABELS[kind],
                "unit": name_of(unit),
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
