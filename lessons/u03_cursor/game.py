"""A cursor that keys and taps can move."""

from lessons.u02_grid import game as previous
from lessons.u02_grid.game import CELL_WIDTH, LEFT, TOP, Cell, Grid, print_cell
from minefield import screen

STEPS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "q": (-1, 0),
    "a": (1, 0),
    "o": (0, -1),
    "p": (0, 1),
}


def on_grid(grid: Grid, cell: Cell) -> bool:
    """Return whether the grid has this cell."""
    row, col = cell
    return 0 <= row < len(grid) and 0 <= col < len(grid[0])


def cell_at(row: int, col: int) -> Cell:
    """Return the cell that is drawn at a row and a column of the screen."""
    return (row - TOP, (col - LEFT) // CELL_WIDTH)


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        self.cursor = (0, 0)

    def draw(self) -> None:
        super().draw()
        print_cell(self.cursor, f"[{self.look(self.cursor)}]", "black", "green")
        self.draw_buttons()

    def draw_buttons(self) -> None:
        """Offer a button for each key, for screens with no keyboard."""
        screen.button("Left", "left")
        screen.button("Up", "up")
        screen.button("Down", "down")
        screen.button("Right", "right")

    def on_key(self, key: str) -> None:
        """Answer a key press."""
        self.on_play_key(key)

    def on_play_key(self, key: str) -> None:
        """Answer a key that plays the game."""
        if key in STEPS:
            row, col = self.cursor
            down, across = STEPS[key]
            self.move_to((row + down, col + across))

    def on_tap(self, row: int, col: int, button: str) -> None:
        """Answer a click or a tap on the screen."""
        cell = cell_at(row, col)
        if on_grid(self.grid, cell):
            self.tap_cell(cell, button)

    def tap_cell(self, cell: Cell, button: str) -> None:
        """Answer a click or a tap on a cell."""
        self.move_to(cell)

    def move_to(self, cell: Cell) -> None:
        """Move the cursor, unless that would take it off the field."""
        if on_grid(self.grid, cell):
            self.cursor = cell
            self.describe(cell)

    def describe(self, cell: Cell) -> None:
        """Say what is in a cell, for players who listen to the screen."""
        row, col = cell
        screen.say(f"Row {row}, column {col}: {self.look(cell)}")


if __name__ == "__main__":
    screen.run(Game())
