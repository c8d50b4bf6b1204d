"""Edits to comparisons, conditions and sums."""

import ast
import re
from collections.abc import Iterator

from minefield.course.checks.repair.code import (
    ATOM,
    Change,
    Code,
    Placed,
    called,
    constant,
    rank,
)
from minefield.course.checks.repair.model import Model

SIGNS: dict[type[ast.AST], str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//"},
    **{ast.Mod: "%", ast.Pow: "**", ast.BitOr: "|", ast.BitAnd: "&", ast.BitXor: "^"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">"},
    **{ast.GtE: ">=", ast.In: "in", ast.NotIn: "not in", ast.Is: "is"},
    **{ast.IsNot: "is not", ast.And: "and", ast.Or: "or"},
}
# For each sign, the signs that may have been meant, by the kind of slip.
MEANT = {
    "<": {"edge-left-out": "<=", "wrong-way": ">,>=", "comparison": "==,!="},
    ">": {"edge-left-out": ">=", "wrong-way": "<,<=", "comparison": "==,!="},
    "<=": {"edge-let-in": "<", "wrong-way": ">=,>", "comparison": "=="},
    ">=": {"edge-let-in": ">", "wrong-way": "<=,<", "comparison": "=="},
    "==": {"opposite": "!=", "only-equal": "<=,>=", "comparison": "<,>"}
    | {"equals-for-in": "in"},
    "!=": {"opposite": "==", "comparison": "<,>", "equals-for-in": "not in"},
    "in": {"opposite": "not in", "in-for-equals": "=="},
    "not in": {"opposite": "in", "in-for-equals": "!="},
    "is": {"is-for-equals": "=="},
    "is not": {"is-for-equals": "!="},
    "+": {"operator": "-,*", "plus-for-union": "|"},
    "-": {"operator": "+,&,//,%,|"},
    "*": {"operator": "+,//,**"},
    "/": {"true-division": "//", "operator": "%,*"},
    "//": {"floor-division": "/", "operator": "%,*"},
    "%": {"remainder": "//,/"},
    "**": {"operator": "*"},
    "^": {"operator": "**,|,&,-"},
    "|": {"operator": "&,-,+"},
    "&": {"operator": "|,-,and"},
    "and": {"and-for-or": "or", "word-for-sign": "|,&,+"},
    "or": {"or-for-and": "and", "word-for-sign": "|,&"},
}


def changes(code: Code, node: Placed, model: Model) -> Iterator[Change]:
    if isinstance(node, ast.Compare):
        sides = [node.left, *node.comparators]
        for left, op, right in zip(sides, node.ops, sides[1:], strict=False):
            yield from _signs(code, node, left, op, right)
        if len(sides) == 2 and isinstance(node.ops[0], ast.In | ast.NotIn):
            yield code.swap("swapped-sides", sides[0], sides[1])
            yield from _filtering(code, node)
    elif isinstance(node, ast.BinOp):
        yield from _signs(code, node, node.left, node.op, node.right)
        yield from _sum(code, node)
    elif isinstance(node, ast.BoolOp):
        yield from _joined(code, node)
    elif isinstance(node, ast.AugAssign):
        yield from _signs(code, node, node.target, node.op, node.value)
    elif isinstance(node, ast.UnaryOp):
        kind = "opposite" if isinstance(node.op, ast.Not) else "extra-part"
        yield code.put(kind, node, code.of(node.operand), part="-")
        if isinstance(inner := node.operand, ast.BoolOp) and len(inner.values) == 2:
            a, b = (code.of(value, 5) for value in inner.values)
            yield code.put("grouping", node, f"not {a} {SIGNS[type(inner.op)]} {b}")
    if node in getattr(code.parents[node], "ifs", []):
        start, end = code.span(node)
        splice = len(code.text[: code.text.rfind("if", 0, start)].rstrip()), end, ""
        yield Change("extra-condition", node.lineno, (splice,), {"part": code.of(node)})
    if isinstance(node, ast.expr) and is_condition(code, node):
        if not isinstance(node, ast.UnaryOp | ast.Constant):
            doubt = 1.5 * isinstance(node, ast.Compare | ast.BoolOp)
            yield code.put("opposite", node, f"not {code.of(node, 5)}", doubt)


def is_condition(code: Code, node: ast.expr) -> bool:
    parent = code.parents[node]
    if isinstance(parent, ast.Return):
        return isinstance(node, ast.Call | ast.Name | ast.Compare | ast.BoolOp)
    return (
        isinstance(parent, ast.BoolOp)
        or node is getattr(parent, "test", None)
        or node in getattr(parent, "ifs", [])
    )


def _signs(
    code: Code, node: Placed, left: ast.expr, op: ast.AST, right: ast.expr
) -> Iterator[Change]:
    sign = SIGNS.get(type(op), "")
    start, end = code.span(left)[1], code.span(right)[0]
    if not (found := re.search(re.escape(sign), code.text[start:end])):
        return
    tail = "=" * isinstance(node, ast.AugAssign)
    facts = {"sign": sign + tail, "old": code.of(node)}
    facts |= {"left": code.of(left), "right": code.of(right)}
    for kind, others in MEANT.get(sign, {}).items():
        for place, other in enumerate(others.split(",")):
            splice = start + found.start(), start + found.end(), other
            # Beside `and` or `or`, turning one half round may only switch it off.
            is_half = isinstance(code.parents[node], ast.BoolOp)
            doubt = place / 2 + 1.5 * (is_half and kind == "wrong-way")
            # Inside `round`, they meant the decimal point, and the rounding is wrong.
            doubt += sign == "/" and called(code.parents[node]) == "round"
            yield Change(kind, left.lineno, (splice,), facts, doubt, sign + other)
            if isinstance(node, ast.Compare) and right is node.comparators[-1]:
                # In `0 <= row <= last`, only the upper end is the repeated slip.
                habit = f"last {sign}{other}"
                yield Change(kind, left.lineno, (splice,), facts, doubt, habit)


def _sum(code: Code, node: ast.BinOp) -> Iterator[Change]:
    left, right, sign = node.left, node.right, SIGNS.get(type(node.op), "")
    if sign in ("-", "/", "//", "%", "**", "+"):
        yield code.swap("swapped-sides", left, right, 2 * (sign == "+"))
    for kept, dropped in ((left, right), (right, left)):
        part = f"{sign} {code.of(dropped)}" if kept is left else code.of(dropped)
        is_one = sign in "+-" and code.of(dropped) == "1"
        kind = "extra-one" if is_one else "extra-part"
        yield code.put(kind, node, code.of(kept), 0, part, part=part)
    if isinstance(right, ast.BinOp) and (inner := SIGNS.get(type(right.op))):
        a, b, c = (code.of(n, 13) for n in (left, right.left, right.right))
        first = code.of(right)
        yield code.put("precedence", node, f"({a} {sign} {b}) {inner} {c}", first=first)
    if isinstance(left, ast.BinOp) and (inner := SIGNS.get(type(left.op))):
        a, b, c = (code.of(n, 13) for n in (left.left, left.right, right))
        first = code.of(left)
        yield code.put("precedence", node, f"{a} {inner} ({b} {sign} {c})", first=first)
        turned = f"{a} {sign} {c}"
        turned = f"({turned})" if rank(node) < rank(left) else turned
        yield code.put("order-of-sum", node, f"{turned} {inner} {b}", first=first)
        if rank(left) < rank(node):
            text = f"{a} {inner} {b} {sign} {c}"
            yield code.put("precedence", node, text, first=first)
    if sign == "*" and isinstance(left, ast.List) and len(left.elts) == 1:
        row = code.of(left.elts[0]) + ".copy()" * isinstance(left.elts[0], ast.Name)
        text = f"[{row} for _ in range({code.of(right)})]"
        yield code.put("shared-rows", node, text)
    if called(left) in ("len", "set", "str", "int", "list", "abs", "round", "range"):
        assert isinstance(left, ast.Call)
        if len(left.args) == 1:
            inside = (
                f"{code.of(left.args[0], rank(node))} {sign} {code.of(right, ATOM)}"
            )
            text = f"{called(left)}({inside})"
            yield code.put("closed-early", node, text, name=called(left))


def _joined(code: Code, node: ast.BoolOp) -> Iterator[Change]:
    word, values = SIGNS[type(node.op)], node.values
    parts = [code.of(value, rank(node) + 1) for value in values]
    for kind, others in MEANT[word].items():
        for other in others.split(","):
            text = f" {other} ".join(parts)
            yield code.put(kind, node, text, 0, other, sign=word)
            for gap in range(1, len(parts) * (len(parts) > 2 and other.isalpha())):
                halves = (f" {word} ".join(half) for half in (parts[:gap], parts[gap:]))
                yield code.put(kind, node, f" {other} ".join(halves), 1, sign=word)
    for place, value in enumerate(values):
        rest = f" {word} ".join(parts[:place] + parts[place + 1 :])
        yield code.put("extra-condition", node, rest, part=code.of(value))
        if isinstance(value, ast.BoolOp) and len(values) == len(value.values) == 2:
            inner = SIGNS[type(value.op)]
            a, b = (code.of(side, 5) for side in value.values)
            text = f"({parts[0]} {word} {a}) {inner} {b}"
            if place == 0:
                text = f"{a} {inner} ({b} {word} {parts[1]})"
            yield code.put("precedence", node, text, first=code.of(value))
    if len(values) == 2:
        yield code.swap("asked-too-soon", values[0], values[1])
    yield from _half_comparisons(code, node, parts)


def _half_comparisons(
    code: Code, node: ast.BoolOp, parts: list[str]
) -> Iterator[Change]:
    """``key == "a" or "b"``, and ``row and col >= 0``."""
    word = SIGNS[type(node.op)]
    whole = [v for v in node.values if isinstance(v, ast.Compare)]
    bare = [v for v in node.values if not isinstance(v, ast.Compare | ast.BoolOp)]
    if not whole or not bare or any(isinstance(v, ast.UnaryOp) for v in bare):
        return
    first, sign = whole[0], SIGNS[type(whole[0].ops[0])]
    if node.values[0] is first:
        start, end = f"{code.of(first.left, 7)} {sign} ", ""
    else:
        start, end = "", f" {sign} {code.of(first.comparators[0], 7)}"
    full = [
        f"{start}{part}{end}" if value in bare else part
        for value, part in zip(node.values, parts, strict=True)
    ]
    doubt = 0 if constant(bare[0], str, int) else 1 + 2 * bool(called(bare[0]))
    for joint in (word, "and" if word == "or" else "or"):
        text, part = f" {joint} ".join(full), code.of(bare[0])
        doubt += joint != word
        yield code.put(
            "half-comparison", node, text, doubt, joint, part=part, sign=word
        )


def _filtering(code: Code, node: ast.Compare) -> Iterator[Change]:
    sign = SIGNS[type(node.ops[0])]
    left, right = code.of(node.left, 12), code.of(node.comparators[0], 12)
    other = "&" if sign == "in" else "-"
    yield code.put("in-for-filter", node, f"{left} {other} {right}", sign=sign)
