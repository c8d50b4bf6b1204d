"""Split a program into its definitions. Each has a name, and is merged alone."""

import ast
import re
import warnings
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from minefield.course.listings import names
from minefield.words import tr

SUMMARY, CLASS, ENDING = "the first line", "class Game", "the last lines"
BEFORE_CLASS, IN_CLASS, AFTER_CLASS = range(3)
DEFINITION = re.compile(r"( *)def \w+\(")


class Row(NamedTuple):
    """A line of a program, and where it came from."""

    text: str
    unit: str = ""
    # The change that brought it, its number in that answer, and whether they typed it.
    change: str = ""
    number: int = 0
    is_theirs: bool = False


Rows = tuple[Row, ...]


class Part(NamedTuple):
    zone: int
    blanks_above: int
    rows: Rows


def texts(rows: Iterable[Row]) -> tuple[str, ...]:
    return tuple([row.text.rstrip() for row in rows])


def text_of(rows: Iterable[Row]) -> str:
    return "".join([f"{row.text}\n" for row in rows])


@lru_cache(maxsize=512)
def rows_of(text: str) -> Rows:
    return tuple(map(_row, text.removesuffix("\n").split("\n"))) if text else ()


# Sixteen programs have most of their lines in common.
_row = lru_cache(maxsize=4096)(Row)


@lru_cache(maxsize=4)  # An answer is asked for several times running.
def parsed(text: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _standing_alone(rows: Sequence[Row]) -> str:
    """Return a part as the second line on of a text, however far it is indented."""
    code = (row.text for row in rows if row.text.strip()[:1] not in "#")
    is_indented = next(code, "")[:1].isspace()
    return ("class Game:\n" if is_indented else "\n") + text_of(rows)


def compiles(rows: Sequence[Row]) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(_standing_alone(rows), "<part>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def method_in(rows: Sequence[Row]) -> ast.FunctionDef | None:
    """Its lines are numbered from 2."""
    is_indented = bool(rows) and rows[0].text[:1].isspace()
    match parsed(_standing_alone(rows)) if is_indented else None:
        case ast.Module([ast.ClassDef(body=[ast.FunctionDef() as method])]):
            return method
    return None


def body_of(rows: Rows) -> Rows:
    """Return the lines of a function or a method that follow its docstring."""
    tree = parsed(_standing_alone(rows))
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.FunctionDef):
            if ast.get_docstring(node):
                return rows[names.last_line(node.body[0]) - 1 :]
            return rows[node.body[0].lineno - 2 :]
    return ()


def title_of(part: str) -> str:
    """Return what a learner calls a part. Its name is stored, so is always English."""
    # Translators: this and "the last lines" are parts of the learner's program.
    titles = {SUMMARY: tr("the first line"), ENDING: tr("the last lines")}
    return titles.get(part, part.removeprefix("Game."))


@lru_cache(maxsize=256)
def split(text: str) -> dict[str, Part] | None:
    """Return the parts in order, unless Python cannot read the text."""
    tree = parsed(text)
    if tree is None:
        return None
    rows = rows_of(text)
    spans: list[tuple[str, int, int, int]] = []
    done = 0
    for name, zone, start, end in _spans(tree):
        if start < done:  # It shares a line with the statement before.
            name, zone, start, _ = spans.pop()
        else:
            while start > done and _is_comment(rows[start - 1], above=rows[start]):
                start -= 1
            _add_comments(spans, rows, range(done, start), zone)
        spans.append((name, zone, start, done := end))
    _add_comments(spans, rows, range(done, len(rows)), AFTER_CLASS)
    parts: dict[str, Part] = {}
    done = 0
    for name, zone, start, end in spans:
        while name in parts:
            name += " again"
        parts[name] = Part(zone, start - done, rows[start:end])
        done = end
    return parts


def split_knowing(text: str, known: Iterable[Rows]) -> dict[str, Part] | None:
    """Split a text sooner, by hollowing out the functions that are known to parse."""
    hollow = text
    for rows in known:
        start = DEFINITION.match(rows[0].text) if len(rows) > 2 else None
        if start and not rows[-1].text.lstrip().startswith("#"):
            shell = f"{start[0]}):\n{start[1]}    (" + "\n" * (len(rows) - 2) + ")"
            hollow = hollow.replace(f"\n{text_of(rows)}", f"\n{shell}\n", 1)
    parts = split(hollow)
    return with_rows(parts, rows_of(text)) if parts else split(text)


def with_rows(parts: Mapping[str, Part], rows: Rows) -> dict[str, Part]:
    """Return a text's parts, made of the same lines with their origins."""
    result, done = {}, 0
    for name, part in parts.items():
        start = done + part.blanks_above
        done = start + len(part.rows)
        result[name] = part._replace(rows=rows[start:done])
    return result


def _spans(tree: ast.Module) -> Iterable[tuple[str, int, int, int]]:
    zone = BEFORE_CLASS
    for place, statement in enumerate(tree.body):
        start, end = names.first_line(statement) - 1, names.last_line(statement)
        is_game = isinstance(statement, ast.ClassDef) and statement.name == "Game"
        if is_game and zone == BEFORE_CLASS:
            assert isinstance(statement, ast.ClassDef)
            has_docstring = ast.get_docstring(statement) is not None
            end = (
                names.last_line(statement.body[0])
                if has_docstring
                else statement.lineno
            )
            yield CLASS, IN_CLASS, start, end
            for inner in statement.body[has_docstring:]:
                span = names.first_line(inner) - 1, names.last_line(inner)
                yield f"Game.{_name(inner)}", IN_CLASS, *span
            zone = AFTER_CLASS
        elif place == 0 and ast.get_docstring(tree) is not None:
            yield SUMMARY, zone, start, end
        else:
            yield _name(statement), zone, start, end


def _name(statement: ast.stmt) -> str:
    if isinstance(statement, ast.If) and "__name__" in names.used([statement.test]):
        return ENDING
    if isinstance(statement, (*names.DEFINITIONS, ast.Assign, ast.AnnAssign)):
        if bound := names.bound([statement]):
            return min(bound)
    text = ast.unparse(statement)
    first = text.partition("\n")[0][:40]
    return first if first == text else f"{first} ({zlib.crc32(text.encode()):x})"


def _indent(row: Row) -> int:
    return len(row.text) - len(row.text.lstrip())


def _is_comment(row: Row, above: Row) -> bool:
    return row.text.lstrip().startswith("#") and _indent(row) <= _indent(above)


def _add_comments(
    spans: list[tuple[str, int, int, int]], rows: Rows, between: range, zone: int
) -> None:
    """A comment is the end of the part above, if it is indented into it, or a part."""
    for place in between:
        row = rows[place]
        if not row.text.strip():
            continue
        if spans:
            name, its_zone, start, end = spans[-1]
            is_inside = _indent(row) > _indent(rows[start]) and name != CLASS
            if is_inside or (end == place and name.startswith("#")):
                spans[-1] = name, its_zone, start, place + 1
                continue
            # One at the left edge, above the class, is not in it.
            zone = min(zone, its_zone) if its_zone == BEFORE_CLASS else zone
            zone = its_zone if _indent(row) else zone
        spans.append((row.text.strip()[:60], zone, place, place + 1))
