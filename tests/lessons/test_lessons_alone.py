"""The house style of the course's own lessons outside the game."""

import inspect
import re

import pytest
from bs4 import BeautifulSoup

from minefield.course.authoring.constructs import PREREQUISITES, constructs, taught_by
from minefield.course.authoring.contents import entry_of, in_order
from minefield.course.authoring.finding import block_of
from minefield.course.authoring.reader import goal_of, lesson_of
from minefield.course.checks.samples import samples_in
from minefield.course.checks.suite import tests_of
from minefield.course.tasks import checked_tasks, tasks_of
from tests.lessons.house import our_lessons_alone

tests_of.__test__ = False


def is_a_test(unit):
    return "sealed" in goal_of(unit)


@our_lessons_alone
def test_lesson_has_a_place_a_time_and_a_plan_for_the_teacher(unit):
    assert {"after", "label", "minutes", "summary"} <= goal_of(unit).keys()
    assert unit.read("teacher.md")
    if not is_a_test(unit):
        assert "{timing}" in unit.read("teacher.md")
        assert re.search(r"\n## Recap|\{checklist\}", lesson_of(unit).body)


@our_lessons_alone
def test_each_task_has_a_solution_two_hints_advice_and_a_known_mistake(unit):
    if is_a_test(unit):
        return
    with_mistakes = {sample.task for sample in samples_in(unit, "mistakes")}
    for task in checked_tasks(unit):
        assert list(block_of(task).find("solution", "answer")), task.name
        if task.traits.is_code:
            assert len(list(block_of(task).find("hint"))) > 1, task.name
            assert all(map(inspect.getdoc, tests_of(task))), task.name
            assert task.name in with_mistakes or task.traits.is_testing, task.name


@our_lessons_alone
def test_python_is_taught_here_or_earlier_on_the_path(unit):
    path = in_order()
    so_far = path[: path.index(unit) + 1]
    known = PREREQUISITES | {name for lesson in so_far for name in taught_by(lesson)}
    code = [task.solution for task in tasks_of(unit).values() if task.traits.is_code]
    code += [
        block.body
        for block in lesson_of(unit).find("code-cell", "calls", "example")
        if "remove-cell" not in block.options.get("tags", "")
        and "fails" not in block.options
    ]
    assert set().union(*map(constructs, code)) - known == set()


@our_lessons_alone
def test_a_whole_bug_hunt_refuses_a_disguise_and_takes_other_fixes(unit):
    for task in checked_tasks(unit):
        if task.traits.is_whole and task.traits.is_repair and not is_a_test(unit):
            samples = samples_in(unit, "mistakes") + samples_in(unit, "answers")
            passes = [s.advice is None for s in samples if s.task == task.name]
            assert passes.count(True) > 1 and passes.count(False) > 1, task.name


@pytest.mark.slow
def test_scheme_of_work_has_every_lesson_in_its_place(built_site):
    page = (built_site / "docs" / "teaching.html").read_text(encoding="utf-8")
    rows = BeautifulSoup(page, "html.parser").select_one(".scheme").select("tbody tr")
    assert [row.th.get_text() for row in rows] == list(map(entry_of, in_order()))
    for row, unit in zip(rows, in_order(), strict=True):
        assert ("Outside the game" in row.get_text()) == unit.is_alone
