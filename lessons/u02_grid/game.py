"""A field of cells."""

from lessons.u01_screen import game as previous
from minefield import screen

Cell = tuple[int, int]
Grid = list[list[int]]

SIZE = 8
TOP = 3
LEFT = 4
CELL_WIDTH = 3


def make_grid(rows: int, cols: int) -> Grid:
    """Return a new grid, full of zeros."""
    grid = []
    for _ in range(rows):
        grid.append([0] * cols)
    return grid


def all_cells(grid: Grid) -> list[Cell]:
    """Return every cell of the grid, in reading order."""
    cells = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            cells.append((row, col))
    return cells


def print_cell(cell: Cell, text: str, ink: str, paper: str) -> None:
    """Print text at a cell's place on the screen."""
    row, col = cell
    screen.print_at(TOP + row, LEFT + col * CELL_WIDTH, text, ink, paper)


class Game(previous.Game):
    def __init__(self) -> None:
        """Set up, once, when the program starts."""
        self.new_game()

    def new_game(self) -> None:
        """Start again, on a fresh field."""
        self.grid = make_grid(SIZE, SIZE)

    def draw(self) -> None:
        super().draw()
        self.draw_labels()
        for cell in all_cells(self.grid):
            self.draw_cell(cell)

    def draw_labels(self) -> None:
        """Number the rows and the columns."""
        for number in range(SIZE):
            screen.print_at(TOP + number, LEFT - 2, number, "cyan")
            screen.print_at(TOP - 1, LEFT + number * CELL_WIDTH + 1, number, "cyan")

    def draw_cell(self, cell: Cell) -> None:
        """Draw one cell as a tile."""
        print_cell(cell, " " + self.look(cell) + " ", "white", "blue")

    def look(self, cell: Cell) -> str:
        """Return the symbol that the player sees in a cell."""
        row, col = cell
        return str(self.grid[row][col])


if __name__ == "__main__":
    screen.run(Game())
