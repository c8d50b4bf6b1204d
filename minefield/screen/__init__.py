"""A small character screen, in the spirit of the ZX Spectrum.

A program makes an :class:`App` and hands it to :func:`run`. The same program then
works in a web page, a notebook, a terminal or a window.
"""

from minefield.screen import machine
from minefield.screen.app import App
from minefield.screen.frame import COLOURS, COLS, ROWS
from minefield.words import tr

__all__ = [
    "COLOURS",
    "COLS",
    "ROWS",
    "App",
    "beep",
    "button",
    "load",
    "print_at",
    "run",
    "save",
    "say",
    "say_more",
]


def print_at(
    row: int, col: int, text: object, ink: str = "white", paper: str = "black"
) -> None:
    """Print text from a row and a column. What falls off the screen is lost."""
    machine.current().frame.print_at(row, col, str(text), ink, paper)


def button(label: str, key: str) -> None:
    """Show a button under the screen, which presses a key."""
    machine.current().frame.add_button(str(label), str(key))


def beep(seconds: float, pitch: float) -> None:
    """Queue a note, so many semitones above middle C. This never waits."""
    machine.current().beep(seconds, pitch)


def say(text: object) -> None:
    """Put text on the line under the screen, where a screen reader also reads it."""
    machine.current().said = str(text)[: machine.LONGEST_SAYING]


def say_more(text: object) -> None:
    """Add text to the line under the screen, after what is already there."""
    say(f"{machine.current().said} {text}".strip())


def save(name: str, number: int) -> None:
    """Keep a whole number under a name, for the next time the program runs."""
    machine.current().save(name, number)


def load(name: str) -> int | None:
    """Return the number that was saved under a name, or None if there is none."""
    return machine.current().memory.get(name)


def run(app: App) -> None:
    """Show an app on whichever display is at hand."""
    if not isinstance(app, App):
        raise TypeError(
            tr("screen.run needs a game, with brackets: screen.run(Game())")
        )
    display = machine.current().display
    if display is None:
        from minefield.screen import desktop

        display = desktop.show
    display(app)
