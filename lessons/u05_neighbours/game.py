"""Numbers that count the mines around each cell."""

from lessons.u02_grid.game import Cell, Grid
from lessons.u03_cursor.game import on_grid
from lessons.u04_mines import game as previous
from lessons.u04_mines.game import is_mine, safe_cells
from minefield import screen


def neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    """Return the cells that touch a cell, at a side or a corner."""
    row, col = cell
    cells = []
    for down in [-1, 0, 1]:
        for across in [-1, 0, 1]:
            near = (row + down, col + across)
            if near != cell and on_grid(grid, near):
                cells.append(near)
    return cells


def count_mines(grid: Grid, cell: Cell) -> int:
    """Return how many of a cell's neighbours are mines."""
    count = 0
    for near in neighbours(grid, cell):
        if is_mine(grid, near):
            count += 1
    return count


def fill_counts(grid: Grid) -> None:
    """Write in each safe cell how many mines it touches."""
    for row, col in safe_cells(grid):
        grid[row][col] = count_mines(grid, (row, col))


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        fill_counts(self.grid)


if __name__ == "__main__":
    screen.run(Game())
