"""One picture of the screen."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from minefield.words import tr

ROWS = 14
COLS = 32
MOST_BUTTONS = 16

# The Spectrum's eight colours, adjusted so that each can be read on black.
PALETTE = {
    "black": "#0c0c14",
    "blue": "#3352e1",
    "red": "#ff5c57",
    "magenta": "#f06bf0",
    "green": "#4be35f",
    "cyan": "#4fe0e8",
    "yellow": "#ffe14d",
    "white": "#f4f4f0",
}
COLOURS = tuple(PALETTE)


class Run(NamedTuple):
    """Characters side by side that one call printed."""

    text: str
    ink: str
    paper: str


class _Place(NamedTuple):
    character: str = " "
    ink: str = "white"
    paper: str = "black"
    call: int = 0


class Frame:
    """The characters on the screen, and the buttons under it."""

    def __init__(self) -> None:
        self._places = [[_Place()] * COLS for _ in range(ROWS)]
        self.calls = 0
        # The rows from which more than spaces fell off the left or the right.
        self.cut_rows: set[int] = set()
        self.buttons: dict[str, str] = {}

    def print_at(self, row: int, col: int, text: str, ink: str, paper: str) -> None:
        if not isinstance(row, int):
            raise _not_whole(tr("The row must be a whole number, not {value}."), row)
        if not isinstance(col, int):
            raise _not_whole(tr("The column must be a whole number, not {value}."), col)
        for colour in (ink, paper):
            if colour not in COLOURS:
                raise ValueError(
                    tr(
                        "{colour} is not a colour. Choose from {colours}.",
                        colour=repr(colour),
                        colours=", ".join(COLOURS),
                    )
                )
        self.calls += 1
        start, end = max(col, 0), min(col + len(text), COLS)
        if text[: start - col].strip() or text[max(COLS - col, 0) :].strip():
            self.cut_rows.add(row)
        if 0 <= row < ROWS and start < end:
            shown = text[start - col : end - col]
            self._places[row][start:end] = _placed(shown, ink, paper, self.calls)

    def add_button(self, label: str, key: str) -> None:
        if len(self.buttons) < MOST_BUTTONS:
            self.buttons[printable(label[:COLS])] = key

    def copy(self) -> "Frame":
        copy = Frame()
        copy._places = [list(row) for row in self._places]
        copy.calls, copy.buttons = self.calls, dict(self.buttons)
        copy.cut_rows = set(self.cut_rows)
        return copy

    def lines(self) -> list[str]:
        """Return each row as text, without its colours or trailing spaces."""
        return ["".join(p.character for p in row).rstrip() for row in self._places]

    def runs(self) -> list[list[Run]]:
        """Return each row as runs that together fill it."""
        return [list(_runs(tuple(row))) for row in self._places]

    def visible(self) -> list[list[Run]]:
        """Return what the eye sees in each place, however it came to be printed."""
        return [
            [
                Run(p.character, "white" if p.character == " " else p.ink, p.paper)
                for p in row
            ]
            for row in self._places
        ]


def _not_whole(words: str, value: object) -> TypeError:
    words = words.format(value=repr(value))
    if isinstance(value, float):
        words += " " + tr("Divide with // to get one.")
    return TypeError(words)


def printable(text: str) -> str:
    """Return text with a space for each character that could steer a terminal."""
    return "".join(c if c.isprintable() else " " for c in text)


# A game draws all of its screen after every key, and little of it has changed.
@lru_cache(maxsize=2048)
def _placed(text: str, ink: str, paper: str, call: int) -> tuple[_Place, ...]:
    return tuple(_Place(character, ink, paper, call) for character in printable(text))


@lru_cache(maxsize=256)
def _runs(row: tuple[_Place, ...]) -> tuple[Run, ...]:
    return tuple(
        Run("".join(place.character for place in places), ink, paper)
        for (ink, paper, _), places in groupby(row, key=lambda place: place[1:])
    )
