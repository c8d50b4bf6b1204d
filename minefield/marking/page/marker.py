"""What the marking page asks of the Python that never runs a learner's code.

The page keeps the class, so that a file which ends this Python costs only itself.
"""

from base64 import b64decode, b64encode
from dataclasses import asdict, replace
from typing import Any

from minefield.marking import outcomes, sheet, uploads
from minefield.marking.answers import Answer, marked_tasks
from minefield.marking.submissions import Submission, read_submission
from minefield.marking.uploads import Upload

Message = dict[str, Any]
LOST = {"stuck": outcomes.STUCK, "ended": outcomes.ENDED}

# Read the lessons while the page is still waiting for Python, with no time limit.
marked_tasks()


def choose(paths: list[str], sizes: list[int]) -> Message:
    """Return the places of the files worth a row, and why not to read each."""
    chosen = [
        {"place": place, "trouble": uploads.refusal(path, size)}
        for place, (path, size) in enumerate(zip(paths, sizes, strict=True))
        if not uploads.is_clutter(path.lstrip("."))
    ]
    if len(chosen) > uploads.MOST_FILES:
        return {"refusal": uploads.TOO_MANY.capitalize()}
    return {"chosen": chosen}


def unpack(path: str, data: str, trouble: str) -> list[Message]:
    return [
        vars(upload) | {"data": b64encode(upload.data).decode()}
        for upload in uploads.unpacked(Upload(path, b64decode(data), trouble))
    ]


def read(path: str, data: str, trouble: str) -> Message:
    return asdict(read_submission(Upload(path, b64decode(data), trouble)))


def mark(submission: Message, results: list[object]) -> Message:
    """Each result is what the other Python said, or a key of LOST."""
    answers = [Answer(**answer) for answer in submission["answers"]]
    found = [
        LOST.get(result, outcomes.UPSET)
        if isinstance(result, str)
        else outcomes.read_outcome(result)
        for result in results
    ]
    row = sheet.row_of(replace(Submission(**submission), answers=answers), found)
    attempts = [
        vars(answer) | vars(outcome) | {"label": answer.label}
        for answer, outcome in zip(answers, found, strict=True)
    ]
    return {"row": vars(row), "passes": row.passes, "attempts": attempts}


def sum_up(rows: list[Message]) -> Message:
    found = [sheet.Row(**row) for row in rows]
    ordered = sheet.in_order(found)
    return {
        "order": sorted(range(len(found)), key=lambda n: sheet.sort_key(found[n])),
        "columns": [
            {"task": task.name, "unit": task.unit.label}
            for task in sheet.tried_tasks(found)
        ],
        "mistakes": [vars(mistake) for mistake in sheet.common_mistakes(ordered)],
        "csv": sheet.csv_of(ordered),
    }
