"""What the lessons are called. The browser has no lesson to read, so it is told."""

import re
from collections.abc import Iterable

from minefield.course.authoring import contents
from minefield.course.tasks import marked_in
from minefield.course.units import Unit, all_units, find_unit
from minefield.errors import MinefieldError
from minefield.marking.book import Lesson


def lessons_of(units: Iterable[Unit]) -> list[Lesson]:
    return [
        Lesson(unit.name, _short(unit), contents.name_of(unit))
        for unit in units
        if marked_in(unit)
    ]


def _short(unit: Unit) -> str:
    """A lesson with no label has only its title."""
    name, place = contents.name_of(unit), contents.place_of(unit)
    return place if name.startswith(f"{place}: ") else name


def chosen_in(text: str) -> list[str]:
    """Return the folders that a text such as "1-4, 9, p1" names."""
    units, chosen = all_units(), list[str]()
    for item in re.sub(r"\s*[-\u2013]\s*", "-", text).replace(",", " ").split():
        span = re.fullmatch(r"(?i)(p?\d+[a-z]?)-(p?\d+[a-z]?)", item)
        ends = span.groups() if span else (item, item)
        first, last = (units.index(find_unit(end)) for end in ends)
        if first > last:
            raise MinefieldError(
                f"the units {item} are backwards. Put the first first."
            )
        chosen += [unit.name for unit in units[first : last + 1]]
    if not chosen:
        raise MinefieldError("--units needs some units, such as 1-4,9.")
    return chosen
