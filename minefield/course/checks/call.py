"""One call of the function under test, and what a test can ask of it."""

import math
import pickle
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from minefield.course import boards
from minefield.course.boards import board_of, brief, differences
from minefield.course.checks.evidence import Evidence
from minefield.course.checks.report import Finding, Panel
from minefield.running.guard import Stopped
from minefield.screen.frame import Frame
from minefield.screen.machine import Machine
from minefield.words import tr

Print = tuple[int, int, str, str] | tuple[int, int, str, str, str]
# Far more than sums with decimals lose, and far less than any slip in a formula.
ROUNDING = 1e-12


def copied(value: Any) -> Any:
    # Several times quicker than copy.deepcopy, which shows on a large field.
    return pickle.loads(pickle.dumps(value))


def frame_of(prints: Iterable[Print]) -> Frame:
    frame = Frame()
    for row, col, text, ink, *paper in prints:
        frame.print_at(row, col, text, ink, paper[0] if paper else "black")
    return frame


@dataclass
class Call(Evidence):
    """``before`` and ``after`` hold the arguments by name. ``value`` came back."""

    name: str
    before: dict[str, Any]
    after: dict[str, Any]
    machine: Machine = field(default_factory=Machine)
    # In the game 14.0 is not 14, because a grid or the screen would refuse it.
    is_exact: bool = True
    value: Any = None
    left_loop: bool = False
    # What the test turned out to want, for choosing advice.
    expected: Any = None
    any_order: bool = False
    wants_result: bool = False
    wants_change: bool = False
    wrongly_changed: str | None = None

    @property
    def result(self) -> Any:
        """What came back. Asking fails the test if the call raised or gave None."""
        self.wants_result = True
        return self.require(self.value is not None, tr("It returned None.")).value

    @property
    def stopped(self) -> bool:
        return isinstance(self.error, Stopped)

    def returns(self, expected: object) -> Self:
        """Require this result, with every argument left as it was."""
        return self._returns(expected, self.same(self.value, expected))

    def returns_in_any_order(self, expected: Iterable[object]) -> Self:
        """Require a list of these items, each once."""
        self.any_order = True
        items = _ordered(expected)
        is_right = isinstance(self.value, list) and self.same(
            _ordered(self.value), items
        )
        return self._returns(items, is_right)

    def changes(self, name: str, to: object) -> Self:
        """Require that one argument now has a value, and that no other has changed."""
        self.expected, self.wants_change = to, True
        self._require_no_error()
        if not self.same(self.after[name], to):
            self._differs(_became(name), self.after[name], tr("It should be"), to)
        return self.changes_only(name)

    def changes_only(self, *allowed: str) -> Self:
        """Require that no argument has changed, apart from the ones named."""
        self.wants_change = bool(allowed)
        self._require_no_error()
        for name, before in self.before.items():
            if name not in allowed and not self.same(self.after[name], before):
                self.wrongly_changed = name
                self._differs(_became(name), self.after[name], tr("It was"), before)
        return self

    def raises(self, kind: type[Exception]) -> Self:
        if isinstance(self.error, kind):
            self.error = None
            self.value = kind
            return self
        return self.require(
            False, tr("It should have raised a {error}.", error=kind.__name__)
        )

    def draws(self, *prints: Print) -> Self:
        """Require the screen that these arguments to ``screen.print_at`` make."""
        self._require_no_error()
        self._require_frame(self.machine.frame, frame_of(prints))
        return self.changes_only()

    def sounds(self, *notes: tuple[float, float]) -> Self:
        """Require these beeps, each as seconds and pitch."""
        self._require_no_error()
        heard = [tuple(note) for note in self.machine.notes]
        if heard != list(notes):
            self._differs(tr("It beeped"), heard, tr("It should beep"), list(notes))
        return self.changes_only()

    def same(self, got: Any, expected: Any) -> bool:
        """Like ==, but blind to the last digits of a number with a decimal point."""
        kinds = {type(got), type(expected)}
        if float in kinds and kinds <= {int, float}:
            return self.is_same_kind(got, expected) and math.isclose(
                got, expected, rel_tol=ROUNDING, abs_tol=ROUNDING
            )
        if isinstance(expected, list | tuple) and isinstance(got, type(expected)):
            return len(got) == len(expected) and all(map(self.same, got, expected))
        if isinstance(expected, dict) and isinstance(got, dict) and got != expected:
            return got.keys() == expected.keys() and all(
                self.same(got[key], expected[key]) for key in expected
            )
        return bool(got == expected)

    def is_same_kind(self, got: object, expected: object) -> bool:
        if {type(got), type(expected)} == {int, float}:
            return type(expected) is float or not self.is_exact
        return type(got) is type(expected)

    @property
    def text(self) -> str:
        arguments = (
            name if self._is_bulky(value) else brief(value)
            for name, value in self.before.items()
        )
        return f"{self.name}({', '.join(arguments)})"

    @property
    def label(self) -> str:
        return self.text

    @property
    def outcome(self) -> object:
        if self.error:
            return type(self.error)
        value = self.value
        if self.any_order and isinstance(value, list):
            value = _ordered(value)
        drawn = self.machine.frame.visible() if self.machine.frame.calls else None
        return type(value), value, self.after, drawn, self.machine.notes

    def finding(self, observation: str, compared: Sequence[Panel]) -> Finding:
        given = [
            self._panel(name, value)
            for name, value in self.before.items()
            if self._is_bulky(value)
        ]
        if not compared and not self.error:
            compared = [
                self._panel(_became(name), value, self.before[name])
                for name, value in self.after.items()
                if value != self.before[name]
            ]
            if self.value is not None:
                compared.append(self._panel(tr("It returned"), self.value))
        return Finding(self.text, True, given, list(compared), observation)

    def _returns(self, expected: object, is_right: bool) -> Self:
        self.expected, self.wants_result = expected, True
        self._require_no_error()
        if not is_right:
            self._differs(
                tr("It returned"), self.value, tr("It should return"), expected
            )
        return self.changes_only()

    def _differs(self, label: str, got: object, wanted: str, expected: object) -> None:
        self._fail(
            "", self._panel(label, got, expected), self._panel(wanted, expected, got)
        )

    def _panel(self, label: str, value: object, other: object = None) -> Panel:
        board = board_of(value, self.ground, differences(value, other))
        if other and boards.is_cells(other) and boards.is_grid(value):
            board = None  # Cells written as lists, which only look like a grid.
        is_picture_enough = board is not None and boards.is_grid(value)
        return Panel(label, "" if is_picture_enough else brief(value), board)

    @property
    def ground(self) -> boards.Grid | None:
        """The grid that this call's cells lie on."""
        return next(filter(boards.is_grid, self.before.values()), None)

    @staticmethod
    def _is_bulky(value: object) -> bool:
        return boards.is_grid(value) or isinstance(value, set) or len(brief(value)) > 36


def _became(name: str) -> str:
    # Translators: a heading above the new value of a function's parameter.
    return tr("{name} became", name=name)


def _ordered(items: Iterable[object]) -> list[object]:
    return sorted(
        items, key=lambda item: (0, item) if boards.is_cell(item) else (1, brief(item))
    )
