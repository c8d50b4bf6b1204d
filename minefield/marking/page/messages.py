"""What marker.py answers. Every string may be a learner's, so none is ever markup."""

from dataclasses import dataclass
from typing import TypedDict

from minefield.marking.book import Book
from minefield.marking.room import Room
from minefield.marking.roster import Pupil
from minefield.marking.rows import Attempt, Row


class Chosen(TypedDict):
    place: int
    trouble: str


class Choice(TypedDict):
    chosen: list[Chosen]
    refusal: str


class Encoded(TypedDict):
    """An upload, with its content in base 64."""

    path: str
    data: str
    trouble: str


class ClassList(TypedDict):
    pupils: list[Pupil]
    refusal: str


class Unlocked(TypedDict):
    folder: str
    refusal: str


@dataclass(frozen=True)
class Marked:
    row: Row
    attempts: list[Attempt]


class Summary(TypedDict):
    book: Book
    room: Room | None
    # The platforms that a sheet can be saved for.
    gradebooks: list[str]
