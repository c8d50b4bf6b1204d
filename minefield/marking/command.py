"""The ``grade`` command, which marks a class."""

import argparse
import os
import sys
from pathlib import Path

from minefield.displays.printing import print_plainly
from minefield.errors import MinefieldError

BAR = 30
WORK = (".py", ".pyw", ".json", ".ipynb", ".zip")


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
    grade.add_argument("--csv", metavar="FILE", type=Path, help="save the marks here")
    grade.add_argument(
        "--details", action="store_true", help="print each answer and its message"
    )
    grade.set_defaults(run=grade_class)


def grade_class(options: argparse.Namespace) -> int:
    from minefield.marking import text
    from minefield.marking.folders import find_files, uploads_in
    from minefield.marking.process import running_apart
    from minefield.marking.sheet import csv_of, in_order, row_of
    from minefield.marking.submissions import read_submission

    files = find_files(options.paths)
    if options.csv:
        _try_saving(options.csv)
        files.pop(Path(os.path.abspath(options.csv)), None)
    if not files:
        raise MinefieldError(f"there are no files to mark in {options.paths[0]}.")
    submissions = [
        read_submission(upload)
        for file, name in files.items()
        for upload in uploads_in(file, name)
    ]
    rows, details = [], list[str]()
    with running_apart() as run:
        for done, submission in enumerate(submissions):
            _show_progress(done, len(submissions))
            outcomes = [run(answer) for answer in submission.answers]
            rows.append(row_of(submission, outcomes))
            if options.details:
                details += text.details(submission, outcomes)
    _show_progress(len(rows), len(rows))
    rows = in_order(rows)
    # Saved before anything is printed, since a reader such as `head` may leave early.
    if options.csv:
        _save(options.csv, csv_of(rows).encode(), "wb")
    print_plainly("\n".join([*details, *text.summary(rows)]))
    saved = f" The marks are in {options.csv}." if options.csv else ""
    files_marked = f"{len(rows)} {'file' if len(rows) == 1 else 'files'}"
    print_plainly(f"\nMarked {files_marked}.{saved}")
    return 0


def _try_saving(path: Path) -> None:
    """Find out now, and not after the marking, that the marks cannot be saved."""
    if path.suffix.lower() in WORK:
        raise MinefieldError(
            f"{path} could be a learner's work. Give --csv a name such as marks.csv."
        )
    was_there = os.path.lexists(path)
    _save(path, b"", "ab")
    if not was_there:
        path.unlink()


def _save(path: Path, content: bytes, mode: str) -> None:
    try:
        with path.open(mode) as file:
            file.write(content)
    except OSError as error:
        is_held = isinstance(error, PermissionError)
        hint = " If a spreadsheet has it open, close it." * is_held
        raise MinefieldError(f"cannot save {path}: {error.strerror}.{hint}") from error


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        bar = f"[{'#' * (BAR * done // total):{BAR}}] {done} of {total} files"
        print(f"\r{bar}", end="\n" * (done == total), file=sys.stderr, flush=True)
