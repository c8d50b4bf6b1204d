"""Words that a lesson's page and its notebook share."""

from collections.abc import Mapping

from minefield.course.tasks import Kind
from minefield.course.units import Unit, last_unit

KINDS = {
    Kind.EXERCISE: "Exercise",
    Kind.PRACTICE: "Practice",
    Kind.BUG_HUNT: "Bug hunt",
    Kind.WIRING: "Wire it up",
}


def place_of(unit: Unit, goal_options: Mapping[str, str]) -> str:
    place = f"Unit {unit.label} of {last_unit().label}"
    if unit.is_project:
        place = f"Project {unit.label.lstrip('p')}"
    minutes = goal_options.get("minutes")
    return f"{place} \N{MIDDLE DOT} about {minutes} minutes" if minutes else place
