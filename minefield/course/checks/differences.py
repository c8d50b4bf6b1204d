"""Say how a wrong value differs from the right one. This is always true."""

from collections import Counter
from collections.abc import Collection

from minefield.course.boards import brief, is_grid
from minefield.words import tr

MOST_LISTED = 4
CAPITALS = tr("Only the capital and small letters are different.")
SPACES = tr("Only the spaces are different.")


def difference(got: object, expected: object) -> str:
    """Return a sentence or two, or nothing if the two values say it well enough."""
    if type(got) is not type(expected) or got == expected:
        return ""
    if isinstance(got, str) and isinstance(expected, str):
        return _of_text(got, expected)
    if type(got) is int and type(expected) is int and abs(got - expected) == 1:
        if got > expected:
            return tr("Your answer is one too big.")
        return tr("Your answer is one too small.")
    if isinstance(got, tuple) and isinstance(expected, tuple):
        if len(got) != len(expected):
            return tr(
                "Your tuple has length {length}. It needs {needed}.",
                length=len(got),
                needed=len(expected),
            )
        is_turned = got[::-1] == expected
        return tr("The values are right, but their order is not.") * is_turned
    if isinstance(got, list | set) and isinstance(expected, list | set):
        return "" if is_grid(expected) else _of_items(got, expected)
    return ""


def _of_text(got: str, expected: str) -> str:
    if got.lower() == expected.lower():
        return CAPITALS
    if "".join(got.split()) == "".join(expected.split()):
        return SPACES
    if sorted(got) == sorted(expected):
        return tr("The characters are right, but their order is not.")
    if got and got in expected:
        return tr("Your text is only a part of the right text.")
    if expected and expected in got:
        return tr("Your text has the right text in it, but it has more too.")
    return ""


def _of_items(got: Collection[object], expected: Collection[object]) -> str:
    theirs, right = Counter(map(brief, got)), Counter(map(brief, expected))
    if theirs == right:
        is_moved = list(map(brief, got)) != list(map(brief, expected))
        is_moved &= isinstance(got, list)
        return tr("The items are right, but their order is not.") * is_moved
    if isinstance(got, list) and len(got) == len(expected):
        pairs = [(a, b) for a, b in zip(got, expected, strict=True) if a != b]
        ways = {
            _of_text(a, b) if type(a) is str and type(b) is str else ""
            for a, b in pairs
        }
        if ways in ({SPACES}, {CAPITALS}):
            return ways.pop()
    if not got:
        return tr("Your answer is empty, so nothing was put into it or kept in it.")
    if expected and all(isinstance(item, str) and len(item) > 1 for item in expected):
        if all(isinstance(item, str) and len(item) == 1 for item in got):
            return tr(
                "Each item is one letter, so some text was taken apart. "
                "`+=`, `extend` and `list` all do that to text."
            )
    missing = _listed([item for item in right if item not in theirs])
    extra = _listed([item for item in theirs if item not in right])
    again = _listed([item for item in right if theirs[item] > right[item]])
    sentences = [
        missing and tr("These are missing: {items}.", items=missing),
        extra and tr("These must not be there: {items}.", items=extra),
        again and tr("These are there too many times: {items}.", items=again),
    ]
    return " ".join(filter(None, sentences))


def _listed(items: list[str]) -> str:
    shown = ", ".join(f"`{item}`" for item in sorted(items)[:MOST_LISTED])
    return tr("{items}, and more", items=shown) if len(items) > MOST_LISTED else shown
