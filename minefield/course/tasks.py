"""What a lesson asks the learner to do."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from minefield.course.kinds import Kind, Traits
from minefield.course.units import TASKS, CourseError, Unit, all_units
from minefield.errors import MinefieldError


@dataclass(frozen=True)
class Task:
    name: str
    kind: Kind
    unit: Unit
    # Where it is written, from the unit's folder.
    file: str
    line: int
    # The function or method to write, if any, and whether it is a method of Game.
    function: str
    is_method: bool
    # A question starts with all of its choices, a line each, and ends with one.
    starter: str
    solution: str

    @property
    def traits(self) -> Traits:
        return self.kind.value

    @property
    def part(self) -> str:
        """The name that a listing knows this task's function by."""
        return f"Game.{self.function}" if self.is_method else self.function

    def refuse(self, message: str) -> CourseError:
        return CourseError(self.unit.folder / self.file, self.line, message)


@cache
def tasks_of(unit: Unit) -> dict[str, Task]:
    """The browser has no lesson to read. It is sent what the build found there."""
    if (unit.folder / TASKS).is_file():
        return _unpacked(unit, unit.folder / TASKS)
    from minefield.course.authoring.finding import tasks_in_lesson

    return tasks_in_lesson(unit)


def packed_tasks(unit: Unit) -> bytes:
    rows = [
        vars(task) | {"kind": task.kind.name, "unit": None}
        for task in tasks_of(unit).values()
    ]
    return json.dumps(rows).encode()


def _unpacked(unit: Unit, path: Path) -> dict[str, Task]:
    return {
        row["name"]: Task(**row | {"kind": Kind[row["kind"]], "unit": unit})
        for row in json.loads(path.read_bytes())
    }


def all_tasks() -> list[Task]:
    return [task for unit in all_units() for task in tasks_of(unit).values()]


def checked_tasks(unit: Unit) -> list[Task]:
    return [task for task in tasks_of(unit).values() if task.traits.is_checked]


def find_task(name: str, unit: Unit) -> Task:
    """Return a task of this unit, or failing that of the nearest one before it."""
    for earlier in reversed(unit.chain):
        if name in tasks_of(earlier):
            return tasks_of(earlier)[name]
    raise MinefieldError(f"there is no exercise named {name!r} in {unit.name}.")
