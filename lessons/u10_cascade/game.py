"""Empty ground that opens by itself."""

from lessons.u02_grid.game import Cell, Grid
from lessons.u05_neighbours.game import neighbours
from lessons.u09_flags import game as previous
from minefield import screen


def spreads_to(grid: Grid, flags: set[Cell], cell: Cell) -> list[Cell]:
    """Return the neighbours without flags if a cell is a 0, or else no cells."""
    row, col = cell
    cells = []
    if grid[row][col] == 0:
        for near in neighbours(grid, cell):
            if near not in flags:
                cells.append(near)
    return cells


def cascade(grid: Grid, flags: set[Cell], first: Cell) -> set[Cell]:
    """Return every cell that opens when the first one is dug."""
    found = {first}
    to_visit = [first]
    while len(to_visit) > 0:
        cell = to_visit.pop()
        for near in spreads_to(grid, flags, cell):
            if near not in found:
                found.add(near)
                to_visit.append(near)
    return found


class Game(previous.Game):
    def open_cell(self, cell: Cell) -> None:
        """Take the cover off a cell, and off all that cascade from it."""
        # Replaces the version in u06_cover.
        self.opened = self.opened | cascade(self.grid, self.flags, cell)


if __name__ == "__main__":
    screen.run(Game())
