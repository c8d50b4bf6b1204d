"""One piece of a learner's code, and the task that it answers."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from minefield.course.given import as_shown, as_stored, is_translated_starter
from minefield.course.tasks import Task, all_tasks

MOST_ATTEMPTS = 3


class Origin(StrEnum):
    DRAFT = "draft"
    PASSED = "passed"  # or so the file says
    CHECKED = "checked"  # it shows a mistake during a lesson, and earns no mark
    CELL = "cell"
    FILE = "file"
    PROGRAM = "program"  # cut from a longer text, whose other lines are left blank


LABELS: dict[str, str] = {
    Origin.DRAFT: "Latest draft",
    Origin.PASSED: "Saved as passed",
    Origin.CHECKED: "Last checked",
    Origin.CELL: "Notebook cell",
    Origin.FILE: "Their file",
    Origin.PROGRAM: "From their code",
}


@dataclass(frozen=True)
class Answer:
    unit: str
    task: str
    code: str
    origin: str

    @property
    def label(self) -> str:
        return LABELS[self.origin]


@cache
def marked_tasks() -> dict[str, Task]:
    """The columns of a sheet, in the course's order."""
    return {task.name: task for task in all_tasks() if task.traits.is_marked}


def can_be_checked(task: Task) -> bool:
    return task.traits.is_checked and not task.is_sealed


def answer_to(task: Task, code: str, origin: Origin) -> Answer:
    return Answer(task.unit.name, task.name, as_stored(task, code), origin)


def is_attempt(task: Task, code: str) -> bool:
    """An empty editor, or an untouched starter in any language, is no answer."""
    if written_lines(as_shown(task, code)) in ([], written_lines(task.starter)):
        return False
    return not (task.traits.is_code and is_translated_starter(task, code))


def written_lines(code: str) -> list[str]:
    return [line.rstrip() for line in code.splitlines() if line.strip()]
