"""Print text that came from a learner's file."""

import sys


def print_plainly(text: str) -> None:
    """It cannot steer the terminal, nor fail on a character that the terminal lacks."""
    from minefield.screen.frame import printable

    encoding = sys.stdout.encoding or "utf-8"
    for line in text.split("\n"):
        print(printable(line).encode(encoding, "backslashreplace").decode(encoding))
