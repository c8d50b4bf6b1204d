"""What the marking page asks of the Python that never runs a learner's code.

The page keeps the class, so that a file which ends this Python costs only itself.
"""

import io
import zipfile
from base64 import b64decode, b64encode

from minefield.errors import MinefieldError
from minefield.marking import outcomes, sheet, uploads
from minefield.marking.answers import marked_tasks
from minefield.marking.book import Choices, book_of
from minefield.marking.feedback import feedback_files
from minefield.marking.page.messages import (
    Choice,
    Chosen,
    ClassList,
    Encoded,
    Marked,
    Summary,
    Unlocked,
)
from minefield.marking.room import room_of
from minefield.marking.roster import read_roster
from minefield.marking.rows import Row, attempts_of, row_of
from minefield.marking.submissions import Submission, read_submission
from minefield.marking.unlocking import unlock
from minefield.marking.uploads import Upload

LOST = {"stuck": outcomes.STUCK, "ended": outcomes.ENDED}

# Read the lessons while the page is still waiting for Python, with no time limit.
marked_tasks()


def choose(paths: list[str], sizes: list[int]) -> Choice:
    """Return the places of the files worth a row, and why not to read each."""
    chosen: list[Chosen] = [
        {"place": place, "trouble": uploads.refusal(path, size)}
        for place, (path, size) in enumerate(zip(paths, sizes, strict=True))
        if not uploads.is_clutter(path.lstrip("."))
    ]
    if len(chosen) > uploads.MOST_FILES:
        return {"chosen": [], "refusal": uploads.TOO_MANY.capitalize()}
    return {"chosen": chosen, "refusal": ""}


def unpack(path: str, data: str, trouble: str) -> list[Encoded]:
    return [
        Encoded(
            path=upload.path,
            data=b64encode(upload.data).decode(),
            trouble=upload.trouble,
        )
        for upload in uploads.unpacked(Upload(path, b64decode(data), trouble))
    ]


def read(path: str, data: str, trouble: str, is_live: bool = False) -> Submission:
    return read_submission(Upload(path, b64decode(data), trouble), is_live)


def class_list(filename: str, data: str) -> ClassList:
    try:
        return {"pupils": read_roster(b64decode(data), filename), "refusal": ""}
    except MinefieldError as error:
        return {"pupils": [], "refusal": str(error)}


def add_key(filename: str, data: str) -> Unlocked:
    try:
        return {"folder": unlock(b64decode(data), filename).name, "refusal": ""}
    except MinefieldError as error:
        return {"folder": "", "refusal": str(error)}


def mark(submission: Submission, results: list[object]) -> Marked:
    """Each result is what the other Python said, or a key of LOST."""
    found = [
        LOST.get(result, outcomes.UPSET)
        if isinstance(result, str)
        else outcomes.read_outcome(result)
        for result in results
    ]
    return Marked(row_of(submission, found), attempts_of(submission, found))


def sum_up(rows: list[Row], choices: Choices, quiet: dict[str, int] | None) -> Summary:
    """While a folder is watched, ``quiet`` is the minutes since each file changed."""
    book = book_of(rows, choices)
    room = None if quiet is None else room_of(book, rows, quiet, choices.lessons)
    return {"book": book, "room": room, "gradebooks": sheet.gradebooks(book)}


def sheet_text(kind: str, rows: list[Row], choices: Choices) -> str:
    return sheet.sheet_of(kind, book_of(rows, choices), rows)


def feedback_zip(marked: list[Marked], choices: Choices) -> str:
    book = book_of([file.row for file in marked], choices)
    attempts = {file.row.facts.id: file.attempts for file in marked}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in feedback_files(book, attempts).items():
            archive.writestr(name, content)
    return b64encode(data.getvalue()).decode()
