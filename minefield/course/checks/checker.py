"""Check a learner's code for one task."""

import ast
from collections.abc import Collection
from dataclasses import replace
from textwrap import dedent
from typing import NamedTuple

from minefield.course.checks.report import Report
from minefield.course.checks.subject import MissingFunctionError, Subject, listing_for
from minefield.course.checks.suite import Result, run_test, tests_of
from minefield.course.checks.trying import trying
from minefield.course.listings.extract import needed_by, repeats_a_constant
from minefield.course.tasks import Task
from minefield.course.text import plain_lines
from minefield.errors import MinefieldError
from minefield.explaining.problems import Problem, explain
from minefield.running.console import Printed
from minefield.running.guard import compile_guarded, patience
from minefield.running.source import Source
from minefield.words import ENGLISH, language, tr

LONGEST_ANSWER = 100_000
# A whole check may take this many times as long as one of its calls.
CHECK_PATIENCE = 12

NOT_THAT_ONE = tr("That is not the one. Read the question again, and try again.")
NOT_IN_THE_GAME = tr(
    "Your function works here, but not when it is moved into your game: it depends on "
    "a line outside it that is left behind. Move that work inside the function."
)


class _Attempt(NamedTuple):
    """An answer's tests, run in the language of a task."""

    task: Task
    printed: Printed
    results: list[Result]
    # Why it could not be tested at all.
    problem: Problem | None = None

    @property
    def passed(self) -> bool:
        return not self.problem and all(result.passed for result in self.results)

    @property
    def is_out_of_memory(self) -> bool:
        errors = (result.culprit and result.culprit.error for result in self.results)
        is_full = any(isinstance(error, MemoryError) for error in errors)
        return is_full or bool(self.problem and self.problem.out_of_memory)


def check(task: Task, text: str, provided: Collection[str] | None = None) -> Report:
    """Check an answer.

    For a file of many answers, ``provided`` names the other exercises: only the
    code that this task's function needs is run, with the reference for those.
    """
    if task.is_sealed:
        raise MinefieldError(f"{task.name} is in a sealed test, and needs its key.")
    if not task.traits.is_code:
        return _check_choice(task, text)
    source = source_for(task, text)
    attempt = _best_attempt(task, source, provided)
    with trying(attempt.task):
        report = _report(attempt, source, provided)
    if attempt.task is task:
        return report
    return replace(report, language=attempt.task.language)


def as_tried(task: Task, text: str) -> Task:
    """Return a task in the language that a check of this code would report on."""
    from minefield.course.checks.languages import other_versions

    source = source_for(task, text)
    if not other_versions(task, source):
        return task
    return _best_attempt(task, source, None).task


def _attempt(task: Task, source: Source, provided: Collection[str] | None) -> _Attempt:
    printed = Printed()
    subject = load(task, source, printed, provided)
    if isinstance(subject, Problem):
        return _Attempt(task, printed, [], subject)
    return _Attempt(task, printed, _run_tests(task, subject))


def _best_attempt(
    task: Task, source: Source, provided: Collection[str] | None
) -> _Attempt:
    """An answer passes if all of its tests pass in any one language."""
    best = _attempt(task, source, provided)
    if best.passed or best.is_out_of_memory:
        return best
    from minefield.course.checks.languages import is_nearer, other_versions

    for other in other_versions(task, source):
        attempt = _attempt(other, source, provided)
        if attempt.passed:
            return attempt
        if is_nearer(source, other, attempt.results, best.task, best.results):
            best = attempt
    return best


def _report(
    attempt: _Attempt, source: Source, provided: Collection[str] | None
) -> Report:
    task, printed, results, problem = attempt
    if problem:
        return Report(task.name, False, "", None, problem, printed.getvalue())
    failed = next((result for result in results if not result.passed), None)
    if failed is None:
        if task.traits.is_carried and not _works_in_the_game(task, source):
            return Report(task.name, False, NOT_IN_THE_GAME, printed=printed.getvalue())
        praise = task.traits.praise.format(name=task.function)
        return Report(task.name, True, praise, printed=printed.getvalue())
    culprit, finding = failed.culprit, failed.finding
    assert culprit is not None and finding is not None
    if language() != ENGLISH:
        from minefield.course.translated import message

        finding = replace(finding, observation=message(task.unit, finding.observation))
    problem = explain(culprit.error, source) if culprit.error else None
    printed.write(culprit.printed)
    place = next(i for i, found in enumerate(failed.evidence) if found is culprit)
    case = failed.test.__name__, place
    report = Report(task.name, False, "", finding, problem, printed.getvalue(), case)
    if not task.traits.is_played and _is_untouched(source, task):
        return replace(report, advice=task.traits.untouched)
    if isinstance(culprit.error, MemoryError):
        return report  # Advice runs more code, and there is no room left for it.
    from minefield.course.checks.advising import advised

    return advised(report, task, source, results, provided)


def _run_tests(task: Task, subject: Subject) -> list[Result]:
    results: list[Result] = []
    with patience(CHECK_PATIENCE):
        for test in tests_of(task):
            results.append(run_test(test, subject))
            if results[-1].ends_the_check:
                break
    return results


def _works_in_the_game(task: Task, source: Source) -> bool:
    """Only the function goes there, with what it is seen to need, so try that too."""
    if len(source.parse().body) == 1:
        return True
    from minefield.course.own_game.program import their_game
    from minefield.course.work import Record

    try:
        record = Record(kind="task", name=task.name, updated=0, passed=source.text)
        text = their_game(task.unit, [record]).text
        if task.language != language():
            from minefield.course.checks.languages import game_in

            text = game_in(text, task.language)
        program = compile_guarded(ast.parse(text), source.filename)
        subject = Subject(task, program, Printed(), is_program=True)
    except KeyboardInterrupt:
        raise
    except BaseException:
        return False
    return all(result.passed for result in _run_tests(task, subject))


def _check_choice(task: Task, text: str) -> Report:
    from minefield.course.given import as_shown

    text = as_shown(task, text)
    if text.split() == task.solution.split():
        return Report(task.name, True, task.traits.praise)
    is_one = text.split() in map(str.split, task.starter.splitlines())
    return Report(task.name, False, NOT_THAT_ONE if is_one else task.traits.untouched)


def source_for(task: Task, text: str) -> Source:
    text = plain_lines(text)
    # A method may well be pasted with the indentation that it has in the listing.
    return Source(dedent(text) if task.is_method else text)


def load(
    task: Task,
    source: Source,
    printed: Printed,
    provided: Collection[str] | None = None,
) -> Subject | Problem:
    """Run the top level of an answer, and return it ready to test."""
    if provided is None and len(source.text) > LONGEST_ANSWER:
        return Problem(
            tr(
                "An answer can be at most {thousands},000 characters long.",
                thousands=LONGEST_ANSWER // 1000,
            )
        )
    try:
        tree = tested_part(task, source.parse(), provided)
        code = compile_guarded(tree, source.filename)
        return Subject(task, code, printed, task.traits.is_played)
    except MissingFunctionError as error:
        return Problem(str(error))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return explain(error, source)


def tested_part(
    task: Task, tree: ast.Module, provided: Collection[str] | None
) -> ast.Module:
    # With no Check, a pupil never learns that a trial call under it fails.
    if task.function and (provided is not None or task.is_secret):
        tree.body = needed_by(task.function, tree, provided or ())
    if task.function:
        listing = listing_for(task)
        tree.body = [s for s in tree.body if not repeats_a_constant(s, listing)]
    return tree


def _is_untouched(source: Source, task: Task) -> bool:
    if source.text.split() != task.starter.split():
        from minefield.course.given import is_translated_starter

        return is_translated_starter(task, source.text)
    return ast.dump(source.parse()) == ast.dump(ast.parse(task.starter))
