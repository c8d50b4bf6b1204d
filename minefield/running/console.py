"""What a learner's code prints to, and what it finds when it asks for input."""

import builtins
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import NoReturn

from minefield.words import tr

MOST_PRINTED = 5000
CUT_SHORT = "\n" + tr("... (it printed much more, which is cut short here)") + "\n"


class NoInputError(Exception):
    """The code called ``input()``."""


class Printed(io.StringIO):
    """Keeps the start of what is printed."""

    def write(self, text: str) -> int:
        room = MOST_PRINTED - self.tell()
        if room >= 0:
            super().write(text if len(text) <= room else text[:room] + CUT_SHORT)
        return len(text)

    def close(self) -> None:
        """Stay readable, whatever the learner's code does."""


def refuse_input(prompt: object = "") -> NoReturn:
    raise NoInputError(tr("input() is not available here"))


@contextmanager
def console(printed: Printed, ask: Callable[..., str] = refuse_input) -> Iterator[None]:
    """Catch what the code inside prints, and have ``ask`` stand in for ``input``."""
    real = builtins.input, sys.stdin
    builtins.input, sys.stdin = ask, io.StringIO()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            yield
    finally:
        builtins.input, sys.stdin = real
