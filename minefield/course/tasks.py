"""What a lesson asks the learner to do."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from minefield.course.kinds import Kind, Traits
from minefield.course.units import TASKS, CourseError, Unit, all_units
from minefield.errors import MinefieldError
from minefield.words import ENGLISH, trn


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
    # What the lesson calls it, if that is not its function's name.
    heading: str = ""
    points: int = 1
    # The task that it continues or tests, or the unit that it looks back to.
    link: str = ""
    # A line for each wrong version that a learner's tests must catch.
    faults: str = ""
    # It is in a sealed test, so its answer is never published.
    is_secret: bool = False
    # That of the strings in its starter and solution, and in the game around them.
    language: str = ENGLISH
    # A translated question's choices as they are stored, in English.
    english: str = ""

    @property
    def is_sealed(self) -> bool:
        """Whether it cannot be judged here, for want of its test's key."""
        return self.is_secret and self.traits.is_checked and not self.solution

    @property
    def worth(self) -> str:
        return trn("{n} point", "{n} points", self.points)

    @property
    def title(self) -> str:
        return self.heading or self.function or self.traits.title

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


def is_secret(unit: Unit) -> bool:
    return unit.is_alone and any(task.is_secret for task in tasks_of(unit).values())


def packed_tasks(unit: Unit, with_secrets: bool = False) -> bytes:
    hidden = (
        {} if with_secrets or not is_secret(unit) else {"solution": "", "faults": ""}
    )
    rows = [
        vars(task) | {"kind": task.kind.name, "unit": None} | hidden
        for task in tasks_of(unit).values()
    ]
    usual = (("language", ENGLISH), ("english", ""))
    rows = [dict(item for item in row.items() if item not in usual) for row in rows]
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


def marked_in(unit: Unit) -> list[Task]:
    return [task for task in tasks_of(unit).values() if task.traits.is_marked]


def counted_tasks(unit: Unit) -> list[Task]:
    """Return the tasks that a learner must pass to finish a lesson."""
    return [t for t in marked_in(unit) if t.traits.is_checked and not t.is_secret]


def earlier_stages(task: Task) -> list[Task]:
    """Return the programs that this one continues, the nearest first."""
    if not (task.traits.is_whole and task.link):
        return []
    before = tasks_of(task.unit)[task.link]
    return [before, *earlier_stages(before)]


def find_task(name: str, unit: Unit) -> Task:
    """Return a task of this unit, or failing that of the nearest one before it."""
    for earlier in reversed(unit.chain):
        if name in tasks_of(earlier):
            return tasks_of(earlier)[name]
    raise MinefieldError(f"there is no exercise named {name!r} in {unit.name}.")
