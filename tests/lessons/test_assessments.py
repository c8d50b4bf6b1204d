"""The two tests that come with the course are fair, and their keys are up to date."""

import pytest

from minefield.course.authoring.constructs import PREREQUISITES, constructs, taught_by
from minefield.course.authoring.contents import in_order
from minefield.course.authoring.finding import block_of
from minefield.course.authoring.mark_scheme import key_page
from minefield.course.authoring.reader import goal_of, lesson_of
from minefield.course.keys import SUFFIX
from minefield.course.tasks import marked_in
from minefield.course.units import find_unit
from minefield.site import results

both = pytest.mark.parametrize(
    "unit", [find_unit("t1_cinema"), find_unit("t2_railway")], ids=lambda u: u.name
)


@both
def test_the_key_is_what_sealing_would_write_now(unit):
    is_current = unit.read(unit.name + SUFFIX) == key_page(unit)
    assert is_current, f"Run: minefield seal lessons/{unit.name}"


@both
def test_the_totals_that_are_promised_are_the_tasks_own(unit):
    tasks = marked_in(unit)
    checked = sum(task.points for task in tasks if task.traits.is_checked)
    assert f"are {sum(task.points for task in tasks)} points" in lesson_of(unit).body
    assert f"marked for you, out of {checked}." in unit.read("teacher.md")


@both
def test_a_written_answer_has_one_line_of_mark_scheme_for_each_point(unit):
    written = [task for task in marked_in(unit) if task.traits.is_written]
    assert len(written) == 2
    for task in written:
        lines = task.solution.splitlines()
        assert sum(line[:1].isdigit() for line in lines) == task.points, task.name


@both
def test_the_right_choice_is_what_the_code_prints_last(unit):
    blocks = [block_of(task) for task in marked_in(unit)]
    asked = [b for b in blocks if b.code("choices") and b.code("code-block")]
    assert asked
    for block in asked:
        run = results.run_example(unit, block.code("code-block"))
        last = run.printed.getvalue().splitlines()[-1]
        assert f"[x] `{last}`" in block.code("choices").splitlines(), block.argument


@both
def test_only_the_units_and_the_first_steps_are_needed(unit):
    earlier = in_order()[: in_order().index(unit)]
    needed = [u for u in earlier if not u.is_alone or goal_of(u)["after"] == "0"]
    known = PREREQUISITES | {name for lesson in needed for name in taught_by(lesson)}
    shown = lesson_of(unit).find("code-block", "calls", "starter", "model")
    assert set().union(*(constructs(block.body) for block in shown)) - known == set()
