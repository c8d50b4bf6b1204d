"""Names that hide another, and names that are given a value for nothing."""

import ast
from collections.abc import Iterator

from minefield.explaining.observing.code import (
    LOOPS,
    Code,
    Seen,
    is_after,
    reads,
    stores,
    within,
)
from minefield.words import tr


def hidden_function(code: Code) -> Seen:
    called = {ast.unparse(call.func): call for call in code.every(ast.Call)}
    for name in stores(code.tree):
        call, line = called.get(name.id), code.parent[name]
        is_known = name.id in code.defined or callable(code.lent.get(name.id))
        if not call or not (is_known or name.id in _OFTEN_HIDDEN):
            continue
        if isinstance(getattr(line, "value", None), ast.Lambda | ast.Name):
            continue  # The new value may well be a function too.
        scope = code.scope(name)
        if isinstance(scope, ast.FunctionDef):
            is_hidden = code.scope(call) is scope
        else:
            is_hidden = scope is code.tree and is_after(call, name)
            is_hidden = is_hidden and call not in ast.walk(line)
        if is_hidden and not isinstance(line, ast.comprehension):
            yield (
                name,
                tr(
                    "This line makes a variable named `{name}`, which "
                    "hides the function of that name. Give the variable a "
                    "different name.",
                    name=name.id,
                ),
            )


_OFTEN_HIDDEN = {
    *("all", "any", "dict", "input", "int", "len", "list", "max", "min", "open"),
    *("print", "range", "round", "set", "sorted", "str", "sum", "tuple", "type"),
}


def _parameters(function: ast.FunctionDef) -> list[ast.arg]:
    return [
        argument
        for argument in function.args.args
        if argument.arg != "self" and not argument.arg.startswith("_")
    ]


def parameter_replaced(code: Code) -> Seen:
    for function in code.every(ast.FunctionDef):
        for parameter in _parameters(function):
            uses = reads(function, parameter.arg)
            for line in function.body:
                if isinstance(line, ast.Assign | ast.For):
                    target = line.target if isinstance(line, ast.For) else line
                    end = line.iter if isinstance(line, ast.For) else line
                    is_given = any(name.id == parameter.arg for name in stores(target))
                    if is_given and uses and all(is_after(use, end) for use in uses):
                        yield (
                            line,
                            tr(
                                "This line replaces `{name}` before it has been used. "
                                "So the value that the function was given is lost.",
                                name=parameter.arg,
                            ),
                        )
                        break


def _unread(code: Code) -> Iterator[tuple[ast.Assign, str, ast.AST]]:
    """Yield each ``name = value`` in a function, whose value no line can read."""
    shared = {name for line in code.every(ast.Global) for name in line.names}
    shared |= {name for line in code.every(ast.Nonlocal) for name in line.names}
    for line in code.every(ast.Assign):
        scope, name = code.scope(line), line.targets[0]
        if isinstance(name, ast.Name) and isinstance(scope, ast.FunctionDef):
            if name.id.startswith("_") or name.id in shared:
                continue
            loops = [outer for outer in code.around(line) if isinstance(outer, LOOPS)]
            is_set_again = bool(loops) and _sets(loops[0], name.id)
            if not any(
                is_after(use, line)
                or code.scope(use) is not scope
                or (loops and not is_set_again and loops[-1] in code.around(use))
                for use in reads(scope, name.id)
            ):
                yield line, name.id, scope


def _sets(loop: ast.AST, name: str) -> bool:
    return isinstance(loop, ast.For) and name in {n.id for n in stores(loop.target)}


def _is_attribute(code: Code, scope: ast.AST, name: str) -> bool:
    is_method = any(argument.arg == "self" for argument in within(scope, ast.arg))
    used = any(ast.unparse(n) == f"self.{name}" for n in code.every(ast.Attribute))
    methods = vars(code.lent.get("Game", object)).values()
    lent = (getattr(getattr(m, "__code__", None), "co_names", ()) for m in methods)
    return is_method and (used or any(name in names for names in lent))


def missing_self(code: Code) -> Seen:
    for line, name, scope in _unread(code):
        if _is_attribute(code, scope, name):
            yield (
                line,
                tr(
                    "`{name}` is not `self.{name}`. This line stores a "
                    "value that is lost when the method ends.",
                    name=name,
                ),
            )


def only_the_name_changes(code: Code) -> Seen:
    for line, name, scope in _unread(code):
        if any(_sets(outer, name) for outer in code.around(line)):
            yield (
                line,
                tr(
                    "This line changes only the variable `{name}`. It "
                    "does not change what the loop is going through.",
                    name=name,
                ),
            )
        elif any(argument.arg == name for argument in within(scope, ast.arg)):
            yield (
                line,
                tr(
                    "This line changes `{name}` only inside the function, "
                    "and no later line uses it. The code that called the "
                    "function sees no change.",
                    name=name,
                ),
            )


def variable_unused(code: Code) -> Seen:
    for line, name, _ in _unread(code):
        yield (
            line,
            tr("This line stores a value in `{name}`, but no line uses it.", name=name),
        )


def answer_unused(code: Code) -> Seen:
    for line in code.every(ast.Assign):
        name = line.targets[0]
        if isinstance(name, ast.Name) and reads(line.value, "input"):
            if not reads(code.tree, name.id):
                yield (
                    line,
                    tr(
                        "This line stores what was typed in `{name}`, but no line "
                        "uses it.",
                        name=name.id,
                    ),
                )


def parameter_unused(code: Code) -> Seen:
    for function in code.every(ast.FunctionDef):
        for parameter in _parameters(function):
            if not reads(function, parameter.arg):
                yield (
                    parameter,
                    tr(
                        "`{function}` is given `{name}`, but never uses it.",
                        function=function.name,
                        name=parameter.arg,
                    ),
                )


def loop_variable_unused(code: Code) -> Seen:
    for loop in code.every(ast.For):
        only_counts = ast.unparse(loop.iter).startswith("range(")
        for name in stores(loop.target):
            if not (only_counts or name.id.startswith("_")):
                if not reads(loop.body, name.id):
                    yield (
                        loop,
                        tr(
                            "This loop gives `{name}` a new value on each turn, "
                            "but no line inside the loop uses it.",
                            name=name.id,
                        ),
                    )


def loop_variable_reused(code: Code) -> Seen:
    for loop in code.every(ast.For):
        for name in stores(loop.target):
            for outer in code.around(loop):
                if isinstance(outer, ast.For) and _sets(outer, name.id):
                    if not name.id.startswith("_"):
                        yield (
                            loop,
                            tr(
                                "The loop on line {line} also uses `{name}`. This "
                                "loop replaces that value.",
                                line=outer.lineno,
                                name=name.id,
                            ),
                        )


def name_in_quotes(code: Code) -> Seen:
    for node in code.every(ast.Constant):
        name, scope = node.value, code.scope(node)
        if not isinstance(name, str) or isinstance(code.parent[node], ast.JoinedStr):
            continue
        local = {n.id for n in stores(scope)} | {a.arg for a in within(scope, ast.arg)}
        if name in local and not reads(scope, name):
            yield (
                node,
                tr(
                    "With its quotes, {code} is only that word. It is not "
                    "the value of the variable `{name}`.",
                    code=code.quote(node),
                    name=name,
                ),
            )
