"""Which lessons a test is for."""

import re

import pytest

from minefield.course.units import all_units

every_unit = pytest.mark.parametrize("unit", all_units(), ids=lambda unit: unit.name)
# A teacher's own units must work, but need not follow the house style.
house_style = pytest.mark.parametrize(
    "unit",
    [unit for unit in all_units() if re.fullmatch(r"p[1-4]|\d|1[0-6]", unit.label)],
    ids=lambda unit: unit.name,
)
