"""Hints, worked out from what the player can see."""

from lessons.u02_grid.game import Cell, Grid
from lessons.u12_chording.game import covered_around
from lessons.u13_clock import game as previous
from minefield import screen


def certain_mines(grid: Grid, opened: set[Cell]) -> set[Cell]:
    """Return the covered cells around each number that needs them all."""
    mines: set[Cell] = set()
    for row, col in opened:
        covered = covered_around(grid, opened, (row, col))
        if len(covered) == grid[row][col]:
            mines = mines | covered
    return mines


def certain_safe(grid: Grid, opened: set[Cell], mines: set[Cell]) -> set[Cell]:
    """Return the other covered cells around each number that has all its mines."""
    safe: set[Cell] = set()
    for row, col in opened:
        covered = covered_around(grid, opened, (row, col))
        if len(covered & mines) == grid[row][col]:
            safe = safe | (covered - mines)
    return safe


class Game(previous.Game):
    def draw_buttons(self) -> None:
        super().draw_buttons()
        screen.button("Hint", "h")

    def on_play_key(self, key: str) -> None:
        super().on_play_key(key)
        if key == "h":
            self.hint()

    def hint(self) -> None:
        """Point to a cell that is certain, if there is an easy one."""
        mines = certain_mines(self.grid, self.opened)
        safe = certain_safe(self.grid, self.opened, mines)
        unflagged = mines - self.flags
        if len(safe) > 0:
            self.point_to(min(safe), "is safe")
        elif len(unflagged) > 0:
            self.point_to(min(unflagged), "is a mine")
        else:
            screen.say("I see no easy move.")

    def point_to(self, cell: Cell, news: str) -> None:
        """Help the player: put the cursor on a cell, and say what is known."""
        row, col = cell
        self.cursor = cell
        self.helped = True
        if cell in self.flags:
            news += ", but it has a flag"
        screen.say(f"Row {row}, column {col} {news}.")


if __name__ == "__main__":
    screen.run(Game())
