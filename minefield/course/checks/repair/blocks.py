"""Edits to where a statement stands: its block, its order, and whether it is there."""

import ast
from collections.abc import Iterator

from minefield.course.checks.repair.code import (
    Change,
    Code,
    Loop,
    Placed,
    indented,
    names_in,
)
from minefield.course.checks.repair.model import Model

FURTHEST_MOVE = 5
Jump = ast.Return | ast.Break | ast.Continue | ast.Raise
Definition = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom


def changes(code: Code, node: Placed, model: Model) -> Iterator[Change]:
    if isinstance(node, ast.If):
        yield from _branches(code, node)
    if isinstance(node, ast.If | Loop):
        yield from _else(code, node)
    if isinstance(node, ast.While):
        yield _keyword(code, node, "while-for-if", "while", "if")
    if isinstance(node, ast.stmt) and code.is_movable(node):
        if not isinstance(node, Definition):
            yield from _outwards(code, node)
            yield from _inwards(code, node)
            yield from _reordered(code, node)
            yield from _removed(code, node)


def _keyword(code: Code, node: ast.stmt, kind: str, old: str, new: str) -> Change:
    start = code.span(node)[0]
    return Change(kind, node.lineno, ((start, start + len(old), new),), {}, 0, "")


def _branches(code: Code, node: ast.If) -> Iterator[Change]:
    if code.is_elif(node):
        yield _keyword(code, node, "elif-for-if", "elif", "if")
        if not node.orelse:
            splice = code.span(node)[0], code.span(node.test)[1], "else"
            yield Change("narrow-elif", node.lineno, (splice,), {})
    else:
        block = code.block(node)
        place = block.index(node)
        if place and isinstance(block[place - 1], ast.If):
            yield _keyword(code, node, "if-for-elif", "if", "elif")
        if not (node.orelse or isinstance(node.body[-1], Jump)):
            yield _keyword(code, node, "if-for-while", "if", "while")
    later = node
    while later.orelse and code.is_elif(following := later.orelse[0]):
        assert isinstance(following, ast.If)
        later = following
        if code.is_movable(node.body[0]) and code.is_movable(later.body[0]):
            one, other = (
                (code.span(n.test)[0], code.span(n.body[-1])[1]) for n in (node, later)
            )
            splices = (*one, code.text[slice(*other)]), (*other, code.text[slice(*one)])
            facts = {"first": code.of(node.test), "second": code.of(later.test)}
            yield Change("order-of-tests", node.lineno, splices, facts)
            mine, theirs = node.body[0], later.body[0]
            if all(n.body[0].lineno == n.body[-1].end_lineno for n in (node, later)):
                swap = code.swap("swapped-branches", mine, theirs)
                yield swap._replace(facts={"head": str(theirs.lineno)}, habit=None)
    last = node.body[-1]
    if code.is_movable(last) and not isinstance(last, Jump):
        words = ["break", "continue"] * bool(code.loop_around(node))
        words += ["return"] * isinstance(code.scope(node), ast.FunctionDef)
        for word in words:
            kind = "missing-break" if word == "break" else "missing-stop"
            yield Change(kind, last.end_lineno or 0, (code.after(last, word),), {})


def _else(code: Code, node: ast.If | Loop) -> Iterator[Change]:
    line = code.else_line(node)
    if line is None or not code.is_movable(node.orelse[0]):
        return
    rows = code.rows(line, node.end_lineno)
    body, first = code.lifted(node.orelse), node.orelse[0]
    loop = code.loop_around(node)
    resets = loop and isinstance(first, ast.Assign) and len(node.orelse) == 1
    kind = "else-undoes" if resets else "extra-else"
    yield Change(kind, first.lineno, ((*rows, ""),), {"old": code.of(first)})
    freed = (*rows, indented(body, code.indent(node)))
    yield Change("only-in-else", line, (freed,), {})
    for outer in code.around(node):
        if isinstance(outer, Loop) and isinstance(node.orelse[-1], ast.Return):
            splices = (*rows, ""), code.after(outer, body)
            yield Change("gives-up-early", node.orelse[-1].lineno, splices, {})
        elif isinstance(outer, ast.If) and outer.end_lineno == node.end_lineno:
            whole = "else:\n" + indented(body, "    ").rstrip()
            if code.indent(outer) != code.indent(node):
                moved = (*rows, indented(whole, code.indent(outer)))
                yield Change("else-of-wrong-if", line, (moved,), {})


def _outwards(code: Code, node: ast.stmt) -> Iterator[Change]:
    """Move a statement out of its block, to stand before it or after it."""
    block = code.block(node)
    rest = block[block.index(node) :]
    holders = [n for n in code.around(node) if isinstance(n, ast.If | Loop | ast.With)]
    is_in_loop = False
    for depth, holder in enumerate(h for h in holders if not code.is_elif(h)):
        is_in_loop |= isinstance(holder, Loop)
        facts = {"head": str(holder.lineno), "old": code.of(node)}
        kind = "inside-loop" if is_in_loop else "inside-if"
        if isinstance(node, ast.Return):
            kind = "return-in-loop" if is_in_loop else "return-in-if"
        for moved in [[node], rest][: 1 + (len(rest) > 1)]:
            splices = code.cut(moved), code.after(holder, code.lifted(moved))
            doubt = depth / 2 + 2 * (moved[-1] is not block[-1])
            doubt += 2 * (len(moved) == len(block))
            yield Change(kind, node.lineno, splices, facts, doubt)
        splices = code.cut([node]), code.before(holder, code.lifted([node]))
        if is_in_loop and isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            facts = facts | {"name": code.of(target)}
            is_fixed = node.value and len(names_in(node.value)) < 2
            is_fixed = is_fixed and code.of(node).count(facts["name"]) == 1
            is_fixed = is_fixed and "input" not in names_in(node)
            kind = "reset-in-loop" if is_fixed else "inside-loop"
            doubt = depth / 2 + 3 * (len(block) == 1)
            yield Change(kind, node.lineno, splices, facts, doubt)
        elif not isinstance(node, Jump):
            yield Change(kind, node.lineno, splices, facts, 1.5 + depth)


def _inwards(code: Code, node: ast.stmt) -> Iterator[Change]:
    """Move a statement into the block that ends above it, or the loop below it."""
    block = code.block(node)
    place = block.index(node)
    holder = block[place - 1] if place else None
    doubt = 0.0
    while isinstance(holder, ast.If | Loop):
        kind = "outside-if" if isinstance(holder, ast.If) else "outside-loop"
        facts = {"head": str(holder.lineno)}
        last = (holder.orelse or holder.body)[-1]
        for end in range(place + 1, min(len(block), place + FURTHEST_MOVE) + 1):
            moved = block[place:end]
            for anchor in dict.fromkeys([last, holder.body[-1]]):
                # After a `return` it would never run, so the move only takes it out.
                if code.is_movable(anchor) and not isinstance(anchor, Jump):
                    splices = code.after(anchor, code.lifted(moved)), code.cut(moved)
                    more = doubt + (end - place - 1) / 3
                    yield Change(kind, node.lineno, splices, facts, more)
        is_lone_if = isinstance(holder, ast.If) and not holder.orelse
        if is_lone_if and holder in block and not isinstance(node, ast.If):
            text = "else:\n" + indented(code.lifted([node]), "    ").rstrip()
            splices = code.after(holder, text), code.cut([node])
            yield Change("missing-else", node.lineno, splices, facts, doubt)
        holder, doubt = last, doubt + 0.3
    for loop in block[place + 1 :]:
        if isinstance(loop, Loop) and isinstance(node, ast.Assign | ast.Expr):
            facts = {"head": str(loop.lineno)}
            text = code.lifted([node])
            splices = code.cut([node]), code.before(loop.body[0], text)
            yield Change("once-before-loop", node.lineno, splices, facts)
            if isinstance(loop, ast.While):
                again = (code.after(loop.body[-1], text),)
                yield Change("once-before-loop", node.lineno, again, facts, 1)


def _reordered(code: Code, node: ast.stmt) -> Iterator[Change]:
    block = code.block(node)
    place, text = block.index(node), code.lifted([node])
    for distance in range(1, FURTHEST_MOVE + 1):
        if place - distance >= 0 and code.is_movable(other := block[place - distance]):
            splices = code.before(other, text), code.cut([node])
            facts = {"head": str(other.lineno)}
            passed = block[place - distance : place]
            if jump := next((n for n in passed if isinstance(n, Jump)), None):
                facts = {"head": str(jump.lineno)}
                yield Change("never-reached", node.lineno, splices, facts)
            elif isinstance(node, ast.If) and isinstance(other, ast.If):
                facts = {"first": code.of(other.test), "second": code.of(node.test)}
                yield Change("order-of-tests", other.lineno, splices, facts)
            elif any(_asks_for(code, line, [node]) for line in passed):
                pass
            elif not isinstance(node, Jump):
                yield Change("too-late", node.lineno, splices, facts, distance / 3)
        passed = block[place + 1 : place + distance + 1]
        if len(passed) == distance and not _asks_for(code, node, passed):
            other = passed[-1]
            splices = code.cut([node]), code.after(other, text)
            facts = {"head": str(other.lineno)}
            # A line that stores into a name which the next one reads is the likelier.
            stores = isinstance(node, ast.Assign) and set(names_in(node.targets[0]))
            spoils = stores and stores & set(names_in(other))
            doubt = distance / 3 + (-0.1 if spoils else 0.1)
            if spoils and distance == 1 and not isinstance(other, Jump):
                facts["name"] = code.of(node).partition("=")[0].strip()
                yield Change("replaced-too-soon", node.lineno, splices, facts, doubt)
            elif not isinstance(other, Jump):
                yield Change("too-early", node.lineno, splices, facts, doubt)


def _asks_for(code: Code, node: ast.stmt, users: list[ast.stmt]) -> bool:
    """Whether these lines use an answer that nothing but this line asks for."""
    if not (isinstance(node, ast.Assign) and "input" in names_in(node.value)):
        return False
    name = code.of(node.targets[0])
    asking = [
        other
        for other in code.nodes
        if isinstance(other, ast.Assign) and "input" in names_in(other.value)
        if code.of(other.targets[0]) == name
    ]
    return len(asking) == 1 and any(name in names_in(user) for user in users)


def _removed(code: Code, node: ast.stmt) -> Iterator[Change]:
    if isinstance(node, ast.Pass):
        return
    kind = "extra-step"
    if isinstance(node, ast.If):
        kind, facts = "extra-case", {"part": code.of(node.test)}
        if code.is_movable(node.body[0]):
            rows = code.rows(node.lineno, node.end_lineno)
            freed = (*rows, indented(code.lifted(node.body), code.indent(node)))
            yield Change("extra-condition", node.lineno, (freed,), facts, 1)
    elif isinstance(node, ast.Break | ast.Return):
        kind = "stops-early"
    facts = {"old": code.of(getattr(node, "test", node)).partition("\n")[0]}
    yield Change(kind, node.lineno, (code.cut([node]),), facts)
