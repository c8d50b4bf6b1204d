"""The ``grade`` command, which marks a class."""

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from minefield.displays.printing import print_plainly
from minefield.errors import MinefieldError

if TYPE_CHECKING:
    from minefield.marking.book import Choices
    from minefield.marking.saving import Saving
    from minefield.marking.submissions import Submission

BAR = 30
SHEETS = {
    "sheet": "each pupil's points",
    "moodle": "a sheet for Moodle's grade import",
    "canvas": "a sheet for Canvas's grade import",
    "csv": "pass or fail for each file and task",
}


def add_commands(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]",
) -> None:
    grade = commands.add_parser("grade", help="mark a class's files")
    grade.add_argument(
        "paths",
        metavar="PATH",
        type=Path,
        nargs="+",
        help="exported work, a .py file, a notebook, a folder or a zip",
    )
    grade.add_argument("--roster", metavar="FILE", type=Path, help="the class list")
    grade.add_argument(
        "--units", help="those to total, such as 1-4,9 (default: all tried)"
    )
    grade.add_argument(
        "--match",
        metavar="FILE=PUPIL",
        action="append",
        default=[],
        help="say whose a file is",
    )
    grade.add_argument(
        "--key",
        metavar="FILE_OR_FOLDER",
        type=Path,
        action="append",
        default=[],
        help="a sealed test's key, or the folder that it is made from",
    )
    for name, words in SHEETS.items():
        grade.add_argument(f"--{name}", metavar="FILE", type=Path, help=f"save {words}")
    grade.add_argument(
        "--feedback", metavar="FOLDER", type=Path, help="save a file for each pupil"
    )
    grade.add_argument(
        "--details", action="store_true", help="print each answer and its message"
    )
    grade.set_defaults(run=grade_class)


def grade_class(options: argparse.Namespace) -> int:
    from minefield.marking import text
    from minefield.marking.book import book_of
    from minefield.marking.process import running_apart
    from minefield.marking.replies import read_matches
    from minefield.marking.rows import Row, attempts_of, row_of
    from minefield.marking.saving import Saving

    choices, keys = _given(options)
    sheets = {name: path for name in SHEETS if (path := getattr(options, name))}
    saving = Saving(sheets, options.feedback)
    # Every mistake in the command is found now, and not after the marking.
    saving.rehearse(book_of([], choices), options.roster)
    submissions = _submissions(options, saving)
    rows = [Row(found.file, {}, facts=found.facts) for found in submissions]
    read_matches(options.match, rows, choices.roster)
    rows, attempts = [], {}
    with running_apart(keys) as run:
        for done, submission in enumerate(submissions):
            _show_progress(done, len(submissions))
            outcomes = [run(answer) for answer in submission.answers]
            rows.append(row_of(submission, outcomes))
            attempts[submission.facts.id] = attempts_of(submission, outcomes)
    _show_progress(len(rows), len(rows))
    choices.matches.update(read_matches(options.match, rows, choices.roster))
    book = book_of(rows, choices)
    # Saved before anything is printed, since a reader such as `head` may leave early.
    saved = saving.save(book, rows, attempts)
    for file in book.files if options.details else []:
        print_plainly("\n".join(text.details(file, attempts[file.id])))
    print_plainly("\n".join(text.summary(book)))
    print_plainly(
        f"\nMarked {len(rows)} {'file' if len(rows) == 1 else 'files'}.{saved}"
    )
    return 0


def _given(options: argparse.Namespace) -> "tuple[Choices, list[bytes]]":
    from minefield.course.authoring.contents import in_order
    from minefield.course.keys import key_of
    from minefield.course.text import read_bytes
    from minefield.marking.book import Choices, Lesson
    from minefield.marking.lessons import chosen_in, lessons_of
    from minefield.marking.roster import read_roster
    from minefield.marking.unlocking import unlock

    path = options.roster
    roster = read_roster(read_bytes(path), str(path)) if path else []
    # A key has no lesson.md to take a title from.
    lessons = {lesson.folder: lesson for lesson in lessons_of(in_order())}
    keys = [key_of(key) if key.is_dir() else read_bytes(key) for key in options.key]
    for data, key in zip(keys, options.key, strict=True):
        name = unlock(data, str(key)).name
        lessons.setdefault(name, Lesson(name, name, name))
    chosen = None if options.units is None else chosen_in(options.units)
    return Choices(list(lessons.values()), roster, chosen), keys


def _submissions(options: argparse.Namespace, saving: "Saving") -> "list[Submission]":
    from minefield.marking.folders import find_files, uploads_in
    from minefield.marking.submissions import read_submission

    own = {Path(os.path.abspath(p)) for p in [options.roster, *options.key] if p}
    submissions = [
        read_submission(upload)
        for file, name in find_files(options.paths).items()
        if own.isdisjoint([file, *file.parents]) and not saving.writes(file)
        for upload in uploads_in(file, name)
    ]
    if not submissions:
        raise MinefieldError(f"there are no files to mark in {options.paths[0]}.")
    # A zip may hold the very same file twice.
    return list({found.facts.id: found for found in submissions}.values())


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        bar = f"[{'#' * (BAR * done // total):{BAR}}] {done} of {total} files"
        print(f"\r{bar}", end="\n" * (done == total), file=sys.stderr, flush=True)
