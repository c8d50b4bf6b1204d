"""The sample answers of every task. None of this stops a build."""

import ast
import inspect

from minefield.course.authoring.finding import block_of
from minefield.course.checks.checker import check
from minefield.course.checks.diagnosis import diagnose
from minefield.course.checks.samples import samples_in
from minefield.course.checks.suite import judged_as, tests_of
from minefield.course.tasks import checked_tasks, tasks_of
from tests.lessons.house import every_unit, house_style

tests_of.__test__ = False


def samples_of(task, module):
    return [s for s in samples_in(task.unit, module) if s.task == task.name]


def shape(source):
    function = ast.parse(source).body[-1]
    body = function.body[bool(ast.get_docstring(function)) :]
    return ast.unparse(ast.Module(body, []))


@every_unit
def test_right_answers_pass_and_mistakes_draw_their_advice(unit):
    for task in checked_tasks(unit):
        for sample in samples_of(task, "mistakes") + samples_of(task, "answers"):
            report = check(task, sample.answer_to(task))
            said = f"{sample.function.__name__} fails {report.case}:\n{report.text}"
            assert report.passed == (sample.advice is None), said
            if not report.passed and report.chosen != sample.advice:
                # Advice is held back from code that it may not be true of.
                assert sample in samples_of(task, "answers"), said
                assert diagnose(task, sample.answer_to(task), report).line, said


@house_style
def test_a_unit_has_known_mistakes_and_each_task_two_other_right_answers(unit):
    assert len({sample.advice for sample in samples_in(unit, "mistakes")}) > 3
    for task in checked_tasks(unit):
        traits = task.traits
        if traits.is_code and not (traits.is_repair or traits.is_testing):
            rights = [s for s in samples_of(task, "answers") if s.advice is None]
            shapes = {shape(sample.source(task.function)) for sample in rights}
            assert len(shapes - {shape(task.solution)}) > 1, task.name


@house_style
def test_each_task_has_its_reasoning_two_hints_and_advice_for_every_test(unit):
    for task in tasks_of(unit).values():
        assert list(block_of(task).find("solution", "answer")), task.name
        assert tests_of(judged_as(task)) or not task.traits.is_code
        if task.traits.is_checked and task.traits.is_code:
            assert len(list(block_of(task).find("hint"))) > 1, task.name
            assert all(map(inspect.getdoc, tests_of(task))), task.name
