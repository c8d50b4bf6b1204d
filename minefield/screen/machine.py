"""Everything that a program's calls to the screen change."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from minefield.screen.app import App
from minefield.screen.frame import Frame
from minefield.screen.memory import LARGEST_NUMBER, FileMemory, Memory
from minefield.words import tr

MOST_NOTES = 64
LONGEST_NOTE = 5
LONGEST_SAYING = 300
MIDDLE_C = 261.63


class Note(NamedTuple):
    seconds: float
    pitch: float

    @property
    def hertz(self) -> float:
        return float(MIDDLE_C * 2 ** (self.pitch / 12))


@dataclass
class Machine:
    """A screen, a speaker and a memory. Each running program has its own."""

    memory: Memory = field(default_factory=dict[str, int])
    display: Callable[[App], None] | None = None
    frame: Frame = field(default_factory=Frame)
    notes: list[Note] = field(default_factory=list)
    said: str = ""

    def beep(self, seconds: float, pitch: float) -> None:
        if not isinstance(seconds, int | float) or not 0 <= seconds <= LONGEST_NOTE:
            raise ValueError(
                tr(
                    "A beep lasts from 0 to {most} seconds, not {value}. The length "
                    "comes first and the pitch second.",
                    most=LONGEST_NOTE,
                    value=repr(seconds),
                )
            )
        if not isinstance(pitch, int | float) or not -60 <= pitch <= 69:
            raise ValueError(
                tr(
                    "A pitch is a number from -60 to 69, not {value}.",
                    value=repr(pitch),
                )
            )
        if len(self.notes) < MOST_NOTES:
            self.notes.append(Note(seconds, pitch))

    def save(self, name: str, number: int) -> None:
        if not isinstance(name, str) or type(number) is not int:
            raise TypeError(
                tr("screen.save needs a name in quotes, and then a whole number.")
            )
        if len(name) > 100 or abs(number) > LARGEST_NUMBER:
            raise ValueError(
                tr(
                    "screen.save keeps names of up to 100 characters and numbers of "
                    "up to 15 digits."
                )
            )
        self.memory[name] = number

    @contextmanager
    def plugged_in(self) -> Iterator[None]:
        """Send the screen's calls to this machine for a while."""
        _machines.append(self)
        try:
            yield
        finally:
            _machines.pop()


_machines = [Machine(memory=FileMemory())]


def current() -> Machine:
    return _machines[-1]
