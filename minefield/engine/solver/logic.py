"""What one number proves alone, and what two prove together."""

from collections.abc import Iterator

from . import bits
from .bits import Cells, Tally
from .position import Clue, Position


def sure_mines(position: Position) -> Cells:
    """The unknown cells beside any number that needs them all to be mines."""
    possible = position.grid.tally(position.mines | position.unknown)
    return _beside_a_match(position, possible)


def sure_safe(position: Position) -> Cells:
    """The unknown cells beside any number that already touches all its mines."""
    return _beside_a_match(position, position.grid.tally(position.mines))


def _beside_a_match(position: Position, tally: Tally) -> Cells:
    matches = position.open & ~bits.differing(position.numbers, tally)
    return position.grid.spread(matches) & position.unknown


def pairs(
    clues: list[Clue], stride: int
) -> Iterator[tuple[Clue, Clue, frozenset[int], frozenset[int]]]:
    """Each (small, large, safe cells, mines) that two overlapping clues prove.

    The cells they share can give the larger need no more than the smaller need. If its
    own cells can only just make up the rest, they are all mines; and then the shared
    cells meet the smaller need, so that clue's own cells are safe.
    """
    at = {clue.place: clue for clue in clues}
    reach = [row * stride + col for row in range(3) for col in range(-2, 3)]
    steps = sorted({step for step in reach if step > 0})
    for one in clues:
        for step in steps:
            other = at.get(one.place + step)
            if other is None or one.cells.isdisjoint(other.cells):
                continue
            for small, large in (one, other), (other, one):
                mines = large.cells - small.cells
                if large.need - small.need == len(mines):
                    safe = small.cells - large.cells
                    if safe or mines:
                        yield small, large, safe, mines
