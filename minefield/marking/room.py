"""The room during a lesson: where each pupil is, who is stuck, and on what."""

from collections.abc import Sequence
from dataclasses import dataclass

from minefield.marking.answers import marked_tasks
from minefield.marking.book import (
    Book,
    Lesson,
    Mistake,
    common_mistakes,
    place_of,
    sort_key,
)
from minefield.marking.rows import PASS, Fault, Row

STUCK, WORKING, PASSED, AWAY = "stuck", "working", "passed", "away"
# Stuck is this many failed checks, or some trouble and then this many quiet minutes.
MANY_FAILURES = 3
QUIET_MINUTES = 5
AWAY_MINUTES = 45


@dataclass(frozen=True)
class Desk:
    name: str
    # The file that changed last, and the task that was touched last in it.
    file: str
    state: str
    task: str = ""
    title: str = ""
    failures: int = 0
    hints: int = 0
    quiet: int = 0
    mistake: str = ""


@dataclass(frozen=True)
class Room:
    # Those who are stuck come first.
    desks: list[Desk]
    # The one that the most pupils are making, if more than one is.
    mistake: Mistake | None


def room_of(
    book: Book, rows: Sequence[Row], quiet: dict[str, int], lessons: list[Lesson]
) -> Room:
    """``quiet`` has the minutes since each watched file changed, by its id."""
    watched = {row.facts.id: row for row in rows if row.facts.id in quiet}
    # A file that is still to be matched has a pupil behind it, who may be stuck.
    asked = {question.subject for question in book.questions}
    seats = [(line.pupil.name, line.files) for line in book.lines]
    seats += [
        (f.learner, [f.id]) for f in book.files if f.subject in asked and not f.pupil
    ]
    desks, faults = [], list[tuple[str, Fault]]()
    for name, files in seats:
        theirs = [watched[id] for id in files if id in watched]
        row = min(theirs, key=lambda row: quiet[row.facts.id], default=None)
        if row is None:
            desks.append(Desk(name, "", AWAY))
        elif row.facts.is_readable:
            desks.append(_desk(name, row, quiet[row.facts.id], lessons))
            if row.last_fault and desks[-1].mistake:
                faults.append((name, row.last_fault))
    desks.sort(key=lambda desk: (desk.state != STUCK, sort_key(desk.name)))
    shared = [m for m in common_mistakes(faults, lessons) if len(m.learners) > 1]
    return Room(desks, shared[0] if shared else None)


def _desk(name: str, row: Row, quiet: int, lessons: list[Lesson]) -> Desk:
    effort, fault = row.facts.effort, row.last_fault
    task = marked_tasks().get(effort.task) if effort else None
    if not (effort and task) or quiet >= AWAY_MINUTES:
        return Desk(name, row.facts.id, AWAY, quiet=quiet)
    has_stopped = quiet >= QUIET_MINUTES and (effort.failures or effort.hints)
    state = STUCK if effort.failures >= MANY_FAILURES or has_stopped else WORKING
    if row.marks.get(task.name) == PASS:
        state, fault = PASSED, None
    mistake = fault.cause or fault.advice if fault else ""
    where = task.name, place_of(task, lessons)
    counts = effort.failures, effort.hints, quiet
    return Desk(name, row.facts.id, state, *where, *counts, mistake)
