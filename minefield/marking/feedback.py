"""A file for each pupil: their points, and what the checker said of each mistake."""

import re
from collections.abc import Iterator, Mapping
from textwrap import indent

from minefield.marking.book import MARKED, Book, Column, Line
from minefield.marking.layouts import MOODLE, place_of
from minefield.marking.rows import FAIL, PASS, SEALED, UNMARKED, Attempt
from minefield.screen.frame import printable

WORDS = {
    PASS: "passed",
    FAIL: "not passed yet",
    UNMARKED: "not marked yet",
    SEALED: "not marked yet",
    MARKED: "marked by your teacher",
    "": "no answer",
}
LONGEST_NAME = 60


def feedback_files(
    book: Book, attempts: Mapping[str, list[Attempt]]
) -> dict[str, bytes]:
    """Return plain text by its file's name. ``attempts`` is by each file's id."""
    paths = {file.id: file.path for file in book.files}
    files: dict[str, bytes] = {}
    taken: set[str] = set()
    for line in book.lines:
        stem = name = _stem(line, [paths[id] for id in line.files])
        for number in range(2, len(book.lines) + 2):
            if name.casefold() not in taken:
                break
            name = f"{stem} ({number})"
        taken.add(name.casefold())
        theirs = [attempt for id in line.files for attempt in attempts[id]]
        lines = "\n".join(_letter(book, line, theirs)).expandtabs(4).split("\n")
        text = "".join(f"{printable(words).rstrip()}\r\n" for words in lines)
        files[f"{name}.txt"] = text.encode("utf-8-sig")
    return files


def is_feedback(filename: str) -> bool:
    return bool(re.search(r"[ _]feedback( \(\d+\))?\.txt$", filename))


def numbered(code: str) -> Iterator[str]:
    for number, line in enumerate(code.split("\n"), start=1):
        if line.strip():
            yield f"{number:5} | {line.expandtabs(4)}"


def _stem(line: Line, paths: list[str]) -> str:
    """Moodle hands a file back to the pupil whose number is in its name."""
    safe = " ".join(re.sub(r'[<>:"/\\|?*._~]', " ", line.pupil.name).split())
    name = safe[:LONGEST_NAME].strip() or "Pupil"
    labels = [place_of(path).label for path in paths]
    for label in labels:
        if label and label.platform == MOODLE:
            return f"{name}_{label.number[:20]}_assignsubmission_file_feedback"
    return f"{name} - feedback"


def _letter(book: Book, line: Line, attempts: list[Attempt]) -> Iterator[str]:
    yield f"Feedback for {line.pupil.name}"
    if not line.files:
        yield "\nNo work from you was found. If you handed it in, tell your teacher."
        return
    yield f"Points: {line.total.points} out of {book.most}"
    if line.total.is_partial:
        yield "Some answers are not marked yet, so this may go up."
    for part, score in zip(book.parts, line.scores, strict=True):
        heading = f"{part.lesson.title} ({score.points} out of {part.most})"
        yield f"\n{heading}\n{'=' * len(heading)}"
        for column in part.columns:
            yield from _task(column, line, attempts)


def _task(column: Column, line: Line, attempts: list[Attempt]) -> Iterator[str]:
    mark, points = line.marks.get(column.task, ""), line.points.get(column.task, 0)
    score = "" if mark in (UNMARKED, SEALED) else f" ({points} out of {column.points})"
    yield f"{column.title} - {WORDS[mark]}{score}"
    for written in line.written:
        if written.task == column.task:
            yield f"\n{indent(written.text, '    | ')}\n"
    if mark == FAIL:
        failed = next(a for a in attempts if a.task == column.task and a.mark == FAIL)
        yield from ["", *numbered(failed.code), "", indent(failed.text, "    "), ""]
