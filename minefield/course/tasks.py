"""What a lesson asks the learner to do."""

import ast
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from textwrap import dedent

from minefield.course.lesson import Block, lesson_of
from minefield.course.listings import names
from minefield.course.listings.flatten import listing_of
from minefield.course.units import CourseError, Unit, all_units
from minefield.errors import MinefieldError

GAP = "# Your code goes here."


class Kind(StrEnum):
    EXERCISE = "exercise"  # a function of the listing; the only kind carried forward
    PRACTICE = "practice"  # an exercise whose function the game does not use
    BUG_HUNT = "bug-hunt"
    WIRING = "wiring"
    TRY = "try"  # open, so only its worked answer is checked


DIRECTIVES = ("exercise", "bug-hunt", "wiring", "try")


@dataclass(frozen=True)
class Task:
    name: str
    kind: Kind
    unit: Unit
    line: int
    # The function or method to write, and whether it is a method of Game.
    function: str
    is_method: bool
    starter: str
    solution: str

    def refuse(self, message: str) -> CourseError:
        return CourseError(self.unit.folder / "lesson.md", self.line, message)


@cache
def tasks_of(unit: Unit) -> dict[str, Task]:
    tasks: dict[str, Task] = {}
    for block in lesson_of(unit).find(*DIRECTIVES):
        task = _read(block, unit)
        if task.name in tasks:
            raise task.refuse(f"two tasks are named {task.name}. Rename this one.")
        tasks[task.name] = task
    return tasks


def all_tasks() -> list[Task]:
    return [task for unit in all_units() for task in tasks_of(unit).values()]


def find_task(name: str, unit: Unit) -> Task:
    """Return a task of this unit, or failing that of the nearest one before it."""
    for earlier in reversed(unit.chain):
        if name in tasks_of(earlier):
            return tasks_of(earlier)[name]
    raise MinefieldError(f"there is no exercise named {name!r} in {unit.name}.")


def _read(block: Block, unit: Unit) -> Task:
    def refuse(message: str) -> CourseError:
        return CourseError(unit.folder / "lesson.md", block.line, message)

    name, kind = block.argument, Kind(block.name)
    if not (name.isidentifier() and name.isascii()):
        raise refuse(f"name this task, as in `{{{block.name}}} count_mines`.")
    listing = listing_of(unit)
    starter, model = block.code("starter"), block.code("model")
    part = f"Game.{block.options.get('method')}" if kind is Kind.WIRING else name
    if kind is Kind.WIRING or (kind is Kind.EXERCISE and part in listing.parts):
        if part not in listing.parts or not listing.changed(listing.parts[part]):
            raise refuse(
                "this unit's game.py does not write that. Name one of its functions, "
                "or for a wiring task give `:method: NAME`."
            )
        if model:
            raise refuse("the solution comes from game.py. Take out the {model}.")
        model = listing.source_of(part)
    elif model is None:
        raise refuse(f"{name} has no solution. Add it to game.py, or give a {{model}}.")
    elif kind is Kind.EXERCISE:
        kind = Kind.PRACTICE
    if kind is Kind.TRY:
        return Task(name, kind, unit, block.line, "", False, "", model)
    if kind is Kind.WIRING:
        starter = starter or _with_gaps(unit, part)
    if starter is None:
        raise refuse(f"{name} has no code to start from. Give it a {{starter}}.")
    try:
        function = [s for s in ast.parse(model).body if isinstance(s, ast.FunctionDef)][
            -1
        ]
    except (SyntaxError, IndexError) as error:
        raise refuse("the {model} must be Python that defines a function.") from error
    if kind is Kind.PRACTICE and function.name != name:
        raise refuse(f"name this exercise after its function, {function.name}.")
    is_method = names.is_method(function)
    return Task(name, kind, unit, block.line, function.name, is_method, starter, model)


def _with_gaps(unit: Unit, part: str) -> str:
    """Return a method of the listing, with a comment where this unit's lines go."""
    listing = listing_of(unit)
    method = ast.parse(listing.source_of(part)).body[0]
    assert isinstance(method, ast.FunctionDef)
    body = method.body[ast.get_docstring(method) is not None].lineno - 1
    lines = [line.text for line in listing.parts[part][:body]]
    for line in listing.parts[part][body:]:
        if line.unit != unit.name:
            lines.append(line.text)
        elif GAP not in lines[-1]:
            lines.append(" " * 8 + GAP)
    return dedent("\n".join(lines) + "\n")
