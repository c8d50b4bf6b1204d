"""What a notebook's kernel and its scripts say to each other."""

from collections.abc import Awaitable, Callable
from typing import NotRequired, Protocol, TypedDict

from minefield.course.work import Change, Record
from minefield.displays.html.updates import Sound, Talk, Update


class Bridge(Protocol):
    """The lesson pages' store, as ``kernel.js`` offers it."""

    def editions(self) -> dict[str, str]: ...
    def learner(self) -> str: ...
    def trouble(self) -> str: ...
    def records(self) -> list[Record]: ...
    def update(self, kind: str, name: str, parts: Change) -> None: ...


class Site(Protocol):
    """The module ``minefield_site``, which notebook-python.js gives the kernel."""

    def root(self) -> str: ...
    def unit(self) -> Awaitable[str]: ...
    def connect(self) -> Awaitable[Callable[[str, str], str]]: ...


class Shown(TypedDict):
    """A widget's state: a running game, a conversation, or only some notes."""

    update: NotRequired[Update | None]
    talk: NotRequired[Talk | None]
    html: NotRequired[str]
    notes: NotRequired[list[Sound]]
    # This makes every update a change, so that every event is answered.
    count: int
