"""A learner's exported work: reading the file, and merging it with what is stored."""

import json
from dataclasses import dataclass, field
from typing import Any, TypedDict

from minefield.course.text import decode
from minefield.decoding import json_of
from minefield.errors import MinefieldError
from minefield.screen.frame import printable
from minefield.screen.memory import LARGEST_NUMBER

FORMAT = "minefield-work"
VERSION = 1
LARGEST_FILE = 10_000_000
MOST_RECORDS = 5000
LONGEST_NAME = 100
LATEST = 2**53  # A browser cannot keep a later time exactly.
USES = ("passed", "draft", "reference")


class Parts(TypedDict, total=False):
    draft: str  # of a task or a listing
    notebook: str  # the draft as a notebook's cell last had it
    passed: str | None  # a task's last code to pass
    use: str  # which of a task's USES goes into the game
    value: int  # of a number


class Record(Parts):
    kind: str
    name: str
    updated: float  # milliseconds since 1970


@dataclass(frozen=True)
class Work:
    learner: str
    records: list[Record]


@dataclass
class Merge:
    """What to store now, and the file's records that lost to newer stored ones."""

    store: list[Record] = field(default_factory=list)
    older: list[Record] = field(default_factory=list)


def read_work(data: bytes, filename: str) -> Work:
    if len(data) > LARGEST_FILE:
        raise MinefieldError(
            f"{filename} is over 10 MB, too large to be exported work."
        )
    text = decode(data, filename).strip()
    if not text:
        raise MinefieldError(f"{filename} is empty.")
    foreign = MinefieldError(
        f"{filename} is not a file of work exported from Minefield."
    )
    try:
        content = json_of(text)
    except ValueError as error:
        if FORMAT not in text:
            raise foreign from error
        cause = f": {error}"
        if isinstance(error, json.JSONDecodeError):
            cause = f" or cut short, at line {error.lineno}"
        raise MinefieldError(
            f"{filename} is damaged{cause}. Export it again."
        ) from error
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise foreign
    return _checked(content, filename)


def _checked(content: dict[str, Any], filename: str) -> Work:
    def damaged(cause: str) -> MinefieldError:
        return MinefieldError(f"{filename} is damaged: {cause}.")

    version, learner, records = map(content.get, ("version", "learner", "records"))
    if type(version) is not int or not 0 < version < 1_000_000:
        raise damaged("it has no version number")
    if version > VERSION:
        raise MinefieldError(
            f"{filename} comes from a newer Minefield (format {version}). "
            "Import it on the site that it came from."
        )
    if not isinstance(learner, str) or len(learner) > LONGEST_NAME:
        raise damaged(f"the learner's name must be up to {LONGEST_NAME} characters")
    if not isinstance(records, list) or len(records) > MOST_RECORDS:
        raise damaged(f"it must have a list of up to {MOST_RECORDS} records")
    clean: dict[tuple[str, str], Record] = {}
    for number, found in enumerate(records, start=1):
        record = _record(found)
        if record is None:
            raise damaged(f"record {number} has a missing or wrong part")
        if _key(record) in clean:
            raise damaged(f"it has {printable(record['name'])} twice")
        clean[_key(record)] = record
    return Work(learner.strip(), list(clean.values()))


def _record(found: object) -> Record | None:
    match found:
        case {"updated": bool()} | {"kind": "number", "value": bool()}:
            return None
        case {
            "kind": str(kind),
            "name": str(name),
            "updated": int() | float() as updated,
        }:
            if len(name) > LONGEST_NAME or not 0 <= updated <= LATEST:
                return None
            start: Record = {"kind": kind, "name": name, "updated": updated}
        case _:
            return None
    match found:
        case {"kind": "task", "draft": str(draft), **rest}:
            passed, use = rest.get("passed", 0), rest.get("use", "passed")
            if not isinstance(passed, str | None):
                return None
            task = start | {"draft": draft, "passed": passed, "use": str(use)}
            return task if use in USES else None
        case {"kind": "listing", "draft": str(draft)}:
            return start | {"draft": draft}
        case {"kind": "number", "value": int(value)} if abs(value) <= LARGEST_NUMBER:
            return start | {"value": value}
    return None


def merge(stored: list[Record], incoming: list[Record]) -> Merge:
    """Let the newer of each pair win, but never lose the only answer that passed."""
    result = Merge()
    by_key = {_key(record): record for record in stored}
    for theirs in incoming:
        ours = by_key.get(_key(theirs))
        if ours is None:
            result.store.append(theirs)
        elif _content(ours) != _content(theirs):
            theirs = _keeping_pass(theirs, ours)
            if theirs["updated"] > ours["updated"]:
                result.store.append(theirs)
                continue
            if (kept := _keeping_pass(ours, theirs)) != ours:
                result.store.append(kept)
            if _content(kept) != _content(theirs):
                result.older.append(theirs)
    return result


def _keeping_pass(record: Record, other: Record) -> Record:
    if not record.get("passed") and other.get("passed"):
        return record | {"passed": other["passed"]}
    return record


def _key(record: Record) -> tuple[str, str]:
    return record["kind"], record["name"]


def _content(record: Record) -> list[object]:
    return [record.get(part) for part in ("draft", "passed", "value")]
