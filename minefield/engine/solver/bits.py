"""The solver's bit tricks, and nothing else.

Python is slow to go round a loop but quick to do sums on one long integer. So each
trick packs many small things into an integer, and works on them all at once.

1. **A set of cells** has a bit for each cell. `a | b` is the cells in either set,
   `a & b` those in both, and `a & ~b` those in `a` alone. Shifting moves every cell
   one step. Each row ends in a spare bit, so no step wraps round to the next row.
2. **A tally** gives every cell a number from 0 to 8, written in binary as four sets:
   the cells whose number has a 1 in it, a 2, a 4 and an 8.
3. **A row of counters** is a list of numbers, each in a slot of so many bits. In
   decimal, with slots of two digits, [3, 12, 5] would be 05_12_03. So long as no slot
   overflows, adding two rows adds them slot by slot, and multiplying them is long
   multiplication with nothing to carry: slot i times slot j is added to slot i + j.
"""

from collections.abc import Collection, Iterable
from functools import cache
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Cells: TypeAlias = int
Tally: TypeAlias = tuple[Cells, Cells, Cells, Cells]
Counters: TypeAlias = int

# Up to this many cells are quicker to pick off than to find among all the digits.
FEW = 32
_FROM_HEX = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))

# Sets of cells. A cell's place is the position of its bit.


def cells_at(places: Iterable[int]) -> Cells:
    """The set of the cells at these places."""
    cells = 0
    for place in places:
        cells |= 1 << place
    return cells


def places_in(cells: Cells) -> list[int]:
    """The places of a set's cells, in reading order."""
    places = []
    if cells.bit_count() <= FEW:
        while cells:
            place = cells.bit_length() - 1
            places.append(place)
            cells ^= 1 << place
        return places[::-1]
    place = -1
    for zeros in f"{cells:b}"[::-1].split("1")[:-1]:
        place += len(zeros) + 1
        places.append(place)
    return places


def painted(places: int, *coats: tuple[Cells, T]) -> list[T | None]:
    """For each place, the value of the last coat whose cells have it, or else None.

    A set's binary digits, read as hexadecimal, give each place four bits of its own.
    So up to four sets add up to one digit for each place, which says who has it.
    """
    digits = 0
    values: list[T | None] = [None]
    for cells, value in coats:
        digits += int(f"{cells:b}", 16) * len(values)
        values += [value] * len(values)
    codes = f"{digits:0{places}x}"[::-1].encode().translate(_FROM_HEX)
    return [values[code] for code in codes]


def cells_showing(text: bytes, symbols: bytes) -> Cells:
    """The set of the places where `text` has one of `symbols`."""
    digits = text.translate(_to_binary(symbols))
    return int(digits[::-1], 2) if b"1" in digits else 0


@cache
def _to_binary(symbols: bytes) -> bytes:
    return bytes(ord("1" if code in symbols else "0") for code in range(256))


def spread(cells: Cells, stride: int) -> Cells:
    """The cells and their neighbours, where a row takes `stride` bits."""
    wide = cells | cells << 1 | cells >> 1
    return wide | wide << stride | wide >> stride


# Tallies.


def tally_of_digits(text: bytes) -> Tally:
    """The numbers that are written in `text`."""
    return (
        cells_showing(text, b"1357"),
        cells_showing(text, b"2367"),
        cells_showing(text, b"4567"),
        cells_showing(text, b"8"),
    )


def tally_around(cells: Cells, stride: int) -> Tally:
    """For every cell, how many of its eight neighbours are in `cells`."""
    left, right = cells << 1, cells >> 1
    row_ones, row_twos = _add(left, cells, right)
    ones, carry = _add(row_ones << stride, left ^ right, row_ones >> stride)
    twos, fours = _add(row_twos << stride, left & right, row_twos >> stride)
    more_fours = twos & carry
    return ones, twos ^ carry, fours ^ more_fours, fours & more_fours


def _add(a: Cells, b: Cells, c: Cells) -> tuple[Cells, Cells]:
    """One column of a binary sum, for every cell: the digit, and the carry."""
    odd = a ^ b
    return odd ^ c, a & b | odd & c


def minus(a: Tally, b: Tally) -> Tally:
    """One tally less another. A number below 0 wraps round, to 8 or more."""
    borrow, digits = 0, []
    for x, y in zip(a, b, strict=True):
        digits.append(digit := x ^ y ^ borrow)
        borrow = y & borrow | digit & (y | borrow)
    return digits[0], digits[1], digits[2], digits[3]


def numbers_at(cells: Cells, tally: Tally) -> dict[int, int]:
    """The number that a tally gives each of `cells`, by place in reading order."""
    numbers = dict.fromkeys(places_in(cells), 0)
    for worth, having in zip((1, 2, 4, 8), tally, strict=True):
        if having := having & cells:
            for place in places_in(having):
                numbers[place] += worth
    return numbers


def with_number(tally: Tally, cells: Cells, number: int) -> Tally:
    """A tally like this one, except that it gives `cells` this number."""
    ones, twos, fours, eights = (
        having | cells if number & worth else having & ~cells
        for worth, having in zip((1, 2, 4, 8), tally, strict=True)
    )
    return ones, twos, fours, eights


def differing(a: Tally, b: Tally) -> Cells:
    """The cells to which two tallies give different numbers."""
    return a[0] ^ b[0] | a[1] ^ b[1] | a[2] ^ b[2] | a[3] ^ b[3]


# Rows of counters.

# A small slot holds 0 to 8 in four bits, and has a fifth bit as its guard.
SMALL = 5
GUARD = 16


def in_slot(value: int, slot: int, width: int) -> Counters:
    """A row with `value` in one slot, and 0 in the rest."""
    return value << slot * width


def unpack(row: Counters, width: int, first: int) -> dict[int, int]:
    """The slots of a row that are not 0, numbered from `first`."""
    mask = (1 << width) - 1
    slots = {}
    while row:
        if value := row & mask:
            slots[first] = value
        row >>= width
        first += 1
    return slots


def trim(rows: dict[int, Counters], width: int) -> int:
    """Drop the first slots that are 0 in all of `rows`, and say how many went."""
    used = 0
    for row in rows.values():
        used |= row
    lowest_bit = used & -used
    slots = (lowest_bit.bit_length() - 1) // width
    if slots:
        for key in rows:
            rows[key] >>= slots * width
    return slots


def sums_between(
    these: Iterable[Counters],
    those: Collection[Counters],
    least: Counters,
    most: Counters,
    guards: Counters,
) -> list[tuple[Counters, Counters]]:
    """The pairs of rows whose sum is from `least` to `most` in every small slot.

    Set a slot's guard and take a number away: the guard still stands unless the
    subtraction had to borrow it. So one subtraction compares all the slots.
    """
    low, high = guards - least, guards + most
    return [
        (a, b)
        for a in these
        for b in those
        if (low + a + b) & (high - a - b) & guards == guards
    ]
