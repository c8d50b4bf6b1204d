"""Which names a piece of Python binds and uses."""

import ast
from collections.abc import Iterable, Iterator

_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def bound(statements: Iterable[ast.AST]) -> set[str]:
    """Return the names that statements bind in their own scope."""
    return {name for statement in statements for name in _bound(statement)}


def used(statements: Iterable[ast.AST]) -> set[str]:
    """Return every bare name in some statements, at any depth."""
    return {
        node.id
        for statement in statements
        for node in ast.walk(statement)
        if isinstance(node, ast.Name)
    }


def first_line(statement: ast.stmt) -> int:
    """Return where a statement starts, counting its decorators."""
    decorators = getattr(statement, "decorator_list", [])
    return min(node.lineno for node in [statement, *decorators])


def last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno


def is_method(statement: ast.stmt) -> bool:
    """Return whether this is a function whose first parameter is ``self``."""
    return isinstance(statement, ast.FunctionDef) and [
        argument.arg for argument in statement.args.args[:1]
    ] == ["self"]


def _bound(node: ast.AST) -> Iterator[str]:
    if isinstance(node, DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.alias):
        yield (node.asname or node.name).partition(".")[0]
    elif isinstance(node, ast.Name):
        if not isinstance(node.ctx, ast.Load):
            yield node.id
    elif not isinstance(node, _SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from _bound(child)


def part_name(statement: ast.stmt) -> str:
    """Return the name that a listing would know a definition by."""
    name = min(bound([statement]), default="")
    return f"Game.{name}" if is_method(statement) else name
