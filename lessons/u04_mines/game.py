"""Mines, laid at random."""

import random

from lessons.u02_grid.game import Cell, Grid, all_cells
from lessons.u03_cursor import game as previous
from minefield import screen

MINE = 9


def is_mine(grid: Grid, cell: Cell) -> bool:
    """Return whether a cell holds a mine."""
    row, col = cell
    return grid[row][col] == MINE


def safe_cells(grid: Grid) -> list[Cell]:
    """Return every cell that has no mine."""
    cells = []
    for cell in all_cells(grid):
        if not is_mine(grid, cell):
            cells.append(cell)
    return cells


def lay_mines(grid: Grid, count: int) -> None:
    """Put mines in cells chosen at random, on a grid that has none yet."""
    spaces = safe_cells(grid)
    if count > len(spaces):
        raise ValueError("There is no room for so many mines")
    for row, col in random.sample(spaces, count):
        grid[row][col] = MINE


class Game(previous.Game):
    def __init__(self) -> None:
        self.mines = self.first_mines()
        super().__init__()

    def first_mines(self) -> int:
        """Return how many mines the first field has."""
        return 10

    def new_game(self) -> None:
        super().new_game()
        lay_mines(self.grid, self.mines)
        screen.say(f"A new field, with {self.mines} mines.")

    def draw_buttons(self) -> None:
        super().draw_buttons()
        screen.button("New", "n")

    def look(self, cell: Cell) -> str:
        if is_mine(self.grid, cell):
            return "*"
        return super().look(cell)

    def on_key(self, key: str) -> None:
        if key == "n":
            self.new_game()
        super().on_key(key)


if __name__ == "__main__":
    screen.run(Game())
