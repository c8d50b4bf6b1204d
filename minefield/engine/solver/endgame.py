"""Perfect play, when so few layouts are left that every way to play can be tried."""

from itertools import combinations
from typing import TypeAlias

from . import bits
from .bits import Cells
from .counting import patches
from .position import Position
from .work import Work

Some: TypeAlias = int  # a set of layouts, with a bit for each
Dig: TypeAlias = tuple[
    int, list[Some]
]  # a place, and the layouts that show each number


def best_dig(position: Position, safest: int, work: Work) -> int:
    """The place that wins in the most layouts, or `safest` if all win in only one."""
    layouts = _layouts(position, work)
    digs = []
    for place in bits.places_in(position.unknown):
        work.spend(2 * len(layouts))
        around, showing = position.grid.spread(1 << place), [0] * 9
        for index, mines in enumerate(layouts):
            if not mines >> place & 1:
                showing[(mines & around).bit_count()] |= 1 << index
        digs.append((place, showing))
    known: dict[Some, tuple[int, int | None]] = {}

    def wins(among: Some, digs: list[Dig], best: int) -> int:
        """In how many of these layouts perfect play wins, or `best` if that is more."""
        size = among.bit_count()
        most, chosen = known.get(among, (size, None))
        if most <= best or chosen is not None:
            return max(most, best)
        work.spend(30 + 8 * len(digs))
        moves = []
        for place, showing in digs:
            parts = [part for some in showing if (part := some & among)]
            # A cell that can show only one number is never worth a risk.
            if len(parts) > 1:
                moves.append((sum(parts).bit_count(), place, parts))
        moves.sort(reverse=True)
        digs = [(place, parts) for _, place, parts in moves]
        for hope, place, parts in moves:
            is_safe = hope == size
            for part in parts:
                if hope > best and (count := part.bit_count()) > 1:
                    hope += wins(part, digs, max(1, best - hope + count)) - count
            if hope > best:
                best, chosen = hope, place
            if is_safe:
                break
        known[among] = best, chosen
        return best

    everything = (1 << len(layouts)) - 1
    wins(everything, digs, 1)
    chosen = known[everything][1]
    return safest if chosen is None else chosen


def _layouts(position: Position, work: Work) -> list[Cells]:
    """Every layout of the unknown cells, built up one clue at a time."""
    clues = [clue for patch in patches(position.clues()) for clue in patch]
    rules = [(bits.cells_at(clue.cells), clue.need) for clue in clues]
    layouts, laid = [0], 0
    for cells, need in [*rules, (position.unknown, position.mines_left)]:
        fresh = [1 << place for place in bits.places_in(cells & ~laid)]
        work.spend(len(layouts) * (10 + min(len(fresh), 8) ** 2))
        layouts = [
            mines + sum(more)
            for mines in layouts
            if (short := need - (mines & cells).bit_count()) >= 0
            for more in combinations(fresh, short)
        ]
        laid |= cells
    return layouts
