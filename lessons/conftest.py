"""Under pytest, a unit's tests check the reference."""

import pytest

from minefield.course.checks.subject import Subject
from minefield.course.checks.suite import task_tested_by
from minefield.course.checks.trying import trying
from minefield.course.seeding import seeded
from minefield.course.units import find_unit


@pytest.fixture
def game(request):
    task = task_tested_by(request.node.name, find_unit(request.path.parent.name))
    if task is None:
        pytest.fail("Name this test after a task in lesson.md: test_TASK_its_rule.")
    subject = Subject.reference(task)
    with seeded(request.node.name), trying(task):
        yield subject
    assert subject.evidence, "This test never calls or plays the game."
