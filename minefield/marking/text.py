"""A class's marks as plain text."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import indent

from minefield.marking.outcomes import Outcome
from minefield.marking.sheet import (
    FAIL,
    PASS,
    Row,
    common_mistakes,
    tried_tasks,
)
from minefield.marking.submissions import Submission

SIGNS = {PASS: "+", FAIL: "x", None: "."}
WIDEST_NAME = 24


def details(submission: Submission, outcomes: Sequence[Outcome]) -> Iterator[str]:
    yield f"== {submission.learner} ({submission.file})"
    for answer, outcome in zip(submission.answers, outcomes, strict=True):
        verdict = PASS if outcome.passed else FAIL
        yield f"\n{answer.task}: {verdict} ({answer.label.lower()})"
        for number, line in enumerate(answer.code.split("\n"), start=1):
            if line.strip():
                yield f"{number:5} | {line.expandtabs(4)}"
        if not outcome.passed:
            yield indent(outcome.text, "    ")
    yield ""


def summary(rows: Sequence[Row]) -> Iterator[str]:
    yield from _grid(rows)
    if noted := [row for row in rows if row.note]:
        yield "\nNotes"
        yield from (f"  {row.file}: {row.note}" for row in noted)
    if mistakes := common_mistakes(rows):
        yield "\nThe most common mistakes"
        for mistake in mistakes:
            yield f"{len(mistake.learners):4}  {mistake.task}: {mistake.advice}"
            yield f"      {', '.join(mistake.learners)}"


def _grid(rows: Sequence[Row]) -> Iterator[str]:
    units = {
        unit.label or unit.name: [task.name for task in tasks]
        for unit, tasks in groupby(tried_tasks(rows), lambda task: task.unit)
    }
    if not units:
        return
    width = min(max(len("Unit"), *(len(row.learner) for row in rows)), WIDEST_NAME)

    def line(name: str, groups: list[str], end: str) -> str:
        sizes = (max(len(label), len(names)) for label, names in units.items())
        padded = " ".join(map(str.ljust, groups, sizes))
        return f"{name[:width]:{width}}  {padded}  {end}"

    yield line("Unit", list(units), "Passed")
    for row in rows:
        signs = ["".join(SIGNS[row.marks.get(n)] for n in ns) for ns in units.values()]
        yield line(row.learner, signs, str(row.passes))
    yield "\n+ pass, x fail, . no answer. The columns are:"
    yield from (f"{label:>4}  {', '.join(names)}" for label, names in units.items())
