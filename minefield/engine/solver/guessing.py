"""The cell to dig when none is sure to be safe. docs/solver.md explains the choice."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from . import bits
from .bits import Cells
from .endgame import best_dig
from .errors import Cell, ContradictionError, WorkLimitError
from .odds import Odds, layouts_with, odds_of, settled
from .work import Work

# Search to the end of the game when no more layouts and cells than these are left.
FEW_LAYOUTS, FEW_CELLS = 1000, 64
ENDGAME_LIMIT, LOOK_AHEAD_LIMIT = 2_000_000, 1_000_000
# Look ahead from this many inland cells, and only from cells nearly the safest.
INLAND, NEARLY = 12, 0.9


@dataclass(frozen=True, slots=True)
class Guess:
    """A cell to dig when none is sure to be safe, and its chance of a mine."""

    cell: Cell
    risk: float


def choose(odds: Odds, steps: int) -> Guess | None:
    """The best guess that is found in so many steps. With none, it is the safest."""
    position, count = odds.position.copy(), odds.count
    position.learn(0, odds.mines())
    inland = position.unknown & ~bits.cells_at(count.mined)
    crowds = bits.numbers_at(inland, position.grid.tally(inland))
    places = bits.places_in(position.unknown & ~inland)
    places += sorted(crowds, key=crowds.__getitem__)[:INLAND]
    if not places:
        return None
    places.sort(key=count.mined_at)
    best = None
    if count.layouts <= FEW_LAYOUTS and position.unknown.bit_count() <= FEW_CELLS:
        with suppress(WorkLimitError):
            best = best_dig(position, places[0], Work(min(steps, ENDGAME_LIMIT)))
        steps -= ENDGAME_LIMIT
    if best is None:
        best = places[0]
        with suppress(WorkLimitError):
            for place in _better(odds, places, Work(min(steps, LOOK_AHEAD_LIMIT))):
                best = place
    return Guess(position.grid.cell(best), count.mined_at(best) / count.layouts)


def _better(odds: Odds, places: list[int], work: Work) -> Iterator[int]:
    """Some of the places, safest first, each a better guess than the last."""
    count = odds.count
    lost_anyway: Counter[int] = Counter()
    for cells, tellers, pairs in _swaps(odds, bits.cells_at(places), work):
        for place in bits.places_in(cells):
            if count.mined_at(place) == pairs:
                yield place  # Its only risk is one that must be taken some time.
                return
        # Digging a teller settles it too, but small chances overlap too much to add.
        settling = cells | tellers if 80 * pairs > count.layouts else cells
        lost_anyway.update(dict.fromkeys(bits.places_in(settling), pairs))
    best, safest = 0.0, 1 - count.mined_at(places[0]) / count.layouts
    for place in places:
        mined = count.mined_at(place)
        if best and 1 - mined / count.layouts < NEARLY * safest:
            return
        worth = 1 + 0.9 * (min(lost_anyway[place], mined) / (count.layouts - mined))
        if score := worth * _two_digs(odds, place, best / worth, work):
            best = score
            yield place


def _swaps(odds: Odds, near: Cells, work: Work) -> Iterator[tuple[Cells, Cells, int]]:
    """Cells whose mines could swap sides, and the *tellers* whose numbers would change.

    With them comes how many pairs of layouts have mines on all the tellers. Nothing
    tells such a pair apart, so one of the two is lost however it is played.
    """
    position, grid, mines = odds.position, odds.position.grid, odds.mines()
    unsure, below = position.unknown & ~mines, 1 << grid.stride
    sides = set()
    for place in bits.places_in(unsure & grid.spread(near)):
        work.spend(3 * grid.sweep_steps)
        # Side by side, one above the other, and the diagonals of a square.
        for a, b in (1, 2), (1, below), (1 | below << 1, 2 | below):
            sides.add((a << place, b << place))
        if 2 * odds.count.mined_at(place) == odds.count.layouts:
            then = position.copy()
            then.learn(0, 1 << place)
            then = settled(then, work)
            a, b = unsure & then.mines, unsure & ~then.mines & ~then.unknown
            sides.add((min(a, b), max(a, b)))
    for a, b in sorted(sides):
        if not (a | b) & ~unsure and a.bit_count() == b.bit_count():
            tellers = bits.differing(grid.tally(a), grid.tally(b)) & grid.all
            tellers &= ~(a | b | mines | position.mines)
            if not tellers & ~unsure and tellers.bit_count() <= 2:
                yield a | b, tellers, layouts_with(odds, b, a | tellers, work)


def _two_digs(odds: Odds, place: int, to_beat: float, work: Work) -> float:
    """The chance to get through this dig and the next, or 0 if it is no better."""
    position, count, cell = odds.position, odds.count, 1 << place
    around = position.grid.spread(cell) & ~cell
    known = (around & position.mines).bit_count()
    unknown = bits.places_in(around & position.unknown)
    likely = sum(map(count.mined_at, unknown)) / count.layouts
    left = safe = count.layouts - count.mined_at(place)
    hope = safe / count.layouts
    for more in sorted(range(len(unknown) + 1), key=lambda more: abs(more - likely)):
        if left and hope > to_beat:
            supposed = position.copy()
            supposed.numbers = bits.with_number(position.numbers, cell, known + more)
            supposed.dig(cell)
            with suppress(ContradictionError):
                then = odds_of(supposed, work)
                if then.count.layouts == safe:
                    return 0  # It is dead: it can show only one number.
                left -= then.count.layouts
                hope -= then.count.layouts / count.layouts * _next_risk(then, work)
    return hope if hope > to_beat else 0


def _next_risk(odds: Odds, work: Work) -> float:
    """The least risk of a cell that is not dead, mixed four to one with the second."""
    count, safe = odds.count, odds.safe()
    unsure = odds.position.unknown & ~safe & ~odds.mines()
    clues = [bits.cells_at(clue.cells) & unsure for clue in odds.clues]
    mined = count.mined | dict.fromkeys(bits.places_in(safe), 0)
    risks: list[int] = []
    for place in sorted(mined, key=mined.__getitem__):
        if len(risks) < 2 and mined[place] < count.layouts:
            work.spend(10 + len(clues))
            untold = odds.position.grid.spread(1 << place) & unsure
            for cells in clues:
                if untold & cells == cells:
                    untold ^= cells
            if untold & ~(1 << place):
                risks.append(mined[place])
    if unsure & ~bits.cells_at(mined):
        risks += [count.mined_inland] * 2
    risks = sorted(risks)[:2] or [0]
    return (4 * risks[0] + risks[-1]) / (5 * count.layouts)
