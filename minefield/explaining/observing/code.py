"""A learner's code, with the questions that the rules ask of it."""

import ast
import builtins
import inspect
from collections.abc import Iterator, Mapping
from typing import TypeVar

N = TypeVar("N", bound=ast.AST)
Seen = Iterator[tuple[ast.stmt | ast.expr | ast.arg, str]]
LOOPS = (ast.For, ast.While)
LONGEST_QUOTE = 50


class Code:
    def __init__(self, text: str, lent: Mapping[str, object]) -> None:
        self.text = text
        self.tree = ast.parse(text)
        self.lent = lent
        self._nodes = list(ast.walk(self.tree))
        self.parent = {
            child: node for node in self._nodes for child in ast.iter_child_nodes(node)
        }
        self.defined = {node.name: node for node in self.every(ast.FunctionDef)}
        self.variables = {name.id for name in stores(self.tree)}
        self.variables |= {argument.arg for argument in self.every(ast.arg)}

    def every(self, kind: type[N]) -> list[N]:
        return [node for node in self._nodes if isinstance(node, kind)]

    def loops(self) -> list[ast.For | ast.While]:
        return [node for node in self._nodes if isinstance(node, LOOPS)]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield what a node is inside, from the nearest out to its own scope."""
        while node in self.parent:
            node = self.parent[node]
            yield node
            if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Lambda):
                return

    def scope(self, node: ast.AST) -> ast.AST:
        return [self.tree, *self.around(node)][-1]

    def is_inside(self, node: ast.AST, *kinds: type[ast.AST]) -> bool:
        return any(isinstance(outer, kinds) for outer in self.around(node))

    def blocks(self) -> Iterator[list[ast.stmt]]:
        for node in self._nodes:
            for part in ("body", "orelse", "finalbody"):
                if isinstance(block := getattr(node, part, None), list) and block:
                    yield block

    def function_named(self, node: ast.expr) -> object:
        """Return the def or the lent function that a name is sure to mean, or None."""
        match node:
            case ast.Name(name) if name not in self.variables:
                own = self.defined.get(name)
                if own and not isinstance(self.parent[own], ast.ClassDef):
                    return None if own.decorator_list else own
                found = self.lent.get(name, vars(builtins).get(name))
            case ast.Attribute(ast.Name("self"), name) if not self.sets(name):
                if own := self.defined.get(name):
                    return None if own.decorator_list else own
                found = getattr(self.lent.get("Game"), name, None)
            case ast.Attribute(ast.Name(owner), name) if owner not in self.variables:
                module = self.lent.get(owner)
                found = getattr(module, name, None) if inspect.ismodule(module) else 0
            case _:
                return None
        return found if inspect.isroutine(found) else None

    def sets(self, attribute: str) -> bool:
        return any(
            node.attr == attribute and isinstance(node.ctx, ast.Store)
            for node in self.every(ast.Attribute)
        )

    def is_builtin_method(self, name: str) -> bool:
        """Say whether a word after a dot can only be one of Python's own methods."""
        classes = (value for value in self.lent.values() if isinstance(value, type))
        return not (
            name in self.defined
            or (name in self.variables and self.every(ast.ClassDef))
            or self.sets(name)
            or any(name in vars(lent) for lent in classes)
        )

    def quote(self, node: ast.AST) -> str:
        text = ast.get_source_segment(self.text, node) or ""
        text = " ".join(text.split()) if "\n" in text else text
        if len(text) > LONGEST_QUOTE:
            text = text[:LONGEST_QUOTE] + "..."
        return f"`{text}`"


def within(node: ast.AST | list[ast.stmt], kind: type[N]) -> list[N]:
    roots = node if isinstance(node, list) else [node]
    return [n for root in roots for n in ast.walk(root) if isinstance(n, kind)]


def stores(node: ast.AST | list[ast.stmt]) -> list[ast.Name]:
    return [n for n in within(node, ast.Name) if not isinstance(n.ctx, ast.Load)]


def reads(node: ast.AST | list[ast.stmt], name: str) -> list[ast.Name]:
    """Return each use of a name's value, which includes ``name += 1``."""
    added_to = [step.target for step in within(node, ast.AugAssign)]
    return [
        found
        for found in within(node, ast.Name)
        if found.id == name and (isinstance(found.ctx, ast.Load) or found in added_to)
    ]


def is_after(node: ast.expr | ast.stmt, other: ast.expr | ast.stmt) -> bool:
    end = other.end_lineno or 0, other.end_col_offset or 0
    return (node.lineno, node.col_offset) >= end


def called(call: ast.Call) -> str:
    return ast.unparse(call.func).rpartition(".")[2]


def same(one: ast.AST, other: ast.AST) -> bool:
    return ast.unparse(one) == ast.unparse(other)
