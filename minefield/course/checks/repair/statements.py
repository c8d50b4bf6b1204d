"""Edits to one statement: what it stores, returns or leaves out."""

import ast
from collections.abc import Iterator

from minefield.course.checks.repair.code import (
    Change,
    Code,
    Placed,
    called,
    constant,
    is_read,
    is_remark,
    names_in,
)
from minefield.course.checks.repair.model import Model
from minefield.course.checks.repair.operators import SIGNS

GIVE_NONE = {"append", "add", "extend", "update", "remove", "discard", "sort"}
GIVE_NONE |= {"reverse", "shuffle", "insert", "clear", "seed", "print"}
EMPTY = ("0", "[]", "set()", "False", '""', "True")


def changes(code: Code, node: Placed, model: Model) -> Iterator[Change]:
    if isinstance(node, ast.FunctionDef):
        yield from _function(code, node, model)
    elif isinstance(node, ast.Name) and code.scope(node) is code.tree:
        yield from _first_at_the_top(code, node)
    if not isinstance(node, ast.stmt) or not code.is_movable(node):
        return
    if isinstance(node, ast.Expr):
        yield from _unused(code, node, model)
    elif isinstance(node, ast.Assign) and len(node.targets) == 1:
        yield from _assignment(code, node)
    elif isinstance(node, ast.AugAssign):
        name, value = code.of(node.target), code.of(node.value)
        sign = SIGNS.get(type(node.op), "")
        yield code.put("adds-for-sets", node, f"{name} = {value}", name=name)
        text = f"{name} = {name} {sign} {code.of(node.value, 13)}"
        yield code.put("changes-in-place", node, text, name=name, sign=f"{sign}=")
        yield code.put("plus-equals-item", node, f"{name}.add({value})", old=value)
    elif isinstance(node, ast.Return):
        yield from _return(code, node)
    elif isinstance(node, ast.Break):
        yield code.put("break-for-continue", node, "continue")
    elif isinstance(node, ast.Continue):
        yield code.put("continue-for-break", node, "break")
    elif isinstance(node, ast.Pass):
        for word in ("continue", "return", "break"):
            yield code.put("pass-goes-on", node, word)


def _unused(code: Code, node: ast.Expr, model: Model) -> Iterator[Change]:
    value, old = node.value, code.of(node.value)
    is_in_function = isinstance(code.scope(node), ast.FunctionDef)
    if isinstance(value, ast.Call) and code.of(value.func) == "print":
        given = ", ".join(map(code.of, value.args))
        if is_in_function:
            # Above a `return` that works something out, it may be there only to look.
            answers = (n.value for n in code.block(node) if isinstance(n, ast.Return))
            doubt = 1.0 * any(answer and names_in(answer) for answer in answers)
            yield code.put("print-for-return", node, f"return {given}", doubt, "")
        yield code.put("missing-raise", node, f"raise ValueError({given})", 1)
        return
    if called(value).endswith("Error"):
        yield code.put("missing-raise", node, f"raise {old}")
    if called(value) in GIVE_NONE or (called(value) and old.startswith("screen.")):
        return
    if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
        text = f"{code.of(value.left)} = {code.of(value.comparators[0])}"
        yield code.put("compare-for-assign", node, text, habit="")
        answer = f"return {code.of(value.comparators[0])}"
        yield code.put("compare-for-assign", node, answer, 2, "return")
    if isinstance(value, ast.BinOp) and _is_place(code, value.left):
        sign = SIGNS.get(type(value.op))
        text = f"{code.of(value.left)} {sign}= {code.of(value.right)}"
        yield code.put("thrown-away", node, text, 0.5, "in place")
    doubt = 1.5 * isinstance(value, ast.Call)
    if is_in_function:
        more = 2 * (code.block(node)[-1] is not node)
        yield code.put("not-returned", node, f"return {old}", doubt + more, "")
    yield code.put("not-printed", node, f"print({old})", doubt)
    parts = (n for n in ast.walk(value) if isinstance(n, ast.expr))
    own = [code.of(part) for part in parts if _is_place(code, part)]
    others = [code.of(n) for n in code.nodes if isinstance(n, ast.Attribute)]
    others = [name for name in [*others, *model.names] if name.startswith("self.")]
    # A result is never meant to take the place of a method.
    methods = {code.of(n.func) for n in code.nodes if isinstance(n, ast.Call)}
    methods |= {model.code.of(call.func) for call in model.calls}
    others = [name for name in others if name not in methods]
    for name in dict.fromkeys([*own, *code.variables(node)[:8], *others[:6]]):
        more = 0 if name in own else 1
        habit = f"{own.index(name)}" if name in own else None
        yield code.put("thrown-away", node, f"{name} = {old}", doubt + more, habit)
        for sign in ("+=", "|=") if name not in own else ():
            yield code.put("thrown-away", node, f"{name} {sign} {old}", doubt + 2)


def _is_place(code: Code, node: ast.AST) -> bool:
    if isinstance(node, ast.Name):
        return node.id != "self" and node.id in code.variables(node)
    is_callee = node is getattr(code.parents.get(node), "func", None)
    return isinstance(node, ast.Attribute | ast.Subscript) and not is_callee


def _assignment(code: Code, node: ast.Assign) -> Iterator[Change]:
    target, value = node.targets[0], node.value
    name, text = code.of(target), code.of(value)
    if isinstance(value, ast.Call):
        kind = "stores-none" if called(value) in GIVE_NONE else "stores-result"
        yield code.put(kind, node, text, 0, "", name=name, call=code.of(value.func))
    if isinstance(value, ast.Name | ast.Attribute | ast.Subscript | ast.Tuple):
        yield code.put("backwards-assign", node, f"{text} = {name}", 0, "", name=name)
    if isinstance(target, ast.Tuple):
        return
    if isinstance(code.scope(node), ast.FunctionDef) and code.block(node)[-1] is node:
        yield code.put("stored-not-returned", node, f"return {text}", 0, "", name=name)
    if isinstance(target, ast.Attribute):
        yield from _passed_on(code, node)
        yield code.put("assign-for-call", node, f"{name}({text})", habit="", name=name)
    if isinstance(value, ast.UnaryOp) and text[0] in "+-":
        turned = f"{name} {text[0]}= {code.of(value.operand)}"
        yield code.put("equals-plus", node, turned, 0, "", name=name, sign=text[0])
    if isinstance(value, ast.BinOp) and code.of(value.left) == name:
        joined = f"{name} {SIGNS.get(type(value.op))}= {code.of(value.right)}"
        yield code.put("rebinds", node, joined, habit="", name=name)
    elif text not in EMPTY:
        doubt = 0 if code.loop_around(node) or "." in name else 2
        for way in ("{} += {}", "{} |= {}", "{}.append({})", "{}.add({})", "{} -= {}"):
            yield code.put("overwrites", node, way.format(name, text), doubt, name=name)
    scope = code.scope(node)
    if isinstance(scope, ast.FunctionDef) and isinstance(target, ast.Name):
        given = [parameter.arg for parameter in scope.args.args]
        if name in given:
            yield code.put("rebinds", node, f"{name}[:] = {text}", 1, name=name)
        loop = code.loop_around(node)
        if isinstance(loop, ast.For) and code.of(loop.target) == name and given:
            stored = f"{given[0]}[{name}[0]][{name}[1]] = {text}"
            yield code.put("sets-loop-variable", node, stored, name=name)


def _passed_on(code: Code, node: ast.Assign) -> Iterator[Change]:
    """A value is stored, and only then given to the method that should decide that."""
    name, block = code.of(node.targets[0]), code.block(node)
    for line in block[block.index(node) + 1 :][:1]:
        call = getattr(line, "value", None)
        for given in call.args if isinstance(call, ast.Call) else ():
            if code.of(given) == name:
                splices = code.cut([node]), code.splice(given, code.of(node.value, 1))
                facts = {"name": name, "head": str(line.lineno)}
                yield Change("stored-too-soon", node.lineno, splices, facts)


def _return(code: Code, node: ast.Return) -> Iterator[Change]:
    value = node.value
    if code.loop_around(node):
        yield code.put("return-for-continue", node, "continue")
    if value is None:
        for name in (*code.variables(node), *EMPTY):
            yield code.put("bare-return", node, f"return {name}", habit=name)
        if code.loop_around(node):
            yield code.put("bare-return", node, "break")
        return
    old = code.of(value)
    yield code.put("return-for-print", node, f"print({old})", habit="")
    is_error = called(value).endswith("Error") or old.endswith("Error")
    if is_error or constant(value, str):
        text = old if is_error else f"ValueError({old})"
        yield code.put("missing-raise", node, f"raise {text}", 2 * (not is_error))
    if isinstance(value, ast.Call):
        call = code.of(value.func)
        if call == "print" and len(value.args) == 1:
            yield code.put("print-for-return", value, code.of(value.args[0]), habit="")
        kind = "returns-none" if called(value) in GIVE_NONE else "returns-result"
        for name in (n for n in names_in(value) if n in code.variables(node)):
            text = f"{old}\n{code.indent(node)}return {name}"
            yield code.put(kind, node, text, call=call)
    for name in code.variables(node) if code.loop_around(node) else ():
        for way in ("append", "add"):
            yield code.put("return-for-append", node, f"{name}.{way}({old})")
    if code.loop_around(node) and code.block(node)[-1] is node:
        yield code.put("return-ends-loop", node, old)


def _function(code: Code, node: ast.FunctionDef, model: Model) -> Iterator[Change]:
    body = [statement for statement in node.body if not is_remark(statement)]
    if not body or not code.is_movable(body[0]):
        return
    first, last = body[0], body[-1]
    given = [parameter.arg for parameter in node.args.args if parameter.arg != "self"]
    inside = [n for n in code.nodes if code.scope(n) is node]
    if not isinstance(last, ast.Return):
        has_return = any(isinstance(n, ast.Return) and n.value for n in inside)
        kind = "missing-last-case" if has_return else "missing-return"
        borrowed = [
            text
            for other in model.nodes_for(code, first)
            if isinstance(other, ast.Return) and other.value
            for text in model.renamed(other.value, code, first)
        ]
        made = code.variables(first)[::-1]
        for place, text in enumerate([*made, *EMPTY, *borrowed[::-1]]):
            # A whole answer from the model would pass after any code at all.
            if has_return or text in made or (text in borrowed and len(text) < 9):
                splices = (code.after(last, f"return {text}"),)
                yield Change(kind, last.end_lineno or 0, splices, {}, place / 10)
    seen = set(given)
    for use in inside:
        if isinstance(use, ast.Name) and use.id not in seen:
            seen.add(use.id)
            yield from _first_use(code, use, first)
    callees = {n.func for n in inside if isinstance(n, ast.Call)}
    for name in code.variables(first)[len(node.args.args) :]:
        uses = [n for n in inside if isinstance(n, ast.Name) and n.id == name]
        if name in code.outer_names and callees.intersection(uses):
            others = [use for use in uses if use not in callees]
            renamed = tuple(code.splice(use, f"my_{name}") for use in others)
            for use in others[:1]:
                yield Change("hides-function", use.lineno, renamed, {"name": name})
    for name in given:
        facts = {"name": name}
        splices = (code.before(first, f"{name} = {name}.copy()"),)
        yield Change("changes-argument", _changed_at(inside, name), splices, facts)
        for text in (*EMPTY[:5], name):
            splices = (code.before(first, f"if len({name}) == 0:\n    return {text}"),)
            yield Change("empty-case", first.lineno, splices, facts)
    for a, b in zip(node.args.args, node.args.args[1:], strict=False):
        facts = {"first": a.arg, "second": b.arg}
        spans = code.span(a), code.span(b)  # type: ignore[arg-type]
        texts = [code.text[start:end] for start, end in spans]
        turned = (*spans[0], texts[1]), (*spans[1], texts[0])
        if (b.arg, a.arg) in model.neighbouring_parameters:
            yield Change("swapped-parameters", node.lineno, turned, facts)


def _first_use(code: Code, use: ast.Name, first: ast.stmt) -> Iterator[Change]:
    name, parent = use.id, code.parents[use]
    is_added_to = isinstance(parent, ast.AugAssign) and not is_read(use)
    if isinstance(parent, ast.Assign) and not is_read(use):
        is_added_to = name in names_in(parent.value)
        is_sure = code.parents[parent] is code.scope(use)
    else:
        is_sure = not is_read(use) or code.knows(name, use)
    if not is_read(use) and name in code.outer_names:
        splices = (code.before(first, f"global {name}"),)
        yield Change("missing-global", use.lineno, splices, {"name": name})
    if is_added_to or not is_sure:
        kind = "no-start" if is_added_to or is_read(use) else "not-always-set"
        for text in EMPTY:
            splices = (code.before(first, f"{name} = {text}"),)
            doubt = 0 if is_added_to else 1.5
            yield Change(kind, use.lineno, splices, {"name": name}, doubt)


def _first_at_the_top(code: Code, use: ast.Name) -> Iterator[Change]:
    """A program's own total needs a starting value too."""
    names = (n for n in code.nodes if isinstance(n, ast.Name) and n.id == use.id)
    if use is next(names) and (loop := code.loop_around(use)) and not is_read(use):
        outermost = [n for n in code.around(use) if isinstance(n, ast.stmt)][-1]
        if code.parents[use] is not loop:
            changes = _first_use(code, use, outermost)
            yield from (change for change in changes if change.kind == "no-start")


def _changed_at(nodes: list[Placed], name: str) -> int:
    """Return the first line that seems to change a list or a set."""
    for node in nodes:
        target: ast.AST | None = None
        if called(node) in GIVE_NONE | {"pop"} or isinstance(node, ast.AugAssign):
            target = getattr(node, "func", getattr(node, "target", None))
        elif isinstance(node, ast.Subscript) and not is_read(node):
            target = node.value
        if target and name in names_in(target):
            return node.lineno
    uses = (n.lineno for n in nodes if isinstance(n, ast.Name) and n.id == name)
    return next(uses, nodes[0].lineno)
