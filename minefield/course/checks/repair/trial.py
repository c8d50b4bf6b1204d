"""Try one edited program against a task's tests, as cheaply as that can be done."""

import ast
import re
import sys
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from minefield.course.checks.call import Call
from minefield.course.checks.checker import tested_part
from minefield.course.checks.evidence import Evidence, hurried
from minefield.course.checks.repair.edits import Edit
from minefield.course.checks.repair.limits import Steps, compile_bounded
from minefield.course.checks.repair.replay import Replay
from minefield.course.checks.subject import Subject
from minefield.course.checks.suite import Result, Test, run_test, tests_of
from minefield.course.tasks import Task
from minefield.running.console import Printed
from minefield.running.folder import Folder
from minefield.running.source import YOURS

# Work is counted in units of about a microsecond on a quick computer.
COMPILE, CHARACTER, REPLAY = 60, 0.8, 70
TRIAL, LISTING, CALL, TALK, MOVE, STEP, TRACING = 130, 200, 150, 200, 300, 2, 1
# Most edits fail the first test, so that is where an endless loop must be cheap.
FEWEST_STEPS, SLOWER, AFTERWARDS, MOST_STEPS = 800, 5, 20, 300_000
MOST_TRACED = 6
# Looking at a value may call their functions again.
LOOKING = 3
OPENS = re.compile(r"\bopen\b")


@dataclass(frozen=True)
class Failure:
    """How far a program got."""

    test: Test
    # How many tests passed before it, and how many calls or games of its own.
    progress: tuple[int, int]
    error: str = ""
    line: int | None = None
    is_none: bool = False
    wants_truth: bool = False
    call: Call | None = field(default=None, compare=False)


class Trials:
    def __init__(self, task: Task, provided: Collection[str] | None, text: str):
        self.work = 0
        self.task, self._provided, self._opens = (
            task,
            provided,
            bool(OPENS.search(text)),
        )
        self._steps = Steps()
        self._run_costs = CALL if task.function and not task.is_method else MOVE
        self._start_costs = TRIAL + LISTING * (not task.traits.is_whole)
        if task.traits.is_whole and not (self._opens or "screen" in text):
            self._run_costs = TALK
        self._allowed: dict[Test, int] = {}
        self._latest: tuple[str, CodeType] | None = None

    def failure(
        self, text: str, tests: list[Test], edit: Edit | None = None
    ) -> Failure | None:
        """Return the first of these tests to fail, or None if they all pass."""
        allowed, before = self._allowance(tests[0]), self._steps.taken
        self.work += self._start_costs
        try:
            with self._contained():
                self._steps.allow(allowed * AFTERWARDS)
                subject = self._subject(text, edit)
                for passed, test in enumerate(tests):
                    more = min(self._allowance(test) * AFTERWARDS, MOST_STEPS)
                    self._steps.allow(more if passed else allowed)
                    result = run_test(test, subject)
                    # A bare `except:` may have hidden that it was stopped.
                    if not result.passed or self._steps.have_run_out:
                        return _failure(result, passed)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            return Failure(tests[0], (-1, 0), type(error).__name__, _line_of(error))
        finally:
            self.work += STEP * (self._steps.taken - before)
        return None

    def replay_of(self, text: str, failure: Failure) -> Replay | None:
        call = failure.call
        if call and not self._opens and Replay.suits(self.task, call, text):
            return Replay(self.task, call)
        return None

    def replayed(self, edit: Edit, replay: Replay, known: Failure) -> Failure | None:
        """Return a failure, unless an edit may put right the call that failed."""
        before = self._steps.taken
        self.work += REPLAY
        try:
            with self._steps.counted():
                self._steps.allow(self._allowance(known.test))
                if replay.may_pass(self._code(edit.text, edit)):
                    return None
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            name, line = type(error).__name__, _line_of(error)
            return Failure(known.test, known.progress, name, line)
        finally:
            self.work += STEP * (self._steps.taken - before)
        return Failure(known.test, known.progress)

    def lines_run(self, text: str, test: Test) -> tuple[set[int], bool]:
        """Return the lines that a test runs, and whether it passes."""
        self._allowance(test)  # This runs the model, which must not be traced.
        ran: set[int] = set()

        def note(frame: FrameType, event: str, argument: object) -> Any:
            if frame.f_code.co_filename != YOURS:
                return None
            ran.add(frame.f_lineno)
            return note

        self._compiled(text)
        before, work = sys.gettrace(), self.work
        sys.settrace(note)
        try:
            return ran, self.failure(text, [test]) is None
        finally:
            sys.settrace(before)
            self.work += TRACING * (self.work - work)

    def suspicion(self, text: str, tests: list[Test]) -> dict[int, float]:
        """Score each line that the first test runs, from 0 to 1.

        In a long program, the fault is likeliest where only failing tests go.
        """
        runs = [self.lines_run(text, test) for test in tests[:MOST_TRACED]]
        passing = [lines for lines, passes in runs if passes]
        return {
            line: sum(line not in lines for lines in passing) / max(len(passing), 1)
            for line in runs[0][0]
        }

    def follow(
        self, text: str, test: Test, note: Callable[[Evidence, FrameType, str], None]
    ) -> Evidence | None:
        """Run one test, telling of each step in their code. Return what failed."""

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            if frame.f_code.co_filename != YOURS:
                return None
            note(subject.evidence[-1], frame, event)
            return trace

        @contextmanager
        def watch() -> Iterator[None]:
            before = sys.gettrace()
            sys.settrace(trace)
            try:
                yield
            finally:
                sys.settrace(before)

        allowed, before = self._allowance(test) * LOOKING, self._steps.taken
        self.work += (1 + TRACING) * (self._start_costs + self._run_costs)
        try:
            with self._contained():
                self._steps.allow(allowed)
                subject = self._subject(text, None)
                subject.watch = watch
                return run_test(test, subject).culprit
        except KeyboardInterrupt:
            raise
        except BaseException:
            return None
        finally:
            self.work += STEP * (self._steps.taken - before)

    def _allowance(self, test: Test) -> int:
        if test not in self._allowed:
            self._allowed[test] = FEWEST_STEPS + SLOWER * _model_steps(self.task, test)
        return self._allowed[test]

    @contextmanager
    def _contained(self) -> Iterator[None]:
        with Folder({}).entered() if self._opens else nullcontext():
            with self._steps.counted(), hurried(self._opens):
                yield

    def _code(self, text: str, edit: Edit | None) -> CodeType:
        if self._latest is None or self._latest[0] != text:
            is_one_of_many = edit and len(edit.code.tree.body) > 1
            code = self._patched(edit) if edit and is_one_of_many else None
            if code is None:
                self.work += _compiling(text)
                code = self._compiled(text)
            self._latest = text, code
        return self._latest[1]

    def _subject(self, text: str, edit: Edit | None) -> Subject:
        code = self._code(text, edit)
        subject = Subject(self.task, code, Printed(), self.task.traits.is_played)
        subject.watch = self._count_a_run
        return subject

    def _count_a_run(self) -> AbstractContextManager[None]:
        self.work += self._run_costs
        return nullcontext()

    def _compiled(self, text: str) -> CodeType:
        provided = None if self._provided is None else frozenset(self._provided)
        return _whole(self.task, text, provided)

    def _patched(self, edit: Edit) -> CodeType | None:
        """Compile only the function that changed, and put it in the old one's place."""
        code, splices = edit.code, edit.change.splices
        for node in code.functions:
            start, end = code.rows(node.lineno, node.end_lineno)
            if all(start <= first and last <= end for first, last, _ in splices):
                grown = sum(len(new) - last + first for first, last, new in splices)
                text = edit.text[start : end + grown]
                owner = code.parents[node]
                head = f"class {owner.name}:" if isinstance(owner, ast.ClassDef) else ""
                self.work += _compiling(text)
                new = compile_bounded(ast.parse(head + "\n" * (node.lineno - 1) + text))
                name = f"{getattr(owner, 'name', '')}.{node.name}".lstrip(".")
                return _with(self._compiled(code.text), name, _found(new, name))
        return None


def _compiling(text: str) -> int:
    return COMPILE + int(CHARACTER * len(text))


@lru_cache(maxsize=4)
def _whole(task: Task, text: str, provided: frozenset[str] | None) -> CodeType:
    return compile_bounded(tested_part(task, ast.parse(text), provided))


def _inner(code: CodeType) -> list[CodeType]:
    return [value for value in code.co_consts if isinstance(value, CodeType)]


def _found(code: CodeType, name: str) -> CodeType:
    inner = [found for outer in _inner(code) for found in (outer, *_inner(outer))]
    return next(found for found in inner if found.co_qualname == name)


def _with(code: CodeType, name: str, new: CodeType) -> CodeType:
    if code.co_qualname == name:
        return new
    if code.co_qualname not in ("<module>", name.partition(".")[0]):
        return code
    values = (_with(c, name, new) if type(c) is CodeType else c for c in code.co_consts)
    return code.replace(co_consts=tuple(values))


@lru_cache(maxsize=2048)
def _model_steps(task: Task, test: Test) -> int:
    steps = Steps()
    steps.allow(MOST_STEPS)
    with steps.counted():
        run_test(test, Subject.reference(task))
    return steps.taken


def _failure(result: Result, passed: int) -> Failure:
    culprit = result.culprit
    place = next((n for n, e in enumerate(result.evidence) if e is culprit), 0)
    error = culprit.error if culprit else None
    call = culprit if isinstance(culprit, Call) else None
    return Failure(
        result.test,
        (passed, place),
        type(error).__name__ if error else "",
        _line_of(error) if error else None,
        is_none=bool(call and call.wants_result and call.value is None and not error),
        wants_truth=bool(call and isinstance(call.expected, bool)),
        call=call,
    )


def _line_of(error: BaseException) -> int | None:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == YOURS]
    return lines[-1] if lines else None


def failing_first(task: Task, name: str) -> list[Test]:
    return sorted(tests_of(task), key=lambda test: test.__name__ != name)
