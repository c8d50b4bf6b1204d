"""Find a task's tests and run them.

They are ordinary pytest tests whose only fixture is ``game``. Calling them directly
spares the browser from loading pytest, and the learner from its output.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from minefield.course.checks.evidence import Evidence, FailureError
from minefield.course.checks.report import Finding
from minefield.course.checks.subject import Subject, task_of
from minefield.course.checks.trying import trying
from minefield.course.seeding import seeded
from minefield.course.tasks import Task, find_task, tasks_of
from minefield.course.units import CourseError, Unit
from minefield.errors import MinefieldError
from minefield.running.guard import Stopped
from minefield.words import tr

Test = Callable[[Subject], None]


@dataclass(frozen=True)
class Result:
    test: Test
    evidence: list[Evidence]
    # What failed, if anything did.
    culprit: Evidence | None = None
    finding: Finding | None = None

    @property
    def passed(self) -> bool:
        return self.finding is None

    @property
    def ends_the_check(self) -> bool:
        error = self.culprit and self.culprit.error
        return isinstance(error, Stopped | MemoryError)

    @property
    def behaviour(self) -> object:
        return self.passed, [evidence.outcome for evidence in self.evidence]


def task_tested_by(test_name: str, unit: Unit) -> Task | None:
    """A test belongs to the task with the longest name that its own starts with."""
    tasks = tasks_of(unit)
    fits = [name for name in tasks if test_name.startswith(f"test_{name}_")]
    return tasks[max(fits, key=len)] if fits else None


@cache
def judged_as(task: Task) -> Task:
    """A bug hunt with no tests of its own takes those of its function's task."""
    if not (task.traits.is_repair and task.function) or _own_tests(task):
        return task
    if task.is_method:
        written = (t for t in tasks_of(task.unit).values() if t.traits.is_in_listing)
        return next((t for t in written if t.part == task.part), task)
    try:
        return find_task(task.function, task.unit)
    except MinefieldError:
        return task


def tests_of(task: Task) -> list[Test]:
    tests = _own_tests(judged_as(task))
    if not tests and task.traits.is_code:
        raise task.refuse(
            f"{task.name} has no tests. "
            f"Add one to test_game.py, named test_{task.name}_ and then its rule."
        )
    return tests


@cache
def _own_tests(task: Task) -> list[Test]:
    if not task.traits.is_code:
        return []
    if task.traits.is_testing:
        from minefield.course.checks.asserts import tests_for

        return tests_for(task)
    module, as_read = task.unit.load("test_game"), tasks_of(task.unit)[task.name]
    tests = [
        test
        for name, test in vars(module).items()
        if inspect.isfunction(test) and task_tested_by(name, task.unit) == as_read
    ]
    for test in tests:
        if list(inspect.signature(test).parameters) != ["game"] or "pytest" in vars(
            module
        ):
            raise CourseError(
                task.unit.folder / "test_game.py",
                test.__code__.co_firstlineno,
                "the browser runs these tests without pytest. Do not import it, "
                "and give each test the one parameter `game`.",
            )
    return list(tests)


def run_test(test: Test, subject: Subject) -> Result:
    evidence: list[Evidence] = []
    subject.evidence = evidence
    try:
        with seeded(test.__name__), trying(task_of(subject)):
            test(subject)
    except FailureError as failure:
        return Result(test, evidence, failure.evidence, failure.finding)
    except Exception as error:
        if not evidence:
            raise
        # A bare assert, or a result so unlike the right one that the test tripped.
        observation = tr("That is not the kind of result that is needed.")
        if isinstance(error, AssertionError):
            observation = str(error)
        culprit = evidence[-1]
        return Result(test, evidence, culprit, culprit.finding(observation, []))
    for culprit in evidence:
        if culprit.error:
            return Result(test, evidence, culprit, culprit.finding("", []))
    return Result(test, evidence)
