"""Boards as text: `*` for a mine and `.` for a safe cell.

People also leave a safe cell blank, or give its number. So some text could be read in
two ways. Both are tried, and it is accepted if exactly one board comes of them.
"""

import re
import unicodedata
from collections.abc import Callable
from itertools import zip_longest

from minefield.engine.refusal import Refusal, quoted

MOST_CELLS = 1_000_000
MOST_CHARACTERS = 5 * MOST_CELLS

Board = tuple[str, ...]
Lines = dict[int, str]  # by line number, which a refusal gives

# From a spreadsheet, and from Markdown. In a chat, the first row may follow the fence.
_PREAMBLE = re.compile(r"\A\s*(sep=[^*.]?|```[^*.]*$|```)", re.IGNORECASE)
_SEPARATOR = re.compile(r"[,;|\t]")
# Quotes, and the invisible marks that editors and chat programs leave behind.
_FILLER = re.compile(r"[\"'`\u201c\u201d\u200b-\u200f\u2060\ufeff\x1a]")
# Rows and columns in either order, and perhaps the number of mines.
_SIZE = re.compile(r"(?i)(\d{1,7})[\sx\u00d7,;]+(\d{1,7})(?:[\s,;]+(\d{1,7}))?[\s,;]*")
_DIGITS_AS_DOTS = str.maketrans("012345678", "." * 9)


def read_layout(text: str) -> Board:
    """The rows of a board, with nothing in them but `*` and `.`."""
    if not isinstance(text, str):
        raise Refusal("A board must be text, not {value}.", value=quoted(text))
    if len(text) > MOST_CHARACTERS or sum(map(text.count, "*.")) > MOST_CELLS:
        raise _too_big()
    lines = _lines(text)
    readings = [lambda: _read(lines)]
    first = next((number for number, line in lines.items() if line.strip()), 0)
    if size := _SIZE.fullmatch(lines.get(first, "").strip()):
        rest = {number: line for number, line in lines.items() if number > first}
        readings.insert(0, lambda: _of_size(_read(rest), size, first))
    return _only_board(readings)


def _lines(text: str) -> Lines:
    """The lines below any title, from the first that is not empty to the last."""
    # NFKC turns a word processor's ellipsis back into the three dots that were typed.
    typed = unicodedata.normalize("NFKC", text).splitlines()
    lines = [line and _FILLER.sub("", _PREAMBLE.sub("", line)) for line in typed]
    top = 0
    for place, line in enumerate(lines):
        # A row that has letters for mines and safe cells uses two of them at most.
        if "*" not in line and len(set(filter(str.isalpha, line.lower()))) > 2:
            top = place + 1
        elif _SEPARATOR.sub("", line).strip():
            break
    filled = [place for place in range(top, len(lines)) if lines[place]]
    places = range(filled[0], filled[-1] + 1) if filled else ()
    return {place + 1: lines[place] for place in places}


def _only_board(readings: list[Callable[[], Board]]) -> Board:
    """If none works, the first reading says why."""
    boards, refusals = set(), []
    for reading in readings:
        try:
            boards.add(reading())
        except Refusal as refusal:
            refusals.append(refusal)
    if len(boards) > 1:
        raise _unclear()
    if not boards:
        raise refusals[0]
    return boards.pop()


def _read(lines: Lines) -> Board:
    signs = set("".join(lines.values()))
    has_blanks = any(sign.isspace() or sign in ",;" for sign in signs)
    if "*" not in signs or not has_blanks or signs & {".", "0"}:
        return _board(_without_blanks(lines))
    if not any(map(str.isdigit, signs)):  # The blanks are all that could be safe.
        return _with_plain_edges(_board(_with_blanks(lines)))
    return _only_board(
        [lambda: _board(_without_blanks(lines)), lambda: _board(_with_blanks(lines))]
    )


def _without_blanks(lines: Lines) -> Lines:
    """Each line's cells, if spaces and separators only lay the board out."""
    table = {}
    for number, line in lines.items():
        parts = ["".join(part.split()) for part in _SEPARATOR.split(line)]
        if any(parts):
            table[number] = parts
    _refuse_gaps(table)
    return {number: "".join(parts) for number, parts in table.items()}


def _with_blanks(lines: Lines) -> Lines:
    """Each line's cells, if a space or a spreadsheet's empty cell is a safe one."""
    if any("|" in line for line in lines.values()):  # It may be a wall or a border.
        raise _unclear()
    if any(map(_SEPARATOR.search, lines.values())):
        table = {number: _SEPARATOR.split(line) for number, line in lines.items()}
        if any(len(part.strip()) > 1 for parts in table.values() for part in parts):
            raise _unclear()
        lines = {n: "".join(p.strip() or " " for p in row) for n, row in table.items()}
    filled = [number for number, line in lines.items() if line.strip()]
    width = len(lines[filled[0]])
    rows = {
        number: line.replace(" ", "0")
        for number, line in lines.items()
        if filled[0] <= number <= filled[-1] or len(line) == width
    }
    if any(len(row) != width for row in rows.values()):
        raise _unclear_edge()
    return rows


def _with_plain_edges(board: Board) -> Board:
    """A blank row or column at the edge cannot be seen, so it may be a slip."""
    left, right = ("".join(row[col] for row in board) for col in (0, -1))
    if not all("*" in edge for edge in (board[0], board[-1], left, right)):
        raise _unclear_edge()
    return board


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


def _board(rows: Lines) -> Board:
    if not rows:
        raise Refusal("The board is empty. Use * for a mine and . for a safe cell.")
    for line, row in rows.items():
        if stray := re.search(r"[^*.0-8]", row):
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
    if any(re.search("[1-8]", row) for row in rows.values()):
        _check_numbers(rows)
    return tuple(row.translate(_DIGITS_AS_DOTS) for row in rows.values())


def _check_numbers(rows: Lines) -> None:
    """A number that counts wrongly may be a row's label, or stand for a mine."""
    board = list(rows.values())
    for place, (line, row) in enumerate(rows.items()):
        near = board[max(place - 1, 0) : place + 2]
        for digit in re.finditer(r"\d", row):
            left, right = max(digit.start() - 1, 0), digit.end() + 1
            count = sum(other.count("*", left, right) for other in near)
            if count != int(digit[0]):
                raise Refusal(
                    "Line {line} of the board has a {number} where the mines around "
                    "it make {count}. Use * for a mine and . for a safe cell.",
                    line=line,
                    number=digit[0],
                    count=count,
                )


def _of_size(board: Board, size: re.Match[str], line: int) -> Board:
    width, height, mines = len(board[0]), len(board), "".join(board).count("*")
    sides = sorted(map(int, size.group(1, 2)))
    if sides != sorted([width, height]) or int(size[3] or mines) != mines:
        raise Refusal(
            "Line {line} gives the size as {value}, but the board under it is "
            "{width} by {height} (mines: {mines}).",
            line=line,
            value=quoted(size[0]),
            width=width,
            height=height,
            mines=mines,
        )
    return board


def _unclear() -> Refusal:
    return Refusal(
        "The board could be read in more than one way. "
        "Use * for a mine and . for a safe cell, and nothing else."
    )


def _unclear_edge() -> Refusal:
    return Refusal(
        "Blanks stand for safe cells here, and it is unclear where the board ends. "
        "Use * for a mine and . for a safe cell."
    )


def _too_big() -> Refusal:
    return Refusal("The board is too big: the limit is {most} cells.", most=MOST_CELLS)
