"""Judge a learner's own tests: they must accept a right function, and no wrong one."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import cache
from types import CodeType
from typing import TYPE_CHECKING, Any, Self

from minefield.course.boards import board_of, brief, cells, field, is_grid
from minefield.course.checks.call import copied
from minefield.course.checks.evidence import Evidence
from minefield.course.checks.report import Finding, Panel
from minefield.course.checks.samples import samples_in
from minefield.course.examples import example_names
from minefield.course.tasks import Task, find_task
from minefield.course.translated import in_language
from minefield.running import guard
from minefield.running.console import Printed, console
from minefield.running.source import Source
from minefield.screen.machine import Machine
from minefield.screen.session import Guard
from minefield.words import tr

if TYPE_CHECKING:
    from minefield.course.checks.subject import Subject

# A wrong version that never ends has been caught, so there is no need to wait long.
WRONG_PATIENCE = 0.2
# For writing small boards.
TOOLS = {"field": field, "cells": cells}


class Trial(Evidence):
    """One run of the learner's tests, on one version of the function."""

    def __init__(self, task: Task, version: str) -> None:
        self.name = tested_by(task).function
        self.is_right = version == tested_by(task).solution
        self.is_hidden = False
        # The latest call of the function: its arguments, and what came back.
        self.last: tuple[tuple[object, ...], object] | None = None
        self._names = example_names(task.unit)
        exec(_compiled(version), self._names)

    def run(self, code: CodeType, watch: Guard = nullcontext) -> Self:
        function = self._names[self.name]

        def spy(*arguments: Any, **keywords: Any) -> Any:
            self.last = None
            before = copied(arguments)
            self.last = before, function(*arguments, **keywords)
            return self.last[1]

        names: dict[str, Any] = TOOLS | self._names | {self.name: spy}
        printed = Printed()
        times = 1 if self.is_right else WRONG_PATIENCE
        try:
            with Machine(display=lambda app: None).plugged_in(), console(printed):
                with guard.patience(times), watch():
                    exec(code, names)
                    for name, test in list(names.items()):
                        if name.startswith("test") and _takes_nothing(test):
                            test()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.error = error
        self.is_hidden = names.get(self.name) is not spy
        self.printed = printed.getvalue() * self.is_right
        return self

    @property
    def label(self) -> str:
        if self.is_right:
            # Translators: the name is a function's.
            return tr("The right {name}", name=self.name)
        return tr("A wrong {name}", name=self.name)

    @property
    def outcome(self) -> object:
        return type(self.error)

    def finding(self, observation: str, compared: Sequence[Panel]) -> Finding:
        if not self.is_right:
            doing = tr(
                "The check ran your tests on wrong versions of {name}.", name=self.name
            )
            return Finding(doing, False, [], list(compared), observation)
        panels = []
        if self.last and isinstance(self.error, AssertionError):
            arguments, value = self.last
            grids = [
                Panel("grid", board=board_of(a, None)) for a in arguments if is_grid(a)
            ]
            shown = ", ".join("grid" if is_grid(a) else brief(a) for a in arguments)
            call = f"{self.name}({shown})"
            panels = [*grids, Panel(tr("{call} returned", call=call), brief(value))]
        doing = tr("The check ran your tests on the right {name}.", name=self.name)
        return Finding(doing, False, [], panels, observation)

    def let_through(self, symptoms: list[str], total: int) -> None:
        caught = tr(
            "Your tests caught {caught} of the {total} wrong versions.",
            caught=total - len(symptoms),
            total=total,
        )
        # Translators: a heading for a wrong version that the tests let through.
        label = tr("Not caught")
        self._fail(caught, *(Panel(label, words=words) for words in symptoms))


def tested_by(task: Task) -> Task:
    return in_language(find_task(task.link, task.unit), task.language)


@cache
def wrong_versions(task: Task) -> dict[str, str]:
    """Return the code of each wrong version, by its symptom."""
    target = tested_by(task)
    known = {s.function.__name__: s for s in samples_in(target.unit, "mistakes")}
    versions = {}
    for line in task.faults.splitlines():
        name, _, symptom = map(str.strip, line.partition(":"))
        if name not in known or known[name].task != target.name or not symptom:
            raise task.refuse(
                f"{line!r} must be the name of a mistake of {target.name}, "
                f"from {target.unit.name}/mistakes.py, then a colon and its symptom."
            )
        versions[symptom] = known[name].in_the_words_of(target)
    return versions


@cache
def tests_for(task: Task) -> "list[Callable[[Subject], None]]":
    target, versions = tested_by(task), wrong_versions(task)

    def accepts_the_right_function(game: "Subject") -> None:
        trial = game.trial(target.solution)
        trial.require(
            not trial.is_hidden,
            tr(
                "Your code has its own `{name}`. Take it out: "
                "the check gives your tests the function.",
                name=target.function,
            ),
        )
        trial.require(
            trial.last, tr("Your tests never call `{name}`.", name=target.function)
        )

    def catches_each_wrong_one(game: "Subject") -> None:
        trials = {symptom: game.trial(code) for symptom, code in versions.items()}
        through = [symptom for symptom, trial in trials.items() if not trial.error]
        for trial in trials.values():
            trial.error = None
        if through:
            trials[through[0]].let_through(through, len(trials))

    rules = {
        accepts_the_right_function: tr(
            "Every test must be true for the right function."
        ),
        catches_each_wrong_one: tr(
            "Add an `assert` that holds for the right function, but not a wrong one."
        ),
    }
    for test, rule in rules.items():
        test.__name__, test.__doc__ = f"test_{task.name}_{test.__name__}", rule
    return list(rules)


@cache
def _compiled(version: str) -> CodeType:
    source = Source(version, "<the function>")
    return guard.compile_guarded(source.parse(), source.filename)


def _takes_nothing(value: object) -> bool:
    return inspect.isfunction(value) and not inspect.signature(value).parameters
