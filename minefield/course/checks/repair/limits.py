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
from functools import cache
from types import CodeType
from typing import Any, TypeVar

from minefield.running.guard import Stopped
from minefield.running.source import YOURS

LARGEST = 20_000
# Steps that are slow inside Python itself are not counted, so there is a clock too.
LONGEST_TRIAL = 1.5
HARMLESS = {"__future__", "bisect", "collections", "copy", "dataclasses", "enum"}
HARMLESS |= {"fractions", "functools", "heapq", "itertools", "math", "operator"}
HARMLESS |= {"random", "re", "statistics", "string", "time", "typing", "minefield"}
BEYOND_REACH = {"eval", "exec", "__import__", "__builtins__"}
ELSEWHERE = re.compile(r"[/\\~]|\w:|.*\.\.[/\\]")
LOAD = ast.Load()
LEAVES = {ast.Name, ast.Constant, ast.arguments, type(None), str, int, bool}
NO_CODE = {"ctx", "op", "ops", "attr", "name", "returns", "annotation", "type_comment"}
LIMITED = {ast.Call, ast.BinOp, ast.Assign, ast.AugAssign, ast.comprehension}
LIMITED |= {ast.For, ast.While, ast.FunctionDef}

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


def compile_bounded(tree: ast.Module) -> CodeType:
    """Count each turn and each call, and check each value that can grow.

    A value that doubles on each turn would fill memory within a few dozen steps. This
    is done for every edit, and `ast.NodeTransformer` would be half the cost of a trial.
    """
    return compile(_bounded(tree), YOURS, "exec", dont_inherit=True)


def _bounded(node: Any) -> Any:
    kind: type = type(node)
    for name in _parts(kind):
        value = getattr(node, name)
        if type(value) is list:
            value[:] = [v if type(v) in LEAVES else _bounded(v) for v in value]
        elif type(value) not in LEAVES:
            setattr(node, name, _bounded(value))
    return _limited(node) if kind in LIMITED else node


@cache
def _parts(kind: type[ast.AST]) -> list[str]:
    return [name for name in kind._fields if name not in NO_CODE]


def _limited(node: ast.AST) -> ast.AST:
    match node:
        case ast.Call(ast.Attribute(attr="extend"), [value]):
            node.args = [_call("__small__", value, value)]
        case ast.BinOp(left, ast.Pow(), right):
            return _call("__power__", node, left, right)
        case ast.BinOp(_, ast.Add(), ast.Constant(int())):
            pass
        case ast.BinOp(_, ast.Add() | ast.Mult() | ast.LShift()):
            return _call("__small__", node, node)
        case ast.Assign(_, ast.Call() | ast.JoinedStr() | ast.List() as value):
            node.value = _call("__small__", value, value)
        case ast.AugAssign(ast.Name(name) as target, sign, value):
            old = ast.Name(name, LOAD, **_place(node))
            if isinstance(sign, ast.Pow):
                power = _call("__power__", node, old, value)
                return ast.Assign([target], power, **_place(node))
            node.value = _call("__small__", value, value, old)
        case ast.AugAssign(value=value):
            node.value = _call("__small__", value, value)
        case ast.For() | ast.While() | ast.FunctionDef():
            node.body.insert(0, ast.Expr(_tick(node), **_place(node)))
        case ast.comprehension():
            node.ifs.insert(0, _tick(node.target))
    return node


def _place(node: ast.expr | ast.stmt) -> dict[str, Any]:
    return {"lineno": node.lineno, "col_offset": node.col_offset}


def _tick(at: ast.expr | ast.stmt) -> ast.Call:
    zero = ast.Constant(0, **_place(at))
    return _call("__tick__", at, zero, zero)


def _call(name: str, at: ast.expr | ast.stmt, *values: ast.expr) -> ast.Call:
    place = _place(at)
    return ast.Call(ast.Name(name, LOAD, **place), list(values), [], **place)


def _small(value: T, added_to: object = None) -> T:
    if added_to is not None:
        _small(added_to)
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
