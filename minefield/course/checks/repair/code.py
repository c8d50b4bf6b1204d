"""A learner's code, and ways to change a piece of it that leave the rest as typed."""

import ast
import builtins
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

# A start and an end in the text, and what takes the place of all between them.
Splice = tuple[int, int, str]
Placed = ast.stmt | ast.expr
Loop = ast.For | ast.While
ATOM = 15
RANKS: dict[type[ast.AST], int] = {
    **{ast.Lambda: 1, ast.NamedExpr: 1, ast.IfExp: 2, ast.Or: 3, ast.And: 4},
    **{ast.Not: 5, ast.Compare: 6, ast.BitOr: 7, ast.BitXor: 8, ast.BitAnd: 9},
    **{ast.LShift: 10, ast.RShift: 10, ast.Add: 11, ast.Sub: 11, ast.Mult: 12},
    **{ast.Div: 12, ast.FloorDiv: 12, ast.Mod: 12, ast.USub: 13, ast.Pow: 14},
}


class Change(NamedTuple):
    """One edit, not yet made. ``facts`` fill the gaps in its kind's words."""

    kind: str
    line: int
    splices: tuple[Splice, ...]
    facts: dict[str, str]
    # How much less likely it is than others of its kind.
    doubt: float = 0
    # A slip is often repeated, so changes of one kind and habit are also made together.
    habit: str | None = None
    parts: tuple["Change", ...] = ()


class Code:
    def __init__(self, text: str, lent: Collection[str] = ()) -> None:
        self.text = text if text.endswith("\n") else text + "\n"
        self.tree = ast.parse(self.text)
        self.lines = self.text.split("\n")
        self.lent = lent
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.parents: dict[ast.AST, ast.AST] = {}
        self.nodes: list[Placed] = []
        self._names: dict[ast.AST, list[str]] = {}
        self._scopes: dict[ast.AST, ast.AST] = {}
        self._walk(self.tree, self.tree)

    def _walk(self, parent: ast.AST, scope: ast.AST) -> None:
        scope = parent if isinstance(parent, ast.FunctionDef) else scope
        hints = getattr(parent, "annotation", None), getattr(parent, "returns", None)
        for node in ast.iter_child_nodes(parent):
            if node in hints or is_remark(node):
                continue
            if not (node._fields or isinstance(node, ast.stmt)):
                continue  # A sign, which every use of it shares.
            self.parents[node], self._scopes[node] = parent, scope
            if isinstance(node, ast.stmt | ast.expr):
                self.nodes.append(node)
            self._walk(node, scope)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield what holds a node, from the inside out, as far as its function."""
        while node in self.parents:
            yield (node := self.parents[node])
            if isinstance(node, ast.FunctionDef):
                return

    def scope(self, node: ast.AST) -> ast.AST:
        return self._scopes.get(node, self.tree)

    def loop_around(self, node: ast.AST) -> Loop | None:
        return next((n for n in self.around(node) if isinstance(n, Loop)), None)

    def variables(self, node: ast.AST) -> list[str]:
        """Return the parameters and variables of the function that holds a node."""
        scope = self.scope(node)
        if scope not in self._names:
            self._names[scope] = list(dict.fromkeys(_bound(scope)))
        return self._names[scope]

    @cached_property
    def outer_names(self) -> set[str]:
        names = {*_bound(self.tree), *self.lent, *vars(builtins)}
        for node in self.nodes:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                names.add(node.name)
            elif isinstance(node, ast.Import | ast.ImportFrom):
                names.update(alias.asname or alias.name for alias in node.names)
        return names

    @cached_property
    def functions(self) -> list[ast.FunctionDef]:
        """The functions and methods that are not inside another function."""
        found = (node for node in self.nodes if isinstance(node, ast.FunctionDef))
        return [node for node in found if self.scope(node) is self.tree]

    @cached_property
    def unread(self) -> set[str]:
        """The variables that are given a value, which nothing then uses."""
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        counters = {
            self.of(loop.target)
            for loop in self.nodes
            if isinstance(loop, ast.For) and called(loop.iter) == "range"
        }
        return {n.id for n in names} - {n.id for n in names if is_read(n)} - counters

    def knows(self, name: str, at: ast.AST) -> bool:
        return name in self.variables(at) or name in self.outer_names

    def span(self, node: Placed) -> tuple[int, int]:
        return (
            self._offset(node.lineno, node.col_offset),
            self._offset(node.end_lineno or 0, node.end_col_offset or 0),
        )

    def _offset(self, line: int, column: int) -> int:
        if not (text := self.lines[line - 1]).isascii():
            column = len(text.encode()[:column].decode(errors="ignore"))
        return self._starts[line - 1] + column

    def of(self, node: Placed, least: int = 0) -> str:
        """Return a node's text, in brackets if it binds more loosely than ``least``."""
        start, end = self.span(node)
        text = self.text[start:end]
        is_bare = isinstance(node, ast.Tuple) and not text.startswith("(")
        return f"({text})" if rank(node) < least or (is_bare and least) else text

    def splice(self, node: Placed, text: str) -> Splice:
        start, end = self.span(node)
        parent = self.parents[node]
        least = 0
        if isinstance(parent, ast.BinOp):
            least = rank(parent) + (node is parent.right)
        elif isinstance(parent, ast.BoolOp | ast.UnaryOp | ast.Compare):
            least = rank(parent) + isinstance(parent, ast.Compare)
        elif isinstance(parent, ast.Attribute | ast.Subscript):
            least = ATOM * (node is parent.value)
        is_bracketed = self.text[start - 1] + self.text[end] == "()"
        if least and not is_bracketed and _rank_of_text(text) < least:
            text = f"({text})"
        return start, end, text

    def put(
        self,
        kind: str,
        node: Placed,
        text: str,
        doubt: float = 0,
        habit: str | None = None,
        **facts: str,
    ) -> Change:
        """Replace a node. Its text is the fact ``old``, inside ``within``."""
        holder = self.parents[node]
        if isinstance(holder, ast.expr) and not isinstance(holder, ast.FormattedValue):
            within = self.of(holder)
        else:
            within = self.lines[node.lineno - 1].strip()
        facts = {"old": self.of(node), "within": within} | facts
        splices = (self.splice(node, text),)
        return Change(kind, node.lineno, splices, facts, doubt, habit)

    def swap(self, kind: str, a: Placed, b: Placed, doubt: float = 0) -> Change:
        facts = {"first": self.of(a), "second": self.of(b)}
        splices = self.splice(a, facts["second"]), self.splice(b, facts["first"])
        return Change(kind, a.lineno, splices, facts, doubt, str(facts))

    def block(self, node: ast.stmt) -> list[ast.stmt]:
        """Return the statements that stand with this one."""
        parent = self.parents[node]
        blocks = (getattr(parent, name, []) for name in ("body", "orelse", "finalbody"))
        return [s for s in next(b for b in blocks if node in b) if not is_remark(s)]

    def indent(self, node: ast.stmt) -> str:
        line = self.lines[node.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def is_elif(self, node: ast.AST) -> bool:
        return isinstance(node, ast.If) and self.of(node).startswith("elif")

    def is_movable(self, node: ast.stmt) -> bool:
        return len(self.indent(node)) == node.col_offset and not self.is_elif(node)

    def rows(self, first: int, last: int | None) -> tuple[int, int]:
        return self._starts[first - 1], self._starts[last or first]

    def cut(self, nodes: Sequence[ast.stmt]) -> Splice:
        """Take whole statements out, leaving ``pass`` if their block would be empty."""
        is_all = len(self.block(nodes[0])) == len(nodes)
        left = f"{self.indent(nodes[0])}pass\n" if is_all else ""
        return (*self.rows(nodes[0].lineno, nodes[-1].end_lineno), left)

    def lifted(self, nodes: Sequence[ast.stmt]) -> str:
        """Return whole statements, moved to the left edge."""
        lines = self.lines[nodes[0].lineno - 1 : nodes[-1].end_lineno]
        return "\n".join(line.removeprefix(self.indent(nodes[0])) for line in lines)

    def before(self, node: ast.stmt, text: str) -> Splice:
        start = self._starts[node.lineno - 1]
        return start, start, indented(text, self.indent(node))

    def after(self, node: ast.stmt, text: str) -> Splice:
        end = self._starts[node.end_lineno or node.lineno]
        return end, end, indented(text, self.indent(node))

    def else_line(self, node: ast.If | Loop) -> int | None:
        if not node.orelse or self.is_elif(node.orelse[0]):
            return None
        between = range((node.body[-1].end_lineno or 0) + 1, node.orelse[0].lineno)
        found = (n for n in between if self.lines[n - 1].lstrip().startswith("else"))
        return next(found, None)

    def blocks_without(self, lines: Collection[int]) -> list[tuple[int, int]]:
        """Return the span of each block that has none of these lines."""
        blocks = [
            block
            for node in self.nodes
            if isinstance(node, ast.stmt)
            for block in (getattr(node, "body", []), getattr(node, "orelse", []))
            if block and self.is_movable(block[0])
        ]
        ends = [(block[0].lineno, block[-1].end_lineno or 0) for block in blocks]
        return [
            self.rows(first, last)
            for first, last in ends
            if not any(first <= line <= last for line in lines)
        ]

    def changed(self, splices: Sequence[Splice]) -> str:
        text = self.text
        for start, end, new in sorted(splices, reverse=True):
            text = text[:start] + new + text[end:]
        return text


def indented(text: str, indent: str) -> str:
    return "".join(f"{indent}{line}".rstrip() + "\n" for line in text.split("\n"))


def is_remark(node: ast.AST) -> bool:
    """Whether it is a docstring, or some other string that stands alone."""
    return isinstance(node, ast.Expr) and constant(node.value, str)


def constant(node: ast.AST | None, *kinds: type) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) in kinds


def is_read(node: ast.AST) -> bool:
    return not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)


def names_in(node: ast.AST) -> list[str]:
    found = (n.id for n in ast.walk(node) if isinstance(n, ast.Name))
    return list(dict.fromkeys(found))


def called(node: ast.AST | None) -> str:
    """Return the last word of what a call calls, or nothing if it is no call."""
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "id", "") or getattr(node.func, "attr", "")


def rank(node: ast.AST) -> int:
    return RANKS.get(type(getattr(node, "op", node)), ATOM)


@lru_cache(maxsize=512)
def _rank_of_text(text: str) -> int:
    try:
        return ATOM if text.isalnum() else rank(ast.parse(text, mode="eval").body)
    except SyntaxError:
        return 0


def _bound(scope: ast.AST) -> Iterator[str]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, ast.Name) and not is_read(node):
            yield node.id
        elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield from _bound(node)
