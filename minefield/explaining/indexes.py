"""Work out which places a line of code indexes, without running any of it again."""

import ast
import operator
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import FrameType
from typing import Any, NamedTuple

_SIGNS: dict[type[ast.operator], Callable[[Any, Any], object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
}


class Lookup(NamedTuple):
    node: ast.Subscript
    items: list[object] | tuple[object, ...] | str
    index: int  # type: ignore[assignment]


def lookups(tree: ast.AST, frame: FrameType, line: int) -> Iterator[Lookup]:
    """Yield each ``items[index]`` on a line whose two parts have known values."""
    for node in _subscripts(tree):
        if node.lineno == line:
            items, index = value_of(node.value, frame), value_of(node.slice, frame)
            if isinstance(items, list | tuple | str) and isinstance(index, int):
                yield Lookup(node, items, index)


@lru_cache(maxsize=1)  # Watching a program asks at every step.
def _subscripts(tree: ast.AST) -> list[ast.Subscript]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Subscript)]


def value_of(node: ast.expr, frame: FrameType) -> object:
    """Return the value of names, numbers, sums and indexes; None for anything else."""
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return frame.f_locals.get(name, frame.f_globals.get(name))
        case ast.Attribute(ast.Name("self") as owner, name):
            return getattr(value_of(owner, frame), "__dict__", {}).get(name)
        case ast.UnaryOp(ast.USub(), operand):
            number = value_of(operand, frame)
            return -number if isinstance(number, int) else None
        case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
            numbers = value_of(left, frame), value_of(right, frame)
            if all(isinstance(number, int) for number in numbers):
                return _SIGNS[type(sign)](*numbers)
        case ast.Subscript(outer, inner):
            items, index = value_of(outer, frame), value_of(inner, frame)
            if isinstance(items, list | tuple) and isinstance(index, int):
                return items[index] if -len(items) <= index < len(items) else None
    return None
