"""Grids and sets of cells, as small boards."""

import reprlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TypeGuard

from minefield.words import tr, trn

Cell = tuple[int, int]
Grid = list[list[int]]
MINE = 9
LARGEST_BOARD = 12

_short = reprlib.Repr()
_short.maxlist = _short.maxset = _short.maxtuple = _short.maxdict = 12
_short.maxstring = _short.maxother = 60
_short.maxlevel = 3


@dataclass(frozen=True)
class Board:
    symbols: list[list[str]]
    # The members of a set of cells; the cells to look at; members off the board.
    chosen: frozenset[Cell] = frozenset()
    marked: frozenset[Cell] = frozenset()
    outside: tuple[Cell, ...] = ()

    @property
    def text(self) -> str:
        """Chosen cells stand in [brackets], and marked ones have a ! after them."""
        return "\n".join(
            "".join(self._cell_text((r, c)) for c in range(len(row))).rstrip()
            for r, row in enumerate(self.symbols)
        )

    def _cell_text(self, cell: Cell) -> str:
        symbol = self.symbols[cell[0]][cell[1]]
        text = f"[{symbol}]" if cell in self.chosen else f" {symbol} "
        return text + "!" * (cell in self.marked) + " " * (cell not in self.marked)


def field(picture: str, numbers: bool = True) -> Grid:
    """Return the grid for rows such as ``"..* ..."``, where * is a mine."""
    rows = picture.split()
    mines = {cell for cell in cells(picture) if rows[cell[0]][cell[1]] == "*"}

    def value(row: int, col: int) -> int:
        if (row, col) in mines:
            return MINE
        near = {(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1)}
        return len(near & mines) if numbers else 0

    return [[value(r, c) for c in range(len(row))] for r, row in enumerate(rows)]


def cells(picture: str) -> set[Cell]:
    """Return the cells that are not dots, in rows such as ``"x.. .x."``."""
    return {
        (r, c)
        for r, row in enumerate(picture.split())
        for c, symbol in enumerate(row)
        if symbol != "."
    }


def show(grid: Grid, chosen: Iterable[Cell] = ()) -> None:
    """Print a grid, with * for a mine, and brackets around any chosen cells."""
    if not is_grid(grid):
        raise TypeError(tr("show needs a grid, which is a list of lists of numbers."))
    chosen = list(chosen)
    if not is_cells(chosen):
        raise TypeError(tr("After the grid, show takes a list or a set of cells."))
    for r, row in enumerate(_symbols(grid)):
        line = (f"[{s}]" if (r, c) in chosen else f" {s} " for c, s in enumerate(row))
        print("".join(line).rstrip())


def is_cell(value: object) -> TypeGuard[Cell]:
    return (
        type(value) is tuple and len(value) == 2 and all(type(n) is int for n in value)
    )


def is_cells(value: object) -> TypeGuard[Collection[Cell]]:
    return isinstance(value, list | set | frozenset) and all(map(is_cell, value))


def is_grid(value: object) -> TypeGuard[Grid]:
    return (
        isinstance(value, list)
        and len(value) > 0
        and all(isinstance(row, list) and len(row) > 0 for row in value)
        and all(isinstance(number, int) for row in value for number in row)
    )


def is_small(grid: Grid) -> bool:
    return (
        max(len(grid), *map(len, grid)) <= LARGEST_BOARD
        and max(abs(number) for row in grid for number in row) < 100
    )


def board_of(
    value: object, ground: Grid | None, marked: Iterable[Cell] = ()
) -> Board | None:
    """Return a grid as a board, or some cells as a board of the ground they lie on."""
    if is_grid(value):
        if is_small(value):
            return Board(_symbols(value), marked=frozenset(marked))
    elif ground and is_small(ground) and is_cells(value) and value:
        inside = {(r, c) for r, row in enumerate(ground) for c in range(len(row))}
        outside = tuple(sorted(set(value) - inside))[:8]
        return Board(_symbols(ground), frozenset(value), frozenset(marked), outside)
    return None


def differences(one: object, other: object) -> set[Cell]:
    """Return the cells in which two grids, or two collections of cells, differ."""
    if is_grid(one) and is_grid(other):
        first, second = (
            {(r, c, n) for r, row in enumerate(grid) for c, n in enumerate(row)}
            for grid in (one, other)
        )
        return {(r, c) for r, c, _ in first ^ second}
    if is_cells(one) and is_cells(other):
        return set(one) ^ set(other)
    return set()


def brief(value: object) -> str:
    """Return a value as Python would write it, cut short if it is long."""
    if is_grid(value) and not is_small(value):
        return tr(
            "a grid of {rows} rows and {columns} columns",
            rows=len(value),
            columns=len(value[0]),
        )
    if is_cells(value) and len(value) > _short.maxlist:
        return trn(
            "{cells} ({n} cell)",
            "{cells} ({n} cells)",
            len(value),
            cells=_short.repr(value),
        )
    try:
        return _short.repr(value)[:600]
    except ValueError:
        return tr("a number too long to print")


def _symbols(grid: Grid) -> list[list[str]]:
    return [["*" if n == MINE else str(n) for n in row] for row in grid]
