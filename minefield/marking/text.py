"""A class's marks as plain text."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from minefield.marking.book import Book, File, Line
from minefield.marking.feedback import numbered
from minefield.marking.roster import SECTION, Pupil
from minefield.marking.rows import FAIL, PASS, SEALED, UNMARKED, Attempt

SIGNS = {PASS: "+", FAIL: "x", UNMARKED: "?", SEALED: "k", None: "."}
WIDEST_NAME = 24


def details(file: File, attempts: Sequence[Attempt]) -> Iterator[str]:
    yield f"== {file.learner} ({file.path})"
    for attempt in attempts:
        yield f"\n{attempt.task}: {attempt.mark} ({attempt.label.lower()})"
        yield from numbered(attempt.code)
        if attempt.mark == FAIL:
            yield indent(attempt.text, "    ")
    yield ""


def summary(book: Book) -> Iterator[str]:
    yield from _grid(book)
    if missing := [line.pupil.name for line in book.lines if not line.files]:
        yield "\nNothing handed in" + " or matched" * bool(book.questions)
        yield from (f"  {name}" for name in missing)
    if noted := [file for file in book.files if file.note]:
        yield "\nNotes"
        yield from (f"  {file.path}: {file.note}" for file in noted)
    if book.mistakes:
        yield "\nThe most common mistakes"
        for mistake in book.mistakes:
            yield f"{len(mistake.learners):4}  {mistake.title}: {mistake.advice}"
            yield f"      {'; '.join(mistake.learners)}"
    yield from _waiting(book)
    yield from _questions(book)


def _grid(book: Book) -> Iterator[str]:
    lines = [line for line in book.lines if line.files]
    if not (book.parts and lines):
        return
    labels = [part.lesson.short[:WIDEST_NAME] for part in book.parts]
    table = [
        ["Name", *labels, f"Total of {book.most}"],
        *(_cells(book, x) for x in lines),
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    yield from ("  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table)
    yield "\n+ pass, x fail, . no answer, ? written, k needs the key. The tasks are:"
    for part in book.parts:
        yield f"  {part.lesson.title}: {'; '.join(c.title for c in part.columns)}"


def _cells(book: Book, line: Line) -> list[str]:
    signs = [
        "".join(SIGNS[line.marks.get(column.task)] for column in part.columns)
        for part in book.parts
    ]
    scores = [f"{s} {x.points}" for s, x in zip(signs, line.scores, strict=True)]
    total = f"{line.total.points}{' so far' * line.total.is_partial}"
    return [line.pupil.name[:WIDEST_NAME], *scores, total]


def _waiting(book: Book) -> Iterator[str]:
    marks = [mark for line in book.lines for mark in line.marks.values()]
    if count := marks.count(UNMARKED):
        yield (
            f"\nWritten answers left unmarked: {count}. --details prints them, and the "
            "marking page lets you give them points."
        )
    if count := marks.count(SEALED):
        yield f"\nAnswers that need their test's key: {count}. Give it with --key."
    if UNMARKED in marks or SEALED in marks:
        yield "A saved sheet leaves out any total that has such an answer in it."


def _questions(book: Book) -> Iterator[str]:
    if not book.questions:
        return
    lines = {line.pupil.key: line for line in book.lines}
    paths = {file.id: file.path for file in book.files}
    yield "\nWhose are these?"
    for question in book.questions:
        yield f"  {', '.join(question.files)}\n      {question.why}"
        for line in (lines[key] for key in question.likely):
            who = (
                _handle(line.pupil, book)
                if line.pupil.is_listed
                else paths[line.files[0]]
            )
            reply = f'--match "{question.files[0]}={who}"'
            yield f"      If it is from {line.pupil.name}: {reply}"
    yield (
        'Answer with --match "FILE=PUPIL". PUPIL is a name or an identifier from the '
        'class list, another of their files, "apart" or "leave out".'
    )


def _handle(pupil: Pupil, book: Book) -> str:
    """Return a pupil's name, or an identifier if another has that name too."""
    if sum(line.pupil.name == pupil.name for line in book.lines) == 1:
        return pupil.name
    return next((v for k, v in pupil.ids.items() if k != SECTION), pupil.name)
