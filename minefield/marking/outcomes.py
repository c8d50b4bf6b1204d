"""What came of one answer. It is plain text, since it comes from beside their code."""

from dataclasses import dataclass, fields

from minefield.explaining.problems import FROZEN
from minefield.words import tr

LONGEST_TEXT = 10_000


@dataclass(frozen=True)
class Outcome:
    passed: bool
    # The mistake in one sentence, which is the same for all who made it.
    advice: str
    text: str
    printed: str = ""
    # If it had to be stopped, the words that follow its name in the row's note.
    runaway: str = ""
    # Whether the Python that ran it must be replaced.
    spent: bool = False
    # The kind of change that was proved to make it pass, if one was found.
    cause: str = ""
    # The line to look at, or 0 if none is known.
    line: int = 0


def lost(words: str, runaway: str) -> Outcome:
    return Outcome(False, words, words, runaway=runaway, spent=True)


# Of a written answer, or of one whose tests are in a key that has not been given.
NOT_RUN = Outcome(False, "", "")
STUCK = lost(FROZEN, "got stuck, and was stopped")
ENDED = lost(
    tr("This code ended Python itself, perhaps by using all of its memory."),
    "ended Python, perhaps by using all of its memory",
)
FULL = lost(
    tr("The code used all of the memory. Look for a list that grows without end."),
    "ran out of memory",
)
UPSET = lost(
    tr(
        "This code upset the checker. Look for a line that changes a part of Python "
        "itself, or that raises KeyboardInterrupt."
    ),
    "upset the checker",
)


def read_outcome(message: object) -> Outcome:
    """Take an outcome from JSON, believing nothing about its shape."""
    kinds = {field.name: field.type for field in fields(Outcome)}
    if isinstance(message, dict) and {k: type(v) for k, v in message.items()} == kinds:
        return Outcome(**message)
    return UPSET
