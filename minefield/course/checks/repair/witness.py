"""Watch the failing test run once more, and say only what was seen to happen."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from types import FrameType

from minefield.course.boards import brief, is_grid
from minefield.course.checks.evidence import Evidence
from minefield.course.checks.repair.code import constant, names_in
from minefield.course.checks.repair.edits import Edit
from minefield.course.checks.repair.rehearsal import (
    COMPREHENSION,
    SOMETIMES,
    can_repeat,
)
from minefield.course.checks.repair.trial import Trials
from minefield.course.checks.suite import Test
from minefield.words import tr

VALUES = {"wrong-value", "missing-part", "wrong-loop", "wrong-name"}
TESTS = {"wrong-test", "too-wide", "too-narrow"}
LONGEST_VALUE = 60


def values_seen(trials: Trials, test: Test, edit: Edit, safe: set[str]) -> str:
    """Say what a piece of their code gave, and what the piece that passes gives."""
    code, (start, end, new) = edit.code, edit.change.splices[0]
    node = next((n for n in code.nodes if code.span(n) == (start, end)), None)
    if isinstance(node, ast.stmt) or node is None or edit.kind not in VALUES | TESTS:
        return ""
    old = code.of(node)
    is_loop = node is getattr(code.parents[node], "iter", None)
    if not (can_repeat(old, safe) and can_repeat(new, safe)) or any(
        isinstance(outer, SOMETIMES | COMPREHENSION) for outer in code.around(node)
    ):
        return ""
    variables = [n for n in code.variables(node) if n in names_in(node) and n != old]
    told: dict[int, str] = {}
    looked: set[int] = set()

    def note(run: Evidence, frame: FrameType, event: str) -> None:
        if event != "line" or frame.f_lineno != node.lineno or id(run) in told:
            return
        if is_loop and id(run) in looked:
            return  # A loop works out its values only once.
        looked.add(id(run))
        with suppress(Exception):
            names = frame.f_globals | dict(frame.f_locals)
            got, needed = (eval(f"({text})", names) for text in (old, new))
            if words := _contrast(got, needed, edit.kind in TESTS, constant(node, int)):
                told[id(run)] = (
                    f"{words} {held({n: names[n] for n in variables})}".strip()
                )

    failed = trials.follow(code.text, test, note)
    return told.get(id(failed), "")


def held(values: Mapping[str, object]) -> str:
    """Say what the first one or two of some variables held."""
    plain = {name: value for name, value in values.items() if not is_grid(value)}
    match [(name, text) for name in plain if (text := shown(plain[name]))]:
        case [(name, value)]:
            return tr("At that moment, `{name}` was `{value}`.", name=name, value=value)
        case [(name, value), (other, its), *_]:
            return tr(
                "At that moment, `{name}` was `{value}` and `{other}` was `{its}`.",
                name=name,
                value=value,
                other=other,
                its=its,
            )
    return ""


def _contrast(got: object, needed: object, is_test: bool, is_fixed: bool) -> str:
    if is_test:
        if bool(got) == bool(needed):
            return ""
        if got:
            return tr("In the case above, your test was true when it had to be false.")
        return tr("In the case above, your test was false when it had to be true.")
    one, other = shown(got), shown(needed)
    if got == needed or not (one and other) or one == other:
        return ""
    if is_fixed:
        return tr("In the case above, `{needed}` was needed.", needed=other)
    return tr(
        "In the case above, your code gave `{got}` when `{needed}` was needed.",
        got=one,
        needed=other,
    )


def shown(value: object) -> str:
    text = brief(value)
    is_plain = len(text) <= LONGEST_VALUE and not {"<", "`"} & set(text)
    return text if is_plain and "..." not in text else ""
