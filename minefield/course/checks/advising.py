"""Choose the advice that a check gives at once, before any search for a proof."""

import ast
import inspect
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from traceback import walk_tb
from typing import Any

from minefield.course.boards import is_cells
from minefield.course.checks import advice, known
from minefield.course.checks.call import Call
from minefield.course.checks.differences import difference
from minefield.course.checks.own_lines import own_lines
from minefield.course.checks.own_tests import ANY_ORDER, in_a_test, wrong_test
from minefield.course.checks.report import Cause, Report
from minefield.course.checks.samples import Sample
from minefield.course.checks.suite import Result, tests_of
from minefield.course.examples import Namespace, example_names
from minefield.course.tasks import Task
from minefield.course.translated import message
from minefield.explaining.observations import Observation, observe
from minefield.running.source import Source
from minefield.words import tr

LOOKS_LIKE = tr("No cause was proved, so this is only a likely one.")
# What the answer must be, and what it was, for each kind of value.
KINDS = {
    list: (tr("The answer must be a list."), tr("You returned a list.")),
    set: (tr("The answer must be a set."), tr("You returned a set.")),
    tuple: (tr("The answer must be a tuple."), tr("You returned a tuple.")),
    dict: (tr("The answer must be a dictionary."), tr("You returned a dictionary.")),
    str: (tr("The answer must be text."), tr("You returned text.")),
    int: (tr("The answer must be a whole number."), tr("You returned a whole number.")),
    float: (
        tr("The answer must be a number with a decimal point."),
        tr("You returned a number with a decimal point."),
    ),
    bool: (tr("The answer must be True or False."), tr("You returned True or False.")),
}
OTHER_KIND = tr("You returned something else.")


def advised(
    report: Report,
    task: Task,
    source: Source,
    results: list[Result],
    provided: Collection[str] | None,
) -> Report:
    """Add what can be seen in the code, and a sentence on the first failure."""
    lines = own_lines(task, source, provided)
    plain = [o for o in observations(task, source.text) if o.line in lines]
    plain = [o for o in plain if o.is_strong]
    if task.traits.is_testing:
        plain = [in_a_test(observation, source) for observation in plain]
    words = None
    # A value of their own making may raise when it is compared.
    with suppress(Exception):
        if not task.traits.is_played:
            words = _sentence(task, source, results, plain)
    seen = cause_at(source, plain[0].line, plain[0].words) if plain else None
    error = next(r.culprit.error for r in results if r.culprit)
    is_hidden = plain and plain[0].kind == "hidden_function"
    if seen and is_hidden and isinstance(error, UnboundLocalError):
        seen = None  # The error has said so already.
    if seen and report.problem and seen.line == report.problem.line:
        if plain[0].kind == "only_the_name_changes":
            seen = None  # That line changed nothing, because it stopped.
    is_rule = words is None and seen is None
    if is_rule:
        with suppress(Exception):
            report = _with_difference(report, results)
    is_doubtful = False
    with suppress(Exception):
        like = [s for s in known.known_mistakes(task) if s.advice == words]
        is_doubtful = bool(like) and not any(
            known.may_share_its_cause(task, source.text, s, results) for s in like
        )
    report = replace(
        report,
        advice_is_doubtful=is_doubtful and words not in advice.GENERAL,
        chosen=rule_of(task, source.text, report) if is_rule else words or "",
        advice_is_rule=is_rule,
        seen=seen,
        can_search=bool(lines) and words != ANY_ORDER,
    )
    return worded(task, source.text, report)


def worded(task: Task, code: str, report: Report) -> Report:
    """Put the chosen advice in the learner's language, with no more than is known."""
    words = message(task.unit, report.chosen)
    if not (report.advice_is_doubtful and words):
        return replace(report, advice=words)
    is_seen = known.has_a_seen_symptom(task, report.chosen)
    symptom = known.symptom_in(words) if is_seen else ""
    if report.proof:
        return replace(report, advice=symptom)
    if rule := rule_of(task, code, report):
        told = f"{symptom} {as_a_rule(message(task.unit, rule))}"
        return replace(report, advice=told.strip())
    return replace(report, advice=f"{LOOKS_LIKE} {words}")


def as_a_rule(words: str) -> str:
    return tr("The check that failed says: {rule}", rule=words)


def _with_difference(report: Report, results: list[Result]) -> Report:
    culprit = next(result.culprit for result in results if not result.passed)
    if report.finding is None or culprit is None or culprit.error:
        return report
    got, expected = getattr(culprit, "value", None), getattr(culprit, "expected", None)
    if isinstance(culprit, Call):
        if report.finding.observation or culprit.wrongly_changed:
            return report
        if not culprit.wants_result:
            return report
    words = f"{report.finding.observation} {difference(got, expected)}".strip()
    return replace(report, finding=replace(report.finding, observation=words))


def rule_of(task: Task, code: str, report: Report) -> str:
    """Return the failed test's docstring, unless it asks for code that is there."""
    if report.problem or report.case is None:
        return ""  # An error says more than the rule does.
    name = report.case[0]
    rule = next(inspect.getdoc(t) or "" for t in tests_of(task) if t.__name__ == name)
    return "" if known.asks_for_what_is_there(rule, code, task.starter) else rule


def lent_to(task: Task) -> Namespace:
    """Return the names that an answer can use without defining them."""
    is_alone = task.traits.is_whole or task.traits.is_played
    return {} if is_alone else example_names(task.unit)


def observations(task: Task, text: str) -> list[Observation]:
    return observe(text, lent_to(task))


def cause_at(source: Source, line: int, words: str) -> Cause:
    return Cause(line, source.line(line).strip()[:200], words)


def _sentence(
    task: Task, source: Source, results: list[Result], plain: list[Observation]
) -> str | None:
    first = next(result for result in results if not result.passed)
    call = first.culprit if isinstance(first.culprit, Call) else None
    kinds = {observation.kind for observation in plain}
    error = first.culprit and first.culprit.error
    if task.traits.is_testing and isinstance(error, AssertionError):
        return wrong_test(task, source, first.culprit, error)
    if name := _gives_nothing(source, first.culprit):
        return tr(
            "`{name}` has no `return` with a value, so it gives back None. Other code "
            "cannot read what a function prints: it must give its answer back.",
            name=name,
        )
    if task.traits.is_whole and isinstance(error, NameError) and error.name:
        if not any(source.owns(frame) for frame, _ in walk_tb(error.__traceback__)):
            return tr(
                "The check needs `{name}`, and your program does not define it. Write "
                "it at the left edge, with exactly the name that the task gives.",
                name=error.name,
            )

    def chosen(samples: list[Sample]) -> str | None:
        """A slip that is plain in their code must be in the known mistake too."""
        for sample in samples:
            shown = observations(task, sample.answer_to(task)) if kinds else []
            if kinds <= {observation.kind for observation in shown}:
                return sample.advice
        return None

    leaves_loop = (
        call
        and call.left_loop
        and (
            isinstance(call.expected, list | set)
            or _has_one_turn(task, source)
            or known.leaves_its_loop(task, results)
        )
    )
    return (
        (call and _no_result(call, source))
        or chosen(known.alike(task, source.text, results))
        or (advice.RETURNS_IN_LOOP if leaves_loop else None)
        or chosen(known.signalled(task, source.text, first))
        or (call and _general(task, call, source))
        or None
    )


def _gives_nothing(source: Source, talk: Any) -> str | None:
    """Name the function of a whole program that was asked for a value in vain."""
    if not getattr(talk, "then", "") or talk.error or talk.value is not None:
        return None
    last = ast.parse(talk.then).body[-1]
    name = ast.unparse(last).partition("(")[0] if isinstance(last, ast.Expr) else ""
    for node in source.parse().body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            inside = list(ast.walk(node))
            prints = any(isinstance(n, ast.Name) and n.id == "print" for n in inside)
            returns = any(isinstance(n, ast.Return) and n.value for n in inside)
            is_needed = talk.model().value is not None
            return name if prints and not returns and is_needed else None
    return None


def _has_one_turn(task: Task, source: Source) -> bool:
    """A search rightly returns from inside its loop, but not on every first turn."""
    kinds = {observation.kind for observation in observations(task, source.text)}
    return bool(kinds & {"loop_of_one_turn", "loop_that_takes_the_first"})


def _no_result(call: Call, source: Source) -> str | None:
    if call.error is None and call.wants_result and call.value is None:
        nodes = ast.walk(source.parse())
        returns = any(isinstance(node, ast.Return) and node.value for node in nodes)
        printed = call.printed.strip()
        is_answer = printed and (not returns or printed == str(call.expected))
        return advice.PRINTS if is_answer else advice.NO_RETURN
    unchanged = call.after == call.before
    if call.wants_change and unchanged and isinstance(call.value, list | set):
        is_copy = not any(call.value is value for value in call.after.values())
        return advice.RETURNS_COPY if is_copy else None
    return None


def _general(task: Task, call: Call, source: Source) -> str | None:
    if call.wrongly_changed:
        return advice.CHANGES_ARGUMENT
    if call.error or not call.wants_result:
        return None
    got, expected = call.value, call.expected
    if _ignores_its_parameters(task, source):
        return advice.SAME_ANSWER
    if type(expected) in KINDS and not call.is_same_kind(got, expected):
        given = KINDS[type(got)][1] if type(got) in KINDS else OTHER_KIND
        return f"{KINDS[type(expected)][0]} {given}"
    if is_cells(expected) and isinstance(got, list):
        if any(isinstance(item, list) for item in got):
            return tr(
                "Your answer has lists inside it. Each item must be a cell: a tuple."
            )
        if is_cells(got) and set(got) == set(expected) and len(got) > len(expected):
            return tr("The cells are right, but some are there more than once.")
    return None


def _ignores_its_parameters(task: Task, source: Source) -> bool:

    for node in source.parse().body:
        if isinstance(node, ast.FunctionDef) and node.name == task.function:
            given = {parameter.arg for parameter in node.args.args}
            used = {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}
            return bool(given) and not used & (given | {"random"})
    return False
