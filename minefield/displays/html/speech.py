"""The game's picture in words. A screen reader skips a dot, and calls # a number."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from minefield.screen.cells import WORDS, Place, is_tile, tiles
from minefield.screen.frame import Frame, Run
from minefield.words import tr, trn


def saying(words: str, opened: int) -> str:
    """Return the line under the screen, with what the eye would take in at a glance."""
    if opened < 2:
        return words
    stop = "." if words[-1:].isalnum() else ""
    count = trn("{n} cell opened.", "{n} cells opened.", opened)
    return f"{words}{stop} {count}".lstrip()


def symbols(row: Iterable[str]) -> str:
    return ", ".join(WORDS.get(symbol, symbol) for symbol in row)


@lru_cache(maxsize=256)
def line(runs: tuple[Run, ...]) -> str:
    """Return a row of the screen, with its tiles named and a string of them counted."""
    if not any(is_tile(run) and run.text[1] in WORDS for run in runs):
        return " ".join("".join(run.text for run in runs).split())
    parts = []
    for words, same in groupby(filter(None, map(_words, runs))):
        count = len(list(same))
        if count > 2 and words in WORDS.values():
            # Translators: cells in a row that are alike, as in "covered 5 times".
            parts.append(trn("{cell} {n} time", "{cell} {n} times", count, cell=words))
        else:
            parts += [words] * count
    return ", ".join(parts)


def opened(before: Frame, after: Frame, tapped: Place | None = None) -> int:
    """Return how many covers a dig took off, or 0 if the whole view has changed."""
    old, new = tiles(before), tiles(after)
    cursor = next((place for place, tile in new.items() if tile[0] == "["), None)
    if cursor is None or old.keys() != new.keys():
        return 0
    # A field that scrolls moves its cursor away from where the tap was.
    if tapped and (tapped[0] != cursor[0] or not 0 <= tapped[1] - cursor[1] < 3):
        return 0
    changes = [(old[at][1], new[at][1]) for at in old if old[at][1] != new[at][1]]
    # A loss uncovers mines too, and a new field or a new view covers cells again.
    if any(now != "." and not now.isdigit() for _, now in changes):
        return 0
    return sum(was == "#" for was, _ in changes)


def _words(run: Run) -> str:
    if not is_tile(run):
        return run.text.strip()
    word = WORDS.get(run.text[1], run.text[1])
    # Translators: {cell} is a number, or a word such as "covered" or "flag".
    return tr("cursor on {cell}", cell=word) if run.text[0] == "[" else word
