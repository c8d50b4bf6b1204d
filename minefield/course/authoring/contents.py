"""Where each lesson stands in the contents, and what it is called there."""

from minefield.course.authoring.reader import goal_of, lesson_of, title_of
from minefield.course.listings.module import read_module
from minefield.course.units import Unit, all_units, find_game_unit, game_units
from minefield.errors import MinefieldError
from minefield.words import tr

BEFORE_ALL = "0"


def main_path(units: list[Unit]) -> list[Unit]:
    """Return some units, each followed by the lessons that say they come after it."""
    places = {unit: _place(unit) for unit in all_units() if _is_placed(unit)}
    path = [lesson for lesson, place in places.items() if place is None]
    for unit in units:
        path += [unit, *(lesson for lesson, place in places.items() if place == unit)]
    return path


def extra_lessons() -> list[Unit]:
    """Return the lessons outside the game that ask for no place among the units."""
    return [unit for unit in all_units() if unit.is_alone and not _is_placed(unit)]


def in_order() -> list[Unit]:
    return main_path(game_units()) + extra_lessons()


def _is_placed(unit: Unit) -> bool:
    return unit.is_alone and "after" in goal_of(unit)


def _place(lesson: Unit) -> Unit | None:
    wanted = goal_of(lesson)["after"]
    try:
        return None if wanted == BEFORE_ALL else find_game_unit(wanted)
    except MinefieldError as error:
        raise next(lesson_of(lesson).find("goal")).refuse(f":after: {error}") from None


def number_of(unit: Unit) -> str:
    return unit.label.upper() if unit.is_project else unit.label


def entry_of(unit: Unit) -> str:
    """Return its line in a list of lessons, such as "5. Neighbours"."""
    return name_of(unit) if unit.is_alone else f"{number_of(unit)}. {title_of(unit)}"


def place_of(unit: Unit) -> str:
    if unit.is_alone:
        return goal_of(unit).get("label", tr("Lesson"))
    if unit.is_project:
        return tr("Project {number}", number=unit.label[1:])
    return tr("Unit {number}", number=unit.label)


def name_of(unit: Unit) -> str:
    """Return its name when it stands by itself, such as "Unit 5: Neighbours"."""
    if unit.is_alone and "label" not in goal_of(unit):
        return title_of(unit)
    return f"{place_of(unit)}: {title_of(unit)}"


def summary_of(unit: Unit) -> str:
    summary = "" if unit.is_alone else read_module(unit).summary
    return goal_of(unit).get("summary", summary)
