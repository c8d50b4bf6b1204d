"""What must hold for every task. Each fault names the file, the line and the mend."""

import ast
import inspect
from collections.abc import Iterator
from pathlib import Path

from minefield.course.checks.checker import check
from minefield.course.checks.samples import Sample, samples_in
from minefield.course.checks.suite import judged_as, tests_of
from minefield.course.lesson import lesson_of
from minefield.course.tasks import DIRECTIVES, Kind, Task
from minefield.course.units import CourseError


def faults(task: Task) -> Iterator[CourseError]:
    yield from lesson_faults(task)
    if task.kind is not Kind.TRY and judged_as(task) == task:
        yield from _sample_faults(task)


def lesson_faults(task: Task) -> Iterator[CourseError]:
    """The quick part, which every build runs."""
    yield from _missing_parts(task)
    if task.kind is Kind.TRY:
        return
    if check(task, task.starter).passed:
        yield task.refuse(f"the starter of {task.name} passes. Leave more to do.")
    if not (report := check(task, task.solution)).passed:
        yield task.refuse(
            f"the solution of {task.name} fails. Mend it, or its test.\n{report.text}"
        )
    for test in tests_of(task):
        if not inspect.getdoc(test):
            yield CourseError(
                judged_as(task).unit.folder / "test_game.py",
                test.__code__.co_firstlineno,
                "give this test a docstring. It is the advice for unknown mistakes.",
            )


def _missing_parts(task: Task) -> Iterator[CourseError]:
    block = next(
        b for b in lesson_of(task.unit).find(*DIRECTIVES) if b.line == task.line
    )
    tests_of(task)
    if not list(block.find("solution")):
        yield task.refuse(f"{task.name} needs a {{solution}} that gives the reasoning.")
    if task.kind is not Kind.TRY and len(list(block.find("hint"))) < 2:
        yield task.refuse(f"{task.name} needs at least two hints. Add a {{hint}}.")


def _sample_faults(task: Task) -> Iterator[CourseError]:
    mistakes, answers = (
        [sample for sample in samples_in(task.unit, module) if sample.task == task.name]
        for module in ("mistakes", "answers")
    )
    rights = {_shape(s.source(task.function)) for s in answers if s.advice is None}
    if task.kind is not Kind.BUG_HUNT:
        if len({sample.advice for sample in mistakes}) < 2:
            yield task.refuse(f"give {task.name} two known mistakes in mistakes.py.")
        if len(rights - {_shape(task.solution)}) < 2:
            yield task.refuse(
                f"give {task.name} two other right answers in answers.py."
            )
    for sample in mistakes + answers:
        report = check(task, sample.source(task.function))
        if sample.advice is None and not report.passed:
            yield _refuse(sample, f"this right answer fails:\n{report.text}")
        elif sample.advice and report.passed:
            yield _refuse(sample, "this mistake passes. Add a test that it fails.")
        elif sample.advice and report.advice != sample.advice:
            yield _refuse(
                sample,
                "this mistake draws other advice. Give it a sign, or a test that "
                f"tells it apart. It fails {report.case}:\n{report.text}",
            )


def _shape(source: str) -> str:
    function = ast.parse(source).body[-1]
    assert isinstance(function, ast.FunctionDef)
    return ast.unparse(
        ast.Module(function.body[bool(ast.get_docstring(function)) :], [])
    )


def _refuse(sample: Sample, message: str) -> CourseError:
    code = sample.function.__code__
    return CourseError(Path(code.co_filename), code.co_firstlineno, message)
