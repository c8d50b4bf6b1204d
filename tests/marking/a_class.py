"""A class of thirty files, good and bad, with the marks that each must get."""

import csv
import io
import json
import sys
import zipfile
from contextlib import redirect_stdout
from functools import cache

from minefield.cli import main
from minefield.course.authoring.contents import in_order
from minefield.marking.answers import marked_tasks
from minefield.marking.book import Choices, book_of
from minefield.marking.lessons import lessons_of
from minefield.marking.outcomes import Outcome
from minefield.marking.roster import read_roster
from minefield.marking.rows import row_of
from minefield.marking.submissions import read_submission
from minefield.marking.uploads import Upload

RIGHT = """\
def count_mines(grid, cell):
    # café
    return len([1 for r, c in neighbours(grid, cell) if grid[r][c] == MINE])
"""
MINUS_ONE = """\
def neighbours(grid, cell):
    row, col = cell
    around = [(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
    return [(r, c) for r, c in around if r < len(grid) and c < len(grid[0])]
"""
MARKUP = "<img src=x onerror=alert(1)>"


def neighbours_that(*lines):
    return "def neighbours(grid, cell):\n" + "".join(f"    {line}\n" for line in lines)


def solution(task):
    return marked_tasks()[task].solution


def export(learner, **tasks):
    """Each task is a draft, or a draft and the code that the file says passed."""
    pairs = {n: c if isinstance(c, tuple) else (c, None) for n, c in tasks.items()}
    records = [
        {"kind": "task", "name": name, "updated": 1, "draft": draft, "passed": passed}
        for name, (draft, passed) in pairs.items()
    ]
    work = {"format": "minefield-work", "version": 1, "learner": learner}
    return json.dumps(work | {"records": records}, indent=1)


def saved_work(learner, owner, updated=1, **tasks):
    """An export of version 2. Each task is a draft, or some parts of its record."""
    records = [
        {"kind": "task", "name": name, "updated": updated + place, "descent": []}
        | (parts if isinstance(parts, dict) else {"draft": parts})
        for place, (name, parts) in enumerate(tasks.items())
    ]
    work = {"format": "minefield-work", "version": 2, "learner": learner}
    return json.dumps(work | {"owners": [owner], "records": records}, indent=1)


def struggle(code, failures, hints=0, draft=None):
    """The parts of a record whose last check was of this code, and failed."""
    history = [{"code": code, "why": "checked", "order": 1, "time": 1}]
    counts = {"checks": failures, "failures": failures, "hints": hints}
    return {"draft": draft or code, "history": history, **counts}


def notebook(*sources):
    cells = [{"cell_type": "code", "source": s.splitlines(True)} for s in sources]
    return json.dumps({"nbformat": 4, "cells": cells}, indent=1)


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def submitted(path, content, is_live=False):
    return read_submission(Upload(path, as_bytes(content)), is_live)


def pretend_outcomes(submission):
    """Run nothing: RIGHT and the models pass, and other code is its own mistake."""
    return [
        Outcome(
            a.code.strip() in (RIGHT.strip(), solution(a.task).strip()), a.code, "Why"
        )
        for a in submission.answers
    ]


def rows_of(files, is_live=False):
    """``files`` has each one's path and content."""
    pairs = files.items() if isinstance(files, dict) else files
    found = [submitted(path, content, is_live) for path, content in pairs]
    return [row_of(submission, pretend_outcomes(submission)) for submission in found]


def choices_of(roster="", **decided):
    pupils = read_roster(roster.encode(), "list.csv") if roster else []
    return Choices(lessons_of(in_order()), pupils, **decided)


def book_from(files, roster="", **decided):
    return book_of(rows_of(files), choices_of(roster, **decided))


def thirty():
    """By path: the content, the learner, the marks, and words of the note."""
    good = {"count_mines": "pass"}
    mixed = {"neighbours": "fail", "count_mines": "pass"}
    starter = marked_tasks()["neighbours"].starter
    windows = (MINUS_ONE + RIGHT).replace("\n", "\r\n")

    def runaway(learner, note, *lines):
        return neighbours_that(*lines) + RIGHT, learner, mixed, note

    every_kind = ("banner", "haunted_corner", "space_digs", "value_at", "cascade")
    return {
        # First by name, so that everyone is marked after them.
        "aaron.json": (
            export(
                "Aaron",
                neighbours="import builtins\nbuiltins.len = 3\n" + MINUS_ONE,
                count_mines=RIGHT,
            ),
            *("Aaron", mixed, "upset the checker"),
        ),
        "abel.json": (
            export("Abel", count_mines=f"import math\nmath.floor = 0\n{RIGHT}"),
            *("Abel", good, ""),
        ),
        "ada.py": (
            "import math\n"
            + RIGHT.replace("return len(", "return math.floor(0) + len("),
            *("ada", good, ""),
        ),
        "all.json": (
            export("Alex", **{name: solution(name) for name in every_kind}),
            *("Alex", dict.fromkeys(every_kind, "pass"), ""),
        ),
        "zoe.json": (export("Zoë", count_mines=(RIGHT, RIGHT)), "Zoë", good, ""),
        "sam.json": (export("Sam", count_mines=RIGHT), "Sam", good, ""),
        "sam (1).json": (
            export("Sam", neighbours=MINUS_ONE, count_mines=RIGHT),
            *("Sam", mixed, ""),
        ),
        "Noor/minefield-work.json": (export("", count_mines=RIGHT), "Noor", good, ""),
        "formula.json": (export("=1+1", count_mines=RIGHT), "'=1+1", good, ""),
        "bold.json": (
            export(
                "<b>Bo</b>",
                neighbours=neighbours_that(
                    f"print('{MARKUP}')", f"raise ValueError('{MARKUP}\\x1b[2J')"
                ),
            ),
            *("<b>Bo</b>", {"neighbours": "fail"}, ""),
        ),
        "forged.json": (
            export("Fay", neighbours=(MINUS_ONE, MINUS_ONE)),
            *("Fay", {"neighbours": "fail"}, "says that neighbours passed"),
        ),
        "tinkered.json": (
            export("Tim", count_mines=("def count_mines(", RIGHT), neighbours=starter),
            *("Tim", good, ""),
        ),
        "wide.json": (
            export("Émile", count_mines=RIGHT).encode("utf-16"),
            "Émile",
            good,
            "",
        ),
        "José.PY": (windows.encode("utf-16"), "José", mixed, ""),
        "colon.py": (MINUS_ONE.replace("):", ")", 1) + RIGHT, "colon", mixed, ""),
        "nia.ipynb": (
            notebook(f"%%check neighbours\n{starter}", f"%%check count_mines\n{RIGHT}"),
            *("nia", good, ""),
        ),
        "loops.py": runaway("loops", "kept running", "while True:", "    pass"),
        "prints.py": runaway("prints", "kept printing", "while True:", "    print(1)"),
        "stuck.py": runaway("stuck", "got stuck", "return sum(range(10**15))"),
        "exits.py": runaway("exits", "tried to end", "import sys", "sys.exit()"),
        "dies.py": runaway("dies", "ended Python", "import os", "os._exit(0)"),
        "eats.py": runaway(
            "eats",
            "memory",
            "a = []",
            "while True:",
            # Only Linux limits the memory. Elsewhere, ask for more than there is.
            f"    a.append(b'x' * 10**{8 if sys.platform == 'linux' else 18})",
        ),
        "empty.py": ("", "empty", {}, "is empty"),
        "other.py": ("while True:\n    print('hi')\n", "other", {}, "defines none"),
        "other.json": ('{"name": "x"}', "other", {}, "not a file of work"),
        "cut.json": (export("Cy", count_mines=RIGHT)[:90], "cut", {}, "cut short"),
        "essay.pdf": (b"%PDF-1.7\0", "essay", {}, "not exported work"),
        "broken.zip": (b"PK\3\4 and no more", "broken", {}, "zip is damaged"),
        "all.zip/Ana María_12_assignsubmission_file_/my_game.py": (
            *(RIGHT, "Ana María", good, ""),
        ),
        "all.zip/../../escape.py": (MINUS_ONE + RIGHT, "escape", mixed, ""),
    }


def write_class(folder):
    files = {path: content for path, (content, *_) in thirty().items()}
    inside = [path for path in files if path.startswith("all.zip/")]
    packed = {path.removeprefix("all.zip/"): files.pop(path) for path in inside}
    files |= {"all.zip": zipped(packed | {"__MACOSX/._x.py": "x"}), ".DS_Store": "x"}
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(as_bytes(content))


@cache
def graded_class(base):
    """Mark the thirty once for all tests. Gives the folder, the CSV and the output."""
    folder, sheet = base / "thirty" / "class", base / "thirty" / "marks.csv"
    write_class(folder)
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["grade", str(folder), "--csv", str(sheet), "--details"]) == 0
    return folder, sheet.read_bytes(), printed.getvalue()


def rows_in(sheet):
    lines = io.StringIO(sheet.decode("utf-8-sig"), newline="")
    return {row["file"]: row for row in csv.DictReader(lines)}


def marks_in(row):
    return {task: row[task] for task in marked_tasks() if row[task]}
