"""Make the copy of a test that may be published, which has no answers in it."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from minefield.course.authoring.gates import faults, require_unique_names
from minefield.course.authoring.reader import Block, goal_of, lesson_of, parse_lesson
from minefield.course.keys import stand_in
from minefield.course.kinds import DIRECTIVES
from minefield.course.tasks import Task, tasks_of
from minefield.course.units import CourseError, Unit
from minefield.errors import MinefieldError

SECRETS = ("answer", "faults", "model", "solution")
# These are worked out from the model, so the copy has their results.
RESULTS = ("calls", "conversation")
MARK = re.compile(r"(?m)^(\s*)(?:[-*] +)?\[[ xX]\] *")


def open_test(folder: Path) -> Unit:
    """Return the test in a folder, once it is known to work."""
    folder = folder.resolve()
    if not (folder / "lesson.md").is_file() or (folder / "game.py").is_file():
        raise MinefieldError(f"{folder} is not a test: a lesson.md with no game.py.")
    unit = stand_in(folder)
    if "sealed" not in goal_of(unit):
        raise CourseError(folder / "lesson.md", 1, "add `:sealed:` to the {goal}.")
    for task in tasks_of(unit).values():
        if task.is_sealed:
            raise task.refuse(
                f"{task.name} has no answer. Is this the published copy of the test?"
            )
        for fault in faults(task):
            raise fault
    require_unique_names()
    return unit


def public_text(unit: Unit, result_of: Callable[[Task, Block], str]) -> str:
    lesson, changes = lesson_of(unit), []
    lines = lesson.body.split("\n")
    for block in lesson.find(*DIRECTIVES):
        if block.path != lesson.path:
            raise block.refuse("a test's tasks must be in its lesson.md itself.")
        task = tasks_of(unit)[block.argument]
        changes += [(secret, "") for secret in block.find(*SECRETS)]
        changes += [(shown, result_of(task, shown)) for shown in block.find(*RESULTS)]
        for listed in block.find("choices"):
            written = "\n".join(lines[listed.line - 1 : listed.last])
            changes.append((listed, MARK.sub(r"\1", written)))
    return _without_comments(replaced(lesson.body, changes), lesson.path)


def replaced(text: str, changes: Iterable[tuple[Block, str]]) -> str:
    """Return a text with other lines for some blocks. Of two, the outer one counts."""
    lines, kept, done = text.split("\n"), [], 0
    for block, new in sorted(changes, key=lambda change: change[0].line):
        if block.line > done:
            kept += [*lines[done : block.line - 1], *new.splitlines()]
            done = block.last
    return "\n".join(kept + lines[done:])


def _without_comments(text: str, path: Path) -> str:
    """A question that is commented out still has its answer in it."""
    comments = parse_lesson(text, path).find("comment")
    return replaced(text, [(comment, "") for comment in comments])
