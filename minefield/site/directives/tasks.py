"""The tasks of every kind, and the parts that go inside them."""

import ast
import difflib
import json
import random
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from minefield.course.checks.checker import check
from minefield.course.kinds import DIRECTIVES
from minefield.course.listings import names
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import Task, tasks_of
from minefield.displays.html.reports import report_html
from minefield.site.directives.elements import (
    CourseDirective,
    box,
    code,
    element,
    folded,
    part,
)
from minefield.site.directives.examples import choice, choice_list
from minefield.site.results import ContentError

WORDS = ("answer", "hint", "solution")
LINES = ("choices", "model", "starter")


class Part(CourseDirective):
    def make(self) -> nodes.Node:
        if self.holder:
            inside = self.contents() if self.name in WORDS else []
            return part("", *inside, kind=self.name, text=self.body)
        if self.name == "hint":  # By itself, it is the one that MyST has.
            return nodes.hint("", *self.parse_content_to_nodes())
        raise ContentError(
            f"{{{self.name}}} belongs inside a task or a prediction, "
            "whose fence must be longer."
        )


class TaskDirective(CourseDirective):
    required_arguments = 1
    option_spec: ClassVar[OptionSpec] = {
        "method": directives.unchanged_required,
        "checked": directives.flag,
    }

    def make(self) -> nodes.Node:
        task = tasks_of(self.unit).get(self.arguments[0])
        if task is None or self.holder:
            raise ContentError(
                "a task belongs in a lesson.md, and not inside another task."
            )
        words, parts = self.words_and_parts()
        hints = enumerate(parts.get("hint", []), start=1)
        helps = [folded("hint", f"Hint {n}", *hint.children) for n, hint in hints]
        if self.config.minefield_solutions:
            reasons = [*parts.get("solution", []), *parts.get("answer", [])]
            helps.append(self._solution(task, reasons))
        if not task.traits.is_checked:
            goal = task.name if task.traits.is_played else ""
            return box(
                "div", "try card", *words, *helps, id=anchor_of(task), data_goal=goal
            )
        title = [nodes.Text(f"{task.traits.title} "), nodes.literal("", task.function)]
        place, data = self._editor(task) if task.traits.is_code else self._choices(task)
        return box(
            "div",
            "task card",
            box("h3", "card-title", *title[: 1 + bool(task.function)]),
            *words,
            place,
            *helps,
            id=anchor_of(task),
            data_kind=task.kind.name.lower().replace("_", "-"),
            **data,
        )

    def _solution(self, task: Task, reasons: list[part]) -> element:
        words = [node for reason in reasons for node in reason.children]
        if task.traits.is_code:
            words.append(code(task.solution, _new_lines(task)))
        else:
            words.insert(0, box("p", "right-choice", *self.inline(task.solution)))
        return folded("solution", task.traits.solution_title, *words)

    def _editor(self, task: Task) -> tuple[nodes.Node, dict[str, str]]:
        data = {"data_exercise": task.name}
        # The puzzle is the solution, so a site without solutions has none.
        if self.config.minefield_solutions:
            data["data_puzzle"] = json.dumps(puzzle_of(task))
        return box("div", "starter", code(task.starter)), data

    def _choices(self, task: Task) -> tuple[nodes.Node, dict[str, str]]:
        # Each choice carries the checker's own verdict, so the page needs no Python.
        reports = {line: check(task, line) for line in task.starter.splitlines()}
        labels = (
            choice(
                anchor_of(task),
                box("span", "", *self.inline(line)),
                value=line,
                data_passed=report.passed,
                data_report=report_html(report),
            )
            for line, report in reports.items()
        )
        return choice_list("Your answer", labels), {"data_question": task.name}


def anchor_of(task: Task) -> str:
    return f"task-{task.name}"


def _new_lines(task: Task) -> list[int]:
    """Return the lines of a solution to mark, where it changes code they were given."""
    if task.traits.is_function:
        return []
    before = task.starter
    if not task.traits.is_checked:
        listing = listing_of(task.unit)
        edited = map(names.part_name, ast.parse(task.solution).body)
        before = "\n".join(listing.source_of(n) for n in edited if n in listing.parts)
    lines = task.solution.splitlines()
    matcher = difflib.SequenceMatcher(None, before.splitlines(), lines, autojunk=False)
    kept = {b + n for _, b, size in matcher.get_matching_blocks() for n in range(size)}
    return [n + 1 for n, line in enumerate(lines) if n not in kept and line.strip()]


def puzzle_of(task: Task) -> dict[str, str | list[str]]:
    """Return the solution's fixed opening, and the rest of its lines shuffled."""
    function = ast.parse(task.solution).body[-1]
    assert isinstance(function, ast.FunctionDef)
    start = function.body[0].lineno - 1
    if ast.get_docstring(function):
        start = names.last_line(function.body[0])
    text = task.solution.splitlines()
    lines = [line.strip() for line in text[start:] if line.strip()[:1] not in "#"]
    shuffled, shuffler = list(lines), random.Random(task.name)
    while shuffled == lines and len(set(lines)) > 1:
        shuffler.shuffle(shuffled)
    return {"head": "\n".join(text[:start]), "lines": shuffled}


def setup(app: Sphinx) -> None:
    for name in DIRECTIVES:
        app.add_directive(name, TaskDirective)
    for name in (*WORDS, *LINES):
        app.add_directive(name, Part, override=True)
