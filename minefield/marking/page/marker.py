"""What the marking page asks of the Python that never runs a learner's code.

The page keeps the class, so that a file which ends this Python costs only itself.
"""

from base64 import b64decode, b64encode

from minefield.marking import outcomes, sheet, uploads
from minefield.marking.answers import marked_tasks
from minefield.marking.page.messages import (
    Attempt,
    Choice,
    Chosen,
    Encoded,
    Marked,
    Summary,
)
from minefield.marking.submissions import Submission, read_submission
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


def read(path: str, data: str, trouble: str) -> Submission:
    return read_submission(Upload(path, b64decode(data), trouble))


def mark(submission: Submission, results: list[object]) -> Marked:
    """Each result is what the other Python said, or a key of LOST."""
    found = [
        LOST.get(result, outcomes.UPSET)
        if isinstance(result, str)
        else outcomes.read_outcome(result)
        for result in results
    ]
    row = sheet.row_of(submission, found)
    attempts = [
        Attempt(
            task=answer.task,
            label=answer.label,
            code=answer.code,
            passed=outcome.passed,
            text=outcome.text,
            printed=outcome.printed,
        )
        for answer, outcome in zip(submission.answers, found, strict=True)
    ]
    return {"row": row, "passes": row.passes, "attempts": attempts}


def sum_up(rows: list[sheet.Row]) -> Summary:
    ordered = sheet.in_order(rows)
    return {
        "order": sorted(range(len(rows)), key=lambda n: sheet.sort_key(rows[n])),
        "columns": [
            {"task": task.name, "unit": task.unit.label or task.unit.name}
            for task in sheet.tried_tasks(rows)
        ],
        "mistakes": sheet.common_mistakes(ordered),
        "csv": sheet.csv_of(ordered),
    }
