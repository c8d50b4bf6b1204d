"""The marks of a class: its rows, its common mistakes and its CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from minefield.course.tasks import Task
from minefield.marking.answers import Origin, marked_tasks
from minefield.marking.outcomes import Outcome
from minefield.marking.submissions import Submission
from minefield.screen.frame import printable

PASS, FAIL = "pass", "fail"
MOST_MISTAKES = 10
# Where a spreadsheet could see a formula begin. In some countries it splits at `;`.
FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])""")


@dataclass(frozen=True)
class Row:
    file: str
    learner: str
    # By task, for those that were tried; and the advice, for those that failed.
    marks: dict[str, str]
    advice: dict[str, str]
    note: str

    @property
    def passes(self) -> int:
        return list(self.marks.values()).count(PASS)


@dataclass(frozen=True)
class Mistake:
    task: str
    advice: str
    learners: list[str]


def row_of(submission: Submission, outcomes: Sequence[Outcome]) -> Row:
    """A task is passed if any attempt at it passes now."""
    results = list(zip(submission.answers, outcomes, strict=True))
    passed = {answer.task for answer, outcome in results if outcome.passed}
    marks: dict[str, str] = {}
    advice: dict[str, str] = {}
    notes = [submission.note]
    for answer, outcome in results:
        marks[answer.task] = PASS if answer.task in passed else FAIL
        if outcome.runaway:
            notes.append(f"{answer.task} {outcome.runaway}.")
        if answer.task not in passed:
            advice.setdefault(answer.task, outcome.advice)
            if answer.origin == Origin.PASSED:
                notes.append(f"The file says that {answer.task} passed, but it fails.")
    note = " ".join(dict.fromkeys(filter(None, notes)))
    return Row(submission.file, submission.learner, marks, advice, note)


def in_order(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=sort_key)


def sort_key(row: Row) -> tuple[str, str]:
    """Émile stands among the Es."""
    return unicodedata.normalize("NFD", row.learner.casefold()), row.file


def tried_tasks(rows: Iterable[Row]) -> list[Task]:
    tried = {name for row in rows for name in row.marks}
    return [task for name, task in marked_tasks().items() if name in tried]


def common_mistakes(rows: Iterable[Row]) -> list[Mistake]:
    """Return the mistakes in the most files, and among equals the earliest."""
    made: dict[tuple[str, str], list[str]] = {}
    for row in rows:
        for mistake in row.advice.items():
            made.setdefault(mistake, []).append(row.learner)
    order = list(marked_tasks())
    ranked = sorted(made, key=lambda m: (-len(made[m]), order.index(m[0]), m[1]))
    return [Mistake(*mistake, made[mistake]) for mistake in ranked[:MOST_MISTAKES]]


def csv_of(rows: Iterable[Row]) -> str:
    """Return the sheet, after the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["file", "learner", "passed", "note", *marked_tasks()])
    for row in rows:
        file, learner, note = map(_as_text, (row.file, row.learner, row.note))
        marks = [row.marks.get(name, "") for name in marked_tasks()]
        writer.writerow([file, learner, row.passes, note, *marks])
    return f"\ufeff{text.getvalue()}"


def _as_text(cell: str) -> str:
    return FORMULA.sub(r"\1'", printable(cell))
