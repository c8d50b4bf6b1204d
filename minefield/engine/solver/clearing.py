"""Play a field whose layout we hold, using only what a player would see."""

from collections.abc import Sequence

from . import bits, logic
from .bits import Cells
from .errors import Cell
from .odds import odds_of
from .position import Grid, Position, grid_of, stray_symbol
from .work import WORK_LIMIT, Work


def needs_guess(
    layout: Sequence[str], start: Cell, *, work_limit: int = WORK_LIMIT
) -> bool:
    """Whether a perfect player who digs `start` first would ever have to guess.

    In `layout`, `*` is a mine and `.` is a safe cell.
    """
    grid = grid_of(layout)
    if set("".join(layout)) - set("*."):
        raise stray_symbol(layout, "*.")
    mines = bits.cells_showing(" ".join(layout).encode(), b"*")
    first = bits.cells_at([grid.place(start)])
    if first & mines:
        raise ValueError(f"the start, row {start[0]}, column {start[1]}, is a mine")
    play = Play(grid, mines, first, Work(work_limit))
    while not play.make_easy_moves():
        odds = odds_of(play.position, play.work)
        if not odds.safe():
            return True
        play.move(odds.safe(), odds.mines())
    return False


class Play:
    """A game in progress. The moves look only at the numbers of open cells."""

    def __init__(self, grid: Grid, layout: Cells, first: Cells, work: Work) -> None:
        self.layout = layout
        self.work = work
        self.position = Position(
            grid,
            numbers=grid.tally(layout),
            open=0,
            covered=grid.all,
            mines=0,
            unknown=grid.all,
            mines_left=layout.bit_count(),
        )
        self.move(first, 0)

    def move(self, safe: Cells, mines: Cells) -> None:
        """Dig some cells, and take note of some mines."""
        self.position.learn(0, mines)
        self.position.dig(safe)

    def make_easy_moves(self) -> bool:
        """Follow single numbers and pairs until stuck, and say if that is a win."""
        position = self.position
        while 0 < position.mines_left < position.unknown.bit_count():
            self.work.spend(position.grid.sweep_steps)
            before = position.unknown
            self.move(0, logic.sure_mines(position))
            self.move(logic.sure_safe(position), 0)
            if position.unknown == before:
                self._follow_pairs()
            if position.unknown == before:
                return False
        return True

    def _follow_pairs(self) -> None:
        grid, clues = self.position.grid, self.position.clues()
        self.work.spend(30 * len(clues) + 10 * grid.sweep_steps)
        safe: set[int] = set()
        mines: set[int] = set()
        for _, _, more_safe, more_mines in logic.pairs(clues, grid.stride):
            safe |= more_safe
            mines |= more_mines
        self.move(bits.cells_at(safe), bits.cells_at(mines))

    def swap(self, cells: Cells) -> None:
        """Turn mines into safe cells and safe cells into mines, in mid-game.

        A cell that was known stays known, though the player could not have followed.
        """
        self.layout ^= cells
        position = self.position
        position.numbers = position.grid.tally(self.layout)
        position.mines = self.layout & ~position.unknown
        position.covered = self.layout | position.unknown
        position.open = position.grid.all & ~position.covered
        position.mines_left = (self.layout & position.unknown).bit_count()
