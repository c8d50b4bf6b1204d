"""What a player can see, and the clues that it gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeVar

from . import bits
from .bits import Cells, Tally
from .errors import Cell, ContradictionError

T = TypeVar("T")

MAX_CELLS = 40_000
SYMBOLS = "012345678#F?D*!X"


class Grid:
    """A field's shape. It turns a (row, col) into a place, which is one number."""

    def __init__(self, width: int, height: int) -> None:
        if width < 1 or height < 1:
            raise ValueError("a field needs at least one row and one column")
        if width * height > MAX_CELLS:
            raise ValueError(
                f"the solver takes up to {MAX_CELLS:,} cells, not {width * height:,}"
            )
        self.width = width
        self.height = height
        self.stride = width + 1
        self.places = self.stride * height
        # The work of one look at every number.
        self.sweep_steps = 50 + self.places // 30
        self.all = bits.cells_showing((b"." * width + b" ") * height, b".")

    def place(self, cell: Cell) -> int:
        """The place of a cell, which must be in the field."""
        match cell:
            case (int(row), int(col)):
                if 0 <= row < self.height and 0 <= col < self.width:
                    return row * self.stride + col
        raise ValueError(
            f"{cell!r} is not a (row, col) in a field of "
            f"{self.height} rows and {self.width} columns"
        )

    def cell(self, place: int) -> Cell:
        """The (row, col) of a place."""
        return divmod(place, self.stride)

    def cells(self, places: Iterable[int]) -> tuple[Cell, ...]:
        """The (row, col) of each place, in reading order."""
        return tuple(map(self.cell, sorted(places)))

    def rows(self, flat: list[T]) -> list[list[T]]:
        """A list with an item for each place, cut into rows."""
        return [flat[at : at + self.width] for at in range(0, len(flat), self.stride)]

    def spread(self, cells: Cells) -> Cells:
        """The cells and their neighbours."""
        return bits.spread(cells, self.stride) & self.all

    def tally(self, cells: Cells) -> Tally:
        """For every cell, how many of its neighbours are in `cells`."""
        return bits.tally_around(cells, self.stride)


# A game asks about one shape again and again.
_grid = lru_cache(maxsize=1)(Grid)


class Clue(NamedTuple):
    """The number at `place` says that exactly `need` of `cells` are mines."""

    place: int
    cells: frozenset[int]
    need: int


@dataclass(slots=True)
class Position:
    """What is known of a field.

    A covered cell is unknown, or in `mines`, or else known to be safe. A bomb that has
    been defused is in `mines` too, unless the numbers leave it out.
    """

    grid: Grid
    numbers: Tally  # only those of open cells may be looked at
    open: Cells
    covered: Cells
    mines: Cells
    unknown: Cells
    mines_left: int  # among the unknown cells
    flags: Cells = 0
    defused: Cells = 0

    def copy(self) -> "Position":
        """A position that can learn more without changing this one."""
        return Position(*_fields(self))

    def learn(self, safe: Cells, mines: Cells) -> None:
        """Take it as known that these cells are safe, and those are mines."""
        self.mines_left -= (mines & self.unknown).bit_count()
        self.mines |= mines
        self.unknown &= ~(safe | mines)

    def dig(self, cells: Cells) -> None:
        """Open some safe cells, so that their numbers can be used."""
        self.learn(cells, 0)
        self.open |= cells
        self.covered &= ~cells

    def clues(self) -> list[Clue]:
        """What each number that touches an unknown cell says about those cells."""
        grid = self.grid
        numbers = self.open & grid.spread(self.unknown)
        unknown = frozenset(bits.places_in(grid.spread(numbers) & self.unknown))
        needs = bits.minus(self.numbers, grid.tally(self.mines))
        clues = []
        for place, need in bits.numbers_at(numbers, needs).items():
            up, down = place - grid.stride, place + grid.stride
            cells = unknown.intersection(
                (up - 1, up, up + 1, place - 1, place + 1, down - 1, down, down + 1)
            )
            if need > len(cells):
                raise self.contradiction([place])
            clues.append(Clue(place, cells, need))
        return clues

    def contradiction(self, places: Iterable[int]) -> ContradictionError:
        """The error for numbers that no layout fits."""
        numbers = bits.numbers_at(bits.cells_at(places), self.numbers)
        cells = self.grid.cells(numbers)
        (row, col), number = cells[0], numbers[min(numbers)]
        return ContradictionError(
            f"no layout fits the {number} at row {row}, column {col} "
            "and the cells around it",
            cells,
        )


_fields = attrgetter(*(field.name for field in fields(Position)))


def read_position(rows: Sequence[str], mines: int, decrement: bool) -> Position:
    """The position that `rows` shows. Flags and queries are covered cells."""
    grid = grid_of(rows)
    check_whole_number("mines", mines)
    text = " ".join(rows).encode(errors="backslashreplace")
    # Only the spaces between the rows should be left.
    if len(text.translate(None, SYMBOLS.encode())) >= grid.height:
        raise stray_symbol(rows, SYMBOLS)
    covered = bits.cells_showing(text, b"#F?")
    defused = bits.cells_showing(text, b"D")
    shown = bits.cells_showing(text, b"*!")
    return Position(
        grid,
        numbers=bits.tally_of_digits(text),
        open=bits.cells_showing(text, b"012345678"),
        covered=covered,
        mines=shown if decrement else shown | defused,
        unknown=covered,
        mines_left=mines - (shown | defused).bit_count(),
        flags=bits.cells_showing(text, b"F"),
        defused=defused,
    )


def grid_of(rows: Sequence[str]) -> Grid:
    """The shape of `rows`, which must be strings of one length."""
    if isinstance(rows, str) or not isinstance(rows, Sequence):
        raise ValueError("rows must be a list of strings, one for each row")
    for index, row in enumerate(rows):
        if not isinstance(row, str):
            raise ValueError(f"row {index} must be a string, not {type(row).__name__}")
        if len(row) != len(rows[0]):
            raise ValueError(
                f"row {index} has {len(row)} cells, but row 0 has {len(rows[0])}"
            )
    return _grid(len(rows[0]) if rows else 0, len(rows))


def stray_symbol(rows: Sequence[str], symbols: str) -> ValueError:
    """The error for the first cell of `rows` that is not one of `symbols`."""
    row, col = next(
        (row, col)
        for row, line in enumerate(rows)
        for col, symbol in enumerate(line)
        if symbol not in symbols
    )
    return ValueError(
        f"row {row}, column {col} is {rows[row][col]!r}, which is not one of {symbols}"
    )


def check_whole_number(name: str, value: int) -> None:
    """Refuse anything but 0, 1, 2 and so on."""
    if isinstance(value, bool) or not isinstance(value, int) or value < 0:
        raise ValueError(f"{name} must be a whole number, 0 or more, not {value!r}")
