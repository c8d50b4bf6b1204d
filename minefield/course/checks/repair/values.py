"""Edits to names, numbers, strings and the kinds of bracket."""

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
    names_in,
)
from minefield.course.checks.repair.model import Model

MODULES = ("random", "math", "time")
BRACKETS: dict[type[ast.AST], str] = {ast.List: "[]", ast.Tuple: "()", ast.Set: "{}"}
SHAPES = {"[]": "list", "()": "tuple", "{}": "set"}


def changes(code: Code, node: Placed, model: Model) -> Iterator[Change]:
    if isinstance(node, ast.Name):
        yield from _name(code, node, model)
    elif isinstance(node, ast.Attribute):
        yield from _attribute(code, node, model)
    elif isinstance(node, ast.Constant):
        yield from _constant(code, node, model)
    elif isinstance(node, ast.List | ast.Tuple | ast.Set):
        yield from _collection(code, node, model)
    elif isinstance(node, ast.Dict) and not node.keys:
        yield code.put("dict-for-set", node, "set()", habit="")
        yield code.put("wrong-collection", node, "[]", 1, shape="dict")
    elif isinstance(node, ast.Subscript):
        yield from _lookup(code, node)
    elif isinstance(node, ast.FormattedValue):
        yield from _padding(code, node, model)
    if isinstance(node, ast.expr) and isinstance(code.parents[node], ast.stmt):
        yield from _exchanged(code, node)
    if isinstance(node, ast.expr) and _may_be_one_out(code, node):
        for kind, step in (("one-too-small", "+ 1"), ("one-too-big", "- 1")):
            text = f"{code.of(node, 11)} {step}"
            yield code.put(kind, node, text, habit=code.of(node))


def _exchanged(code: Code, node: ast.expr) -> Iterator[Change]:
    """Exchange two variables all through a value, such as a row and a column."""
    uses = [n for n in ast.walk(node) if isinstance(n, ast.Name) and is_read(n)]
    names = [name for name in code.variables(node) if name in names_in(node)]
    for a, b in combinations([name for name in names if name != "self"][:5], 2):
        other = {a: b, b: a}
        splices = tuple(code.splice(n, other[n.id]) for n in uses if n.id in other)
        if splices:
            facts = {"first": a, "second": b}
            yield Change("swapped-names", node.lineno, splices, facts, 0, f"{a} {b}")


def _name(code: Code, node: ast.Name, model: Model) -> Iterator[Change]:
    name, variables = node.id, code.variables(node)
    is_known = code.knows(name, node)
    is_callee = node is getattr(code.parents[node], "func", None)
    if "self" in variables and name != "self":
        if not is_known or f"self.{name}" in model.names:
            kind = "missing-self" if is_read(node) else "local-for-attribute"
            yield code.put(kind, node, f"self.{name}", habit="")
    if not is_known:
        yield code.put("missing-quotes", node, f'"{name}"', habit="")
        if name.title() in ("True", "False", "None"):
            yield code.put("unknown-name", node, name.title(), -2, habit="")
        if name in MODULES:
            splice = 0, 0, f"import {name}\n"
            yield Change("missing-import", node.lineno, (splice,), {"old": name})
        for other in model.names:
            if other.endswith(f".{name}") and not other.startswith("self."):
                owner = other.partition(".")[0]
                yield code.put("missing-module", node, other, habit="", owner=owner)
    if name == "self":
        return
    callees = [model.code.of(call.func) for call in model.calls]
    others = [n for n in model.names if (n in callees) == is_callee and n != "self"]
    if is_read(node):
        others = [*([] if is_callee else variables), *others]
    else:
        others = variables
    for other in dict.fromkeys(others):
        if other not in (name, "self", "_", "screen", *MODULES):
            kind = "wrong-function" if is_callee else "wrong-name"
            kind = kind if is_read(node) else "wrong-target"
            kind = kind if is_known else "unknown-name"
            if not is_known and _is_set_elsewhere(code, name):
                kind = "local-elsewhere"
            if not is_read(node) and _is_unused_in_loop(code, node):
                kind = "unused-loop-variable"
            doubt = -1.0 if _alike(name, other) else 0.5 * (other not in variables)
            doubt -= 1.2 * (is_read(node) and other in code.unread)
            is_stepped = isinstance(code.parents[node], ast.AugAssign)
            doubt -= 1.5 * (kind == "wrong-target" and is_stepped)
            yield code.put(kind, node, other, doubt, f"{name} {other}")
    if is_read(node) and name in variables:
        yield from _variable(code, node, model)
    elif _hides(code, node):
        yield code.put("hides-parameter", node, "item")


def _variable(code: Code, node: ast.Name, model: Model) -> Iterator[Change]:
    name, parent = node.id, code.parents[node]
    for other in code.nodes:
        if isinstance(other, ast.Assign) and code.scope(other) is code.scope(node):
            parts = other.targets[0]
            if isinstance(parts, ast.Tuple) and code.of(other.value) == name:
                if other.lineno < node.lineno:
                    yield code.put("stale-tuple", node, code.of(parts, 1))
        elif isinstance(other, ast.Compare) and isinstance(other.ops[0], ast.In):
            if code.of(other.left) == name and other is not parent:
                owner = code.of(other.comparators[0], ATOM)
                yield code.put("key-for-value", node, f"{owner}[{name}]", owner=owner)
        elif isinstance(other, ast.For) and code.of(other.target) == name:
            if isinstance(parent, ast.Compare) and isinstance(other.iter, ast.Name):
                text = f"{other.iter.id}.index({name})"
                yield code.put("item-for-index", node, text, owner=other.iter.id)
            counted = re.fullmatch(
                r"range\((?:0, ?)?len\((.+)\)\)", code.of(other.iter)
            )
            if counted and node is not getattr(parent, "slice", None):
                text = f"{counted[1]}[{name}]"
                yield code.put("index-for-item", node, text, 0, name, owner=counted[1])
    if isinstance(parent, ast.Compare | ast.Return) or called(parent) == "str":
        for grid in (other for other in code.variables(node)[:2] if other != name):
            text = f"{grid}[{name}[0]][{name}[1]]"
            yield code.put("place-for-value", node, text, 0, name, owner=grid)
    if node is getattr(parent, "slice", None):
        for number in model.numbers:
            yield code.put("wrong-index", node, number, habit=name + number)


def _is_set_elsewhere(code: Code, name: str) -> bool:
    return any(name in code.variables(node.args) for node in code.functions)


def _is_unused_in_loop(code: Code, node: ast.Name) -> bool:
    loop = code.parents[node]
    if not isinstance(loop, ast.For):
        return False
    return not any(node.id in names_in(statement) for statement in loop.body)


def _hides(code: Code, node: ast.Name) -> bool:
    scope = code.scope(node)
    given = [a.arg for a in scope.args.args] if hasattr(scope, "args") else []
    return node.id in given and any(isinstance(n, ast.For) for n in code.around(node))


def _alike(one: str, other: str) -> bool:
    one, other = one.lower(), other.lower()
    return len(one) > 2 and (one[:3] == other[:3] or len(set(one) ^ set(other)) < 2)


def _attribute(code: Code, node: ast.Attribute, model: Model) -> Iterator[Change]:
    owner = code.of(node.value)
    is_callee = node is getattr(code.parents[node], "func", None)
    if owner in ("self", "screen") and code.knows(node.attr, node):
        yield code.put(
            "extra-owner", node, node.attr, 0, "", owner=owner, name=node.attr
        )
    callees = [model.code.of(call.func) for call in model.calls]
    for other in model.names:
        if other != code.of(node) and (other in callees) == is_callee:
            kind = "wrong-function" if is_callee else "wrong-name"
            kind = kind if is_read(node) else "wrong-target"
            doubt = 0 if other.startswith(f"{owner}.") else 1.5
            yield code.put(kind, node, other, doubt, code.of(node) + other)
    if owner == "self" and is_read(node) and not is_callee:
        for other in code.variables(node)[1:]:
            yield code.put("wrong-name", node, other, 0.5, code.of(node) + other)


def _constant(code: Code, node: ast.Constant, model: Model) -> Iterator[Change]:
    value, old = node.value, code.of(node)
    if isinstance(value, str):
        yield from _spaces(code, node, value)
    if isinstance(code.parents[node], ast.JoinedStr):
        return
    if isinstance(value, bool):
        yield code.put("wrong-truth", node, str(not value), habit="")
    elif isinstance(value, int | float):
        parent = code.parents[node]
        habit = f"{old} {type(parent).__name__} {called(parent)}"
        # A number with a name is likelier to be right than the sum that uses it.
        doubt = 2 if isinstance(parent, ast.Assign) and value > 1 else -1.5
        yield code.put("one-too-small", node, str(value + 1), doubt, habit)
        if value != 1 or not isinstance(parent, ast.BinOp):
            yield code.put("one-too-big", node, str(value - 1), doubt, habit)
        yield code.put("number-for-text", node, f'"{old}"', habit="")
        for other in model.numbers:
            yield code.put("wrong-number", node, other, habit=f"{old} {other}")
    elif isinstance(value, str):
        yield from _string(code, node, value, model)
    elif value is None:
        for other in ("0", "False", "[]", "set()", '""', *code.variables(node)):
            yield code.put("wrong-value", node, other, habit=other)
    if isinstance(value, int | float | str) and not isinstance(value, bool):
        constants = [n for n in model.names if n.rpartition(".")[2].isupper()]
        for other in [*code.variables(node), *constants]:
            kind = "wrong-number" if other in constants else "fixed-value"
            if isinstance(value, str) and other in constants:
                kind = "wrong-value"
            if other not in ("self", "_", value):
                yield code.put(kind, node, other, 0.5, f"{old} {other}")


def _spaces(code: Code, node: ast.Constant, value: str) -> Iterator[Change]:
    """Put a space at one end of a piece of text that is joined to others."""
    parent, (start, end) = code.parents[node], code.span(node)
    if not isinstance(parent, ast.BinOp | ast.JoinedStr) or not value.strip():
        return
    quote, facts = int(isinstance(parent, ast.BinOp)), {"old": code.of(node)}
    for place, last in ((start + quote, value[0]), (end - quote, value[-1])):
        if last != " ":
            yield Change(
                "wrong-spaces", node.lineno, ((place, place, " "),), facts, 1.5
            )


def _string(
    code: Code, node: ast.Constant, value: str, model: Model
) -> Iterator[Change]:
    old = code.of(node)
    if value.title() in ("True", "False"):
        yield code.put("text-for-truth", node, value.title(), habit="")
    elif re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", value):
        yield code.put("text-for-number", node, value, habit="")
    elif value.isidentifier() and code.knows(value, node):
        yield code.put("quoted-name", node, value, habit="", name=value)
    if re.search(r"\{.+\}", value):
        yield code.put("missing-f", node, f"f{old}", habit="")
    for other in model.strings:
        meant = other[1:-1]
        if meant == value or not meant:
            continue
        kind = "wrong-text"
        if meant.lower() == value.lower():
            kind = "wrong-case"
        elif meant.replace(" ", "") == value.replace(" ", ""):
            kind = "wrong-spaces"
        elif _alike(value, meant) and abs(len(value) - len(meant)) < 3:
            kind = "misspelt-text"
        doubt = 1.5 * (f'"{value}"' in model.strings)
        if kind == "wrong-text":
            doubt += 1.2 - 2 * (model.takers[other] == called(code.parents[node]))
        habit = "" if kind == "wrong-case" else old + other
        yield code.put(kind, node, other, doubt, habit)


def _collection(
    code: Code, node: ast.List | ast.Tuple | ast.Set, model: Model
) -> Iterator[Change]:
    items = [code.of(item) for item in node.elts]
    if len(items) <= 3 and (is_read(node) or code.of(node) not in model.code.text):
        for a, b in combinations(node.elts, 2):
            yield code.swap("swapped-items", a, b)
    if not is_read(node):
        return
    if isinstance(node, ast.Tuple) and len(items) == 2:
        for other in code.variables(node):
            if other not in ("self", *names_in(node)):
                yield code.put("wrong-name", node, other, 0.7)
    mine = BRACKETS[type(node)]
    for pair in SHAPES:
        text = pair[0] + ", ".join(items) + "," * (pair == "()" and len(items) == 1)
        text = "set()" if text == "{" else text + pair[1]
        if pair != mine:
            yield code.put("wrong-collection", node, text, 0, pair, shape=SHAPES[mine])
    if not items and not isinstance(node, ast.Tuple):
        yield from _list_for_set(code, node)
    if isinstance(node, ast.Tuple) and items:
        parts = (code.of(item, 12) for item in node.elts)
        yield code.put("comma-makes-tuple", node, " + ".join(parts), habit="")
        if any(constant(part, str) for part in ast.walk(node)):
            gaps = (
                code.of(item)[1:-1] if constant(item, str) else f"{{{code.of(item)}}}"
                for item in node.elts
            )
            yield code.put("commas-for-text", node, f'f"{" ".join(gaps)}"', habit="")
    if len(items) == 1:
        only = node.elts[0]
        if not isinstance(node, ast.Tuple):
            yield code.put("extra-brackets", node, items[0], shape=SHAPES[mine])
            text = f"{SHAPES[mine]}({items[0]})"
            yield code.put("extra-brackets", node, text, shape=SHAPES[mine])
        if isinstance(only, ast.BinOp) and isinstance(only.op, ast.Mult):
            text = f"[{code.of(only.left)}] * {code.of(only.right, 13)}"
            yield code.put("closed-late", node, text, inside=items[0])
    elif items and not isinstance(node, ast.Tuple):
        text = f"{mine[0]}({', '.join(items)}){mine[1]}"
        yield code.put("loose-pair", node, text, 1, items=", ".join(items))


def _list_for_set(code: Code, node: ast.expr) -> Iterator[Change]:
    """A set needs its own way of adding, too."""
    change = code.put("wrong-collection", node, "set()", -0.5, shape="list")
    adds = [n for n in code.nodes if getattr(n, "attr", "") == "append"]
    splices = [code.splice(n, code.of(n).removesuffix("append") + "add") for n in adds]
    if splices:
        yield change._replace(splices=(*change.splices, *splices))


def _lookup(code: Code, node: ast.Subscript) -> Iterator[Change]:
    owner, index = code.of(node.value, ATOM), node.slice
    if isinstance(node.value, ast.Subscript):
        yield code.swap("swapped-indexes", node.value.slice, index)
    if isinstance(index, ast.Tuple):
        text = owner + "".join(f"[{code.of(item)}]" for item in index.elts)
        yield code.put("pair-as-index", node, text, 0, "", index=code.of(index))
    elif isinstance(index, ast.Name):
        text = f"{owner}[{index.id}[0]][{index.id}[1]]"
        yield code.put("pair-as-index", node, text, 1, "", index=index.id)
    if is_read(node):
        text = f"{owner}({code.of(index)})"
        yield code.put("square-for-round", node, text, 0, "", name=owner)
        yield code.put("extra-part", node, owner, part=f"[{code.of(index)}]")
        yield code.put("item-as-index", node, code.of(index), 0, code.of(node))


def _padding(code: Code, node: ast.FormattedValue, model: Model) -> Iterator[Change]:
    value = code.of(node.value)
    formats = {
        model.code.of(other.format_spec)
        for other in model.code.nodes
        if isinstance(other, ast.FormattedValue) and other.format_spec
    }
    for spec in sorted({"", *formats}):
        if code.of(node).startswith("{"):
            yield code.put("wrong-format", node, f"{{{value}{spec}}}")


def _may_be_one_out(code: Code, node: ast.expr) -> bool:
    parent = code.parents[node]
    kinds = ast.Name | ast.BinOp | ast.Attribute
    if not is_read(node) or not (isinstance(node, kinds) or called(node) == "len"):
        return False
    if isinstance(parent, ast.Call):
        return node in parent.args and called(parent) != "len"
    if isinstance(parent, ast.Subscript):
        return node is parent.slice
    if isinstance(node, ast.BinOp) and constant(node.right, int):
        return not isinstance(node.op, ast.Add | ast.Sub)
    holders = ast.Compare | ast.Return | ast.Assign | ast.FormattedValue | ast.Slice
    return isinstance(parent, holders | ast.Tuple)
