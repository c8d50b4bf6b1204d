"""A first dig that is always safe."""

import random

from lessons.u02_grid.game import Cell, Grid
from lessons.u04_mines.game import MINE, safe_cells
from lessons.u05_neighbours.game import fill_counts, neighbours
from lessons.u10_cascade import game as previous
from minefield import screen


def clearing(grid: Grid, cell: Cell) -> set[Cell]:
    """Return a cell and its neighbours."""
    return {cell} | set(neighbours(grid, cell))


def move_mines(grid: Grid, keep_clear: set[Cell]) -> None:
    """Move each mine in keep_clear to a safe cell outside it, chosen at random."""
    spaces = []
    for cell in safe_cells(grid):
        if cell not in keep_clear:
            spaces.append(cell)
    random.shuffle(spaces)
    for row, col in keep_clear:
        if grid[row][col] == MINE:
            grid[row][col] = 0
            new_row, new_col = spaces.pop()
            grid[new_row][new_col] = MINE


def wipe_counts(grid: Grid) -> None:
    """Set every safe cell back to 0."""
    for row, col in safe_cells(grid):
        grid[row][col] = 0


class Game(previous.Game):
    def open_cell(self, cell: Cell) -> None:
        """Open a cell and its cascade, after making a first dig fair."""
        if len(self.opened) == 0:
            self.make_fair(cell)
        super().open_cell(cell)

    def make_fair(self, cell: Cell) -> None:
        """Clear the ground around the first dig, and count again."""
        move_mines(self.grid, clearing(self.grid, cell))
        wipe_counts(self.grid)
        fill_counts(self.grid)


if __name__ == "__main__":
    screen.run(Game())
