"""What an edit may take from the model answer, put into the learner's own names."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice, pairwise, permutations

from minefield.course.checks.repair.code import (
    ATOM,
    Code,
    Placed,
    called,
    constant,
    is_read,
    names_in,
)

TOKEN = re.compile(r"\w+|[^\w\s]")
MOST_RENAMINGS = 5


class Model:
    def __init__(self, text: str) -> None:
        self.code = code = Code(text)
        self.lines = {line.strip() for line in code.lines}
        self.pairs = {pair for line in code.lines for pair in token_pairs(line)}

    def _texts(self, nodes: Iterator[Placed]) -> list[str]:
        return list(dict.fromkeys(map(self.code.of, nodes)))

    @cached_property
    def numbers(self) -> list[str]:
        return self._texts(n for n in self.code.nodes if constant(n, int, float))

    @cached_property
    def strings(self) -> list[str]:
        """Strings in quotes of their own, and not the parts of an f-string."""
        return self._texts(
            node
            for node in self.code.nodes
            if constant(node, str)
            and not isinstance(self.code.parents[node], ast.JoinedStr)
        )

    @cached_property
    def takers(self) -> dict[str, str]:
        """The function, if any, that each string is given to."""
        nodes = (node for node in self.code.nodes if constant(node, str))
        return {self.code.of(n): called(self.code.parents[n]) for n in nodes}

    @cached_property
    def names(self) -> list[str]:
        """The constants, functions and attributes that it uses from outside itself."""
        return self._texts(
            node
            for node in self.code.nodes
            if isinstance(node, ast.Name | ast.Attribute)
            and isinstance(root := getattr(node, "value", node), ast.Name)
            and (root.id == "self" or root.id not in self.code.variables(node))
        )

    @cached_property
    def neighbouring_parameters(self) -> set[tuple[str, str]]:
        names = ([a.arg for a in node.args.args] for node in self.code.functions)
        return {pair for each in names for pair in pairwise(each)}

    @cached_property
    def calls(self) -> list[ast.Call]:
        return [node for node in self.code.nodes if isinstance(node, ast.Call)]

    def nodes_for(self, code: Code, at: ast.AST) -> list[Placed]:
        """Return the nodes of the same function, or all if it has no such function."""
        name = getattr(code.scope(at), "name", "")
        return self._by_function.get(name, self.code.nodes)

    @cached_property
    def _by_function(self) -> dict[str, list[Placed]]:
        found: dict[str, list[Placed]] = {}
        for node in self.code.nodes:
            name = getattr(self.code.scope(node), "name", "")
            found.setdefault(name, []).append(node)
        return found

    def renamed(self, node: Placed, code: Code, at: ast.AST) -> list[str]:
        """Return the ways to write a piece of the model at a place in their code."""
        theirs, ours = code.variables(at), self.code.variables(node)
        known = _matched(self.code, self.code.scope(node), code, code.scope(at))
        uses = [n for n in ast.walk(node) if isinstance(n, ast.Name) and n.id in ours]
        made = {n.id for n in uses if isinstance(n.ctx, ast.Store)}
        unknown = sorted({n.id for n in uses} - known.keys() - made)
        spare = [name for name in theirs if name not in known.values()]
        if len(unknown) == 1:
            spare = [*_pairs_in(code, code.scope(at)), *spare]
        ways = [
            known | dict(zip(unknown, chosen, strict=True))
            for chosen in islice(permutations(spare, len(unknown)), MOST_RENAMINGS)
        ]
        values = {name: self._value_of(name, node, known) for name in unknown}
        if unknown and all(values.values()):
            ways.insert(0, known | values)
        return [self._written(node, uses, way) for way in ways]

    def _value_of(self, name: str, near: Placed, known: dict[str, str]) -> str:
        """A variable that they lack can be written out, if it is only set once."""
        for node in self.code.nodes:
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple):
                parts, whole = names_in(node.targets[0]), self.code.of(node.value)
                if name in parts and whole in known:
                    return f"{known[whole]}[{parts.index(name)}]"
        values = [
            node.value
            for node in self.code.nodes
            if isinstance(node, ast.Assign | ast.AugAssign)
            and self.code.of(getattr(node, "targets", [node])[0]) == name
        ]
        ours = set(self.code.variables(near))
        if len(values) != 1 or ours & set(names_in(values[0])) - known.keys():
            return ""
        uses = [n for n in ast.walk(values[0]) if isinstance(n, ast.Name)]
        text = self._written(values[0], uses, known)
        is_atom = self.code.of(values[0], ATOM) == self.code.of(values[0])
        return text if is_atom else f"({text})"

    def _written(self, node: Placed, uses: list[ast.Name], way: dict[str, str]) -> str:
        start, _ = self.code.span(node)
        text = self.code.of(node)
        for first, last, name in sorted(
            ((*self.code.span(use), use.id) for use in uses), reverse=True
        ):
            text = text[: first - start] + way.get(name, name) + text[last - start :]
        if isinstance(node, ast.stmt):
            text = text.replace("\n" + self.code.indent(node), "\n")
            return text.removeprefix("el") if self.code.is_elif(node) else text
        return re.sub(r"\s*\\?\n\s*", " ", text)


def token_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(["", *TOKEN.findall(text.replace("'", '"')), ""]))


@lru_cache(maxsize=8)
def _matched(model: Code, ours: ast.AST, code: Code, theirs: ast.AST) -> dict[str, str]:
    """Pair variables: parameters by place, and others by name or by how they start."""
    known: dict[str, str] = {}
    if isinstance(ours, ast.FunctionDef) and isinstance(theirs, ast.FunctionDef):
        pairs = zip(ours.args.args, theirs.args.args, strict=False)
        known = {a.arg: b.arg for a, b in pairs}
    have = set(code.variables(next(ast.iter_child_nodes(theirs))))
    for name in names_in(ours):
        if name in have and name not in known.values():
            known.setdefault(name, name)
    origins = list(_origins(theirs))
    for origin, names in _origins(ours):
        wanted = [known.get(token, token) for token in origin]
        for found, others in origins:
            if found == wanted and len(names) == len(others):
                for name, other in zip(names, others, strict=True):
                    if other not in known.values():
                        known.setdefault(name, other)
    return known


@lru_cache(maxsize=8)
def _pairs_in(code: Code, scope: ast.AST) -> list[str]:
    """Where the model has a variable for a cell, they may have written it out."""
    pairs = (n for n in ast.walk(scope) if isinstance(n, ast.Tuple) and is_read(n))
    return list(dict.fromkeys(code.of(n, 1) for n in pairs if n in code.parents))[:2]


def _origins(scope: ast.AST) -> Iterator[tuple[list[str], list[str]]]:
    for node in ast.walk(scope):
        if isinstance(node, ast.For):
            yield ["for", *TOKEN.findall(ast.unparse(node.iter))], names_in(node.target)
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if isinstance(target, ast.Name | ast.Tuple):
                yield TOKEN.findall(ast.unparse(node.value)), names_in(target)


@lru_cache(maxsize=16)
def model_of(text: str) -> Model:
    return Model(text)
