"""Sample answers: the known mistakes, and right answers written in other ways."""

import ast
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from textwrap import dedent
from types import FunctionType
from typing import Any

from minefield.course.listings.splice import with_definitions
from minefield.course.tasks import Task
from minefield.course.units import Unit
from minefield.words import ENGLISH


@dataclass(frozen=True)
class Sample:
    """An answer to a task. A wrong one has the advice that it must draw."""

    task: str
    function: FunctionType
    advice: str | None = None
    sign: Callable[[Any], object] | None = None
    fails: str | None = None

    def source(self, name: str) -> str:
        """Return the code, as a learner would have typed it under a given name.

        With no name, the function's body is a whole program.
        """
        text = dedent(inspect.getsource(self.function))
        if not name:
            return dedent(text[text.index("():\n", text.index("\ndef ")) + 4 :])
        lines = text.split("\n")[ast.parse(text).body[0].lineno - 1 :]
        return "\n".join(lines).replace(f"{self.function.__name__}(", f"{name}(")

    def in_the_words_of(self, task: Task) -> str:
        text = self.source(task.function)
        if task.language == ENGLISH:
            return text
        from minefield.course.phrases import reworded
        from minefield.course.translated import strings_between

        return reworded(text, strings_between(task.unit, ENGLISH, task.language))

    def answer_to(self, task: Task) -> str:
        """In a hunt through a program, a sample has only the parts that it replaces."""
        text = self.in_the_words_of(task)
        is_partial = task.traits.is_whole and task.traits.is_repair
        return with_definitions(task.starter, text) if is_partial else text


Decorator = Callable[[FunctionType], Sample]


def mistake(
    task: str,
    advice: str,
    *,
    sign: Callable[[Any], object] | None = None,
    fails: str | None = None,
) -> Decorator:
    """Mark a wrong answer, and give the advice for code that behaves like it.

    Unless ``sign`` or ``fails`` says how to know the mistake, it is known by giving
    the same results as this function in the task's tests. ``sign`` is asked about
    the failing call or play; ``fails`` names the first test to fail.
    """
    return lambda function: Sample(task, function, advice, sign, fails)


def right(task: str) -> Decorator:
    """Mark a right answer, which must pass."""
    return lambda function: Sample(task, function)


def wrong(known: Sample) -> Decorator:
    """Mark a known mistake written another way, which must draw the same advice."""
    return lambda function: Sample(known.task, function, known.advice)


@cache
def samples_in(unit: Unit, module: str) -> list[Sample]:
    if not (unit.folder / f"{module}.py").is_file():
        return []
    found = vars(unit.load(module)).values()
    home = f"lessons.{unit.name}.{module}"
    return [s for s in found if isinstance(s, Sample) and s.function.__module__ == home]
