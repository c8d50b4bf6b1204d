"""The cells in a game's picture, and the words for their symbols."""

import re
from functools import lru_cache
from itertools import accumulate

from minefield.screen.frame import Frame, Run
from minefield.words import tr

WORDS = {
    # Translators: these seven say what is in a cell of the field. They are read aloud.
    "#": tr("covered"),
    ".": tr("empty"),
    "*": tr("mine"),
    "F": tr("flag"),
    # Translators: a cell that is marked with a question mark.
    "?": tr("query"),
    "D": tr("defused"),
    "X": tr("wrong flag"),
}
# How a game draws a cell. The brackets are the cursor.
TILE = re.compile(r" \S |\[\S\]")
# A symbol that stands by itself, unlike the dot that ends a sentence.
LONE_SYMBOL = re.compile(
    rf"""(?<![^\s:=(\["'\u00ab\u2018\u201c\uff1a])[{"".join(WORDS)}](?!\w|\.\.)"""
)
# In a sentence, the other symbols may be a key to press, or a question's end.
NEVER_PROSE = set("#.*")

Place = tuple[int, int]


def in_words(said: str, frame: Frame) -> str:
    """Return what a game said, with a word for each cell's symbol.

    A game may word it in any way or language, so the picture decides what is a cell.
    """
    drawn = set(tiles(frame).values())
    cells = {tile[1] for tile in drawn if tile[0] == "[" or tile[1] in NEVER_PROSE}
    return LONE_SYMBOL.sub(lambda s: WORDS[s[0]] if s[0] in cells else s[0], said)


def is_tile(run: Run) -> bool:
    return TILE.fullmatch(run.text) is not None


def tiles(frame: Frame) -> dict[Place, str]:
    found = {}
    for row, runs in enumerate(frame.runs()):
        found.update(_tiles_in(row, tuple(runs)))
    return found


@lru_cache(maxsize=256)
def _tiles_in(row: int, runs: tuple[Run, ...]) -> dict[Place, str]:
    starts = accumulate((len(run.text) for run in runs), initial=0)
    places = zip(starts, runs, strict=False)
    return {(row, col): run.text for col, run in places if is_tile(run)}
