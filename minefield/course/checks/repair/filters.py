"""Edits to what the code lets through, and what it keeps out, in its own names."""

import ast
import re
from collections.abc import Iterator

from minefield.course.checks.repair.code import (
    Change,
    Code,
    Placed,
    called,
    indented,
    names_in,
)
from minefield.course.checks.repair.model import Model

MOST_OWNERS = 5
Table = ast.Dict | ast.List | ast.Set | ast.Tuple


def changes(code: Code, node: Placed, model: Model) -> Iterator[Change]:
    if isinstance(node, ast.Expr) and code.is_movable(node):
        if isinstance(call := node.value, ast.Call):
            yield from _one_item(code, node, call)
            yield from _any_key(code, node, call)
    if isinstance(node, ast.If) and code.is_movable(node):
        yield from _let_out(code, node)
    if isinstance(node, ast.expr) and _is_poured_in(code, node):
        for owner in _owners(code, node):
            text = f"{code.of(node, 11)} - {owner}"
            yield code.put("unfiltered", node, text, owner=owner)
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Lt | ast.Gt):
        for name in model.names:
            if name.isupper() and name not in names_in(node):
                text = f"{code.of(node.left, 11)} + {name}"
                habit = f"{name} {type(node.ops[0]).__name__}"
                yield code.put("missing-part", node.left, text, 0, habit, clue=name)


def _guarded(
    code: Code, node: ast.stmt, kind: str, test: str, facts: dict[str, str]
) -> Change:
    text = f"if {test}:\n{indented(code.lifted([node]), '    ').rstrip()}"
    rows = code.rows(node.lineno, node.end_lineno)
    return Change(
        kind, node.lineno, ((*rows, indented(text, code.indent(node))),), facts
    )


def _one_item(code: Code, node: ast.Expr, call: ast.Call) -> Iterator[Change]:
    if called(call) in ("add", "append") and call.args and code.loop_around(node):
        item = code.of(call.args[0], 7)
        for owner in _owners(code, call.args[0]):
            for sign in ("not in", "in"):
                test = f"{item} {sign} {owner}"
                yield _guarded(code, node, "unfiltered", test, {"owner": owner})


def _any_key(code: Code, node: ast.Expr, call: ast.Call) -> Iterator[Change]:
    """A key is passed on, whichever it is, in a program that has a table of them."""
    scope = code.scope(node)
    if isinstance(scope, ast.FunctionDef) and scope.name == "on_key":
        ifs = (n for n in code.around(node) if isinstance(n, ast.If))
        tested = [
            name
            for outer in ifs
            if node.lineno <= (outer.body[-1].end_lineno or 0)
            for name in names_in(outer.test)
        ]
        given = (a.arg for a in scope.args.args[1:] if a.arg not in tested)
        for key in [name for name in given if name in names_in(call)]:
            for line in code.tree.body:
                if isinstance(line, ast.Assign) and isinstance(line.value, Table):
                    test = f"{key} in {code.of(line.targets[0])}"
                    yield _guarded(code, node, "any-key", test, {"name": key})


def _let_out(code: Code, outer: ast.If) -> Iterator[Change]:
    """Ask the first test under another one before it, so that it is always asked."""
    inner, rest = outer.body[0], outer.body[1:]
    if not (isinstance(inner, ast.If) and code.is_movable(inner.body[0])):
        return
    facts = {"first": code.of(outer.test), "second": code.of(inner.test)}
    lines = [f"if {facts['second']}:", indented(code.lifted(inner.body), "    ")]
    kept = [code.lifted(part) for part in (inner.orelse, rest) if part]
    if kept:
        body = re.sub(r"\Aelif", "if", "\n".join(kept))
        lines += [f"elif {facts['first']}:", indented(body, "    ")]
    text = indented("\n".join(map(str.rstrip, lines)), code.indent(outer))
    splice = (*code.rows(outer.lineno, outer.body[-1].end_lineno), text)
    yield Change("guards-too-much", outer.lineno, (splice,), facts)


def _is_poured_in(code: Code, node: ast.expr) -> bool:
    match code.parents[node]:
        case ast.AugAssign(_, ast.BitOr(), value) | ast.BinOp(_, ast.BitOr(), value):
            return value is node
        case ast.Call(ast.Attribute(attr="update"), [value]):
            return value is node
    return False


def _owners(code: Code, item: ast.expr) -> list[str]:
    """Return the parameters, and the variables that start as a collection."""
    scope = code.scope(item)
    names = [a.arg for a in scope.args.args] if hasattr(scope, "args") else []
    names += [
        code.of(line.targets[0])
        for line in getattr(scope, "body", [])
        if isinstance(line, ast.Assign)
        and (isinstance(line.value, Table) or called(line.value) == "set")
    ]
    others = [name for name in names if name not in ("self", *names_in(item))]
    return others[:MOST_OWNERS]
