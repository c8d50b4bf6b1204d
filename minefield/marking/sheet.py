"""A class's marks as CSV: by file, by pupil, and as Moodle and Canvas import them."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from minefield.errors import MinefieldError
from minefield.marking import roster
from minefield.marking.answers import marked_tasks
from minefield.marking.book import Book, Line, Score
from minefield.marking.rows import PASS, SEALED, UNMARKED, Row
from minefield.screen.frame import printable

# Where a spreadsheet could see a formula begin. In some countries it splits at `;`.
FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])""")
# What each platform's import can know a pupil by. Canvas needs its columns in order.
FOR_MOODLE = (roster.EMAIL, roster.ID_NUMBER, roster.USERNAME)
FOR_CANVAS = (roster.CANVAS_ID, roster.SIS_USER, roster.SIS_LOGIN)

Cells = Sequence[str | int]


def sheet_of(kind: str, book: Book, rows: Iterable[Row]) -> str:
    """``kind`` is the name of the option that saves it."""
    makers = {"sheet": by_pupil, "moodle": for_moodle, "canvas": for_canvas}
    return by_file(book, rows) if kind == "csv" else makers[kind](book)


def by_file(book: Book, rows: Iterable[Row]) -> str:
    """Return a row for each file, and a column for every task by its inner name."""
    found = {row.facts.id: row.marks for row in rows}
    lines: list[Cells] = [["file", "learner", "passed", "note", *marked_tasks()]]
    for file in book.files:
        marks = [found[file.id].get(name, "") for name in marked_tasks()]
        lines.append([file.path, file.learner, marks.count(PASS), file.note, *marks])
    return _csv(lines)


def by_pupil(book: Book) -> str:
    """Return the points for the chosen lessons, and then for each of their tasks."""
    kinds = _kinds(book, roster.HEADINGS)
    columns = [(part, column) for part in book.parts for column in part.columns]
    headings = [f"Total (out of {book.most})"]
    headings += [f"{part.lesson.short} (out of {part.most})" for part in book.parts]
    headings += [f"{part.lesson.short}, {column.title}" for part, column in columns]
    lines: list[Cells] = [["Name", *kinds, *headings]]
    for line in book.lines:
        totals = [_number(line, score, "") for score in [line.total, *line.scores]]
        points = [_points(line, column.task) for _, column in columns]
        lines.append([line.pupil.name, *_ids(line, kinds), *totals, *points])
    return _csv(lines)


def for_moodle(book: Book) -> str:
    """Moodle's import asks which column is which, and takes "-" for no grade."""
    kinds = _kinds(book, FOR_MOODLE)
    if not kinds:
        raise MinefieldError(
            "Moodle knows a pupil by an email address, an ID number or a username, "
            "and there is no class list with any of them. Export one from Moodle."
        )
    headings = [part.lesson.title for part in book.parts]
    lines: list[Cells] = [["Name", *kinds, *headings, "Total"]]
    for line in book.lines:
        if any(_ids(line, kinds)):
            points = [_number(line, s, "-") for s in [*line.scores, line.total]]
            lines.append([line.pupil.name, *_ids(line, kinds), *points])
    return _csv(lines)


def for_canvas(book: Book) -> str:
    """Canvas makes an assignment of each column, and adds them up by itself."""
    if not _kinds(book, FOR_CANVAS):
        raise MinefieldError(
            "Canvas knows a pupil by its own ID, and there is no class list with that "
            "column. In Canvas, open Grades and choose Export."
        )
    kinds = [*FOR_CANVAS, roster.SECTION]
    lines: list[Cells] = [
        ["Student", *kinds, *(part.lesson.title for part in book.parts)],
        ["Points Possible", *[""] * len(kinds), *(part.most for part in book.parts)],
    ]
    for line in book.lines:
        if line.pupil.is_listed:
            points = [_number(line, score, "") for score in line.scores]
            lines.append([line.pupil.name, *_ids(line, kinds), *points])
    return _csv(lines)


def gradebooks(book: Book) -> list[str]:
    """Return the platforms whose identifiers the class list has."""
    needs = {"moodle": FOR_MOODLE, "canvas": FOR_CANVAS}
    return [name for name, kinds in needs.items() if _kinds(book, kinds)]


def _kinds(book: Book, wanted: Iterable[str]) -> list[str]:
    return [k for k in wanted if any(k in line.pupil.ids for line in book.lines)]


def _ids(line: Line, kinds: list[str]) -> list[str]:
    return [line.pupil.ids.get(kind, "") for kind in kinds]


def _number(line: Line, score: Score, nothing: str) -> str | int:
    """A total that is not yet whole would be too low, so it is left out."""
    return score.points if line.files and not score.is_partial else nothing


def _points(line: Line, task: str) -> str | int:
    is_waiting = line.marks.get(task) in (UNMARKED, SEALED)
    return "" if is_waiting else line.points.get(task, "")


def _csv(lines: Iterable[Cells]) -> str:
    """Return the sheet, after the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in line] for line in lines)
    return f"\ufeff{text.getvalue()}"


def _as_text(cell: str | int) -> str | int:
    if isinstance(cell, int) or cell == "-":
        return cell
    return FORMULA.sub(r"\1'", printable(cell))
