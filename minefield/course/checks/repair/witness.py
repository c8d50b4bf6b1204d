"""Watch the failing test run once more, and say only what was seen to happen."""

import ast
from contextlib import suppress
from types import FrameType

from minefield.course.boards import brief, is_grid
from minefield.course.checks.call import Call
from minefield.course.checks.evidence import Evidence
from minefield.course.checks.repair.code import Code, called, constant, names_in
from minefield.course.checks.repair.edits import Edit
from minefield.course.checks.repair.trial import Trials
from minefield.course.checks.suite import Test
from minefield.course.checks.wording import mentions
from minefield.words import tr

VALUES = {"wrong-value", "missing-part", "wrong-loop", "wrong-name"}
TESTS = {"wrong-test", "too-wide", "too-narrow"}
# To call one of these a second time changes nothing.
ONLY_ANSWER = {"len", "range", "set", "list", "int", "str", "abs", "min", "max", "sum"}
ONLY_ANSWER |= {"sorted", "round", "get", "lower", "upper", "strip", "split", "count"}
# A part of one of these may be skipped, or may have variables of its own.
SOMETIMES = ast.BoolOp | ast.IfExp | ast.Lambda | ast.GeneratorExp
COMPREHENSION = ast.ListComp | ast.SetComp | ast.DictComp
LONGEST_VALUE = 60


def values_seen(trials: Trials, test: Test, edit: Edit) -> str:
    """Say what a piece of their code gave, and what the piece that passes gives."""
    code, (start, end, new) = edit.code, edit.change.splices[0]
    node = next((n for n in code.nodes if code.span(n) == (start, end)), None)
    if isinstance(node, ast.stmt) or node is None or edit.kind not in VALUES | TESTS:
        return ""
    old, better = code.of(node), ast.parse(f"({new})")
    is_loop = node is getattr(code.parents[node], "iter", None)
    calls = {called(part) for tree in (node, better) for part in ast.walk(tree)}
    if calls - {"", *ONLY_ANSWER, *code.lent} or any(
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
                told[id(run)] = f"{words} {_held(variables, names)}".strip()

    failed = trials.follow(code.text, test, note)
    seen = told.get(id(failed), "")
    return " ".join(filter(None, [seen, _other_place(code, node, better)]))


def _held(variables: list[str], names: dict[str, object]) -> str:
    plain = (name for name in variables if not is_grid(names[name]))
    match [(name, text) for name in plain if (text := _shown(names[name]))]:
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
    one, other = _shown(got), _shown(needed)
    if got == needed or not (one and other) or one == other:
        return ""
    if is_fixed:
        return tr("In the case above, `{needed}` was needed.", needed=other)
    return tr(
        "In the case above, your code gave `{got}` when `{needed}` was needed.",
        got=one,
        needed=other,
    )


def _shown(value: object) -> str:
    text = brief(value)
    is_plain = len(text) <= LONGEST_VALUE and not {"<", "`"} & set(text)
    return text if is_plain and "..." not in text else ""


def _other_place(code: Code, node: ast.expr, better: ast.AST) -> str:
    """A fix that stops using a variable may only be avoiding a fault in its value."""
    for name in names_in(node):
        stores = [
            other.lineno
            for other in code.nodes
            if isinstance(other, ast.Assign)
            and code.scope(other) is code.scope(node)
            and code.of(other.targets[0]) == name
            and isinstance(other.value, ast.BinOp)
        ]
        uses = [n for n in code.nodes if isinstance(n, ast.Name) and n.id == name]
        # If another line reads it too, its value may be right for that line.
        if name not in names_in(better) and len(stores) == 1 and len(uses) == 2:
            if stores[0] < node.lineno:
                return tr(
                    "You can fix this here, or on line {line}, "
                    "where `{name}` is worked out.",
                    line=stores[0],
                    name=name,
                )
    return ""


def route_taken(trials: Trials, test: Test, code: Code) -> str:
    """Say which `return` gave the wrong answer, or which line was never reached."""
    ran: dict[int, list[int]] = {}

    def note(run: Evidence, frame: FrameType, event: str) -> None:
        if event == "line":
            ran.setdefault(id(run), []).append(frame.f_lineno)

    failed = trials.follow(code.text, test, note)
    if failed is None or failed.error or id(failed) not in ran:
        return ""
    if isinstance(failed, Call):
        return _returned_at(code, failed, ran[id(failed)])
    return _not_reached(code, getattr(failed, "missing", None), set(ran[id(failed)]))


def _returned_at(code: Code, call: Call, ran: list[int]) -> str:
    returns = [
        node
        for node in code.nodes
        if isinstance(node, ast.Return)
        and getattr(code.scope(node), "name", "") == call.name
    ]
    last = next((node for node in returns if node.lineno == ran[-1]), None)
    is_wrong = call.wants_result and call.expected is not None
    if last is None or len(returns) < 2 or not is_wrong or call.wrongly_changed:
        return ""
    words = tr(
        "In the case above, the wrong answer came from line {line}: `{code}`.",
        line=last.lineno,
        code=code.lines[last.lineno - 1].strip(),
    )
    if isinstance(loop := code.loop_around(last), ast.For):
        more = tr(
            "That ended the loop on line {line} at once, "
            "so one item decided the answer.",
            line=loop.lineno,
        )
    else:
        more = tr("Either that value is wrong, or this case must not reach that line.")
    return f"{words} {more}"


def _not_reached(code: Code, phrase: object, ran: set[int]) -> str:
    if not isinstance(phrase, str) or not any(map(str.isalpha, phrase)):
        return ""
    saying = [
        node
        for node in code.nodes
        if called(node) == "print"
        and any(
            isinstance(part, ast.Constant) and mentions(str(part.value), phrase)
            for part in ast.walk(node)
        )
    ]
    if len(saying) != 1 or saying[0].lineno in ran:
        return ""
    words = tr(
        "Line {line} has those words, but it never ran in this case.",
        line=saying[0].lineno,
    )
    for outer in code.around(saying[0]):
        if isinstance(outer, ast.If | ast.While) and outer.lineno in ran:
            why = tr("The test on line {line} chose another way.", line=outer.lineno)
            return f"{words} {why}"
    return words
