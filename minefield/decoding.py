"""Turn a file's bytes into text, and its text into JSON, for every reader of files."""

import json
import math
from typing import Any

from minefield.words import tr, trn

DEEPEST_JSON = 100
# Where a file could be more than one of these, it is the first.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def text_of(data: bytes) -> str:
    """Return a file's text, with no marks at its ends, or raise `ValueError`."""
    # A lesson page fetches this only when it is first imported, and a downloaded game
    # does without it.
    from charset_normalizer import from_bytes

    # Boards and banners look like noise to it, so it is not asked how likely they are.
    readings = from_bytes(
        data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    if not readings:
        # Translators: "it" is a file. This follows a colon, as in "work.json is
        # damaged: ...".
        raise ValueError(tr("it is not plain text. Save it as UTF-8"))
    first = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding))
    return str(first).lstrip("\ufeff").rstrip("\x1a\0")


def json_of(text: str | bytes, allow_repeats: bool = False) -> Any:
    """Like `json.loads`, but every fault is a `ValueError`, and there are two more.

    A name given twice would silently lose one of its values, and whatever walked
    through very deep nesting later on would overflow the stack.
    """
    # Translators: "it" is a file. This follows a colon, as in "work.json is damaged:
    # ...".
    too_deep = ValueError(tr("it is nested more than {most} deep", most=DEEPEST_JSON))
    members = None if allow_repeats else _members
    try:
        value = json.loads(text, object_pairs_hook=members, parse_int=_whole_number)
    except RecursionError:
        raise too_deep from None
    if _is_too_deep(value):
        raise too_deep
    return value


def _members(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members: dict[str, object] = {}
    for name, value in pairs:
        if name in members:
            # Translators: "it" is a file. This follows a colon, as in "work.json is
            # damaged: ...".
            raise ValueError(tr("it gives {name} twice", name=repr(name[:40])))
        members[name] = value
    return members


def _whole_number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:  # Python's own message is advice for a programmer.
        raise ValueError(
            # Translators: "it" is a file. This follows a colon, as in "work.json is
            # damaged: ...".
            trn(
                "it has a number of {n} digit",
                "it has a number of {n} digits",
                len(digits),
            )
        ) from None


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(DEEPEST_JSON + 1):
        nests = [part for part in level if isinstance(part, dict | list)]
        if not nests:
            return False
        level = [p for n in nests for p in (n.values() if isinstance(n, dict) else n)]
    return True
