"""Edits to calls: whether one is made, to what, and with which values."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations

from minefield.course.checks.repair.code import (
    ATOM,
    Change,
    Code,
    Placed,
    called,
    constant,
    is_read,
)
from minefield.course.checks.repair.model import Model
from minefield.course.checks.repair.operators import SIGNS

# For each function or method, those that may have been meant, by the kind of slip.
MEANT = {
    "append": {"one-for-many": "extend update", "wrong-method": "add remove"},
    "add": {"one-for-many": "update", "wrong-method": "append remove"},
    "extend": {"many-for-one": "append"},
    "update": {"many-for-one": "add"},
    "push": {"wrong-method": "append add"},
    "remove": {"wrong-method": "discard add pop"},
    "discard": {"wrong-method": "add"},
    "pop": {"wrong-method": "remove"},
    "union": {"wrong-method": "update intersection difference"},
    "intersection": {"wrong-method": "union difference"},
    "difference": {"wrong-method": "union intersection"},
    "upper": {"wrong-method": "lower"},
    "lower": {"wrong-method": "upper"},
    "choices": {"wrong-method": "sample"},
    "randint": {"randint-end": "randrange"},
    "round": {"round-for-floor": "int"},
    "int": {"wrong-function": "round float str"},
    "min": {"wrong-function": "max"},
    "max": {"wrong-function": "min"},
    "any": {"wrong-function": "all"},
    "all": {"wrong-function": "any"},
    "len": {"wrong-function": "sum"},
    "sum": {"wrong-function": "len"},
    "list": {"wrong-function": "set tuple"},
    "set": {"wrong-function": "list"},
}
CONVERSIONS = ("str", "int", "list", "set", "tuple", "float")
BARE_METHODS = {"pop", "lower", "upper", "strip", "split", "sort", "reverse", "copy"}
BARE_METHODS |= {"items", "keys", "values", "clear", "isdigit", "title", "read"}


def changes(code: Code, node: Placed, model: Model) -> Iterator[Change]:
    parent = code.parents[node]
    if isinstance(node, ast.Call):
        yield from _callee(code, node)
        yield from _arguments(code, node, model)
    if not isinstance(node, ast.expr) or not is_read(node):
        return
    if node is getattr(parent, "func", None) or isinstance(parent, ast.JoinedStr):
        return
    if isinstance(node, ast.Name | ast.Attribute):
        yield from _not_called(code, node, model)
    if node is getattr(parent, "iter", None):
        yield from _looped_over(code, node)
    if not isinstance(parent, ast.Expr) and code.of(node) not in ("self", "screen"):
        yield from _wrapped(code, node)
        yield from _whole_for_parts(code, node)


def _callee(code: Code, node: ast.Call) -> Iterator[Change]:
    name, function = called(node), code.of(node.func)
    owner = function.removesuffix(name)
    for kind, others in MEANT.get(name, {}).items():
        for other in others.split():
            yield code.put(kind, node.func, owner + other, 0, name + other, name=name)
    if not (node.args or node.keywords or isinstance(code.parents[node], ast.Expr)):
        yield code.put("not-a-function", node, function, habit=name, name=function)
        if function in ("set", "list"):
            text = "[]" if name == "set" else "set()"
            yield code.put("wrong-collection", node, text, shape=name)
        elif owner:
            yield code.put("extra-call", node, owner[:-1], name=name)
    if len(node.args) != 1:
        return
    inside = node.args[0]
    text, first = code.of(inside), node.func
    while isinstance(first, ast.Call):
        first = first.func
    is_function = first is node.func and code.of(first) not in code.variables(node)
    start, end = code.span(node.func)[1], code.span(node)[1]
    splices = ((start, end, f"[{text}]"),)
    facts = {"name": code.of(first)}
    yield Change("round-for-square", node.lineno, splices, facts, 2 * is_function, "")
    if not isinstance(code.parents[node], ast.Expr):
        kind = "extra-conversion" if function in CONVERSIONS else "extra-call"
        yield code.put(kind, node, text, habit=name, name=name)
    if function in ("set", "list"):
        pair = "{}" if name == "set" else "[]"
        yield code.put("taken-apart", node, pair[0] + text + pair[1], name=name)
    if isinstance(inside, ast.BinOp):
        left, right = code.of(inside.left), code.of(inside.right, 13)
        moved = f"{function}({left}) {SIGNS.get(type(inside.op))} {right}"
        yield code.put("closed-late", node, moved, inside=text)
    elif isinstance(inside, ast.Compare) and len(inside.ops) == 1:
        left, right = code.of(inside.left), code.of(inside.comparators[0], 7)
        moved = f"{function}({left}) {SIGNS[type(inside.ops[0])]} {right}"
        yield code.put("closed-late", node, moved, inside=text)


def _arguments(code: Code, node: ast.Call, model: Model) -> Iterator[Change]:
    function, given = code.of(node.func), [code.of(value) for value in node.args]
    named = [f"{k.arg}={code.of(k.value)}" for k in node.keywords if k.arg]

    def with_(kind: str, values: list[str], doubt: float = 0, **facts: str) -> Change:
        text = f"{function}({', '.join(values + named)})"
        habit = f"{function} {sorted(set(values) ^ set(given))}"
        return code.put(kind, node, text, doubt, habit, name=function, **facts)

    for a, b in combinations(node.args[:5], 2):
        if constant(a, int) and constant(b, int):
            if f"{code.of(b)}, {code.of(a)}" not in model.code.text:
                continue  # Any two numbers can change places, and pass by chance.
        change = code.swap("swapped-arguments", a, b, 3 * (function == "range"))
        habit = f"{function} {node.args.index(a)} {node.args.index(b)}"
        yield change._replace(facts=change.facts | {"name": function}, habit=habit)
    usual = {len(call.args) for call in model.calls if called(call) == called(node)}
    # To give fewer than the right number of values passes only by chance.
    may_be_too_many = usual != {len(given)} or function in ("print", "range")
    for place, value in enumerate(node.args):
        start, rest = given[:place], given[place + 1 :]
        if given[place] == "self":
            yield with_("passes-self", start + rest)._replace(habit="")
        if function == "range" and given[place] == "1" and len(rest) == 1:
            yield with_("range-from-one", rest)
        if may_be_too_many:
            yield with_("extra-argument", start + rest, part=given[place])
        if rest and may_be_too_many:
            pair = f"{given[place]}, {rest[0]}"
            yield with_("loose-pair", [*start, f"({pair})", *rest[1:]], items=pair)
        if isinstance(value, ast.Tuple):
            halves = [code.of(item) for item in value.elts]
            yield with_("packed-pair", start + halves + rest, part=given[place])
        elif isinstance(value, ast.Name):
            halves = [f"{value.id}[0]", f"{value.id}[1]"]
            yield with_("packed-pair", start + halves + rest, 2, part=value.id)
    for call in model.calls:
        # These take any values, so the model's are only its own choice of words.
        if called(call) != called(node) or function in ("print", "input"):
            continue
        for place, value in enumerate(call.args * (len(call.args) > len(given))):
            for text in model.renamed(value, code, node):
                yield with_("missing-argument", [*given[:place], text, *given[place:]])
        for text in model.renamed(call, code, node):
            if len(call.args) > len(given) + 1:
                yield code.put("missing-argument", node, text, 1, name=function)
            elif sorted(map(model.code.of, call.args)) == sorted(given):
                if model.code.of(call.func) != function:
                    continue
                yield code.put("argument-order", node, text, name=function)
    if function == "enumerate" and len(given) == 1:
        yield with_("missing-argument", [*given, "1"], 2)
    if function in code.lent or function.startswith("self."):
        for name in code.variables(node):
            if name not in given and name != "self":
                yield with_("missing-argument", [*given, name], 2.5)
                yield with_("missing-argument", [name, *given], 2.5)


def _not_called(
    code: Code, node: ast.Name | ast.Attribute, model: Model
) -> Iterator[Change]:
    old, variables = code.of(node), code.variables(node)
    word = old.rpartition(".")[2]
    if old in variables or word.isupper() or old in ("screen", "random", "math"):
        return
    tails = [
        text[text.index(f"{word}(") + len(word) :]
        for call in model.calls
        if called(call) == word
        for text in model.renamed(call, code, node)
        if f"{word}(" in text
    ]
    doubt = 0 if tails or word in BARE_METHODS else 2.5
    tails += ["()", *(f"({name})" for name in variables if name != "self")]
    tails += [f"({a}, {b})" for a, b in combinations(variables[:4], 2)]
    for place, tail in enumerate(tails[: 1 if old in model.names and doubt else None]):
        yield code.put("not-called", node, old + tail, doubt + place / 4, old)


def _looped_over(code: Code, node: ast.expr) -> Iterator[Change]:
    old = code.of(node, 1)
    yield code.put("missing-range", node, f"range({old})", habit="")
    if called(node) == "range":
        return
    yield code.put("items-for-indexes", node, f"range(len({old}))", habit="")
    loop = code.parents[node]
    for inner in getattr(loop, "body", []):
        if isinstance(inner, ast.For) and isinstance(loop, ast.For):
            if code.of(inner.iter) == (row := code.of(loop.target)):
                outer = code.put("items-for-indexes", node, f"range(len({old}))", -0.5)
                both = code.splice(inner.iter, f"range(len({old}[{row}]))")
                yield outer._replace(splices=(*outer.splices, both))
    yield code.put("missing-enumerate", node, f"enumerate({old})")
    yield code.put("missing-items", node, f"{code.of(node, ATOM)}.items()")
    if isinstance(node, ast.Name | ast.Attribute):
        yield code.put("changed-while-looping", node, f"list({old})")
    else:
        for name in code.variables(node)[:4]:
            yield code.put("wrong-loop", node, name, -1)


def _whole_for_parts(code: Code, node: ast.expr) -> Iterator[Change]:
    old = code.of(node)
    if called(node) == "read":
        yield code.put("needs-split", node, f"{old}.split()")
    if found := re.fullmatch(r"([\w.]+)(?:\.copy\(\)|\[:\])|list\(([\w.]+)\)", old):
        rows = f"[row.copy() for row in {found[1] or found[2]}]"
        yield code.put("shallow-copy", node, rows, habit="")


def _wrapped(code: Code, node: ast.expr) -> Iterator[Change]:
    parent, old = code.parents[node], code.of(node)
    if constant(node, str) and isinstance(parent, ast.AugAssign):
        yield code.put("plus-equals-item", node, f"[{old}]", habit="")
    if isinstance(node, ast.Constant | ast.Compare | ast.BoolOp | ast.Slice):
        return
    if isinstance(parent, ast.Attribute | ast.For) or isinstance(node, ast.Starred):
        return
    if node is getattr(parent, "value", None) and isinstance(parent, ast.Subscript):
        return
    is_side = isinstance(parent, ast.BinOp | ast.Compare | ast.AugAssign)
    is_answer = isinstance(parent, ast.Return)
    doubt = 0 if is_side or is_answer or called(parent) == "range" else 1.5
    inside = code.of(node, 1) if isinstance(node, ast.Tuple) else old
    yield code.put("missing-len", node, f"len({inside})", doubt, old)
    # A parameter that is passed straight on to one of our functions has its type.
    given = getattr(getattr(code.scope(node), "args", None), "args", [])
    is_passed_on = called(parent) in code.lent and old in [a.arg for a in given]
    # Beside "0", it is the quotes that are wrong.
    sides = parent.comparators if isinstance(parent, ast.Compare) else []
    is_beside_digits = any(
        code.of(side).strip("'\"").isdigit() and constant(side, str) for side in sides
    )
    for name in CONVERSIONS[is_beside_digits : 5 if is_answer else 4]:
        if called(node) == "input" and name != "int":
            continue
        if called(node) != name and not (is_passed_on and name != "str"):
            is_typed = called(node) == "input" and name == "int"
            text, more = f"{name}({inside})", -2 if is_typed else doubt
            yield code.put(f"needs-{name}", node, text, more, "" if is_typed else old)
    if called(node) == "input":
        yield code.put("needs-float", node, f"float({old})", habit="")
        yield code.put("needs-lower", node, f"{old}.lower()", habit="")
    if isinstance(parent, ast.BinOp | ast.AugAssign | ast.Assign | ast.Return):
        for pair in ("[]", "{}"):
            text = pair[0] + inside + pair[1]
            kind = "item-for-collection"
            if isinstance(parent, ast.AugAssign):
                kind = "plus-equals-item"
            yield code.put(kind, node, text, 0 if is_side else 1.5, old)
    if isinstance(node, ast.Name) and not is_side and not constant(node):
        is_kept = isinstance(parent, ast.Assign) or called(parent) == "append"
        if is_kept:
            yield code.put("alias", node, f"{old}.copy()")
    if isinstance(node, ast.Name) and called(parent) == "len":
        yield code.put("rows-for-columns", node, f"{old}[0]")
