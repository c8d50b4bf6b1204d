"""Say how a wrong value differs from the right one. This is always true."""

from collections import Counter
from collections.abc import Collection

from minefield.course.boards import brief, is_grid

MOST_LISTED = 4


def difference(got: object, expected: object) -> str:
    """Return a sentence or two, or nothing if the two values say it well enough."""
    if type(got) is not type(expected) or got == expected:
        return ""
    if isinstance(got, str) and isinstance(expected, str):
        return _of_text(got, expected)
    if type(got) is int and type(expected) is int and abs(got - expected) == 1:
        return f"Your answer is one too {'big' if got > expected else 'small'}."
    if isinstance(got, tuple) and isinstance(expected, tuple):
        if len(got) != len(expected):
            return f"Your tuple has length {len(got)}. It needs {len(expected)}."
        is_turned = got[::-1] == expected
        return "The values are right, but their order is not." * is_turned
    if isinstance(got, list | set) and isinstance(expected, list | set):
        return "" if is_grid(expected) else _of_items(got, expected)
    return ""


def _of_text(got: str, expected: str) -> str:
    if got.lower() == expected.lower():
        return "Only the capital and small letters are different."
    if "".join(got.split()) == "".join(expected.split()):
        return "Only the spaces are different."
    if sorted(got) == sorted(expected):
        return "The characters are right, but their order is not."
    if got and got in expected:
        return "Your text is only a part of the right text."
    if expected and expected in got:
        return "Your text has the right text in it, but it has more too."
    return ""


def _of_items(got: Collection[object], expected: Collection[object]) -> str:
    theirs, right = Counter(map(brief, got)), Counter(map(brief, expected))
    if theirs == right:
        is_moved = list(map(brief, got)) != list(map(brief, expected))
        is_moved &= isinstance(got, list)
        return "The items are right, but their order is not." * is_moved
    if not got:
        return "Your answer is empty, so nothing was put into it or kept in it."
    if expected and all(isinstance(item, str) and len(item) > 1 for item in expected):
        if all(isinstance(item, str) and len(item) == 1 for item in got):
            return (
                "Each item is one letter, so some text was taken apart. "
                "`+=`, `extend` and `list` all do that to text."
            )
    lists = {
        "These are missing: {}.": [item for item in right if item not in theirs],
        "These must not be there: {}.": [item for item in theirs if item not in right],
        "These are there too many times: {}.": [
            item for item in right if theirs[item] > right[item]
        ],
    }
    return " ".join(
        words.format(_listed(some)) for words, some in lists.items() if some
    )


def _listed(items: list[str]) -> str:
    shown = [f"`{item}`" for item in sorted(items)[:MOST_LISTED]]
    return ", ".join(shown + ["and more"] * (len(items) > MOST_LISTED))
