"""The questions that open a unit, and the tasks in which a learner writes tests."""

from collections import Counter

import pytest

from minefield.course.authoring.finding import block_of
from minefield.course.authoring.reader import lesson_of
from minefield.course.checks.checker import check
from minefield.course.kinds import Kind
from minefield.course.tasks import tasks_of
from minefield.site import results
from tests.lessons.house import OUR_UNITS, house_style

TASKS = [task for unit in OUR_UNITS for task in tasks_of(unit).values()]
RECALLS = [task for task in TASKS if task.kind is Kind.RECALL]
TESTING = [task for task in TASKS if task.traits.is_testing]


def as_printed(choice):
    return choice.replace("`, then `", " ").strip("`")


@house_style
def test_from_the_third_a_unit_opens_by_recalling_the_last_and_an_older_one(unit):
    if unit.is_project or int(unit.label) < 3:
        return
    blocks = [block.name for block in lesson_of(unit).children if block.name]
    assert blocks[blocks.index("goal") + 1] == "recalls"
    back = [int(unit.label) - int(t.link) for t in RECALLS if t.unit == unit]
    assert len(back) in (2, 3)
    assert min(back) == 1 < max(back)


@house_style
def test_the_right_choice_of_a_recall_is_what_its_code_prints(unit):
    for task in tasks_of(unit).values():
        if task in RECALLS and (code := block_of(task).code("code-block")):
            choices = task.starter.splitlines()
            right = results.right_choice(unit, code, tuple(map(as_printed, choices)))
            assert choices[right] == task.solution, task.name


def test_neither_place_nor_length_gives_a_recall_away():
    places, longest = Counter(), 0
    for task in RECALLS:
        choices = task.starter.splitlines()
        places[choices.index(task.solution)] += 1
        longest += sum(len(choice) >= len(task.solution) for choice in choices) == 1
    assert max(*places.values(), longest) < 0.4 * len(RECALLS)


@pytest.mark.parametrize("task", TESTING, ids=lambda task: task.name)
def test_no_single_assert_of_a_model_catches_every_wrong_version(task):
    lines = task.solution.splitlines()
    asserts = [line for line in lines if line.startswith("assert")]
    assert len(task.faults.splitlines()) in (3, 4)
    for kept in asserts:
        alone = [line for line in lines if line == kept or line not in asserts]
        assert not check(task, "\n".join(alone)).passed, kept
