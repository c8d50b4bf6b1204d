"""Chords, which dig around a number in one move."""

from lessons.u02_grid.game import Cell, Grid
from lessons.u05_neighbours.game import neighbours
from lessons.u11_fair_start import game as previous
from minefield import screen


def covered_around(grid: Grid, opened: set[Cell], cell: Cell) -> set[Cell]:
    """Return the neighbours of a cell that are still covered."""
    return set(neighbours(grid, cell)) - opened


def chord_cells(
    grid: Grid, opened: set[Cell], flags: set[Cell], cell: Cell
) -> set[Cell]:
    """Return the cells to dig around an open number that has all its flags."""
    row, col = cell
    covered = covered_around(grid, opened, cell)
    if cell in opened and len(covered & flags) == grid[row][col]:
        return covered - flags
    return set()


class Game(previous.Game):
    def dig(self, cell: Cell) -> None:
        """Dig a covered cell, or chord an open one."""
        if cell in self.opened:
            self.chord(cell)
        super().dig(cell)

    def chord(self, cell: Cell) -> None:
        """Dig around a number, one cell at a time, while the game lasts."""
        for near in sorted(chord_cells(self.grid, self.opened, self.flags, cell)):
            if self.phase == "playing" and self.can_dig(near):
                self.dig(near)


if __name__ == "__main__":
    screen.run(Game())
