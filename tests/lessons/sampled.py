"""The lessons that CI has time to take through a browser. The rest are thorough."""

import pytest

from minefield.course.units import all_units

THOROUGH = pytest.mark.thorough
# Between them, these have every kind of task and of live part.
SAMPLED = {
    *("s2_choices", "u01_screen", "u05_neighbours", "h1_find_the_place"),
    *("b2_hidden_word", "t1_cinema", "u16_complete", "b4_own_game"),
}

some_lessons_in_ci = pytest.mark.parametrize(
    "unit",
    [
        pytest.param(unit, id=unit.name, marks=[THOROUGH] * (unit.name not in SAMPLED))
        for unit in all_units()
    ],
)
