"""A learner's records, and reading the file that they are exported in.

Writing the file and merging records are in displays/web/js/work, as they must work
with no Python.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypedDict, cast

from minefield.course.text import decode
from minefield.decoding import json_of
from minefield.errors import MinefieldError
from minefield.screen.frame import printable
from minefield.screen.memory import LARGEST_NUMBER
from minefield.words import tr, trn

FORMAT = "minefield-work"
VERSION = 2
LARGEST_FILE = 10_000_000
MOST_RECORDS = 5000
LONGEST_NAME = 100
MOST_NAMED = 5
LATEST = 2**53  # A browser cannot keep a later time exactly.
USES = ("passed", "draft", "reference")
MARK = re.compile(r"\w{1,40}:\d{1,15}", re.ASCII)


class Parts(TypedDict, total=False):
    draft: str  # the code in an editor, or the answer that was chosen
    blank: bool  # the draft is only the starting code
    basis: str  # what a listing's draft is an edit of; see own_game/changes.py
    notebook: str  # the draft as a notebook's cell last had it
    notebooks: dict[str, str]  # the same, for each language but English
    passed: str | None  # the last draft to pass
    use: str  # which of a task's USES goes into the game
    value: int  # of a number
    checks: int
    failures: int  # the checks that did not pass
    hints: int  # how many have been opened
    title: str  # what a learner calls a program of their own, whose name is an id
    deleted: bool  # a program or a file, which is kept so that it can come back
    solutions: int  # 1 if the solution was opened before the task was passed
    clash: bool  # two drafts met, and the learner has not looked yet


class Change(Parts, total=False):
    because: str  # what is replacing the draft, which is then kept as a version
    checked: str  # code that was checked, which is counted and kept


class Version(TypedDict):
    code: str
    why: str  # "passed", "checked", or what replaced it
    order: int
    time: float  # only for showing, since a device's clock may be wrong


class Past(TypedDict, total=False):
    """Version 1 has none of this. See descent.js for the marks."""

    written: str  # the mark of the change that made the draft or the value
    descent: list[str]
    history: list[Version]


class Record(Parts, Past):
    kind: str
    name: str
    updated: float  # milliseconds since 1970


@dataclass(frozen=True)
class Work:
    learner: str
    # Random ids, which tell one learner from another of the same name.
    owners: list[str]
    records: list[Record]
    # A sentence that names any records which could not be read.
    skipped: str


def read_work(data: bytes, filename: str) -> Work:
    if len(data) > LARGEST_FILE:
        raise MinefieldError(
            tr("{file} is over 10 MB, too large to be exported work.", file=filename)
        )
    text = decode(data, filename).strip()
    if not text:
        raise MinefieldError(tr("{file} is empty.", file=filename))
    foreign = MinefieldError(
        tr("{file} is not a file of work exported from Minefield.", file=filename)
    )
    try:
        content = json_of(text)
    except ValueError as error:
        if FORMAT not in text:
            raise foreign from error
        if isinstance(error, json.JSONDecodeError):
            words = tr(
                "{file} is damaged or cut short, at line {line}. Export it again.",
                file=filename,
                line=error.lineno,
            )
        else:
            words = tr(
                "{file} is damaged: {cause}. Export it again.",
                file=filename,
                cause=error,
            )
        raise MinefieldError(words) from error
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise foreign
    return _checked(content, filename)


def _checked(content: dict[str, Any], filename: str) -> Work:
    def damaged(words: str, most: int = 0) -> MinefieldError:
        return MinefieldError(words.format(file=filename, most=most))

    version, learner, records = map(content.get, ("version", "learner", "records"))
    if type(version) is not int or not 0 < version < 1_000_000:
        raise damaged(tr("{file} is damaged: it has no version number."))
    if version > VERSION:
        raise MinefieldError(
            tr(
                "{file} comes from a newer Minefield (format {version}). Import it on "
                "the site that it came from.",
                file=filename,
                version=version,
            )
        )
    if not isinstance(learner, str) or len(learner) > LONGEST_NAME:
        raise damaged(
            tr(
                "{file} is damaged: the learner's name must be up to {most} characters."
            ),
            LONGEST_NAME,
        )
    if not isinstance(records, list) or len(records) > MOST_RECORDS:
        raise damaged(
            tr("{file} is damaged: it must have a list of up to {most} records."),
            MOST_RECORDS,
        )
    owners = content.get("owners", [])
    if not _each(_is_name)(owners):
        raise damaged(tr("{file} is damaged: it does not say whose it is."))
    clean: dict[tuple[str, str], Record] = {}
    skipped = []
    for number, found in enumerate(records, start=1):
        record = _record(found, version)
        if record and (record["kind"], record["name"]) not in clean:
            clean[record["kind"], record["name"]] = record
        else:
            skipped.append(_label(found, number))
    if skipped and not clean:
        raise damaged(tr("{file} is damaged: none of its records can be read."))
    return Work(learner.strip(), owners, list(clean.values()), _left_out(skipped))


def _label(found: object, number: int) -> str:
    # Translators: one saved thing in a file of exported work.
    label = tr("record {number}", number=number)
    match found:
        case {"name": str(name)} if name:
            return f"{label} ({printable(name)[:40]})"
    return label


def _left_out(labels: list[str]) -> str:
    records = ", ".join(labels[:MOST_NAMED])
    if len(labels) > MOST_NAMED:
        return trn(
            "Damaged or repeated, so left out: {records} and {n} more.",
            "Damaged or repeated, so left out: {records} and {n} more.",
            len(labels) - MOST_NAMED,
            records=records,
        )
    return (
        tr("Damaged or repeated, so left out: {records}.", records=records)
        if labels
        else ""
    )


def _record(found: object, version: int) -> Record | None:
    match found:
        case {"kind": str(kind), "name": _, "updated": _} if kind in _NEEDED[version]:
            given = cast(dict[str, object], found)
        case _:
            return None
    parts = {part: given[part] for part in _RULES if part in given}
    is_whole = all(part in parts for part in _NEEDED[version][kind])
    # A part with a damaged name would otherwise be lost with nothing said.
    is_known = version == 1 or len(parts) == len(given)
    is_right = all(_RULES[part](value) for part, value in parts.items())
    return cast(Record, parts) if is_whole and is_known and is_right else None


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_name(value: object) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_NAME


def _is_mark(value: object) -> bool:
    return isinstance(value, str) and bool(MARK.fullmatch(value))


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= LARGEST_NUMBER


def _is_time(value: object) -> bool:
    return (type(value) is int or type(value) is float) and 0 <= value <= LATEST


def _is_version(value: object) -> bool:
    match value:
        case {"code": str(), "why": why, "order": order, "time": time, **rest}:
            return _is_name(why) and _is_count(order) and _is_time(time) and not rest
    return False


def _each(rule: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda values: isinstance(values, list) and all(map(rule, values))


_RULES: dict[str, Callable[[object], bool]] = {
    "kind": _is_name,
    "name": _is_name,
    "updated": _is_time,
    "draft": _is_text,
    "basis": _is_text,
    "blank": _is_flag,
    "passed": lambda code: code is None or _is_text(code),
    "use": lambda use: use in USES,
    "value": lambda number: type(number) is int and abs(number) <= LARGEST_NUMBER,
    "checks": _is_count,
    "failures": _is_count,
    "hints": _is_count,
    "solutions": _is_count,
    "title": _is_name,
    "deleted": _is_flag,
    "clash": _is_flag,
    "written": _is_mark,
    "descent": _each(_is_mark),
    "history": _each(_is_version),
}
# The kinds of record in each version of the file, and the parts that each must have.
_NEEDED = {
    1: {"task": ["draft", "passed"], "listing": ["draft"], "number": ["value"]},
    2: {
        "task": ["descent"],
        "listing": ["descent"],
        "number": ["descent", "value"],
        "prediction": ["descent", "draft"],
        # A task or a prediction done again. Its name ends with a colon and its round.
        "review": ["descent"],
        "switch": ["descent", "draft"],
        "program": ["descent", "title"],
        # Its name is its program's id, a slash, and its own name.
        "file": ["descent", "draft"],
    },
}
