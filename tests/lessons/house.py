"""Which lessons a test is for."""

import re

import pytest

from minefield.course.units import all_units


def _each(units):
    return pytest.mark.parametrize("unit", units, ids=lambda unit: unit.name)


every_unit = _each(all_units())
# A teacher's own lessons must work, but need not follow the house style.
OUR_UNITS = [u for u in all_units() if re.fullmatch(r"p[1-4]|\d|1[0-6]", u.label)]
# First steps, builds, bug hunts and tests.
OUR_LESSONS_ALONE = [
    u for u in all_units() if u.is_alone and re.match(r"[sb][1-4]_|[ht][12]_", u.name)
]

house_style = _each(OUR_UNITS)
our_lessons_alone = _each(OUR_LESSONS_ALONE)
all_of_ours = _each(OUR_UNITS + OUR_LESSONS_ALONE)
