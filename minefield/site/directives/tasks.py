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

from minefield.course.authoring.contents import name_of
from minefield.course.checks.checker import check
from minefield.course.given import english_choices
from minefield.course.kinds import DIRECTIVES, Kind
from minefield.course.listings import names
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import Task, earlier_stages, tasks_of
from minefield.displays.html.markup import filled, tag
from minefield.displays.html.reports import panels_html, report_html
from minefield.site.directives.elements import (
    CourseDirective,
    box,
    code,
    element,
    folded,
    for_the_site,
    part,
    raw,
)
from minefield.site.directives.examples import choice, choice_list
from minefield.site.lessons import docname_of
from minefield.site.results import ContentError, sample_run
from minefield.words import tr

# What is being read: the name of the task, and whether it shares a card with others.
TASK, GROUPED = "minefield_task", "minefield_grouped"
WORDS = ("answer", "hint", "solution")
LINES = ("choices", "faults", "model", "starter")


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
        **dict.fromkeys(
            ["continues", "method", "of", "points", "title"],
            directives.unchanged_required,
        ),
        **{kind.value.option: directives.flag for kind in Kind if kind.value.option},
    }

    def make(self) -> nodes.Node:
        task = tasks_of(self.unit).get(self.arguments[0])
        if task is None or self.holder:
            raise ContentError(
                "a task belongs in a lesson.md, and not inside another task."
            )
        self.env.current_document[TASK] = task.name
        words, parts = self.words_and_parts()
        hints = enumerate(parts.get("hint", []), start=1)
        helps = [
            folded("hint", tr("Hint {number}", number=n), *hint.children)
            for n, hint in hints
        ]
        has_solution = task.solution or not task.traits.is_written
        if self._shows_answers(task) and has_solution:
            helps.append(self._solution(task, parts))
        if task.traits.is_code and not task.traits.is_checked:
            goal = task.name if task.traits.is_played else ""
            return box(
                "div", "try card", *words, *helps, id=anchor_of(task), data_goal=goal
            )
        place: nodes.Node
        if task.traits.is_written:
            place, data = box("div", "starter"), {"data_written": task.name}
        else:
            place, data = (self._editor if task.traits.is_code else self._choices)(task)
        is_in_a_card = self.env.current_document.get(GROUPED)
        return box(
            "div",
            "task" if is_in_a_card else "task card",
            *([] if is_in_a_card else [self._title(task)]),
            *words,
            place,
            *helps,
            id=anchor_of(task),
            data_kind=task.kind.name.lower().replace("_", "-"),
            data_sealed="yes" * task.is_secret,
            **data,
        )

    def _shows_answers(self, task: Task) -> bool:
        return bool(self.config.minefield_solutions) and not task.is_secret

    def _title(self, task: Task) -> element:
        kind = task.traits.title
        if task.is_secret:
            number = list(tasks_of(task.unit)).index(task.name) + 1
            kind = tr("Question {number}", number=number)
        title = box("h3", "card-title", nodes.Text(f"{kind} "))
        if task.heading:
            title += box("span", "task-name", nodes.Text(task.heading))
        elif task.function:
            title += nodes.literal("", task.function)
        if "points" in self.options:
            title += box("span", "task-points", nodes.Text(f" {task.worth}"))
        return title

    def _solution(self, task: Task, parts: dict[str, list[part]]) -> element:
        reasons = [*parts.get("solution", []), *parts.get("answer", [])]
        words = [node for reason in reasons for node in reason.children]
        if task.traits.is_code:
            # The rest of a program with a bug in it is on the page already.
            text = parts["model"][0]["text"] if task.traits.is_whole else task.solution
            words.append(code(text, _new_lines(task, text)))
        elif task.traits.is_checked:
            words.insert(0, box("p", "right-choice", *self.inline(task.solution)))
            words += self._look_back(task)
        return folded("solution", task.traits.solution_title, *words)

    def _look_back(self, task: Task) -> list[nodes.Node]:
        unit = next((u for u in task.unit.chain if u.label == task.link), None)
        if not (task.link and unit):
            return []
        address = self.address(f"{docname_of(unit)}.html")
        link = tag("a", "", name_of(unit), href=address)
        return [
            for_the_site(
                tag("p", "quiet", filled(tr("This comes from {unit}."), unit=link))
            )
        ]

    def _editor(self, task: Task) -> tuple[nodes.Node, dict[str, str]]:
        data = {
            "data_exercise": task.name,
            "data_title": task.heading,
            "data_runs": "yes" * task.traits.is_whole,
            "data_continues": " ".join(t.name for t in earlier_stages(task)),
        }
        # The puzzle is the solution, so a site without solutions has none.
        if self._shows_answers(task) and task.function:
            data["data_puzzle"] = json.dumps(puzzle_of(task))
        shown = [code(task.starter)] if task.starter else []
        return box("div", "starter", *shown), data

    def _choices(self, task: Task) -> tuple[nodes.Node, dict[str, str]]:
        # Each choice carries the checker's own verdict, so the page needs no Python.
        def verdict(line: str) -> dict[str, object]:
            report = check(task, line)
            return {"data_passed": report.passed, "data_report": report_html(report)}

        # The page stores a choice's value, which is the same in every language.
        values = english_choices(task)
        labels = (
            choice(
                anchor_of(task),
                box("span", "", *self.inline(line)),
                value=value,
                **({} if task.is_secret else verdict(line)),
            )
            for line, value in zip(task.starter.splitlines(), values, strict=True)
        )
        return choice_list(tr("Your answer"), labels), {"data_question": task.name}


def anchor_of(task: Task) -> str:
    return f"task-{task.name}"


class Recalls(CourseDirective):
    """One card for a few quick questions."""

    def make(self) -> nodes.Node:
        self.env.current_document[GROUPED] = True
        try:
            questions = self.parse_content_to_nodes()
        finally:
            self.env.current_document[GROUPED] = False
        title = box("p", "card-title", nodes.Text(tr("Do you remember?")))
        return box("div", "recalls card", title, *questions)


class Conversation(CourseDirective):
    """An example run of a task's model, with a typed answer on each line."""

    def make(self) -> nodes.Node:
        task = tasks_of(self.unit).get(str(self.env.current_document.get(TASK)))
        if not (self.holder and task and task.traits.is_whole):
            raise ContentError("a {conversation} belongs inside a {program}.")
        panels = sample_run(task, self.body.splitlines())
        return box("div", "conversation", raw(panels_html(panels)))


def _new_lines(task: Task, solution: str) -> list[int]:
    """Return the lines of a solution to mark, where it changes code they were given."""
    before = next((t.solution for t in earlier_stages(task)), task.starter)
    if not task.traits.is_checked:
        listing = listing_of(task.unit)
        edited = map(names.part_name, ast.parse(solution).body)
        before = "\n".join(listing.source_of(n) for n in edited if n in listing.parts)
    elif task.traits.is_function or not before:
        return []
    lines = solution.splitlines()
    if task.traits.is_whole:  # A method is at the left edge of a model.
        before = "\n".join(map(str.strip, before.splitlines()))
        lines = [line.strip() for line in lines]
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
    # Sphinx has a {program} of its own, for documenting commands, and finds it first.
    app.add_directive_to_domain("std", "program", TaskDirective, override=True)
    app.add_directive("recalls", Recalls)
    app.add_directive("conversation", Conversation)
    for name in (*WORDS, *LINES):
        app.add_directive(name, Part, override=True)
