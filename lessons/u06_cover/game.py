"""Covers to dig through, and colour."""

from lessons.u02_grid.game import Cell, Grid, print_cell
from lessons.u04_mines.game import is_mine
from lessons.u05_neighbours import game as previous
from minefield import screen

INKS = {"#": "white", "F": "black", "*": "black", ".": "cyan", "1": "green"}
PAPERS = {"#": "blue", "F": "magenta", "*": "red"}


def symbol_for(grid: Grid, opened: set[Cell], cell: Cell) -> str:
    """Return # for a covered cell, * for a mine, a dot for 0, or the number."""
    row, col = cell
    if cell not in opened:
        return "#"
    if is_mine(grid, cell):
        return "*"
    if grid[row][col] == 0:
        return "."
    return str(grid[row][col])


def ink_for(symbol: str) -> str:
    """Return a symbol's colour from INKS, or yellow if it is not there."""
    return INKS.get(symbol, "yellow")


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        self.opened: set[Cell] = set()

    def draw_buttons(self) -> None:
        super().draw_buttons()
        screen.button("Dig", "space")

    def draw_cell(self, cell: Cell) -> None:
        # Replaces the version in u02_grid.
        symbol = self.look(cell)
        print_cell(cell, f" {symbol} ", ink_for(symbol), PAPERS.get(symbol, "black"))

    def look(self, cell: Cell) -> str:
        # Replaces the version in u04_mines.
        return symbol_for(self.grid, self.opened, cell)

    def on_play_key(self, key: str) -> None:
        super().on_play_key(key)
        if key == "space":
            self.dig(self.cursor)

    def tap_cell(self, cell: Cell, button: str) -> None:
        super().tap_cell(cell, button)
        if button == "left":
            self.on_key("space")

    def dig(self, cell: Cell) -> None:
        """Dig a cell, if that is allowed."""
        if self.can_dig(cell):
            self.open_cell(cell)
            self.after_dig(cell)

    def can_dig(self, cell: Cell) -> bool:
        """Return whether a cell may be dug."""
        return cell not in self.opened

    def open_cell(self, cell: Cell) -> None:
        """Take the cover off a cell."""
        self.opened.add(cell)

    def after_dig(self, cell: Cell) -> None:
        """Do all that follows from a dig."""
        self.describe(cell)


if __name__ == "__main__":
    screen.run(Game())
