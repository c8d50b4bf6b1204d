"""Read one handed-in file: the answers in it, and what it says of itself.

Nothing is run.
"""

import zlib
from dataclasses import dataclass, field, replace

from minefield.course.tasks import all_tasks
from minefield.course.text import decode, plain_lines
from minefield.course.work import Record, Work, read_work
from minefield.decoding import json_of
from minefield.errors import MinefieldError
from minefield.marking.answers import (
    Answer,
    Origin,
    answer_to,
    is_attempt,
    marked_tasks,
    written_lines,
)
from minefield.marking.names import one_line
from minefield.marking.notebooks import answers_in_cells, cells_of, tasks_named
from minefield.marking.pasted import cells_in_script, plain_python
from minefield.marking.programs import attempts_in, own_part_of_game, program_named
from minefield.marking.python_files import answers_in
from minefield.marking.uploads import Upload

LONGEST_PROGRAM = 200_000
MOST_LINES = 5000
THIS = "This file"


@dataclass(frozen=True)
class Effort:
    """The task that a learner touched last, and what it has cost them."""

    task: str
    failures: int
    hints: int


@dataclass(frozen=True)
class Facts:
    """What is known of a file, apart from its answers."""

    # The same only for the same path and content.
    id: str = ""
    is_readable: bool = True
    # An export's: the name that was typed, its random ids, and its latest change.
    typed: str = ""
    owners: list[str] = field(default_factory=list)
    updated: float = 0
    effort: Effort | None = None


@dataclass(frozen=True)
class Submission:
    file: str
    # A task's newest attempt comes before its others.
    answers: list[Answer] = field(default_factory=list)
    note: str = ""
    facts: Facts = field(default_factory=Facts)


def read_submission(upload: Upload, is_live: bool = False) -> Submission:
    """During a lesson, the code that was last checked is wanted too."""
    path = one_line(upload.path)
    try:
        answers, note, facts = _read(upload, is_live)
    except MinefieldError as error:
        answers, note, facts = [], str(error), Facts(is_readable=False)
    order = {name: place for place, name in enumerate(marked_tasks())}
    answers.sort(key=lambda answer: order[answer.task])
    content = f"{path} {len(upload.data)} {zlib.crc32(upload.data):x}"
    return Submission(path, answers, note, replace(facts, id=content))


def _read(upload: Upload, is_live: bool) -> tuple[list[Answer], str, Facts]:
    """The content says what a file is, since files get renamed on their way."""
    if upload.trouble:
        raise MinefieldError(upload.trouble)
    text = decode(upload.data, THIS)
    if not text.strip():
        raise MinefieldError(f"{THIS} is empty.")
    name, start = upload.path.lower(), text.lstrip()[:2]
    is_json = start[0] == "{" or name.endswith((".json", ".ipynb"))
    if start == "{\\" or not is_json:
        return *_from_program(plain_python(text), upload.path), Facts()
    if (cells := _cells(text)) is not None:
        return *_from_cells(cells), Facts()
    if name.endswith(".ipynb") and '"records"' not in text:
        raise MinefieldError(
            "This notebook is damaged or cut short. Download it again."
        )
    return _from_work(read_work(upload.data, "This"), is_live)


def _cells(text: str) -> list[str] | None:
    if '"cells"' not in text:
        return None
    try:
        return cells_of(json_of(text))
    except ValueError:
        return None


def _from_cells(cells: list[str]) -> tuple[list[Answer], str]:
    _limit("".join(cell for cell in cells if not cell.startswith("%%listing")))
    answers = answers_in_cells(cells)
    return answers, _note("notebook", answers, tasks_named(cells))


def _from_program(text: str, path: str) -> tuple[list[Answer], str]:
    if cells := cells_in_script(text):
        return _from_cells(cells)
    _limit(text)
    if task := program_named(path):
        is_tried = is_attempt(task, text)
        answers = [answer_to(task, text, Origin.FILE)] * is_tried
    elif game := own_part_of_game(text):
        return game
    elif not (answers := attempts_in(text)) and not answers_in(text):
        raise MinefieldError(
            f"{THIS} defines none of the course's exercises, so none of it was run. "
            "A whole program is marked if its file has the task's name."
        )
    return answers, "" if answers else f"{THIS} has only the code that was given."


def _limit(code: str) -> None:
    if len(code) > LONGEST_PROGRAM or len(written_lines(code)) > MOST_LINES:
        raise MinefieldError(
            f"{THIS} has too much code to mark: "
            f"over {LONGEST_PROGRAM:,} characters or {MOST_LINES:,} lines."
        )


def _from_work(work: Work, is_live: bool) -> tuple[list[Answer], str, Facts]:
    tasks = marked_tasks()
    unmarked = {task.name for task in all_tasks()} - tasks.keys()
    records = [r for r in work.records if r["kind"] == "task"]
    known = [record for record in records if record["name"] in tasks]
    latest = max(known, key=lambda record: record["updated"], default=None)
    answers = [
        answer_to(tasks[record["name"]], code, origin)
        for record in known
        for code, origin in _codes(record, is_live and record is latest)
        if is_attempt(tasks[record["name"]], code)
    ]
    named = [record["name"] for record in records if record["name"] not in unmarked]
    facts = Facts(typed=one_line(work.learner), owners=work.owners)
    if latest:
        counts = latest.get("failures", 0), latest.get("hints", 0)
        effort = Effort(latest["name"], *counts)
        facts = replace(facts, updated=latest["updated"], effort=effort)
    return answers, f"{work.skipped} {_note('export', answers, named)}".strip(), facts


def _codes(record: Record, is_current: bool) -> list[tuple[str, Origin]]:
    # The same code in both places is run once.
    codes = {
        ""
        if record.get("blank")
        else plain_lines(record.get("draft", "")): Origin.DRAFT,
        plain_lines(record.get("passed") or ""): Origin.PASSED,
    }
    # A draft that is still being typed says little about what is wrong.
    checked = [v["code"] for v in record.get("history", []) if v["why"] == "checked"]
    is_wanted = is_current and not record.get("passed")
    last = [(plain_lines(code), Origin.CHECKED) for code in checked[:is_wanted]]
    return [*codes.items(), *last]


def _note(kind: str, answers: list[Answer], named: list[str]) -> str:
    if unknown := [name for name in named if name not in marked_tasks()]:
        more = f" and {len(unknown) - 5} more" * (len(unknown) > 5)
        names = ", ".join(one_line(name)[:40] for name in unknown[:5])
        return f"Not in this course, so not marked: {names}{more}."
    return "" if answers else f"This {kind} has no answers in it."
