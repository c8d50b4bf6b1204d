"""Give this Python a sealed test's key. None is ever taken from a hand-in."""

from minefield.course.keys import add_key
from minefield.course.units import Unit
from minefield.marking.answers import marked_tasks
from minefield.marking.programs import tasks_by_part


def unlock(data: bytes, filename: str) -> Unit:
    unit = add_key(data, filename)
    marked_tasks.cache_clear()
    tasks_by_part.cache_clear()
    return unit
