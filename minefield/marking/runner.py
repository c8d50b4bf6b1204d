"""Run answers, one after another, in a Python that the marker can end and replace."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from tempfile import TemporaryDirectory
from time import monotonic

from minefield.course import given  # noqa: F401
from minefield.course.checks import languages  # noqa: F401
from minefield.course.checks.checker import check
from minefield.course.checks.diagnosis import diagnose
from minefield.course.checks.repair.search import QUICK, Effort
from minefield.course.checks.report import Report
from minefield.course.checks.samples import samples_in
from minefield.course.checks.suite import judged_as, tests_of
from minefield.course.own_game import program  # noqa: F401
from minefield.course.tasks import Task, find_task
from minefield.course.units import find_unit

# Imported before the snapshot, which would drop them after each answer.
from minefield.explaining.reading import syntax  # noqa: F401
from minefield.explaining.stopping import runtime  # noqa: F401
from minefield.marking.answers import Answer, Origin, can_be_checked
from minefield.marking.outcomes import FULL, LONGEST_TEXT, NOT_RUN, UPSET, Outcome
from minefield.marking.snapshot import Snapshot
from minefield.running import guard

# Seconds after which an answer gives no more signs of life, and so is ended.
LONGEST_CHECK = 30


class Runner:
    def __init__(self, pulse: Callable[[], None], effort: Effort = QUICK) -> None:
        """``effort`` is how hard to look for the cause of each failure."""
        self.pulse = pulse
        self._effort = effort
        self._deadline = 0.0
        self._prepared: set[Task] = set()
        self._snapshot: Snapshot | None = None
        guard.state.pulse = self._pulse_until_the_deadline

    def run(self, answer: Answer) -> Outcome:
        """Check an answer in an empty folder. Only a fault in the course is raised."""
        task = find_task(answer.task, find_unit(answer.unit))
        if not can_be_checked(task):
            return NOT_RUN
        snapshot = self._prepare(task)
        self.pulse()
        self._deadline = monotonic() + LONGEST_CHECK
        provided = () if answer.origin == Origin.PROGRAM else None
        home = os.getcwd()
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            os.chdir(scratch)
            try:
                result: Report | Outcome = self._check(task, answer.code, provided)
            except MemoryError:
                result = FULL
            except BaseException:
                result = UPSET
            if _is_out_of_memory(result):
                # The error's frames still hold whatever filled it.
                gc.collect()
            is_fit = snapshot.restore()
            os.chdir(home)
        outcome = _outcome(result) if isinstance(result, Report) else result
        return outcome if is_fit else replace(outcome, spent=True)

    def _check(self, task: Task, code: str, provided: tuple[()] | None) -> Report:
        report = check(task, code, provided)
        # Whatever goes wrong in the search, the verdict stands.
        with suppress(Exception):
            return diagnose(task, code, report, provided, self._effort)
        return report

    def _prepare(self, task: Task) -> Snapshot:
        """Import a task's tests before the snapshot, which forgets later imports."""
        if task not in self._prepared:
            self._prepared.add(task)
            modules = len(sys.modules)
            tests_of(task)
            # Advice needs their source, which cannot be read once memory is full.
            for sample in samples_in(judged_as(task).unit, "mistakes")[:1]:
                sample.source(sample.task)
            if len(sys.modules) != modules:
                self._snapshot = None
        self._snapshot = self._snapshot or Snapshot()
        return self._snapshot

    def _pulse_until_the_deadline(self) -> None:
        # A bare `except:` can swallow the guard's attempts to stop a function.
        if monotonic() < self._deadline:
            self.pulse()


def _is_out_of_memory(result: Report | Outcome) -> bool:
    if isinstance(result, Report):
        return bool(result.problem and result.problem.out_of_memory)
    return result is FULL


def _outcome(report: Report) -> Outcome:
    problem, runaway = report.problem, _runaway(report)
    advice = report.advice
    proof = report.proof
    if report.causes and (not advice or report.advice_is_rule):
        advice = report.causes[0].words
    # An error says more than the test's rule does.
    elif problem and (runaway or not advice or report.advice_is_rule):
        advice = problem.words
    return Outcome(
        report.passed,
        advice[:LONGEST_TEXT],
        report.text[:LONGEST_TEXT],
        report.printed,
        runaway,
        spent=_is_out_of_memory(report),
        cause=proof.label if proof else "",
        line=report.line or 0,
    )


def _runaway(report: Report) -> str:
    problem = report.problem
    if problem is None:
        return ""
    if problem.out_of_memory:
        return FULL.runaway
    if problem.tried_to_exit:
        return "tried to end the program"
    if problem.was_stopped:
        doing = "kept printing" if report.printed_too_much else "kept running"
        return f"{doing}, and was stopped"
    return ""
