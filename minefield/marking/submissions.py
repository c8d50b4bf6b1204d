"""Read one handed-in file: whose it is, and the answers in it. Nothing is run."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from minefield.course.text import decode, plain_lines
from minefield.course.work import Work, read_work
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
from minefield.marking.notebooks import answers_in_cells, code_cells, tasks_named
from minefield.marking.python_files import answers_in
from minefield.marking.uploads import Upload
from minefield.screen.frame import printable

LONGEST_PROGRAM = 200_000
MOST_LINES = 5000
THIS = "This file"
MOODLE = re.compile(r"(?:^|/)([^/]+?)_\d+_assignsubmission_")
# Names that the course gives to everyone's downloads, or that say nothing.
NAMELESS = re.compile(
    r"(minefield-work|my_game|my_minefield|lesson|untitled\d*|work|main|answers"
    r"|[up]\d+[a-z]?_\w+|\.*)( ?\(\d+\))?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Submission:
    file: str
    learner: str
    # A task's newest attempt comes before its others.
    answers: list[Answer] = field(default_factory=list)
    note: str = ""


def read_submission(upload: Upload) -> Submission:
    path = _one_line(upload.path)
    try:
        learner, answers, note = _read(upload)
    except MinefieldError as error:
        learner, answers, note = "", [], str(error)
    order = {name: place for place, name in enumerate(marked_tasks())}
    answers.sort(key=lambda answer: order[answer.task])
    return Submission(path, _one_line(learner) or _owner(path), answers, note)


def _read(upload: Upload) -> tuple[str, list[Answer], str]:
    """The content says what a file is, since files get renamed on their way."""
    if upload.trouble:
        raise MinefieldError(upload.trouble)
    text = decode(upload.data, THIS)
    if not text.strip():
        raise MinefieldError(f"{THIS} is empty.")
    name = upload.path.lower()
    if not (text.lstrip().startswith("{") or name.endswith((".json", ".ipynb"))):
        return "", *_from_program(text)
    if (cells := _cells(text)) is not None:
        _limit("".join(cell for cell in cells if not cell.startswith("%%listing")))
        answers = answers_in_cells(cells)
        return "", answers, _note("notebook", answers, tasks_named(cells))
    if name.endswith(".ipynb") and '"records"' not in text:
        raise MinefieldError(
            "This notebook is damaged or cut short. Download it again."
        )
    work = read_work(upload.data, "This")
    return work.learner, *_from_work(work)


def _cells(text: str) -> list[str] | None:
    try:
        cells = json_of(text)["cells"]
    except (ValueError, TypeError, KeyError):
        return None
    return list(code_cells(cells)) if isinstance(cells, list) else None


def _from_program(text: str) -> tuple[list[Answer], str]:
    _limit(text)
    answers = answers_in(text)
    if not answers:
        raise MinefieldError(
            f"{THIS} defines none of the course's exercises, so none of it was run."
        )
    given = sum(map(_is_the_courses, answers))
    if given and re.search(r"(?m)^class Game\b", text):
        return answers, (
            "This is a whole game, which comes with the course's own answers: "
            f"{given} of its {len(answers)} are those, word for word."
        )
    return answers, ""


def _is_the_courses(answer: Answer) -> bool:
    solution = written_lines(marked_tasks()[answer.task].solution)
    return "\n".join(solution) in "\n".join(written_lines(answer.code))


def _limit(code: str) -> None:
    if len(code) > LONGEST_PROGRAM or len(written_lines(code)) > MOST_LINES:
        raise MinefieldError(
            f"{THIS} has too much code to mark: "
            f"over {LONGEST_PROGRAM:,} characters or {MOST_LINES:,} lines."
        )


def _from_work(work: Work) -> tuple[list[Answer], str]:
    records = {r["name"]: r for r in work.records if r["kind"] == "task"}
    answers = []
    for name, record in records.items():
        if (task := marked_tasks().get(name)) is None:
            continue
        # The same code in both places is run once.
        origins = {
            plain_lines(record.get("draft", "")): Origin.DRAFT,
            plain_lines(record.get("passed") or ""): Origin.PASSED,
        }
        answers += [
            answer_to(task, code, origin)
            for code, origin in origins.items()
            if is_attempt(task, code)
        ]
    return answers, f"{work.skipped} {_note('export', answers, list(records))}".strip()


def _note(kind: str, answers: list[Answer], named: list[str]) -> str:
    if unknown := [name for name in named if name not in marked_tasks()]:
        more = f" and {len(unknown) - 5} more" * (len(unknown) > 5)
        names = ", ".join(_one_line(name)[:40] for name in unknown[:5])
        return f"Not in this course, so not marked: {names}{more}."
    return "" if answers else f"This {kind} has no answers in it."


def _owner(path: str) -> str:
    """Guess a learner's name from the nearest part of the path that could be one."""
    if moodle := MOODLE.search(path):
        return moodle[1]
    file = PurePosixPath(path)
    folders = reversed(path.split("/")[:-1])
    names = [file.stem, *(re.sub(r"(?i)\.zip$", "", folder) for folder in folders)]
    name = next((name for name in names if not NAMELESS.fullmatch(name)), file.stem)
    return name.removeprefix("minefield-")


def _one_line(text: str) -> str:
    return printable(unicodedata.normalize("NFC", text)).strip()
