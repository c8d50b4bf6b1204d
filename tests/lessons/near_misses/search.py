"""Find the edits of a model answer that pass its tests, and yet behave differently."""

import ast
import math
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from minefield.course.checks.evidence import hurried
from minefield.course.checks.repair.edits import Edit, edits_of
from minefield.course.checks.repair.limits import Steps, compile_bounded
from minefield.course.checks.subject import Subject
from minefield.course.checks.suite import judged_as, run_test, tests_of
from minefield.course.examples import reference_names
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.names import is_method
from minefield.course.tasks import tasks_of
from minefield.running.console import Printed
from minefield.running.guard import Stopped
from tests.lessons.near_misses.experiments import experiments_for

# A turn of an endless loop may call a slow function of the listing, whose steps are not
# counted. So an edit gets a few steps, and some more for each that the model takes.
STEPS, SLOWER = 300, 10


@dataclass(frozen=True)
class NearMiss:
    edit: Edit
    # The model's line that was edited.
    line: str
    aspect: str
    evidence: str


def tasks_to_edit(unit):
    """Those whose answer is checked by tests of its own, apart from sealed ones."""
    return [
        task
        for task in tasks_of(unit).values()
        if task.traits.is_code and not task.traits.is_testing
        if task.traits.is_checked or task.traits.is_played
        if judged_as(task) == task and not task.is_secret
    ]


def edits_for(task):
    lent = () if task.traits.is_whole else reference_names(task.unit)
    return edits_of(task.solution, task.solution, _new_lines(task), lent)


def _new_lines(task):
    """A program's other lines were given, or belong to the task that it continues.

    A learner is free to change those, so this task's tests do not judge them.
    """
    if task.traits.is_played:
        given = listing_of(task.unit).text
    elif task.traits.is_whole:
        earlier = tasks_of(task.unit).get(task.link)
        given = earlier.solution if earlier else task.starter
    else:
        return None
    old, new = ([s.strip() for s in t.split("\n")] for t in (given, task.solution))
    added = {number for number, line in enumerate(new, start=1) if line not in old}
    # The fix for a bug may only move a line.
    pairs = enumerate(zip(given.split("\n"), task.solution.split("\n"), strict=False))
    return added or {number + 1 for number, (was, now) in pairs if was != now}


@contextmanager
def _limited(most):
    """Count steps and never seconds, so that a busy computer finds the same."""
    steps = Steps()
    with steps.counted():
        steps._deadline = math.inf
        steps.allow(most)
        yield steps


def near_miss(task, edit):
    """Return how an edit differs from the model, if it does and passes every test."""
    with _limited(STEPS * SLOWER):
        try:
            subject = _subject(task, edit.text)
        except (Exception, Stopped):
            return None
    tests = _tests(task)
    for test in tests:
        most = STEPS + SLOWER * _model_steps(task, test)
        with _limited(most) as steps, hurried("open(" in edit.text):
            if not run_test(test, subject).passed or steps.have_run_out:
                tests.insert(0, tests.pop(tests.index(test)))  # It may catch the next.
                return None
    line, mildest = task.solution.split("\n")[edit.line - 1].strip(), None
    for experiment, expected, taken in _expected(task):
        with _limited(STEPS + SLOWER * taken):
            seen = list(experiment(subject))
        for (doing, right), (_, got) in zip(expected, seen, strict=False):
            if right["error"]:
                break  # The task does not allow this input.
            for aspect, change in _differences(right, got):
                miss = NearMiss(edit, line, aspect, f"{change}, after {doing}")
                if aspect not in ("prompt", "extra"):
                    return miss
                mildest = miss
    return mildest


def _differences(right, got):
    for aspect in right:
        is_unused = aspect == "result" and right[aspect] is None
        if right[aspect] != got[aspect] and not is_unused:
            change = _change(right[aspect], got[aspect])
            is_extra = aspect == "printed" and _has_all(got[aspect], right[aspect])
            yield "extra" if is_extra else aspect, change


def _has_all(got, right):
    """Say whether each reply has all the model's words, in order."""
    pairs = zip(got, right, strict=False)
    return all(_in_order(said, wanted.split()) for said, wanted in pairs)


def _in_order(said, words):
    left = iter(said.split())
    return all(word in left for word in words)


@cache
def _tests(task):
    return list(tests_of(task))


@cache
def _expected(task):
    model = Subject.reference(task)
    with _limited(10**9):
        experiments = experiments_for(task)
    found = []
    for experiment in experiments:
        with _limited(10**9) as steps:
            found.append((experiment, list(experiment(model)), steps.taken))
    return found


@cache
def _model_steps(task, test):
    with _limited(10**9) as steps:
        run_test(test, Subject.reference(task))
    return steps.taken


def _subject(task, text):
    tree = ast.parse(text)
    methods = [node.name for node in tree.body if is_method(node)]
    code = compile_bounded(tree)
    if not task.traits.is_played:
        return Subject(task, code, Printed())
    # Far quicker than compiling the whole listing again for each edit.
    subject = Subject.reference(task)
    exec(code, subject._names)
    for name in methods:
        setattr(subject.Game, name, subject._names.pop(name))
    return subject


def _change(right, got):
    while isinstance(right, list) and isinstance(got, list) and len(right) == len(got):
        right, got = next((a, b) for a, b in zip(right, got, strict=True) if a != b)
    return f"{got!r:.80} in place of {right!r:.80}"
