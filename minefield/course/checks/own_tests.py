"""Advice for a learner whose task is to write tests."""

import ast
from contextlib import suppress
from dataclasses import replace
from traceback import walk_tb
from typing import Any

from minefield.course.boards import brief
from minefield.course.checks.asserts import tested_by
from minefield.course.checks.subject import Subject
from minefield.course.checks.suite import run_test, tests_of
from minefield.course.tasks import Task
from minefield.explaining.observations import Observation
from minefield.running.source import Source
from minefield.words import tr

WRONG_TEST = tr("The function is right, so this test expects the wrong answer.")
ANY_ORDER = tr(
    "This test has the right items, but it also asks for one order of them. The "
    "function may give them in any order. Turn its answer into a `set`, and compare "
    "that with a set."
)
MIXED_UP = tr("If you meant that, check the order of the values in the call.")
NO_ASSERT = tr(
    "This line works out True or False, and then nothing uses it, so it can never "
    "catch a wrong version. A test starts with `assert`."
)


def in_a_test(observation: Observation, source: Source) -> Observation:
    if observation.kind == "no_effect" and "==" in source.line(observation.line):
        return replace(observation, words=NO_ASSERT)
    return observation


def wrong_test(task: Task, source: Source, trial: Any, error: AssertionError) -> str:
    """Put what their `assert` expects beside what the right function gave."""
    lines = [n for frame, n in walk_tb(error.__traceback__) if source.owns(frame)]
    for node in ast.walk(source.parse()):
        if isinstance(node, ast.Assert) and [node.lineno] == lines[-1:] and trial.last:
            match node.test:
                case ast.Compare(ast.Call(ast.Name(name)), [ast.Eq()], [other]):
                    wanted = ast.unparse(other)
                case ast.UnaryOp(ast.Not(), ast.Call(ast.Name(name))):
                    wanted = "False"
                case ast.Call(ast.Name(name)):
                    wanted = "True"
                case _:
                    break
            if name == trial.name and name not in wanted:
                if _is_only_the_order(task, wanted, trial.last[1]):
                    return ANY_ORDER
                words = tr(
                    "This test expects `{wanted}`, but the right answer for that "
                    "call is `{right}`.",
                    wanted=wanted,
                    right=brief(trial.last[1]),
                )
                # Two values of one type can change places, and raise no error.
                types = [type(value) for value in trial.last[0]]
                return f"{words} {MIXED_UP}" if len(set(types)) < len(types) else words
    return WRONG_TEST


def _is_only_the_order(task: Task, wanted: str, got: object) -> bool:
    """Whether a learner's test asks for an order that the function does not promise."""
    with suppress(ValueError):
        items = ast.literal_eval(wanted)
        if isinstance(items, list) and isinstance(got, list):
            target = tested_by(task)
            runs = (run_test(t, Subject.reference(target)) for t in tests_of(target))
            calls = (call for run in runs for call in run.evidence)
            is_alike = sorted(map(repr, items)) == sorted(map(repr, got))
            return is_alike and any(getattr(c, "any_order", False) for c in calls)
    return False
