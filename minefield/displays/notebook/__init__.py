"""A lesson as a notebook. Stored notebooks call `start` and `play`: both are public."""

from contextlib import suppress
from pathlib import Path

from minefield.course.units import find_unit, last_unit
from minefield.displays.notebook.lesson import Lesson
from minefield.displays.notebook.store import open_store, unit_in_front
from minefield.errors import MinefieldError
from minefield.words import ENGLISH, language, tr

__all__ = ["play", "start"]

_started: list[Lesson] = []


async def start(
    unit: str | None = None, edition: str | None = None, written_in: str = ENGLISH
) -> None:
    """Make this notebook a unit's lesson. With no unit, it is the current folder's."""
    lesson = await _open(unit or Path.cwd().name)
    # Each language has its own editions, so another's says nothing of a notebook's age.
    lesson.greet(edition if written_in == language() else None)


def play(finished: bool = False) -> None:
    """Play this unit's game, or the finished one, with the learner's functions."""
    if not _started:
        raise MinefieldError(tr("Run the notebook's first cell, then this one again."))
    _started[0].play(last_unit() if finished else _started[0].unit)


async def before_cell(lines: list[str]) -> list[str]:
    """JupyterLite's kernel calls this, so that any cell can be run first."""
    if not _started and (unit := await unit_in_front()):
        # A notebook of a unit that has gone is still a notebook.
        with suppress(MinefieldError):
            await _open(unit)
    return lines


async def _open(name: str) -> Lesson:
    unit, store = find_unit(name), await open_store()
    if _started and _started[0].unit == unit:
        _started[0].store = store
    else:
        for lesson in _started:
            lesson.close()
        _started[:] = [Lesson(unit, store, {"play": play, "start": start})]
    return _started[0]
