"""Lines that never run, and loops that do not go round as they seem to."""

import ast
from itertools import pairwise

from minefield.explaining.observing.code import (
    Code,
    Seen,
    is_after,
    reads,
    same,
    stores,
    within,
)
from minefield.words import tr

_LEAVES = (ast.Return, ast.Break, ast.Raise)


def _always_leaves(block: list[ast.stmt]) -> bool:
    return any(
        isinstance(line, _LEAVES)
        or (
            isinstance(line, ast.If)
            and _always_leaves(line.body)
            and _always_leaves(line.orelse)
        )
        for line in block
    )


def never_reached(code: Code) -> Seen:
    for block in code.blocks():
        for line, after in pairwise(block):
            if isinstance(line, (*_LEAVES, ast.Continue)):
                word = type(line).__name__.lower()
                if not isinstance(after, ast.Pass | ast.Break):
                    yield (
                        after,
                        tr(
                            "This line never runs, because the `{word}` on line "
                            "{line} always comes first.",
                            word=word,
                            line=line.lineno,
                        ),
                    )
                break


def loop_of_one_turn(code: Code) -> Seen:
    return _of_one_turn([loop for loop in code.loops() if not _takes_the_first(loop)])


def loop_that_takes_the_first(code: Code) -> Seen:
    return _of_one_turn([loop for loop in code.loops() if _takes_the_first(loop)])


def _takes_the_first(loop: ast.For | ast.While) -> bool:
    """A loop that tests nothing and builds nothing may only want its first item."""
    is_plain = all(isinstance(line, (ast.Expr, *_LEAVES)) for line in loop.body)
    builds = {"append", "add"} & {node.attr for node in within(loop, ast.Attribute)}
    return isinstance(loop, ast.For) and is_plain and not builds


def _of_one_turn(loops: list[ast.For | ast.While]) -> Seen:
    for loop in loops:
        if _always_leaves(loop.body) and not within(loop, ast.Continue):
            line = next(line for line in loop.body if _always_leaves([line]))
            while isinstance(line, ast.If):
                line = next(last for last in line.orelse if _always_leaves([last]))
            yield (
                line,
                tr(
                    "The loop on line {line} never gets a second turn. "
                    "Every way through it leaves the loop, as this "
                    "`{word}` does.",
                    line=loop.lineno,
                    word=type(line).__name__.lower(),
                ),
            )


def reset_in_a_loop(code: Code) -> Seen:
    for loop in code.loops():
        for line in loop.body:
            match line:
                case ast.Assign([ast.Name(name)], start) if _is_a_start(start):
                    uses = reads(loop, name)
                    is_built_up = uses and all(_adds_to(code, use) for use in uses)
                    later = reads(code.scope(loop), name)
                    if is_built_up and any(is_after(use, loop) for use in later):
                        yield (
                            line,
                            tr(
                                "This line is inside the loop, so `{name}` starts "
                                "again on every turn. What the earlier turns added is "
                                "lost.",
                                name=name,
                            ),
                        )


def only_the_last_turn_counts(code: Code) -> Seen:
    for loop in code.every(ast.For):
        if any(within(loop, kind) for kind in _LEAVES):
            continue
        for line in loop.body:
            match line:
                case ast.Assign([ast.Name(name)]) if not reads(loop, name):
                    later = reads(code.scope(loop), name)
                    if any(is_after(use, loop) for use in later):
                        yield (
                            line,
                            tr(
                                "Each turn of the loop replaces `{name}`, and nothing "
                                "in the loop uses the value that it had. So only the "
                                "last turn counts.",
                                name=name,
                            ),
                        )


def _is_a_start(value: ast.expr) -> bool:
    return ast.unparse(value) in ("0", "1", "''", "[]", "()", "{}", "set()", "list()")


def _adds_to(code: Code, use: ast.Name) -> bool:
    match code.parent[use]:
        case ast.AugAssign(target):
            return target is use
        case ast.Attribute(attr="append" | "add" | "extend" | "update"):
            return True
        case ast.Subscript(ctx=ast.Store()):
            return True
    line = next(outer for outer in code.around(use) if isinstance(outer, ast.stmt))
    return isinstance(line, ast.Assign) and same(line.targets[0], use)


def shrunk_while_looped_over(code: Code) -> Seen:
    for loop in code.every(ast.For):
        for call in within(loop.body, ast.Call):
            match call.func:
                case ast.Attribute(owner, "remove" | "pop" | "discard" | "insert"):
                    if same(owner, loop.iter) and not _then_leaves(code, call, loop):
                        yield (
                            call,
                            tr(
                                "This line changes {code} while the loop on line "
                                "{line} is going through it. So the loop can lose its "
                                "place.",
                                code=code.quote(owner),
                                line=loop.lineno,
                            ),
                        )


def _then_leaves(code: Code, node: ast.AST, loop: ast.For) -> bool:
    holders = {node, *code.around(node)} - {loop, *code.around(loop)}
    return any(
        _always_leaves(block) for block in code.blocks() if holders.intersection(block)
    )


def condition_never_changes(code: Code) -> Seen:
    for loop in code.every(ast.While):
        names = {name.id for name in within(loop.test, ast.Name)} - {"len"}
        if not names or names - code.variables or within(code.tree, ast.Global):
            continue
        calls = {ast.unparse(call.func) for call in within(loop, ast.Call)}
        holders = [*within(loop, ast.Attribute), *within(loop, ast.Subscript)]
        others = calls - {"print", "input", "int", "len", "str"}
        adds = within(loop, ast.AugAssign)
        may_change_in_place = not _is_about_a_number(loop.test) and any(
            [holders, others, adds]
        )
        is_changed = (
            may_change_in_place
            or names & {name.id for name in stores(loop)}
            or any(within(loop, kind) for kind in _LEAVES)
        )
        if not is_changed:
            yield (
                loop,
                tr(
                    "Nothing inside this loop changes {code}. If it is "
                    "true once, it stays true.",
                    code=code.quote(loop.test),
                ),
            )


def _is_about_a_number(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name(), [_], [ast.Constant(int())]):
            return True
    return False


def condition_repeated(code: Code) -> Seen:
    for first in code.every(ast.If):
        later = first
        while len(later.orelse) == 1 and isinstance(later.orelse[0], ast.If):
            later = later.orelse[0]
            if same(later.test, first.test) and not within(first.test, ast.Call):
                yield (
                    later,
                    tr(
                        "Line {line} has already asked this same question, so "
                        "the lines under this one never run.",
                        line=first.lineno,
                    ),
                )


def branches_alike(code: Code) -> Seen:
    for node in code.every(ast.If):
        if list(map(ast.unparse, node.body)) == list(map(ast.unparse, node.orelse)):
            yield (
                node,
                tr("The same thing happens whether this condition is true or false."),
            )
