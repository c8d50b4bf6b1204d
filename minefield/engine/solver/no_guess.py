"""Fields that can be cleared by logic alone.

Deal at random, and play. Wherever the play gets stuck, move a few mines so that it can
go on. Moving a mine may spoil an earlier deduction, so play again from the start, and
keep the field only when a whole game needs no mending.

A seed must give the same field for ever. Any change to the choices made here, or to
the easy moves in play.py, changes the fields.
"""

from contextlib import suppress
from random import Random

from . import bits
from .bits import Cells
from .clearing import Play
from .errors import Cell, NoFieldError, WorkLimitError
from .position import Clue, Grid, check_whole_number
from .work import Work

# The steps that the search may take: so many, and so many more for each cell.
BASE_STEPS = 3_000_000
STEPS_A_CELL = 2_000
# A deal that has not come right after this many games is given up for a new one.
GAMES_A_DEAL = 30
# On a large field, one clue in this many is mended each time the play gets stuck.
CLUES_A_MEND = 30


def no_guess_layout(
    width: int, height: int, mines: int, start: Cell, seed: int
) -> list[str]:
    """A layout, in `*` and `.`, that needs no guess once `start` has been dug.

    The start is a zero if there is room for one. The same arguments always give the
    same layout, or always raise NoFieldError.
    """
    for name, value in ("width", width), ("height", height), ("mines", mines):
        check_whole_number(name, value)
    check_whole_number("seed", seed)
    grid = Grid(width, height)
    first = bits.cells_at([grid.place(start)])
    if mines >= width * height:
        raise ValueError(
            f"{mines} mines leave no safe cell in a field of {width * height} cells"
        )
    with suppress(WorkLimitError):
        layout = _Search(grid, mines, first, seed).run()
        return _drawn(grid, layout)
    raise NoFieldError(
        f"found no field {width} wide and {height} high with {mines} mines that can be "
        f"cleared without a guess from row {start[0]}, column {start[1]}"
    )


class _Search:
    """The search for one field. It ends with a layout, or when its work runs out."""

    def __init__(self, grid: Grid, mines: int, first: Cells, seed: int) -> None:
        self.grid = grid
        self.mines = mines
        self.first = first
        # Of Random's methods, Python promises only this one never to change.
        self.random = Random(seed).random
        self.work = Work(BASE_STEPS + STEPS_A_CELL * grid.width * grid.height)
        self.allowed = grid.all & ~grid.spread(first)
        if mines > self.allowed.bit_count():
            self.allowed = grid.all & ~first

    def run(self) -> Cells:
        while True:
            layout = self._pick(self.mines, self.allowed)
            for _ in range(GAMES_A_DEAL):
                play = Play(self.grid, layout, self.first, self.work)
                if play.make_easy_moves():
                    return layout
                self._mend_to_the_end(play)
                layout = play.layout

    def _mend_to_the_end(self, play: Play) -> None:
        for _ in range(self.grid.places):
            clues = play.position.clues()
            if not clues:
                self._break_the_wall(play)
            for _ in range(0, len(clues), CLUES_A_MEND):
                self._make_certain(play, clues[self._below(len(clues))])
            if play.make_easy_moves():
                return

    def _make_certain(self, play: Play, clue: Clue) -> None:
        """Make a clue's cells all safe or all mines, by swaps with other cells."""
        position, layout = play.position, play.layout
        cells = bits.cells_at(clue.cells)
        mines, safe = cells & layout, cells & ~layout
        inland = position.unknown & ~self.grid.spread(position.open)
        # Filling as often as the cells are mined keeps the mines evenly spread.
        fill = self._below(len(clue.cells)) < mines.bit_count()
        # Swap with unseen cells if we can: that spoils no deduction made so far.
        for pool in inland, position.unknown, self.allowed:
            options = [(mines, pool & ~cells & ~layout), (safe, pool & ~cells & layout)]
            for leaving, partners in reversed(options) if fill else options:
                if partners.bit_count() >= leaving.bit_count():
                    play.swap(leaving | self._pick(leaving.bit_count(), partners))
                    return

    def _break_the_wall(self, play: Play) -> None:
        """No number touches an unknown cell: move one of the mines in the way."""
        position = play.position
        wall = position.mines & self.grid.spread(position.unknown)
        play.swap(self._pick(1, wall) | self._pick(1, position.unknown & ~play.layout))

    def _pick(self, count: int, cells: Cells) -> Cells:
        """Some of `cells`, at random."""
        places = bits.places_in(cells)
        self.work.spend(len(places) + self.grid.sweep_steps)
        return bits.cells_at(places.pop(self._below(len(places))) for _ in range(count))

    def _below(self, limit: int) -> int:
        return int(self.random() * limit)


def _drawn(grid: Grid, layout: Cells) -> list[str]:
    flat = ["."] * grid.places
    for place in bits.places_in(layout):
        flat[place] = "*"
    return ["".join(row) for row in grid.rows(flat)]
