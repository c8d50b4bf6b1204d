"""Boards as text: `*` for a mine and `.` for a safe cell."""

import codecs
import re
import unicodedata
from itertools import zip_longest

from minefield.engine.refusal import Refusal, quoted

MOST_CELLS = 1_000_000
MOST_CHARACTERS = 5 * MOST_CELLS

_NOT_ROWS = ("sep=", "```")  # from a spreadsheet, and from Markdown
_SEPARATOR = re.compile(r"[,;|\t]")
# Spaces, quotes, and the invisible marks that editors and chat programs leave behind.
_PADDING = re.compile(r"[\s\"'`\u201c\u201d\u200b-\u200f\u2060\ufeff\x1a]")


def decode(data: bytes) -> str:
    """The text of a file, whichever way an editor saved it."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data[:2].count(0) == 1:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def read_layout(text: str) -> tuple[str, ...]:
    """The rows of a board, with nothing in them but `*` and `.`."""
    if not isinstance(text, str):
        raise Refusal("A board must be text, not {value}.", value=quoted(text))
    if len(text) > MOST_CHARACTERS:
        raise _too_big()
    rows = _rows_by_line(text)
    if not rows:
        raise Refusal("The board is empty. Use * for a mine and . for a safe cell.")
    for line, row in rows.items():
        if stray := re.search(r"[^*.]", row):
            raise Refusal(
                "Line {line} of the board has {value}. "
                "Use * for a mine and . for a safe cell.",
                line=line,
                value=quoted(stray.group()),
            )
    first, width = next((line, len(row)) for line, row in rows.items())
    for line, row in rows.items():
        if len(row) != width:
            raise Refusal(
                "The board is ragged: line {line} has a width of {length}, "
                "but line {first} has a width of {width}.",
                line=line,
                length=len(row),
                first=first,
                width=width,
            )
    if width * len(rows) > MOST_CELLS:
        raise _too_big()
    return tuple(rows.values())


def _rows_by_line(text: str) -> dict[int, str]:
    # NFKC turns a word processor's ellipsis back into the three dots that were typed.
    lines = unicodedata.normalize("NFKC", text).splitlines()
    table = {}
    for number, line in enumerate(lines, start=1):
        parts = [_PADDING.sub("", part) for part in _SEPARATOR.split(line)]
        if any(parts) and not line.lower().startswith(_NOT_ROWS):
            table[number] = parts
    _refuse_gaps(table)
    return {number: "".join(parts) for number, parts in table.items()}


def _refuse_gaps(table: dict[int, list[str]]) -> None:
    """Closing up a spreadsheet's empty cell would move the mines after it."""
    if any(len(part) > 1 for parts in table.values() for part in parts):
        return
    if len(table) * max(map(len, table.values()), default=0) > MOST_CHARACTERS:
        raise _too_big()
    for column in zip_longest(*table.values(), fillvalue=""):
        if any(column) and not all(column):
            raise Refusal(
                "Line {line} of the board has an empty cell. "
                "Use * for a mine and . for a safe cell.",
                line=list(table)[column.index("")],
            )


def _too_big() -> Refusal:
    return Refusal("The board is too big: the limit is {most} cells.", most=MOST_CELLS)
