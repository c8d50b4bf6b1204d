"""Exact odds: the share of all the layouts that have a mine in each cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from typing import TypeAlias

from . import bits, logic
from .bits import Cells
from .counting import NoLayoutError, Patch, patches
from .errors import ContradictionError
from .listing import Listing, count_patch
from .position import Clue, Position, read_position
from .work import WORK_LIMIT, Work

Chances: TypeAlias = list[list[float | None]]
Counted: TypeAlias = Sequence[Listing | Patch]
Layouts: TypeAlias = dict[int, int]  # for each count of mines, how many layouts


def probabilities(
    rows: Sequence[str],
    mines: int,
    *,
    decrement: bool = False,
    work_limit: int = WORK_LIMIT,
) -> Chances:
    """The exact chance of a mine in each cell, or None for an open cell.

    `mines` is the number that the field began with. Flags are not trusted. With
    `decrement`, the numbers leave out the bombs that have been defused.

    >>> probabilities(["1#", "##"], 1)[0]
    [None, 0.3333333333333333]
    """
    return odds_of(read_position(rows, mines, decrement), Work(work_limit)).chances()


@dataclass(slots=True)
class Count:
    """The layouts of the unknown cells, and how many have a mine in each of them."""

    unknown: Cells
    layouts: int
    mined: dict[int, int]  # for each cell that touches a clue
    mined_inland: int  # for any one of the cells that touch none

    def mined_at(self, place: int) -> int:
        """The layouts that have a mine in an unknown cell."""
        return self.mined.get(place, self.mined_inland)

    def safe(self) -> Cells:
        """The cells that are safe in every layout."""
        return self._mined_in(0)

    def mines(self) -> Cells:
        """The cells that are mines in every layout."""
        return self._mined_in(self.layouts)

    def _mined_in(self, layouts: int) -> Cells:
        mined = self.mined
        cells = bits.cells_at(place for place in mined if mined[place] == layouts)
        if self.mined_inland == layouts:
            cells |= self.unknown & ~bits.cells_at(mined)
        return cells


@dataclass(slots=True)
class Odds:
    """A position, with all that single numbers prove marked in it, and its count."""

    position: Position
    clues: list[Clue]
    count: Count

    def chances(self) -> Chances:
        """The chance of a mine in every cell, row by row."""
        position, count, grid = self.position, self.count, self.position.grid
        inland = count.mined_inland / count.layouts
        flat: list[float | None] = bits.painted(
            grid.places,
            (grid.all & ~position.open, 0.0),
            (position.mines | position.defused, 1.0),
            (position.unknown, inland),
        )
        for place, mined in count.mined.items():
            flat[place] = mined / count.layouts
        return grid.rows(flat)

    def safe(self) -> Cells:
        """The covered cells that are safe in every layout."""
        position = self.position
        settled = position.covered & ~position.unknown & ~position.mines
        return settled | self.count.safe()

    def mines(self) -> Cells:
        """The covered cells that are mines in every layout."""
        return self.position.covered & self.position.mines | self.count.mines()


def odds_of(position: Position, work: Work) -> Odds:
    """The odds in a position. Raises ContradictionError if no layout fits it."""
    position = settled(position, work)
    clues = position.clues()
    try:
        counted = [count_patch(patch, work) for patch in patches(clues)]
    except NoLayoutError as error:
        raise position.contradiction(error.places) from None
    count = count_field(position, counted, work)
    if not count.layouts:
        raise _wrong_total(position, counted)
    return Odds(position, clues, count)


def layouts_with(odds: Odds, safe: Cells, mines: Cells, work: Work) -> int:
    """How many of the layouts have these cells safe, and those mined."""
    sure_safe, sure_mines = odds.safe(), odds.mines()
    if safe & (mines | sure_mines) or mines & sure_safe:
        return 0
    if not safe & ~sure_safe and not mines & ~sure_mines:
        return odds.count.layouts
    supposed = odds.position.copy()
    supposed.learn(safe, mines)
    try:
        return odds_of(supposed, work).count.layouts
    except ContradictionError:
        return 0


def settled(position: Position, work: Work) -> Position:
    """A copy of a position that knows all that follows from one number at a time."""
    position = position.copy()
    grid = position.grid
    before = None
    while position.unknown != before:
        work.spend(grid.sweep_steps)
        before = position.unknown
        position.learn(0, logic.sure_mines(position))
        position.learn(logic.sure_safe(position), 0)
    finished = position.open & ~grid.spread(position.unknown)
    found = grid.tally(position.mines)
    if wrong := finished & bits.differing(position.numbers, found):
        raise position.contradiction(bits.places_in(wrong)[:1])
    return position


def count_field(position: Position, counted: Counted, work: Work) -> Count:
    """Count the layouts of the unknown cells, some of which are in counted patches.

    Patches share no cell, but they do share the mines: the more that one takes, the
    fewer are left for the others, and for the *inland* cells that touch no number.
    """
    cells, mines = position.unknown.bit_count(), position.mines_left
    inland = cells - sum(patch.size for patch in counted)
    # before[i] has the layouts of all the patches before patch i, taken together.
    before: list[Layouts] = [{0: 1}]
    price = 3 + cells // 200 + cells * (cells - inland) // 300_000
    for patch in counted:
        work.spend(len(before[-1]) * len(patch.layouts) * price)
        before.append(_together(before[-1], patch.layouts))
    # after[n] is the ways to lay all that comes later, once n mines have been used.
    taken = before.pop()
    after = _inland_layouts(inland, mines, taken)
    layouts = inland_mines = 0
    for n, ways in taken.items():
        layouts += ways * after[n]
        inland_mines += ways * after[n] * (mines - n)
    mined = {}
    for patch, earlier in zip(reversed(counted), reversed(before), strict=True):
        elsewhere = _with_later(patch.layouts, earlier, after)
        for group, count in patch.mined(elsewhere):
            for cell in group:
                mined[cell] = count
        after = _with_later(earlier, patch.layouts, after)
    return Count(position.unknown, layouts, mined, inland_mines // max(inland, 1))


def _together(these: Layouts, those: Layouts) -> Layouts:
    both: Layouts = {}
    for m, these_ways in these.items():
        for n, those_ways in those.items():
            both[m + n] = both.get(m + n, 0) + these_ways * those_ways
    return both


def _with_later(own: Layouts, other: Layouts, after: Layouts) -> Layouts:
    """For each count of mines in `own`, the ways to lay `other` and all after both."""
    result = dict.fromkeys(own, 0)
    for m in own:
        for n, ways in other.items():
            result[m] += ways * after[m + n]
    return result


def _inland_layouts(inland: int, mines: int, taken: Layouts) -> Layouts:
    """The ways to lay the rest of the mines inland, for each count already taken."""
    layouts = dict.fromkeys(taken, 0)
    ways = 0
    for left in range(max(0, mines - max(taken)), min(inland, mines - min(taken)) + 1):
        # On a large field, it is far quicker to get each comb() from the last.
        ways = ways * (inland - left + 1) // left if ways else comb(inland, left)
        layouts[mines - left] = ways
    return layouts


def _wrong_total(position: Position, counted: Counted) -> ContradictionError:
    known = (position.mines | position.defused).bit_count()
    total = known + position.mines_left
    inland = position.unknown.bit_count() - sum(patch.size for patch in counted)
    least = known + sum(min(patch.layouts) for patch in counted)
    most = known + sum(max(patch.layouts) for patch in counted) + inland
    if total < least:
        reason = f"the position needs at least {least}"
    elif total > most:
        reason = f"the position has room for at most {most}"
    else:
        reason = f"the numbers allow {least} or {most}, but not every total between"
    return ContradictionError(f"no layout fits a mine total of {total}: {reason}")
