"""What must hold for the builds, which a learner writes from an empty file."""

import re
from itertools import pairwise

import pytest
from bs4 import BeautifulSoup

from minefield.course.authoring.constructs import PREREQUISITES, constructs, taught_by
from minefield.course.authoring.contents import in_order, place_of
from minefield.course.authoring.reader import lesson_of
from minefield.course.checks.checker import check
from minefield.course.checks.samples import samples_in
from minefield.course.tasks import checked_tasks, earlier_stages

BUILDS = [unit for unit in in_order() if re.fullmatch(r"b[1-4]_\w+", unit.name)]
every_build = pytest.mark.parametrize("build", BUILDS, ids=place_of)
every_checked_build = pytest.mark.parametrize("build", BUILDS[:3], ids=place_of)


def programs(task, module):
    return [s for s in samples_in(task.unit, module) if s.task == task.name]


def right_programs(task):
    return [s.answer_to(task) for s in programs(task, "answers") if not s.advice]


@every_checked_build
def test_each_stage_continues_the_last_and_has_no_starter(build):
    stages = list(checked_tasks(build))
    assert 3 <= len(stages) <= 5
    assert list(earlier_stages(stages[-1])) == stages[-2::-1]
    assert not any(stage.starter.strip() for stage in stages)


@every_checked_build
def test_each_stage_has_a_known_mistake_and_the_last_has_three_designs(build):
    stages = list(checked_tasks(build))
    assert all(programs(stage, "mistakes") for stage in stages)
    assert len(right_programs(stages[-1])) >= 3


@every_checked_build
def test_a_program_that_has_run_ahead_passes_the_stages_behind_it(build):
    for stage in checked_tasks(build):
        for program in [stage.solution, *right_programs(stage)]:
            for earlier in earlier_stages(stage):
                report = check(earlier, program)
                assert report.passed, f"{earlier.name}:\n{report.text}\n{program}"


@every_checked_build
def test_each_stage_asks_for_something_new(build):
    stages = list(checked_tasks(build))
    for before, stage in pairwise(stages):
        assert not check(stage, before.solution).passed, stage.name


@every_build
def test_a_build_uses_only_python_that_has_been_taught(build):
    path = in_order()
    known = PREREQUISITES.union(*map(taught_by, path[: path.index(build) + 1]))
    code = [
        block.body
        for block in lesson_of(build).find("code-cell", "calls", "example", "model")
        if "remove-cell" not in block.options.get("tags", "")
    ]
    assert set().union(*map(constructs, code)) - known == set()


@pytest.mark.slow
def test_the_reference_links_to_the_build_that_teaches_an_entry(built_site):
    html = (built_site / "docs" / "reference.html").read_text(encoding="utf-8")
    entry = BeautifulSoup(html, "html.parser").select_one("#files .construct-units")
    links = [(link.get_text(), link["href"]) for link in entry.select("a")]
    assert links == [("Build 2", "../lessons/b2_hidden_word/lesson.html")]
