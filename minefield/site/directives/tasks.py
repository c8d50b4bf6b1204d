"""Exercises, bug hunts, wiring tasks and things to try."""

import ast
import difflib
import json
import random
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from minefield.course.listings import names
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.splice import part_name
from minefield.course.tasks import DIRECTIVES, Kind, Task, tasks_of
from minefield.site import headings
from minefield.site.directives.elements import CourseDirective, box, code, folded
from minefield.site.results import ContentError


class part(nodes.Element):  # noqa: N801
    """A hint or a solution, until its task puts it in its place."""


class Part(CourseDirective):
    def make(self) -> nodes.Node:
        if not self.env.current_document.get("minefield_in_task"):
            raise ContentError(
                f"{{{self.name}}} belongs inside a task, whose fence must be longer."
            )
        # The task itself has read the code, so that the checker sees the same.
        is_code = self.name in ("starter", "model")
        return part(
            "", *([] if is_code else self.parse_content_to_nodes()), kind=self.name
        )


class TaskDirective(CourseDirective):
    required_arguments = 1
    option_spec: ClassVar[OptionSpec] = {"method": directives.unchanged_required}

    def make(self) -> nodes.Node:
        task = tasks_of(self.unit).get(self.arguments[0])
        if task is None:
            raise ContentError(
                "a task belongs in a unit's lesson.md, at the left edge."
            )
        self.env.current_document["minefield_in_task"] = True
        children = self.parse_content_to_nodes()
        self.env.current_document["minefield_in_task"] = False
        words = [child for child in children if not isinstance(child, part)]
        hints, reasons = (
            [_inside(c) for c in children if isinstance(c, part) and c["kind"] == kind]
            for kind in ("hint", "solution")
        )
        solution = [node for reason in reasons for node in reason]
        solution.append(code(task.solution, _new_lines(task)))
        label = "One answer" if task.kind is Kind.TRY else "Solution"
        is_shown = self.config.minefield_solutions
        answer = [folded("solution", label, *solution)] if is_shown else []
        if task.kind is Kind.TRY:
            return box("div", "try card", *words, *answer)
        title = nodes.Text(f"{headings.KINDS[task.kind]} ")
        return box(
            "div",
            "task card",
            box("h3", "card-title", title, nodes.literal("", task.function)),
            *words,
            box("div", "starter", code(task.starter)),
            *(folded("hint", f"Hint {n}", *hint) for n, hint in enumerate(hints, 1)),
            *answer,
            id=f"task-{task.name}",
            data_exercise=task.name,
            data_kind=task.kind,
            data_puzzle=json.dumps(puzzle_of(task)) if is_shown else "",
        )


def _inside(holder: part) -> list[nodes.Node]:
    return [child for child in holder.children if not isinstance(child, part)]


def _new_lines(task: Task) -> list[int]:
    """Return the lines of a solution to mark, where it changes code they were given."""
    if task.kind in (Kind.EXERCISE, Kind.PRACTICE):
        return []
    before = task.starter
    if task.kind is Kind.TRY:
        listing = listing_of(task.unit)
        edited = map(part_name, ast.parse(task.solution).body)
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
    shuffled, luck = list(lines), random.Random(task.name)
    while shuffled == lines and len(set(lines)) > 1:
        luck.shuffle(shuffled)
    return {"head": "\n".join(text[:start]), "lines": shuffled}


def setup(app: Sphinx) -> None:
    for name in DIRECTIVES:
        app.add_directive(name, TaskDirective)
    for name in ("starter", "model", "hint", "solution"):
        app.add_directive(name, Part, override=True)
