"""The field: where the mines are, and what the player can see."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

Cell = tuple[int, int]  # row, column

COVERED = "#"
FLAG = "F"
QUERY = "?"
DEFUSED = "D"
MINE = "*"
HIT = "!"
WRONG_FLAG = "X"
NUMBERS = "012345678"


class Area(NamedTuple):
    """A rectangle of cells."""

    top: int
    left: int
    height: int
    width: int

    def holds(self, cell: Cell) -> bool:
        row, col = cell
        return 0 <= row - self.top < self.height and 0 <= col - self.left < self.width

    def cells(self) -> Iterator[Cell]:
        for row in range(self.top, self.top + self.height):
            for col in range(self.left, self.left + self.width):
                yield row, col


class Field:
    """Keeps running totals, so that no move has to look at every cell."""

    def __init__(self, width: int, height: int, mine_count: int) -> None:
        self.width = width
        self.height = height
        self.area = Area(0, 0, height, width)
        self.mine_count = mine_count
        self.mines: frozenset[Cell] = frozenset()
        self.flags: set[Cell] = set()
        self.right_flags = 0
        self.defused = 0
        self.safe_left = width * height - mine_count
        self._counted: set[Cell] = set()  # the mines that the numbers count
        self._symbols = [[COVERED] * width for _ in range(height)]
        self._changed: list[Cell] = []

    def __getitem__(self, cell: Cell) -> str:
        return self._symbols[cell[0]][cell[1]]

    def __setitem__(self, cell: Cell, symbol: str) -> None:
        if cell in self.flags:
            self.flags.remove(cell)
            self.right_flags -= cell in self.mines
        if symbol == FLAG:
            self.flags.add(cell)
            self.right_flags += cell in self.mines
        self._symbols[cell[0]][cell[1]] = symbol
        self._changed.append(cell)

    def rows(self) -> list[str]:
        return ["".join(row) for row in self._symbols]

    def take_changes(self) -> list[Cell]:
        """The cells that have changed since the last call."""
        changed, self._changed = self._changed, []
        return changed

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells around this one, in reading order."""
        row, col = cell
        cols = range(max(col - 1, 0), min(col + 2, self.width))
        rows = range(max(row - 1, 0), min(row + 2, self.height))
        return [(r, c) for r in rows for c in cols if r != row or c != col]

    def number(self, cell: Cell) -> int:
        return len(self._counted.intersection(self.neighbours(cell)))

    def is_open(self, cell: Cell) -> bool:
        return self[cell] in NUMBERS

    def can_dig(self, cell: Cell) -> bool:
        return self[cell] in (COVERED, QUERY)

    def lay(self, mines: Iterable[Cell]) -> None:
        self.mines = frozenset(mines)
        self._counted = set(self.mines)
        self.right_flags = len(self.flags & self.mines)

    def open(self, cell: Cell, spread: Area | None = None) -> None:
        """Open a safe cell. Zeros cascade, as far as the edge of `spread`."""
        waiting = [cell]
        while waiting:
            cell = waiting.pop()
            if not self.can_dig(cell):
                continue
            around = self.neighbours(cell)
            number = len(self._counted.intersection(around))
            self[cell] = NUMBERS[number]
            self.safe_left -= 1
            if number == 0 and spread is not None:
                waiting += [c for c in around if self.can_dig(c) and spread.holds(c)]

    def defuse(self, mine: Cell, decrement: bool) -> None:
        self[mine] = DEFUSED
        self.defused += 1
        if decrement:
            self._counted.remove(mine)
            for cell in filter(self.is_open, self.neighbours(mine)):
                self[cell] = NUMBERS[self.number(cell)]

    def show_mistakes(self) -> None:
        """Show the mines that were not found, and the flags that were wrong."""
        for mine in sorted(filter(self.can_dig, self.mines)):
            self[mine] = MINE
        for flag in sorted(self.flags - self.mines):
            self[flag] = WRONG_FLAG

    def show_numbers(self) -> None:
        """Lift the covers that remain. The player gets no credit for these."""
        for cell in filter(self.can_dig, self.area.cells()):
            self[cell] = NUMBERS[self.number(cell)]

    def par(self, opening: Cell | None = None) -> int:
        """The fewest digs that open every safe cell, once `opening` is open."""
        trial = Field(self.width, self.height, self.mine_count)
        trial.lay(self.mines)
        if opening is not None:
            trial.open(opening, trial.area)
        cascades = 0
        for cell in trial.area.cells():
            if trial.can_dig(cell) and cell not in self.mines:
                if trial.number(cell) == 0:
                    trial.open(cell, trial.area)
                    cascades += 1
        return cascades + trial.safe_left
