"""The slower half of advice, which follows a failed check: find its cause."""

import warnings
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from minefield.course.checks.advice import GENERAL, RETURNS_IN_LOOP
from minefield.course.checks.advising import (
    LOOKS_LIKE,
    as_a_rule,
    cause_at,
    lent_to,
    observations,
    rule_of,
    worded,
)
from minefield.course.checks.checker import source_for
from minefield.course.checks.known import known_mistakes
from minefield.course.checks.own_lines import own_lines
from minefield.course.checks.repair.code import Code
from minefield.course.checks.repair.ideas import ideas
from minefield.course.checks.repair.limits import is_harmless
from minefield.course.checks.repair.rehearsal import only_answering
from minefield.course.checks.repair.route import route_taken
from minefield.course.checks.repair.search import (
    FULL,
    Effort,
    Slow,
    finished,
    proving,
)
from minefield.course.checks.repair.trial import Trials, failing_first
from minefield.course.checks.report import Cause, Report
from minefield.course.checks.samples import Sample
from minefield.course.checks.suite import Test
from minefield.course.given import in_the_starters_words
from minefield.course.tasks import Task
from minefield.course.translated import in_language
from minefield.running.source import Source
from minefield.words import tr

# Enough to try the edits of one kind on a known mistake.
COMPARING = Effort(25_000, 6)
PLAIN_SLIPS = {kind for kind, idea in ideas().items() if idea.cost <= 2.6}
# Whether edits of some kinds fix a known mistake. A class makes each one often.
_fixable: dict[tuple[Task, Sample, frozenset[str]], bool] = {}


def diagnose(
    task: Task,
    text: str,
    report: Report,
    provided: Collection[str] | None = None,
    effort: Effort = FULL,
) -> Report:
    """Return a failed check's report, with all that can be found out about why."""
    return finished(diagnosing(task, text, report, provided, effort))


def diagnosing(
    task: Task,
    text: str,
    report: Report,
    provided: Collection[str] | None = None,
    effort: Effort = FULL,
) -> Slow[Report]:
    if not report.can_search:
        return report
    task = in_language(task, report.language or task.language)
    halves: list[Cause] = []
    proof = yield from proving(task, text, report, provided, effort, halves=halves)
    report = replace(report, proof=proof)
    if halves and not (proof or report.seen):
        report = replace(report, seen=halves[0])
        if report.advice_is_rule or report.advice_is_doubtful:
            return replace(report, advice="")  # The slip explains this failure.
    if proof and not proof.is_vague:
        is_same = effort is FULL and (
            yield from _is_fixed_by(task, report, proof.kinds)
        )
        # An edit that is a poor guide to the reason can use what is plain on its line.
        is_plain = PLAIN_SLIPS.intersection(proof.kinds)
        is_beside = report.seen and report.seen.line == proof.line
        report = replace(
            report,
            chosen=report.chosen if is_same else "",
            advice_is_rule=False,
            advice_is_doubtful=False,
            seen=report.seen if is_beside and not is_plain else None,
        )
        return worded(task, text, report)
    if proof and proof.kinds == ("wrong-block",) and report.seen:
        # What is plain on one line says more than that its block can be written again.
        report = replace(report, proof=replace(proof, causes=(report.seen,)), seen=None)
        return _hedged(task, text, report)
    is_tried = proof or (report.seen and effort is FULL)
    if is_tried and report.chosen == RETURNS_IN_LOOP:
        return replace(report, advice="")  # Moving it was tried, and did not work.
    # Their code has no plain slip, so the advice for one would point the wrong way.
    if (yield from _is_fixed_by(task, report, PLAIN_SLIPS, by_behaviour=True)):
        rule = rule_of(task, text, report)
        report = replace(
            report, chosen=rule, advice_is_rule=True, advice_is_doubtful=False
        )
    if effort is not FULL:
        return worded(task, text, report)
    if not proof:
        report = _unproved(task, text, report, provided)
    report = _hedged(task, text, report)
    is_unexplained = report.advice_is_rule or report.advice_is_doubtful
    if is_unexplained and (not proof or proof.kinds == ("wrong-block",)):
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            return _with_route(task, text, report, provided)
    return report


def _with_route(
    task: Task, text: str, report: Report, provided: Collection[str] | None
) -> Report:
    source = source_for(task, text)
    if not report.case or report.seen or task.traits.is_testing:
        return report
    if not is_harmless(source.parse()):
        return report
    trials = Trials(task, provided, source.text)
    test = failing_first(task, report.case[0])[0]
    # In a bug hunt, the way that the code takes is for the learner to find.
    if task.traits.is_repair:
        return _made_worse(trials, test, source, report)
    code = Code(source.text)
    route = route_taken(trials, test, code, only_answering(code, lent_to(task)))
    return replace(report, advice=f"{route} {report.advice}".strip())


def _made_worse(trials: Trials, test: Test, source: Source, report: Report) -> Report:
    """A try at a fix may break what worked. The test's rule is then not their fault."""
    starter = trials.task.starter
    was, now = (trials.failure(text, [test]) for text in (starter, source.text))
    given = set(starter.split("\n"))
    lines = in_the_starters_words(trials.task, source.text).split("\n")
    new = [
        number
        for number, line in enumerate(lines, start=1)
        if line.rstrip() not in given
        and not line.lstrip().startswith(("#", "print(", '"""'))
    ]
    if report.proof or not (now and new):
        return report
    if was is None or was.progress > now.progress:
        words = tr(
            "This case worked before you changed the program. Look again at your "
            "change, and at when it runs."
        )
        return replace(report, seen=cause_at(source, new[0], words), advice="")
    words = tr(
        "You changed this line, but the check still fails. So this change "
        "is not the fix, or not all of it."
    )
    return replace(report, seen=cause_at(source, new[0], words))


def _hedged(task: Task, text: str, report: Report) -> Report:
    """A rule or a look-alike is not a finding, and must not read as one."""
    report = worded(task, text, report)
    if not report.advice or report.chosen in GENERAL or report.advice_is_doubtful:
        return report
    if report.advice_is_rule:
        return replace(report, advice=as_a_rule(report.advice))
    if not report.proof and any(
        s.advice == report.chosen for s in known_mistakes(task)
    ):
        return replace(report, advice=f"{LOOKS_LIKE} {report.advice}")
    return report


def _is_fixed_by(
    task: Task, report: Report, kinds: Collection[str], by_behaviour: bool = False
) -> Slow[bool]:
    """Whether an edit of these kinds fixes the known mistake that gave the advice."""
    for sample in known_mistakes(task):
        if sample.advice == report.chosen and sample.advice not in GENERAL:
            if by_behaviour and (sample.sign or sample.fails):
                return False
            key = task, sample, frozenset(kinds)
            if key not in _fixable:
                code = sample.answer_to(task)
                proof = yield from proving(task, code, report, None, COMPARING, kinds)
                _fixable[key] = proof is not None
            return _fixable[key]
    return False


def _unproved(
    task: Task, text: str, report: Report, provided: Collection[str] | None
) -> Report:
    if report.seen or report.problem or report.case is None:
        return report
    source = source_for(task, text)
    lines = own_lines(task, source, provided)
    is_unexplained = report.advice_is_rule or report.advice_is_doubtful
    for weak in observations(task, source.text) if is_unexplained else []:
        if weak.line in lines:
            return replace(report, seen=cause_at(source, weak.line, weak.words))
    return report
