"""The marks that one file earns."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from minefield.marking.answers import Answer, Origin, can_be_checked, marked_tasks
from minefield.marking.names import one_line
from minefield.marking.outcomes import LONGEST_TEXT, Outcome
from minefield.marking.submissions import Facts, Submission

PASS, FAIL = "pass", "fail"
# A written answer waits for the teacher, and a sealed one for its lesson's key.
UNMARKED, SEALED = "unmarked", "needs the key"
LONGEST_CHOICE = 200


@dataclass(frozen=True)
class Fault:
    """What is wrong with an answer: a sentence, and its cause if that was proved."""

    task: str
    advice: str
    cause: str = ""


@dataclass(frozen=True)
class Row:
    file: str
    # By task, for those that were tried.
    marks: dict[str, str]
    note: str = ""
    facts: Facts = field(default_factory=Facts)
    faults: list[Fault] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)
    # During a lesson, what their last check found.
    last_fault: Fault | None = None


@dataclass(frozen=True)
class Attempt:
    task: str
    label: str
    code: str
    mark: str
    text: str
    printed: str


def attempts_of(submission: Submission, outcomes: Sequence[Outcome]) -> list[Attempt]:
    return [
        Attempt(a.task, a.label, a.code, _mark(a, o), o.text, o.printed)
        for a, o in zip(submission.answers, outcomes, strict=True)
    ]


def row_of(submission: Submission, outcomes: Sequence[Outcome]) -> Row:
    """A task is passed if any attempt at it passes now."""
    found = list(zip(submission.answers, outcomes, strict=True))
    results = [(a, o) for a, o in found if a.origin != Origin.CHECKED]
    marks = {answer.task: _mark(answer, outcome) for answer, outcome in results}
    marks |= {a.task: PASS for a, outcome in results if _mark(a, outcome) == PASS}
    faults: dict[str, Fault] = {}
    written: dict[str, str] = {}
    notes = [submission.note]
    for answer, outcome in results:
        if outcome.runaway:
            notes.append(f"{answer.task} {outcome.runaway}.")
        if marks[answer.task] == UNMARKED:
            written.setdefault(answer.task, answer.code.strip()[:LONGEST_TEXT])
        if marks[answer.task] == FAIL:
            faults.setdefault(answer.task, _fault(answer, outcome))
            if answer.origin == Origin.PASSED:
                notes.append(f"The file says that {answer.task} passed, but it fails.")
    last = (_fault(a, o) for a, o in found if a.origin == Origin.CHECKED and o.advice)
    note = " ".join(dict.fromkeys(filter(None, notes)))
    return Row(
        submission.file,
        marks,
        note,
        submission.facts,
        list(faults.values()),
        written,
        next(last, None),
    )


def _mark(answer: Answer, outcome: Outcome) -> str:
    task = marked_tasks()[answer.task]
    if task.traits.is_written:
        return UNMARKED
    if not can_be_checked(task):
        return SEALED
    return PASS if outcome.passed else FAIL


def _fault(answer: Answer, outcome: Outcome) -> Fault:
    cause = outcome.cause
    if not marked_tasks()[answer.task].traits.is_code:
        cause = f"They chose: {one_line(answer.code)[:LONGEST_CHOICE]}"
    return Fault(answer.task, outcome.advice, cause)
