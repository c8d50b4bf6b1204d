"""Count a small patch by listing it, which is quicker than the joins of counting.py."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb

from . import bits
from .bits import Counters
from .counting import Patch
from .position import Clue
from .work import Work

# Past either of these, the joins are quicker.
MOST_CLUES = 40
LONGEST_LIST = 150

# A clue has two small slots, for its mines and its safe cells. For a group of each
# size, these are the mines it may hold, what that adds to the slots, and its layouts.
_PAIR = 2 * bits.SMALL
_CHOICES = [
    [
        (n, n + bits.in_slot(size - n, 1, bits.SMALL), comb(size, n))
        for n in range(size + 1)
    ]
    for size in range(9)
]


@dataclass(slots=True)
class Listing:
    """A counted patch: `layouts[n]` of its layouts have n mines."""

    size: int
    layouts: dict[int, int]
    groups: list[list[int]]
    held: dict[int, Counters]  # in all the layouts with n mines, each group's mines
    width: int

    def mined(self, elsewhere: dict[int, int]) -> Iterator[tuple[list[int], int]]:
        """As `Patch.mined`."""
        mask, shift = (1 << self.width) - 1, 0
        rows = [(row, elsewhere[count]) for count, row in self.held.items()]
        for cells in self.groups:
            mines = 0
            for row, others in rows:
                mines += (row >> shift & mask) * others
            yield cells, mines // len(cells)
            shift += self.width


def count_patch(clues: list[Clue], work: Work) -> Listing | Patch:
    """A patch, counted the quicker way. Only the joins say where a count fails."""
    if len(clues) <= MOST_CLUES and (listing := _listed(clues)):
        work.spend(100 * len(clues))
        return listing
    return Patch(clues, work)


def _listed(clues: list[Clue]) -> Listing | None:
    """Try each count of mines in each group. None if too many fit, or none does."""
    # Each slot starts so high that one cell too many sets its guard.
    start, ones, one = 0, 0, 1
    beside: dict[int, Counters] = {}
    for _, cells, need in clues:
        start -= one * _CHOICES[len(cells)][need][1]
        for cell in cells:
            beside[cell] = beside.get(cell, 0) + one
        ones += one
        one <<= _PAIR
    ones += ones << bits.SMALL
    guards = ones * bits.GUARD
    groups: dict[Counters, list[int]] = {}
    for cell, touched in beside.items():
        groups.setdefault(touched, []).append(cell)
    # Above the clues are wide slots: the mines in all, and then those in each group.
    width, own = len(beside) + 4, one
    table = {start + guards - ones: 1}
    for touched, group in groups.items():
        own <<= width
        table = {
            after: ways * more
            for held, added, more in _CHOICES[len(group)]
            for step in [touched * added + (one + own) * held]
            for state, ways in table.items()
            if not (after := state + step) & guards
        }
        if not 0 < len(table) <= LONGEST_LIST:
            return None
    layouts: dict[int, int] = {}
    rows: dict[int, Counters] = {}
    for state, ways in table.items():
        row, count = divmod(state >> _PAIR * len(clues), 1 << width)
        layouts[count] = layouts.get(count, 0) + ways
        rows[count] = rows.get(count, 0) + ways * row
    return Listing(len(beside), layouts, list(groups.values()), rows, width)
