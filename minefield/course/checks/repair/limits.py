"""Keep an edited program small, short and harmless.

The guard allows seconds, which suits one check but not hundreds. Here steps are
counted instead, so a search gives the same result on any computer.
"""

import ast
import builtins
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from minefield.running.guard import Stopped

LARGEST = 20_000
# Steps that are slow inside Python itself are not counted, so there is a clock too.
LONGEST_TRIAL = 1.5
HARMLESS = {"__future__", "bisect", "collections", "copy", "dataclasses", "enum"}
HARMLESS |= {"fractions", "functools", "heapq", "itertools", "math", "operator"}
HARMLESS |= {"random", "re", "statistics", "string", "time", "typing", "minefield"}
BEYOND_REACH = {"eval", "exec", "__import__", "__builtins__"}
ELSEWHERE = re.compile(r"[/\\~]|\w:|.*\.\.[/\\]")

T = TypeVar("T")


class Steps:
    def __init__(self) -> None:
        self.taken = 0
        self._limit = 0
        self._deadline = 0.0

    def allow(self, steps: int) -> None:
        self._limit = self.taken + steps

    @property
    def have_run_out(self) -> bool:
        return self.taken > self._limit

    def _tick(self, line: int, indent: int) -> bool:
        self.taken += 1
        if not self.taken % 64 and time.monotonic() > self._deadline:
            self._limit = 0
        if self.taken > self._limit:
            raise Stopped
        return True

    @contextmanager
    def counted(self) -> Iterator[None]:
        names, sleep = vars(builtins), time.sleep
        tick, self._deadline = names["__tick__"], time.monotonic() + LONGEST_TRIAL
        names["__tick__"] = self._tick
        time.sleep = lambda seconds: None
        try:
            yield
        finally:
            names["__tick__"], time.sleep = tick, sleep


def is_harmless(tree: ast.Module) -> bool:
    """Nobody has read an edited program, so it must have no way out of its folder."""
    opens = leaves = False
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            names = [module] if module else [alias.name for alias in node.names]
            if any(name.partition(".")[0] not in HARMLESS for name in names):
                return False
        elif isinstance(node, ast.Name):
            opens |= node.id == "open"
            if node.id in BEYOND_REACH:
                return False
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            leaves |= bool(ELSEWHERE.match(node.value))
    return not (opens and leaves)


class Bounding(ast.NodeTransformer):
    """A value that doubles on each turn would fill memory within a few dozen steps."""

    def _leaf(self, node: ast.AST) -> ast.AST:
        return node

    visit_Name = visit_Constant = visit_arguments = _leaf  # noqa: N815

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Pow):
            return _call("__power__", node.left, node.right)
        grows = isinstance(node.op, ast.Add | ast.Mult | ast.LShift)
        return _call("__small__", node) if grows else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.value, ast.Call | ast.JoinedStr | ast.List):
            node.value = _call("__small__", node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.AST]:
        self.generic_visit(node)
        node.value = _call("__small__", node.value)
        if not isinstance(node.target, ast.Name):
            return node
        name = ast.copy_location(ast.Name(node.target.id, ast.Load()), node)
        if isinstance(node.op, ast.Pow):
            value = _call("__power__", name, node.value)
            return ast.copy_location(ast.Assign([node.target], value), node)
        return [node, ast.copy_location(ast.Expr(_call("__small__", name)), node)]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if getattr(node.func, "attr", "") == "extend" and len(node.args) == 1:
            node.args = [_call("__small__", node.args[0])]
        return node


def _call(name: str, *values: ast.expr) -> ast.Call:
    function = ast.copy_location(ast.Name(name, ast.Load()), values[0])
    return ast.copy_location(ast.Call(function, list(values), []), values[0])


def _small(value: T) -> T:
    if isinstance(value, int):
        if value.bit_length() > LARGEST:
            raise Stopped
    elif isinstance(value, str | list | tuple) and len(value) > LARGEST:
        raise Stopped
    return value


def _power(base: Any, exponent: Any) -> Any:
    if isinstance(base, int) and isinstance(exponent, int):
        if base.bit_length() * exponent > LARGEST:
            raise Stopped
    return base**exponent


vars(builtins).update(__small__=_small, __power__=_power)
