"""Show that an edit fails without running the tests, in the cheapest way that can."""

from collections.abc import Iterable

from minefield.course.checks.repair import rehearsal
from minefield.course.checks.repair.code import Code
from minefield.course.checks.repair.edits import Edit
from minefield.course.checks.repair.trial import Failure, Trials

# The work that is spent on trials before a rehearsal is likely to pay for itself.
BEFORE_REHEARSING = 8_000


class Shortcuts:
    """For the edits of one program, which is known to fail in one way."""

    def __init__(
        self, trials: Trials, code: Code, known: Failure, safe: set[str]
    ) -> None:
        self._trials, self._code, self._known = trials, code, known
        self._safe = safe
        self._replay = trials.replay_of(code.text, known)
        self._was_replayed = False
        self._failures: dict[str, Failure] = {}
        self._unrehearsed: list[Edit] = []
        self._due = 0
        self._unreached: list[tuple[int, int]] = []
        # A name that is stored anywhere in a function is that function's own.
        if known.error != "UnboundLocalError":
            ran, _ = trials.lines_run(code.text, known.test)
            self._unreached = code.blocks_without(ran)

    def expect(self, edits: Iterable[Edit]) -> None:
        if not self._unrehearsed:
            self._due = self._trials.work + BEFORE_REHEARSING
        self._unrehearsed += edits

    def failure(self, edit: Edit) -> Failure | None:
        """Return how an edit fails, at best. With None, only the tests can tell."""
        self._was_replayed = False
        if self._is_unreached(edit):
            return self._known
        if self._unrehearsed and self._trials.work > self._due:
            edits, self._unrehearsed = self._unrehearsed, []
            self._failures |= rehearsal.ruled_out(
                self._trials, self._code, self._known, edits, self._safe
            )
        if edit.text in self._failures or self._replay is None:
            return self._failures.get(edit.text)
        failure = self._trials.replayed(edit, self._replay, self._known)
        self._was_replayed = failure is None
        return failure

    def learn(self, failure: Failure) -> None:
        """The latest edit went on to the tests, and this came of it."""
        if self._replay and self._was_replayed:
            self._replay.note_failure(failure.call)

    def reached(self, lines: Iterable[int]) -> set[int]:
        """Return those of these lines that are in a block which the test enters."""
        starts = {
            line: self._code.rows(line, line)[0]
            for line in lines
            if line <= len(self._code.lines)
        }
        return {
            line
            for line, start in starts.items()
            if not any(first <= start < last for first, last in self._unreached)
        }

    def _is_unreached(self, edit: Edit) -> bool:
        """What is put in at the very edge of a block may belong outside it."""
        return all(
            any(first < start and end < last for first, last in self._unreached)
            for start, end, _ in edit.change.splices
        )
