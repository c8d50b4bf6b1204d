"""A lesson as a notebook. Stored notebooks call these two, so they are public."""

from pathlib import Path

from minefield.course.units import find_unit, last_unit
from minefield.displays.notebook.lesson import Lesson
from minefield.displays.notebook.store import open_store
from minefield.errors import MinefieldError

__all__ = ["play", "start"]

_started: list[Lesson] = []


async def start(unit: str | None = None, edition: str | None = None) -> None:
    """Make this notebook a unit's lesson. With no unit, it is the current folder's."""
    for lesson in _started:
        lesson.close()
    _started[:] = [Lesson(find_unit(unit or Path.cwd().name), await open_store())]
    _started[0].open(edition)


def play(finished: bool = False) -> None:
    """Play this unit's game, or the finished one, with the learner's functions."""
    if not _started:
        raise MinefieldError("Run the notebook's first cell, then this one again.")
    _started[0].play(last_unit() if finished else _started[0].unit)
