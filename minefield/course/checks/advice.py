"""Name a mistake from how the code behaved."""

from functools import cache

from minefield.course.boards import brief, is_cells
from minefield.course.checks.call import Call
from minefield.course.checks.samples import Sample, samples_in
from minefield.course.checks.subject import Subject
from minefield.course.checks.suite import Result, Test, judged_as, run_test, tests_of
from minefield.course.tasks import Task
from minefield.running.console import Printed
from minefield.running.guard import compile_guarded
from minefield.running.source import Source

PRINTS = (
    "Your function prints its answer, but other code cannot read what is printed: "
    "give the answer back with `return`."
)
NO_RETURN = (
    "Your function gave back None: check that every way through it reaches a "
    "`return`, and that it does not return a call to add or append, which give None."
)
RETURNS_IN_LOOP = (
    "Your function returns from inside a loop, which ends it before the loop has "
    "finished: move that `return` out, after the loop."
)
SAME_ANSWER = (
    "Your function gave the same answer whatever it was asked: "
    "work the answer out from its parameters."
)
CHANGES_ARGUMENT = (
    "Your function changed something that it was only meant to read: "
    "other code still needs that, so build your answer in a new variable."
)
RETURNS_COPY = (
    "Your function returns a new value, but other code keeps using the one that was "
    "passed in: change that one itself."
)
GENERAL = {
    PRINTS,
    NO_RETURN,
    RETURNS_IN_LOOP,
    SAME_ANSWER,
    CHANGES_ARGUMENT,
    RETURNS_COPY,
}
MOST_QUESTIONS = 6
KINDS = {
    list: "a list",
    set: "a set",
    tuple: "a tuple",
    str: "text",
    int: "a whole number",
    float: "a number with a decimal point",
    bool: "True or False",
}


def advise(task: Task, results: list[Result], subject: Subject) -> str | None:
    """Return a sentence on the first failure, if any fits. Sure signs come first."""
    first = next(result for result in results if not result.passed)
    call = first.culprit if isinstance(first.culprit, Call) else None
    calls = [e for result in results for e in result.evidence if isinstance(e, Call)]
    known = [
        sample
        for sample in samples_in(judged_as(task).unit, "mistakes")
        if sample.task == judged_as(task).name and sample.advice not in GENERAL
    ]
    unsigned = [sample for sample in known if not (sample.sign or sample.fails)]
    return (
        (call and _no_result(call))
        or _first([s for s in unsigned if _behaves_like(task, s, results, first)])
        or (call and _leaves_loop(call, calls))
        or _first([s for s in known if _shows_sign(s, first)])
        or (call and _general(task, call, subject))
        or _first([s for s in unsigned if _fails_like(task, s, first)])
        or None
    )


def _first(samples: list[Sample]) -> str | None:
    return samples[0].advice if samples else None


def _no_result(call: Call) -> str | None:
    if call.error is None and call.wants_result and call.value is None:
        return PRINTS if call.printed.strip() else NO_RETURN
    unchanged = call.after == call.before
    if call.wants_change and unchanged and isinstance(call.value, list | set):
        return RETURNS_COPY
    return None


def _leaves_loop(call: Call, calls: list[Call]) -> str | None:
    if not call.left_loop or call.error or call.wrongly_changed:
        return None
    # A search rightly returns one verdict from inside its loop, but never both.
    verdicts = {bool(other.value) for other in calls if other.left_loop}
    is_search = bool in (type(call.value), type(call.expected)) and len(verdicts) < 2
    return None if is_search else RETURNS_IN_LOOP


def _general(task: Task, call: Call, subject: Subject) -> str | None:
    if call.wrongly_changed:
        return CHANGES_ARGUMENT
    if call.error or not call.wants_result:
        return None
    got, expected = call.value, call.expected
    if _always_gives(got, task, subject):
        return SAME_ANSWER
    if type(expected) in KINDS and not call.is_same_kind(got, expected):
        kind = KINDS.get(type(got), "something else")
        return f"The answer must be {KINDS[type(expected)]}, but you returned {kind}."
    if is_cells(expected) and isinstance(got, list):
        if any(isinstance(item, list) for item in got):
            return "A cell is a tuple, in round brackets: write (row, col)."
        if is_cells(got) and set(got) == set(expected) and len(got) > len(expected):
            return "The cells are right, but some are there more than once."
    return None


def _always_gives(value: object, task: Task, subject: Subject) -> bool:
    """A test stops at its first failure, so put every question of every test."""
    reference = Subject.reference(task)
    questions = [
        call
        for test in tests_of(task)
        for call in run_test(test, reference).evidence[:MOST_QUESTIONS]
        if isinstance(call, Call) and call.name == task.function
    ]
    ask = getattr(subject, task.function)
    return len({brief(call.before) for call in questions}) > 1 and all(
        ask(*call.before.values()).value == value for call in questions
    )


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


def _behaves_like(
    task: Task, sample: Sample, results: list[Result], first: Result
) -> bool:
    return all(
        result.behaviour == _result_of(task, sample, result.test).behaviour
        for result in [first, *results]
    )


def _fails_like(task: Task, sample: Sample, first: Result) -> bool:
    """One shared wrong answer is enough, if it is too detailed to be chance."""
    call = first.culprit
    if not isinstance(call, Call) or call.error:
        return False
    is_detailed = isinstance(call.value, list | set) and len(call.value) > 1
    if is_detailed or call.after != call.before:
        return first.behaviour == _result_of(task, sample, first.test).behaviour
    return False


@cache
def _result_of(task: Task, sample: Sample, test: Test) -> Result:
    source = Source(sample.answer_to(task))
    code = compile_guarded(source.parse(), source.filename)
    return run_test(test, Subject(task, code, Printed()))
