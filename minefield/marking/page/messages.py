"""What marker.py answers. Every string may be a learner's, so none is ever markup."""

from typing import TypedDict

from minefield.marking.sheet import Mistake, Row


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


class Attempt(TypedDict):
    task: str
    label: str
    code: str
    passed: bool
    text: str
    printed: str


class Marked(TypedDict):
    row: Row
    passes: int
    attempts: list[Attempt]


class Column(TypedDict):
    task: str
    unit: str


class Summary(TypedDict):
    order: list[int]
    columns: list[Column]
    mistakes: list[Mistake]
    csv: str
