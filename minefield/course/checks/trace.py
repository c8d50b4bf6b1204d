"""Record a learner's own code as it runs, a line at a time."""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cache
from inspect import CO_NEWLOCALS, ismodule
from types import FrameType
from typing import Any

from minefield.course import boards
from minefield.course.checks.call import Call
from minefield.course.checks.checker import load, source_for
from minefield.course.checks.evidence import Evidence
from minefield.course.checks.parting import Collections, Parting
from minefield.course.checks.report import Panel
from minefield.course.checks.subject import Subject
from minefield.course.checks.suite import run_test, tests_of
from minefield.course.listings import names
from minefield.course.tasks import Task
from minefield.explaining.indexes import lookups
from minefield.explaining.problems import Problem, explain
from minefield.running.console import Printed
from minefield.running.source import Source
from minefield.screen import machine
from minefield.words import tr

TOP = "<module>"
MOST_STEPS = 400
MOST_CASES = 8
MOST_VARIABLES = 16

# A test's name, and which of its calls or plays.
Case = tuple[str, int]


class _Enough(BaseException):
    """The trace is full."""


@dataclass(frozen=True)
class Step:
    line: int
    words: str
    variables: list[Panel]


@dataclass
class Trace:
    steps: list[Step] = field(default_factory=list)
    cut_short: bool = False
    problem: Problem | None = None
    parting: Parting | None = None

    @property
    def turning_point(self) -> int:
        """The step that matters: where it goes wrong, or else where it ends."""
        if self.parting:
            return self.parting.step
        return 0 if self.cut_short else max(len(self.steps) - 1, 0)


@cache
def cases_of(task: Task) -> dict[Case, Evidence]:
    """Return the examples that are small enough to watch, as the reference ran them."""
    subject = Subject.reference(task)
    cases: dict[Case, Evidence] = {}
    for test in tests_of(task):
        for first in run_test(test, subject).evidence[:1]:
            ground = first.ground if isinstance(first, Call) else None
            if ground is None or boards.is_small(ground):
                cases[test.__name__, 0] = first
    return dict(list(cases.items())[:MOST_CASES])


def watch(task: Task, text: str, case: Case) -> Trace:
    source = source_for(task, text)
    subject = load(task, source, Printed())
    if isinstance(subject, Problem):
        return Trace(problem=subject)
    name, place = case
    recorder = Recorder(
        source, task.is_method or (task.traits.is_whole and task.traits.is_repair)
    )
    subject.watch = lambda: (
        recorder.recording() if len(subject.evidence) == place + 1 else nullcontext()
    )
    run_test(next(test for test in tests_of(task) if test.__name__ == name), subject)
    error = subject.evidence[place].error if place < len(subject.evidence) else None
    if error and not isinstance(error, _Enough):
        recorder.trace.problem = explain(error, source)
    if place < len(subject.evidence) and not task.is_method:
        if isinstance(call := subject.evidence[place], Call):
            recorder.trace.parting = recorder.collections.parting(call)
    return recorder.trace


class Recorder:
    def __init__(self, source: Source, skip_repeats: bool) -> None:
        self.trace = Trace()
        self.collections = Collections()
        self._source = source
        self._tree = source.parse()
        self._own = names.bound(self._tree.body)
        self._attributes = sorted(
            {
                node.attr
                for node in ast.walk(self._tree)
                if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self"
            }
        )
        # The game calls a method such as look for every cell, nearly always alike.
        self._skip_repeats = skip_repeats
        self._paths: set[tuple[int, ...]] = set()
        self._starts: list[int] = []
        self._raised = False

    @contextmanager
    def recording(self) -> Iterator[None]:
        before = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(before)

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        is_function = code.co_flags & CO_NEWLOCALS and not code.co_name.startswith("<")
        if not (self._source.owns(frame) and (is_function or code.co_name == TOP)):
            return None
        self._starts.append(len(self.trace.steps))
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: object) -> Any:
        name, steps = frame.f_code.co_name, self.trace.steps
        if event == "line":
            if len(steps) >= MOST_STEPS:
                self.trace.cut_short = True
                raise _Enough
            is_start = len(steps) == self._starts[-1] and name != TOP
            words = tr("This line runs next.")
            if is_start:
                words = tr("`{name}` starts.", name=name)
            self._record(frame, words, looking=True)
        elif event == "return":
            if not self._raised:
                words = tr(
                    "`{name}` returns `{value}`.",
                    name=name,
                    value=boards.brief(argument),
                )
                self._record(
                    frame, tr("That was the last line.") if name == TOP else words
                )
            start = self._starts.pop()
            path = tuple(step.line for step in steps[start:])
            if self._skip_repeats and path in self._paths and not self._raised:
                del steps[start:]
            self._paths.add(path)
        self._raised = event == "exception"
        return self._on_event

    def _record(self, frame: FrameType, words: str, looking: bool = False) -> None:
        values = dict(frame.f_locals)
        if frame.f_code.co_name == TOP:
            values = {
                n: v for n, v in values.items() if n in self._own and not ismodule(v)
            }
        state = getattr(values.pop("self", None), "__dict__", {})
        values |= {f"self.{n}": state[n] for n in self._attributes if n in state}
        ground = next(filter(boards.is_grid, [*values.values(), *state.values()]), None)
        looked_at = []
        for node, items, col in lookups(self._tree, frame, frame.f_lineno):
            if looking and ground and isinstance(node.value, ast.Subscript):
                rows = [r for r, row in enumerate(ground) if row is items]
                looked_at += [(r, col % len(items)) for r in rows if col < len(items)]
        if any(i < 0 for _, _, i in lookups(self._tree, frame, frame.f_lineno)):
            warning = tr("It uses a negative index, which counts from the far edge.")
            words = f"{words} {warning}"
        panels = [
            _panel(name, value, ground, looked_at)
            for name, value in list(values.items())[:MOST_VARIABLES]
            if not callable(value)
        ]
        screen = machine.current().frame
        if screen.calls and not state:
            panels.append(Panel(tr("The screen"), frame=screen.copy()))
        if not self._skip_repeats:
            steps = self.trace.steps
            self.collections.note(len(steps), steps[-1].line if steps else 0, values)
        self.trace.steps.append(Step(frame.f_lineno, words, panels))


def _panel(
    name: str, value: object, ground: boards.Grid | None, looked_at: list[boards.Cell]
) -> Panel:
    board = boards.board_of([value] if boards.is_cell(value) else value, ground)
    if board and boards.is_grid(value):
        marked = frozenset(looked_at if value is ground else ())
        return Panel(name, board=replace(board, marked=marked))
    return Panel(name, boards.brief(value), board)
