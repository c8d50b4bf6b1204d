"""Find the answers in a downloaded notebook. Its saved outputs are never read."""

import ast
import builtins
import re
import symtable
import warnings
from collections.abc import Iterator

from minefield.course.listings import names
from minefield.course.listings.extract import needed_by
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import Task, all_tasks
from minefield.course.text import plain_lines
from minefield.course.units import all_units
from minefield.marking.answers import (
    MOST_ATTEMPTS,
    Answer,
    Origin,
    answer_to,
    is_attempt,
    marked_tasks,
)
from minefield.marking.programs import attempts_in
from minefield.marking.python_files import parsed

CHECK = re.compile(r"\s*%%check[^\S\n]+(\w+)[^\n]*\n?")
# A notebook takes the line to be the cell's first, wherever it is typed.
BELOW = re.compile(r"(?ms)\A(.*?)^[ \t]*%%[ \t]*(check\b[^\n]*)\n?")
SET_UP = re.compile(r"""(?m)^await start\(["'](\w+)""")


def cells_of(notebook: object) -> list[str] | None:
    """Return the code in a notebook of format 3 or 4, or nothing if it is not one."""
    match notebook:
        case {"cells": list(cells)}:
            return list(code_cells(cells))
        case {"worksheets": list(sheets)}:
            return [cell for sheet in sheets for cell in cells_of(sheet) or []]
    return None


def code_cells(cells: list[object]) -> Iterator[str]:
    """One key turns a cell into text by accident, so a check counts in any kind."""
    for cell in cells:
        match cell:
            case {"cell_type": kind, "source": str() | list() as text} | {
                "cell_type": kind,
                "input": str() | list() as text,
            }:
                source = "".join(map(str, text))
                if kind == "code" or CHECK.match(source):
                    yield _magic_first(source)


def _magic_first(cell: str) -> str:
    return BELOW.sub(r"%%\2\n\1", plain_lines(cell))


def tasks_named(cells: list[str]) -> list[str]:
    """Return the tasks that the cells ask to have marked."""
    named = dict.fromkeys(check[1] for check in map(CHECK.match, cells) if check)
    unmarked = {task.name for task in all_tasks() if not task.traits.is_marked}
    return [name for name in named if name not in unmarked]


def answers_in_cells(cells: list[str]) -> list[Answer]:
    """Return the last few attempts at each task, the last one first."""
    tasks = marked_tasks()
    found = [
        answer_to(task, _with_helpers(task, cell[check.end() :], cells), Origin.CELL)
        for cell in cells
        if (check := CHECK.match(cell))
        and (task := tasks.get(check[1]))
        and is_attempt(task, cell[check.end() :])
    ]
    # With a statement between them, no cell can be read as the end of the one above.
    plain = "\npass\n".join(c for c in cells if not c.lstrip().startswith("%%"))
    # A lesson's examples may define an earlier unit's exercise, which is not theirs.
    units = set(SET_UP.findall(plain)) & {unit.name for unit in all_units()}
    found += [a for a in attempts_in(plain)[::-1] if a.unit in units or not units]
    attempts: dict[str, list[Answer]] = {}
    for answer in dict.fromkeys(reversed(found)):
        attempts.setdefault(answer.task, []).append(answer)
    return [answer for same in attempts.values() for answer in same[:MOST_ATTEMPTS]]


def _with_helpers(task: Task, code: str, cells: list[str]) -> str:
    """Put in front of an answer what it uses from the notebook's other cells."""
    if task.traits.is_whole or not task.traits.is_code:
        return code
    given = listing_of(task.unit).names | {task.function}
    if not (missing := _unbound(code) - given - set(dir(builtins))):
        return code
    texts: dict[ast.stmt, str] = {}
    for cell in cells:
        lines = CHECK.sub("", cell, count=1).split("\n")
        tree = parsed(lines)
        for found in tree.body if tree else []:
            span = slice(names.first_line(found) - 1, names.last_line(found))
            texts[found] = "\n".join(lines[span])
    whole = ast.Module(list(texts), [])
    needed = {found for name in missing for found in needed_by(name, whole, given)}
    borrowed = dict.fromkeys(text for found, text in texts.items() if found in needed)
    return "\n\n".join([*borrowed, code])


def _unbound(code: str) -> set[str]:
    """Return the global names that some code reads, and does not make."""
    if not (tree := parsed(code.split("\n"))):
        return set()
    try:
        with warnings.catch_warnings(action="ignore"):
            tables = [symtable.symtable(code, "<cell>", "exec")]
    except SyntaxError:
        return set()
    for table in tables:
        tables += table.get_children()
    symbols = [symbol for table in tables for symbol in table.get_symbols()]
    read = {s.get_name() for s in symbols if s.is_global() and s.is_referenced()}
    return read - names.bound(tree.body)
