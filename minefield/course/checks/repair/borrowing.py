"""Edits that take a piece of the model answer. They prove a place more than a slip."""

import ast
import keyword
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from minefield.course.checks.repair.code import (
    Change,
    Code,
    Placed,
    Splice,
    indented,
    is_read,
    is_remark,
    names_in,
)
from minefield.course.checks.repair.model import TOKEN, Model
from minefield.course.checks.repair.operators import is_condition

NAME = re.compile(r"[A-Za-z_][\w.]*")
TEXT = re.compile(r"""f?("[^"]*"|'[^']*')""")
LONGEST_STEP = 4
Simple = ast.Assign | ast.AugAssign | ast.Expr | ast.Return | ast.Raise | ast.AnnAssign
Piece = tuple[Placed, str]


def changes(code: Code, node: Placed, model: Model) -> Iterator[Change]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom):
        return
    anchor = next(n for n in code.nodes if code.scope(n) is code.scope(node))
    values, tests, steps = _pieces(code, anchor, model)
    if isinstance(node, ast.expr) and is_read(node):
        if not isinstance(code.parents[node], ast.JoinedStr | ast.Expr):
            yield from _replaced(code, node, model, values)
        if is_condition(code, node) and not isinstance(code.parents[node], ast.BoolOp):
            yield from _extended(code, node, tests)
    if isinstance(node, ast.If) and (line := code.else_line(node)):
        for test in tests:
            splice = (*code.rows(line, line), f"{code.indent(node)}elif {test}:\n")
            yield _naming(Change("wide-else", line, (splice,), {}), test, "")
    if isinstance(node, ast.stmt) and code.is_movable(node):
        yield from _steps(code, node, model, tests, steps)


@lru_cache(maxsize=4)
def _pieces(
    code: Code, at: ast.AST, model: Model
) -> tuple[list[Piece], list[str], list[Piece]]:
    """Return the model's values, tests and steps, in the names of one function."""
    values: list[Piece] = []
    tests: list[str] = []
    steps: list[Piece] = []
    theirs = {line.strip() for line in code.lines}
    for node in model.nodes_for(code, at):
        parent = model.code.parents[node]
        if isinstance(node, ast.expr):
            if not is_read(node) or isinstance(parent, ast.JoinedStr | ast.Expr):
                continue
            if isinstance(node, ast.Name | ast.Slice) or node is getattr(
                parent, "func", None
            ):
                continue
            texts = model.renamed(node, code, at)
            values += [(node, text) for text in texts]
            is_answer = isinstance(parent, ast.Return) and isinstance(node, ast.Call)
            if is_condition(model.code, node) and not is_answer:
                for text in texts:
                    loose = isinstance(node, ast.BoolOp)
                    tests += [f"({text})" if loose else text, _opposite(node, text)]
        elif isinstance(node, Simple | ast.If | ast.For):
            for text in model.renamed(node, code, at):
                if isinstance(node, ast.If):
                    text = re.split(r"\nel(?:if|se)\b", text)[0]
                lines = [line.strip() for line in text.split("\n")]
                if len(lines) <= LONGEST_STEP:
                    is_new = not theirs.issuperset(lines)
                    steps += [(node, text)] * (is_new or isinstance(node, Simple))
    return values, list(dict.fromkeys(tests)), steps


def _opposite(node: ast.expr, text: str) -> str:
    if isinstance(node, ast.UnaryOp):
        return text.removeprefix("not ")
    if isinstance(node, ast.Compare) and len(node.ops) == 1:
        for pair in ((" not in ", " in "), (" == ", " != "), (" > ", " <= ")):
            for old, new in (pair, pair[::-1]):
                if text.count(old) == 1:
                    return text.replace(old, new)
    return f"not ({text})" if isinstance(node, ast.BoolOp) else f"not {text}"


def _bare(test: str) -> str:
    """Take off the brackets that were put around a whole test."""
    inside = test[1:-1]
    depths = accumulate((sign == "(") - (sign == ")") for sign in inside)
    is_wrapped = test[0] + test[-1] == "()" and min(depths, default=0) >= 0
    return inside if is_wrapped else test


def _replaced(
    code: Code, node: ast.expr, model: Model, values: list[Piece]
) -> Iterator[Change]:
    old, role = code.of(node), _role(code, node)
    if node is getattr(code.parents[node], "func", None) or old == "self":
        return
    mine = set(TOKEN.findall(old))
    for other, text in values:
        tokens = set(TOKEN.findall(text))
        shared = len(mine & tokens) / len(mine | tokens)
        is_same_role = role == _role(model.code, other)
        if text == old or not (is_same_role or shared > 0.4):
            continue
        if isinstance(model.code.parents[other], ast.Return) and _is_a_start(
            code, node
        ):
            continue  # The model's whole answer would pass, whatever came after it.
        if is_same_role and role == "part" and shared < 0.15:
            continue
        kind = {"test": "wrong-test", "iter": "wrong-loop"}.get(role, "wrong-value")
        if role != "test" and re.search(rf"(?<![\w.]){re.escape(old)}(?![\w(])", text):
            kind = "missing-part"
        doubt = 1.5 * (1 - shared) + len(mine) / 12 + len(tokens - mine) / 8
        doubt += (not is_same_role) + 2 * _drops_their_work(code, node, tokens)
        change = code.put(kind, node, text, doubt)
        yield _naming(change, text, old)


def _is_a_start(code: Code, node: ast.expr) -> bool:
    """Whether it is a fixed value to begin with, or one that a loop gives early."""
    parent = code.parents[node]
    is_early = isinstance(parent, ast.Return) and bool(code.loop_around(node))
    return isinstance(node, ast.Constant) and (is_early or type(parent) is ast.Assign)


def _drops_their_work(code: Code, node: Placed, kept: set[str]) -> bool:
    """If a variable would be left unused, the fault may be where it was set."""
    return not _only_read_in(code, node) <= kept


@lru_cache(maxsize=64)
def _only_read_in(code: Code, node: Placed) -> set[str]:
    inside = set(ast.walk(node))
    stored, elsewhere = set(), set()
    for other in code.nodes:
        if isinstance(other, ast.Name) and other not in inside:
            if is_read(other):
                elsewhere.add(other.id)
            elif isinstance(code.parents[other], ast.Assign):
                stored.add(other.id)
    return (set(names_in(node)) & stored) - elsewhere


def _role(code: Code, node: Placed) -> str:
    parent = code.parents[node]
    if isinstance(parent, ast.Return):
        return "answer"
    if isinstance(node, ast.expr) and is_condition(code, node):
        return "test"
    if node is getattr(parent, "iter", None):
        return "iter"
    return "answer" if isinstance(parent, ast.stmt) else "part"


def _extended(code: Code, node: ast.expr, tests: list[str]) -> Iterator[Change]:
    old = code.of(node)
    for test in tests:
        if "\n" not in test and test not in old and _opposite(node, old) != test:
            ways = [
                ("wrong-test", _bare(test), -0.5),
                ("too-wide", f"{code.of(node, 4)} and {test}", 0),
                ("too-wide", f"{test} and {code.of(node, 4)}", 0.7),
                ("too-narrow", f"{old} or {test}", 0),
            ]
            for kind, text, doubt in ways:
                change = code.put(kind, node, text, doubt + len(test) / 60)
                yield _naming(change, test, old)


def _steps(
    code: Code, node: ast.stmt, model: Model, tests: list[str], steps: list[Piece]
) -> Iterator[Change]:
    old, block = code.lifted([node]), code.block(node)
    head, before = old.partition("\n")[0], _neighbours(code, node)[0]
    everything = _every_step(code, code.scope(node))
    if isinstance(node, Simple | ast.For) and not is_remark(node):
        for test in tests:
            rows = code.rows(node.lineno, node.end_lineno)
            guarded = f"if {test}:\n{indented(old, '    ').rstrip()}"
            splice = (*rows, indented(guarded, code.indent(node)))
            doubt = len(test) / 60 + (test in code.text)
            change = Change("unguarded", node.lineno, (splice,), {}, doubt)
            yield _naming(change, test, old)
    for other, text in steps:
        assert isinstance(other, ast.stmt)
        if isinstance(other, ast.For) and _loops(code) >= _loops(model.code):
            # One loop more would do the whole job, whatever theirs does.
            if isinstance(node, ast.For):
                rows = code.rows(node.lineno, node.end_lineno)
                splice = (*rows, indented(text, code.indent(node)))
                change = rewritten(node, (splice,))._replace(doubt=1)
                yield _naming(change, text, old)
            continue
        is_case = isinstance(other, ast.If)
        kind = "missing-case" if is_case else "missing-step"
        doubt = text.count("\n") / 3 + 2 * (text in everything)
        above, below = _neighbours(model.code, other)
        seen = "" if is_case else everything
        if not isinstance(other, ast.Return):
            splices = (code.before(node, text),)
            more = -1.2 * (head == below or before == above != "")
            change = Change(kind, node.lineno, splices, {}, doubt + more)
            yield _naming(change, text.partition("\n")[0], seen)
        if node is block[-1] and not isinstance(node, ast.Return):
            if isinstance(other, ast.Return) and other.value:
                continue
            splices = (code.after(node, text),)
            line = node.end_lineno or node.lineno
            more = -1.2 * (head == above) - 0.1
            change = Change(f"{kind}-after", line, splices, {}, doubt + more)
            yield _naming(change, text.partition("\n")[0], seen)
        # An early return of the model's answer would pass after any code at all.
        is_bypass = isinstance(other, ast.Return) and node is not block[-1]
        if isinstance(node, Simple) and isinstance(other, Simple) and not is_bypass:
            mine, tokens = set(TOKEN.findall(old)), set(TOKEN.findall(text))
            doubt = 2 - 2 * len(mine & tokens) / len(mine | tokens)
            doubt += 2 * _drops_their_work(code, node, tokens)
            yield _naming(code.put("wrong-step", node, text, doubt), text, old)


def rewritten(block: ast.stmt, splices: tuple[Splice, ...]) -> Change:
    """Loops that hold one step are marked at that step, where the work is done."""
    heart = block
    while isinstance(heart, ast.For) and len(heart.body) == 1:
        heart = heart.body[0]
    facts = {"head": str(block.lineno), "last": str(block.end_lineno), "clue": ""}
    return Change("wrong-block", heart.lineno, splices, facts)


@lru_cache(maxsize=4)
def _loops(code: Code) -> int:
    return sum(isinstance(node, ast.For | ast.While) for node in code.nodes)


@lru_cache(maxsize=4)
def _every_step(code: Code, scope: ast.AST) -> str:
    steps = (n for n in code.nodes if isinstance(n, Simple) and code.scope(n) is scope)
    return "\n".join(map(code.of, steps))


@lru_cache(maxsize=256)
def _neighbours(code: Code, node: ast.stmt) -> tuple[str, str]:
    """Return the first lines of the statements above and below, in the same block."""
    block = code.block(node)
    heads = ["", *(code.lines[other.lineno - 1].strip() for other in block), ""]
    return heads[block.index(node)], heads[block.index(node) + 2]


def _naming(change: Change, new: str, old: str) -> Change:
    """Add the names that the new piece uses and the old did not, as a clue."""
    had = set(NAME.findall(old))
    used = NAME.findall(TEXT.sub("", new))
    names = [name for name in used if name not in had and not keyword.iskeyword(name)]
    return change._replace(
        facts=change.facts | {"clue": " ".join(dict.fromkeys(names))}
    )
