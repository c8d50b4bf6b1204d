"""Recognise a mistake from a unit's mistakes.py, when its advice is true of the code.

Behaving like a known mistake is not enough, because many causes share one symptom.
"""

import ast
import re
from functools import cache

from minefield.course.checks.advice import GENERAL, RETURNS_IN_LOOP
from minefield.course.checks.samples import Sample, samples_in
from minefield.course.checks.subject import Subject
from minefield.course.checks.suite import Result, Test, judged_as, run_test
from minefield.course.tasks import Task
from minefield.running.console import Printed
from minefield.running.guard import compile_guarded
from minefield.running.source import Source

QUOTED = re.compile(r"`([^`]+)`")
TEXT = re.compile(r'"[^"\s]+"')
# Up to the first colon or full stop that is not in quoted code.
SYMPTOM = re.compile(r"((?:`[^`]*`|[^`])+?) ?[:.] ")
REMARK = re.compile(r'""".*?"""|^\s*#.*?$|  # .*?$', re.DOTALL | re.MULTILINE)


def known_mistakes(task: Task) -> list[Sample]:
    owner = judged_as(task)
    return [s for s in samples_in(owner.unit, "mistakes") if s.task == owner.name]


def alike(task: Task, code: str, results: list[Result]) -> list[Sample]:
    """Return the mistakes that give the same results as this code in every test."""
    return [
        sample
        for sample in known_mistakes(task)
        if not (sample.sign or sample.fails or sample.advice in GENERAL)
        and _behaves_like(task, sample, results)
        and _is_true_of(code, sample, task)
    ]


def leaves_its_loop(task: Task, results: list[Result]) -> bool:
    """Whether it behaves like a known mistake that returns from a loop too soon."""
    early = (s for s in known_mistakes(task) if s.advice == RETURNS_IN_LOOP)
    return any(_behaves_like(task, sample, results) for sample in early)


def signalled(task: Task, code: str, first: Result) -> list[Sample]:
    """Return the mistakes whose own ``sign`` or ``fails`` is in the first failure."""
    return [
        sample
        for sample in known_mistakes(task)
        if sample.advice not in GENERAL
        and _shows_sign(sample, first)
        and _fails_alike(task, sample, first)
        and _is_true_of(code, sample, task)
    ]


def asks_for_what_is_there(advice: str, code: str, without: str) -> bool:
    """Whether all the code that some advice quotes, and ``without`` lacks, is there."""
    theirs, other = _squeezed(code), _squeezed(without)
    asked = [piece for piece in _quoted(advice) if piece not in other]
    return bool(asked) and all(piece in theirs for piece in asked)


def symptom_in(advice: str) -> str:
    """Return the opening of some advice, which says what was seen and not why."""
    found = SYMPTOM.match(advice)
    return f"{found[1]}." if found else advice


def has_a_seen_symptom(task: Task, advice: str) -> bool:
    """To fail the same test shows no symptom. A bug hunt's advice tells of a change."""
    like = (sample for sample in known_mistakes(task) if sample.advice == advice)
    return any(s.sign or not (s.fails or task.traits.is_repair) for s in like)


def may_share_its_cause(
    task: Task, code: str, sample: Sample, results: list[Result]
) -> bool:
    """Whether code with a mistake's symptom also has some trace of its cause."""
    mistaken = sample.answer_to(task)
    theirs, wrong, right = map(_ingredients, (code, mistaken, task.solution))
    if theirs & (wrong - right):
        return True
    if right - wrong and right - wrong <= theirs:
        return False  # They have all that the mistake lacks.
    asked = (p for p in _quoted(sample.advice or "") if p not in _squeezed(mistaken))
    if any(piece not in _squeezed(code) for piece in asked):
        return True
    return _behaves_like(task, sample, results)


def _ingredients(code: str) -> set[str]:
    """Return the operators, numbers and calls that some code uses."""
    found = set()
    for node in ast.walk(Source(code).parse()):
        match node:
            case ast.operator() | ast.cmpop() | ast.boolop():
                found.add(type(node).__name__)
            case ast.Constant(int() | float() as number):
                found.add(repr(number))
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
                found.add(f"{name}()")
    return found


def _is_true_of(code: str, sample: Sample, task: Task) -> bool:
    """Advice must not ask for what is there already, or blame what is not there."""
    advice, mistaken = sample.advice or "", sample.answer_to(task)
    if asks_for_what_is_there(advice, code, mistaken):
        return False
    model, theirs = _squeezed(task.solution), _squeezed(code)
    named = _quoted(advice) + TEXT.findall(QUOTED.sub("", advice))
    blamed = [p for p in named if p in _squeezed(mistaken) and p not in model]
    return not blamed or any(piece in theirs for piece in blamed)


def _quoted(advice: str) -> list[str]:
    return [_squeezed(piece) for piece in QUOTED.findall(advice)]


def _squeezed(code: str) -> str:
    return "".join(REMARK.sub("", code).replace("'", '"').split())


def _shows_sign(sample: Sample, first: Result) -> bool:
    if not (sample.sign or sample.fails):
        return False
    if sample.fails and sample.fails != first.test.__name__:
        return False
    if sample.sign is None:
        # A crash in this test is some other mistake.
        return not (first.culprit and first.culprit.error)
    try:
        return bool(sample.sign(first.culprit))
    except Exception:
        # A sign may assume a result of the right shape, and this one was not.
        return False


def _fails_alike(task: Task, sample: Sample, first: Result) -> bool:
    """An error has many causes. The mistake must raise it too, on the same case."""
    if not (first.culprit and first.culprit.error):
        return True
    theirs = _result_of(task, sample, first.test)
    return len(theirs.evidence) == len(first.evidence) and isinstance(
        theirs.culprit and theirs.culprit.error, type(first.culprit.error)
    )


def _behaves_like(task: Task, sample: Sample, results: list[Result]) -> bool:
    return all(
        result.behaviour == _result_of(task, sample, result.test).behaviour
        for result in sorted(results, key=lambda result: result.passed)
    )


@cache
def _result_of(task: Task, sample: Sample, test: Test) -> Result:
    source = Source(sample.answer_to(task))
    code = compile_guarded(source.parse(), source.filename)
    return run_test(test, Subject(task, code, Printed()))
