"""What the coach would say: before a move, and looking back on one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from . import bits
from .bits import Cells
from .deductions import Deduction, easy_deduction, hard_deduction
from .errors import Cell, WorkLimitError
from .guessing import Guess, choose
from .odds import Odds, layouts_with, odds_of, settled
from .position import Position, read_position
from .work import WORK_LIMIT, Work

Verdict: TypeAlias = Literal[
    "certain", "best_guess", "risky_guess", "needless_guess", "blunder"
]


@dataclass(frozen=True, slots=True)
class Outlook:
    """The covered cells that are certain. If none is safe, there may be a guess."""

    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    guess: Guess | None


@dataclass(frozen=True, slots=True)
class Review:
    """A move, judged by what the player could see before making it."""

    verdict: Verdict
    risk: float  # the chance that the move would lose
    outlook: Outlook  # its guess is the safest cell

    @property
    def down_to_luck(self) -> bool:
        """Whether the player had to guess, so that a loss here was bad luck."""
        return self.verdict in ("best_guess", "risky_guess")


def hint(
    rows: Sequence[str],
    mines: int,
    *,
    decrement: bool = False,
    work_limit: int = WORK_LIMIT,
) -> Deduction | Guess | None:
    """The simplest deduction that is news to the player, or else the best guess.

    A flag counts as a known mine only if it can be proved right. The answer is None
    when every covered cell has such a flag.
    """
    position = read_position(rows, mines, decrement)
    work = Work(work_limit)
    try:
        odds = odds_of(position, work)
    except WorkLimitError:
        # An easy deduction is still certain in a position too tangled to count.
        position.learn(0, position.flags & settled(position, Work(work_limit)).mines)
        if deduction := easy_deduction(position):
            return deduction
        raise
    sure_mines = odds.mines()
    if not odds.safe() and not sure_mines & ~position.flags:
        return choose(odds, work.left)
    position.learn(0, sure_mines & position.flags)
    # A hard deduction counts the clues twice: to find its numbers, then its cells.
    return easy_deduction(position) or hard_deduction(position, Work(2 * work_limit))


def outlook(
    rows: Sequence[str],
    mines: int,
    *,
    decrement: bool = False,
    work_limit: int = WORK_LIMIT,
) -> Outlook:
    """Everything that is certain, all at once and without the reasons."""
    work = Work(work_limit)
    odds = odds_of(read_position(rows, mines, decrement), work)
    return _outlook(odds, work.left)


def review(
    rows: Sequence[str],
    mines: int,
    *,
    dug: Iterable[Cell] = (),
    defused: Iterable[Cell] = (),
    decrement: bool = False,
    work_limit: int = WORK_LIMIT,
) -> Review:
    """Judge the move that, from `rows`, dug some covered cells or defused some.

    A chord, a sweep or a scan is one move with many cells, and loses if any is wrong.
    """
    position = read_position(rows, mines, decrement)
    move = _covered(position, dug), _covered(position, defused)
    work = Work(work_limit)
    odds = odds_of(position, work)
    survivals = layouts_with(odds, *move, Work(work_limit))
    risk = 1 - Fraction(survivals, odds.count.layouts)
    return Review(_verdict(odds, risk, move, work), float(risk), _outlook(odds, 0))


def _outlook(odds: Odds, steps: int) -> Outlook:
    cells = odds.position.grid.cells
    safe = cells(bits.places_in(odds.safe()))
    mines = cells(bits.places_in(odds.mines()))
    return Outlook(safe, mines, None if safe else choose(odds, steps))


def _covered(position: Position, cells: Iterable[Cell]) -> Cells:
    chosen = bits.cells_at(map(position.grid.place, cells))
    if wrong := bits.places_in(chosen & ~position.covered):
        row, col = position.grid.cell(wrong[0])
        raise ValueError(f"the cell at row {row}, column {col} is not covered")
    return chosen


def _verdict(
    odds: Odds, risk: Fraction, move: tuple[Cells, Cells], work: Work
) -> Verdict:
    if risk == 0:
        return "certain"
    if risk == 1:
        return "blunder"
    if odds.safe():
        return "needless_guess"
    least = min(map(odds.count.mined_at, bits.places_in(odds.count.unknown)))
    if risk <= Fraction(least, odds.count.layouts):
        return "best_guess"
    guess = choose(odds, work.left)
    is_advised = guess and move == (_covered(odds.position, [guess.cell]), 0)
    return "best_guess" if is_advised else "risky_guess"
