"""The cell to dig when none is sure to be safe."""

from contextlib import suppress
from dataclasses import dataclass, replace

from . import bits
from .errors import Cell, ContradictionError, WorkLimitError
from .odds import Odds, odds_of
from .position import Position
from .work import Work

# Of the equally safe cells, look ahead from this many, for at most so many steps.
SHORTLIST = 6
LOOK_AHEAD_LIMIT = 500_000


@dataclass(frozen=True, slots=True)
class Guess:
    """The safest cell to dig when none is sure to be safe, and its chance of a mine."""

    cell: Cell
    risk: float


def safest(odds: Odds) -> Guess | None:
    """Of the cells least likely to be mines, the likeliest to lead to a safe move."""
    position, layouts = odds.position, odds.count.layouts
    mined = odds.count.by_cell()
    least = min(mined.values(), default=layouts)
    if least == layouts:
        return None
    best, *others = _shortlist(odds, [at for at in mined if mined[at] == least])
    if others:
        work = Work(LOOK_AHEAD_LIMIT)
        with suppress(WorkLimitError):
            best = max([best, *others], key=lambda at: _progress(position, at, work))
    return Guess(position.grid.cell(best), least / layouts)


def _shortlist(odds: Odds, places: list[int]) -> list[int]:
    """The cells with fewest inland neighbours: their numbers are the most telling."""
    grid = odds.position.grid
    inland = set(bits.places_in(odds.position.unknown)) - odds.count.mined.keys()
    field = set(bits.places_in(grid.all))

    def crowd(place: int) -> tuple[int, int, int]:
        around = {place + step for step in grid.steps}
        return len(around & inland), len(around & field), place

    return sorted(places, key=crowd)[:SHORTLIST]


def _progress(position: Position, place: int, work: Work) -> int:
    """In how many layouts digging here would prove some other cell safe."""
    cell = bits.cells_at([place])
    around = position.grid.spread(cell) & ~cell
    known = (around & position.mines).bit_count()
    layouts = 0
    for more in range((around & position.unknown).bit_count() + 1):
        numbers = bits.with_number(position.numbers, cell, known + more)
        supposed = replace(position, numbers=numbers)
        supposed.dig(cell)
        with suppress(ContradictionError):
            then = odds_of(supposed, work)
            if then.safe():
                layouts += then.count.layouts
    return layouts
