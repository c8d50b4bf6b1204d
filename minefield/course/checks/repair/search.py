"""Look for the likeliest edit, or two, after which every test passes."""

import heapq
import warnings
from collections.abc import Collection, Generator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TypeVar

from minefield.course.checks.advising import cause_at, lent_to
from minefield.course.checks.checker import source_for
from minefield.course.checks.own_lines import own_lines, settled_lines
from minefield.course.checks.repair.code import Code
from minefield.course.checks.repair.edits import Edit, borrowings, slips
from minefield.course.checks.repair.halves import (
    NO_HALF,
    doubt_of,
    lines_after,
    slip_in,
)
from minefield.course.checks.repair.ideas import ideas
from minefield.course.checks.repair.limits import is_harmless
from minefield.course.checks.repair.model import model_of
from minefield.course.checks.repair.proofs import proof_of
from minefield.course.checks.repair.rehearsal import only_answering
from minefield.course.checks.repair.rivals import plainest
from minefield.course.checks.repair.shortcuts import Shortcuts
from minefield.course.checks.repair.sources import at_its_source, other_place
from minefield.course.checks.repair.trial import Failure, Trials, failing_first
from minefield.course.checks.repair.witness import values_seen
from minefield.course.checks.report import Cause, Proof, Report
from minefield.course.checks.suite import Test
from minefield.course.tasks import Task
from minefield.running import guard
from minefield.running.source import Source

T = TypeVar("T")
# It stops now and then, so that a page can do something else, or drop it.
Slow = Generator[None, None, T]


@dataclass(frozen=True)
class Effort:
    work: int
    # No edit, or pair of edits, that is less likely than this is tried.
    cost: float


FULL, QUICK = Effort(270_000, 11), Effort(25_000, 3.6)
SLICE = 25_000
# The work of listing one edit.
LISTING = 30
# The cost at which the edits that borrow are first listed, and of a second edit.
BORROWING, SECOND = 3.2, 3.0
MOST_HALVES = 8
# Two slips that each cost no more than PLAIN say more than one of these.
SAY_LITTLE = {"wrong-step", "wrong-block", "wrong-source", "wrong-value", "stops-early"}
PLAIN, SECOND_LOOK = 2.5, 40_000
FEW_LINES, MOST_LINES, MOST_PAIRINGS = 20, 40, 30_000
# Anything else would make a learner's test pass by making it ask less.
FOR_TESTS = {"one-too-small", "one-too-big", "wrong-number", "wrong-truth"}
FOR_TESTS |= {"wrong-text", "number-for-text", "wrong-collection", "loose-pair"}
FOR_TESTS |= {"missing-argument", "swapped-arguments", "swapped-items", "unknown-name"}


@dataclass
class _Start:
    """A program to edit: the learner's own, or one that a first edit has improved."""

    text: str
    failure: Failure
    tests: list[Test]
    lines: set[int]
    edits: tuple[Edit, ...] = ()
    cost: float = 0
    # Half of the model, after an edit that may be chance, would prove nothing.
    may_borrow: bool = True
    code: Code | None = None
    shortcuts: Shortcuts | None = None


@dataclass(order=True)
class _Next:
    cost: float
    place: int
    start: _Start = field(compare=False)
    # With no edit, it is time to list some.
    edit: Edit | None = field(compare=False, default=None)


def _are_two_slips(step: _Next) -> bool:
    edits = (*step.start.edits, *filter(None, [step.edit]))
    is_listed = step.edit is None and step.start.code is not None
    are_plain = all(ideas()[edit.kind].cost <= PLAIN for edit in edits)
    return bool(step.start.edits) and are_plain and not is_listed


def prove(
    task: Task,
    text: str,
    report: Report,
    provided: Collection[str] | None = None,
    effort: Effort = FULL,
) -> Proof | None:
    """Return the proved cause of the failure in a report, if one can be found."""
    return finished(proving(task, text, report, provided, effort))


def finished(slow: Slow[T]) -> T:
    try:
        while True:
            next(slow)
            guard.state.pulse()
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]


def proving(
    task: Task,
    text: str,
    report: Report,
    provided: Collection[str] | None = None,
    effort: Effort = FULL,
    kinds: Collection[str] | None = None,
    halves: list[Cause] | None = None,
) -> Slow[Proof | None]:
    """Search, a slice at a time. ``kinds`` are the only kinds of edit to try.

    ``halves`` is given each plain slip whose fix gets further, but does not pass.
    """
    if not (report.can_search and report.case):
        return None
    if task.traits.is_testing:
        if not report.problem:
            return None
        kinds = FOR_TESTS | {kind for kind, idea in ideas().items() if idea.cost < 2}
    source = source_for(task, text)
    try:
        with warnings.catch_warnings(action="ignore"):
            if not is_harmless(source.parse()):
                return None
            search = _Search(task, source, provided, effort, kinds)
            search.begin(report.case[0])
        while search.goes_on:
            with warnings.catch_warnings(action="ignore"):
                if proof := search.slice():
                    return proof
            yield
        if search.reserve:
            return search.reserve
        if halves is not None:
            halves += search.slips
    except Exception:
        # Such as code that is nested too deeply to edit. The verdict must still stand.
        pass
    return None


class _Search:
    def __init__(
        self,
        task: Task,
        source: Source,
        provided: Collection[str] | None,
        effort: Effort,
        kinds: Collection[str] | None,
    ) -> None:
        self._task, self._source, self._provided = task, source, provided
        self._effort, self._kinds = effort, kinds
        self._trials = Trials(task, provided, source.text)
        self._model = model_of(task.solution)
        self._lent = lent_to(task)
        self._given = {line.strip() for line in task.starter.split("\n")}
        self._settled = settled_lines(task, source)
        self._queue: list[_Next] = []
        self._places = count()
        self._tried = {source.text}
        self._halves = 0
        self.slips: list[Cause] = []
        # A proof that says little, which is kept while two plain slips are looked for.
        self.reserve: Proof | None = None
        self._most_work = effort.work
        self._suspicion: dict[int, float] = {}

    @property
    def goes_on(self) -> bool:
        return bool(self._queue) and self._trials.work < self._most_work

    def begin(self, failed: str) -> None:
        tests = failing_first(self._task, failed)
        failure = self._trials.failure(self._source.text, tests[:1])
        if failure:
            lines = own_lines(self._task, self._source, self._provided)
            if len(lines) > FEW_LINES and self._effort is not QUICK:
                self._suspicion = self._trials.suspicion(self._source.text, tests)
            self._add(0, _Start(self._source.text, failure, tests, lines))

    def slice(self) -> Proof | None:
        pause = self._trials.work + SLICE
        while self.goes_on and self._trials.work < pause:
            step = heapq.heappop(self._queue)
            if self.reserve and not _are_two_slips(step):
                continue
            if step.edit is None:
                self._list(step.start)
            elif proof := self._try(step.start, step.edit, step.cost):
                return proof
        return None

    def _add(self, cost: float, start: _Start, edit: Edit | None = None) -> None:
        if cost <= self._effort.cost:
            heapq.heappush(self._queue, _Next(cost, next(self._places), start, edit))

    def _list(self, start: _Start) -> None:
        if start.code is None:
            if start.edits and self._halves >= MOST_HALVES:
                return
            self._halves += bool(start.edits)
            start.code = Code(start.text, self._lent)
            start.lines = self._likeliest(start, start.code)
            start.shortcuts = Shortcuts(
                self._trials, start.code, start.failure, self._safe(start.code)
            )
            edits = slips(start.code, self._model, start.lines)
            if start.may_borrow and not self._task.traits.is_testing:
                self._add(start.cost + BORROWING, start)
        else:
            lines = self._borrowers(start, start.code)
            edits = borrowings(start.code, self._model, lines)
        self._trials.work += LISTING * len(edits)
        wanted = (e for e in edits if self._kinds is None or e.kind in self._kinds)
        # After a piece of the model, an unlikely edit may pass by chance.
        if start.edits and ideas()[start.edits[0].kind].is_vague:
            wanted = (e for e in wanted if ideas()[e.kind].cost <= PLAIN)
        priced = [(start.cost + self._cost(start, edit), edit) for edit in wanted]
        assert start.shortcuts
        start.shortcuts.expect(e for cost, e in priced if cost <= self._effort.cost)
        for cost, edit in priced:
            self._add(cost, start, edit)

    def _safe(self, code: Code) -> set[str]:
        return only_answering(code, self._lent)

    def _suspects(self, start: _Start, code: Code) -> list[int]:
        """Return the lines that hold code, with the likeliest first."""

        def doubt(line: int) -> tuple[bool, float, int]:
            is_models = code.lines[line - 1].strip() in self._model.lines
            return line != start.failure.line, is_models + self._innocence(line), line

        return sorted(start.lines & {node.lineno for node in code.nodes}, key=doubt)

    def _innocence(self, line: int) -> float:
        return 0.5 - self._suspicion.get(line, -0.7) if self._suspicion else 0

    def _likeliest(self, start: _Start, code: Code) -> set[int]:
        if len(start.lines) <= MOST_LINES:
            return start.lines
        return set(self._suspects(start, code)[:MOST_LINES])

    def _borrowers(self, start: _Start, code: Code) -> set[int]:
        """Each of their pieces is paired with each of the model's, so keep that few."""
        lines, pairings = set(), 0
        for line in self._suspects(start, code):
            nodes = [node for node in code.nodes if node.lineno == line]
            pairings += len(nodes) * len(self._model.nodes_for(code, nodes[0]))
            if pairings > MOST_PAIRINGS:
                break
            lines.add(line)
        return lines

    def _cost(self, start: _Start, edit: Edit) -> float:
        cost, failure = edit.cost + self._innocence(edit.line), start.failure
        if failure.line and failure.error != "Stopped":
            cost += -0.5 if edit.line == failure.line else 0.7
        # Taking out the part that raised an error explains nothing about the error.
        cost += 1.5 * bool(failure.error and edit.kind in ("extra-part", "extra-step"))
        if not self._task.traits.is_repair:
            cost += 0.7 * (edit.code.lines[edit.line - 1].strip() in self._given)
        cost += 1.5 * (edit.line in self._settled and edit.line != failure.line)
        if edit.kind in ("missing-last-case", "missing-return") and not failure.is_none:
            cost += 2
        # A test takes 0 for False, but a learner should be shown the right one.
        last_word = edit.change.splices[0][2].split()[-1:]
        cost += last_word == ["0" if failure.wants_truth else "False"]
        return cost

    def _failure(self, start: _Start, edit: Edit) -> Failure | None:
        """Run the tests only if nothing quicker shows that the edit is no use."""
        assert start.shortcuts
        known = start.shortcuts.failure(edit)
        if known and (start.edits or doubt_of(start.failure, known, edit) == NO_HALF):
            return known
        if failure := self._trials.failure(edit.text, start.tests, edit):
            start.shortcuts.learn(failure)
        return failure

    def _best(self, start: _Start, edit: Edit) -> Edit:
        def passes(rival: Edit) -> bool:
            is_late = self._trials.work > self._effort.work + SLICE
            return not is_late and self._failure(start, rival) is None

        waiting = [s.edit for s in sorted(self._queue) if s.start is start and s.edit]
        assert start.shortcuts
        # A line that never ran is not why the test failed.
        lines = start.shortcuts.reached(start.lines)
        best = plainest(edit, waiting, passes, lines, self._model)
        best = at_its_source(best, passes, lines, self._model)
        facts, stop = best.change.facts, start.failure.line or 0
        if best.kind == "wrong-block" and int(facts["head"]) <= stop <= int(
            facts["last"]
        ):
            return replace(best, change=best.change._replace(line=stop))
        return best

    def _try(self, start: _Start, edit: Edit, cost: float) -> Proof | None:
        if (text := edit.text) in self._tried:
            return None
        self._tried.add(text)
        if edit.kind == "empty-case" and start.failure.line:
            edit = replace(edit, change=edit.change._replace(line=start.failure.line))
        failure = self._failure(start, edit)
        if failure is None:
            best = self._best(start, edit)
            seen = ""
            if not start.edits and self._effort is FULL:
                with suppress(Exception):  # The proof stands without it.
                    seen = values_seen(
                        self._trials, start.failure.test, best, self._safe(best.code)
                    )
                    seen += " " + other_place(best, start.lines, self._model)
            proof = proof_of(self._source, (*start.edits, best), seen.strip())
            says_little = best.kind in SAY_LITTLE and self._effort is FULL
            if not says_little or self.reserve:
                return None if says_little else proof
            self.reserve = proof
            self._most_work = min(self._most_work, self._trials.work + SECOND_LOOK)
            return None
        if (
            not start.edits
            and (doubt := doubt_of(start.failure, failure, edit)) < NO_HALF
        ):
            tests = sorted(start.tests, key=lambda test: test is not failure.test)
            lines = lines_after(start.lines, edit)
            idea = ideas()[edit.kind]
            # Two slips say more than one piece of the model does.
            is_slip = idea.cost <= 2.4 and failure.progress > start.failure.progress
            cost = max(cost, 1) + SECOND + doubt - is_slip
            if words := slip_in(edit, start.failure, failure, self._model):
                self.slips.append(cause_at(self._source, edit.line, words))
            is_sure = idea.cost <= 2.2 or bool(
                start.failure.error and not idea.is_vague
            )
            half = _Start(text, failure, tests, lines, (edit,), cost - 1, is_sure)
            self._add(cost, half)
        return None
