"""Check every exercise in one file, in the way that a class's files are marked."""

from collections.abc import Iterator
from typing import NamedTuple

from minefield.course.marking.process import running_apart
from minefield.course.marking.programs import answers_in
from minefield.course.marking.programs import exercises as exercises


class Checked(NamedTuple):
    task: str
    passed: bool
    text: str


def exercises_in(text: str) -> list[str]:
    return [answer.task for answer in answers_in(text)]


def check_file(text: str) -> Iterator[Checked]:
    """Yield a result for each exercise. One that hangs or crashes costs only itself."""
    with running_apart() as run:
        for answer in answers_in(text):
            outcome = run(answer)
            yield Checked(answer.task, outcome.passed, outcome.text)
