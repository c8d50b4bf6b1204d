"""Edits to what a loop does with its variables from one turn to the next."""

import ast
from collections.abc import Iterator
from itertools import combinations

from minefield.course.checks.repair.code import (
    Change,
    Code,
    Loop,
    Placed,
    constant,
    is_read,
    names_in,
)
from minefield.course.checks.repair.model import Model

MOST_NAMES = 4


def changes(code: Code, node: Placed, model: Model) -> Iterator[Change]:
    if isinstance(node, Loop) and code.is_movable(node.body[0]):
        uses = [n for n in ast.walk(node) if isinstance(n, ast.Name)]
        stored = {use.id for use in uses if not is_read(use)}
        steady = [use for use in uses if use.id not in stored]
        yield from _counters(code, node, {use.id for use in steady})
        yield from _exchanged(code, node, steady)
        yield from _borrowed_name(code, node, uses)
    elif isinstance(node, ast.Assign | ast.AugAssign):
        if isinstance(code.parents[node], ast.For):
            yield from _drift(code, node)


def _counters(code: Code, loop: Loop, steady: set[str]) -> Iterator[Change]:
    for start in code.block(loop):
        if isinstance(start, ast.Assign) and constant(start.value, int):
            name = code.of(start.targets[0])
            if name in steady and start.lineno < loop.lineno and not name.isupper():
                step, facts = f"{name} += 1", {"name": name}
                for splice in (
                    code.after(loop.body[-1], step),
                    code.before(loop.body[0], step),
                ):
                    yield Change("counter-stays", loop.lineno, (splice,), facts)


def _exchanged(code: Code, loop: Loop, steady: list[ast.Name]) -> Iterator[Change]:
    callees = {n.func for n in ast.walk(loop) if isinstance(n, ast.Call)}
    uses = [n for n in steady if n not in callees and n.id not in ("self", "screen")]
    names = list(dict.fromkeys(use.id for use in uses))[:MOST_NAMES]
    for a, b in combinations(names, 2):
        other = {a: b, b: a}
        both = [use for use in uses if use.id in other]
        if len({use.lineno for use in both}) > 1:
            splices = tuple(code.splice(use, other[use.id]) for use in both)
            facts = {"first": a, "second": b}
            yield Change("swapped-in-loop", loop.lineno, splices, facts)


def _borrowed_name(code: Code, loop: Loop, uses: list[ast.Name]) -> Iterator[Change]:
    """``for key in ...``, where ``key`` already holds something that is needed."""
    if not (isinstance(loop, ast.For) and isinstance(loop.target, ast.Name)):
        return
    name, given = loop.target.id, set(ast.walk(loop.iter))
    for other in code.nodes:
        is_earlier = other.lineno < loop.lineno and code.scope(other) is code.scope(
            loop
        )
        if is_earlier and isinstance(other, ast.Assign):
            if name in names_in(other.targets[0]):
                own = [use for use in uses if use.id == name and use not in given]
                splices = tuple(code.splice(use, f"each_{name}") for use in own)
                facts = {"name": name, "head": str(other.lineno)}
                yield Change("loop-replaces", loop.lineno, splices, facts)
                return


def _drift(code: Code, node: ast.Assign | ast.AugAssign) -> Iterator[Change]:
    """``row = row + down``, where each turn must start again from the same row."""
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    if not isinstance(target, ast.Name):
        return
    name, new = target.id, f"new_{target.id}"
    if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add):
        value = f"{name} + {code.of(node.value, 12)}"
    elif isinstance(node.value, ast.BinOp) and isinstance(node, ast.Assign):
        value = code.of(node.value)
    else:
        return
    block = code.block(node)
    later = [
        code.splice(use, new)
        for statement in block[block.index(node) + 1 :]
        for use in ast.walk(statement)
        if isinstance(use, ast.Name) and use.id == name
    ]
    if later and value.startswith(f"{name} "):
        change = code.put("drifts", node, f"{new} = {value}", 0, "", name=name)
        yield change._replace(splices=(*change.splices, *later))
