"""The slower half of advice, which follows a failed check: find its cause."""

import warnings
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from minefield.course.checks.advice import GENERAL, RETURNS_IN_LOOP
from minefield.course.checks.advising import (
    as_a_rule,
    cause_at,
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
from minefield.course.checks.repair.search import (
    FULL,
    Effort,
    Slow,
    finished,
    proving,
)
from minefield.course.checks.repair.trial import Trials, failing_first
from minefield.course.checks.repair.witness import route_taken
from minefield.course.checks.report import Cause, Report
from minefield.course.tasks import Task
from minefield.course.translated import in_language
from minefield.words import tr

LOOKS_LIKE = tr("No cause was proved, so this is only a likely one.")
# Enough to try the edits of one kind on a known mistake.
COMPARING = Effort(60_000, 6)
PLAIN_SLIPS = {kind for kind, idea in ideas().items() if idea.cost <= 2.6}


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
    if proof and report.chosen == RETURNS_IN_LOOP:
        return replace(report, advice="")  # Moving it was tried, and did not work.
    if effort is not FULL:
        return worded(task, text, report)
    # Their code has no plain slip, so the advice for one would point the wrong way.
    if (yield from _is_fixed_by(task, report, PLAIN_SLIPS, by_behaviour=True)):
        rule = rule_of(task, text, report)
        report = replace(
            report, chosen=rule, advice_is_rule=True, advice_is_doubtful=False
        )
    if proof:
        return _hedged(task, text, report)
    report = _hedged(task, text, _unproved(task, text, report, provided))
    if report.advice_is_rule and not (report.seen or report.problem):
        words = [_route(task, text, report, provided), report.advice]
        return replace(report, advice=" ".join(filter(None, words)))
    return report


def _route(
    task: Task, text: str, report: Report, provided: Collection[str] | None
) -> str:
    source = source_for(task, text)
    # In a bug hunt, the way that the code takes is for the learner to find.
    if report.case is None or task.traits.is_repair or task.traits.is_testing:
        return ""
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        if is_harmless(source.parse()):
            trials = Trials(task, provided, "open" in source.text)
            test = failing_first(task, report.case[0])[0]
            return route_taken(trials, test, Code(source.text))
    return ""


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
            code = sample.answer_to(task)
            proof = yield from proving(task, code, report, None, COMPARING, kinds)
            return proof is not None
    return False


def _unproved(
    task: Task, text: str, report: Report, provided: Collection[str] | None
) -> Report:
    if report.seen or report.problem or report.case is None:
        return report
    source = source_for(task, text)
    lines = own_lines(task, source, provided)
    for weak in observations(task, source.text) if report.advice_is_rule else []:
        if weak.line in lines:
            return replace(report, seen=cause_at(source, weak.line, weak.words))
    return report
