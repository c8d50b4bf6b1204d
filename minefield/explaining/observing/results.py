"""Results that are never asked for, or never kept."""

import ast
import inspect

from minefield.explaining.observing.code import Code, Seen, called, within
from minefield.words import tr

ONLY_ANSWER = {
    *("abs", "bool", "float", "int", "len", "list", "max", "min", "reversed"),
    *("round", "set", "sorted", "str", "sum", "tuple"),
}
METHODS_THAT_ONLY_ANSWER = {
    *("capitalize", "center", "isalpha", "isdigit", "join", "ljust", "lower"),
    *("lstrip", "replace", "rjust", "rstrip", "split", "strip", "title", "upper"),
    *("zfill", "copy", "difference", "intersection", "union", "keys", "values"),
    *("items", "choice", "randint", "randrange", "sample"),
}
METHODS_THAT_ONLY_CHANGE = {
    *("add", "append", "clear", "discard", "extend", "insert", "remove", "reverse"),
    *("shuffle", "sort", "update"),
}
METHODS = METHODS_THAT_ONLY_ANSWER | METHODS_THAT_ONLY_CHANGE | {"pop", "close", "read"}
_TAKE_VALUES = ONLY_ANSWER | {"print", "range"}
_USES_A_VALUE = (
    *(ast.Expr, ast.If, ast.While, ast.For, ast.Compare, ast.BinOp, ast.BoolOp),
    *(ast.UnaryOp, ast.AugAssign, ast.FormattedValue, ast.Return, ast.comprehension),
)


def function_not_called(code: Code) -> Seen:
    for node in [*code.every(ast.Name), *code.every(ast.Attribute)]:
        if _is_uncalled(code, node):
            yield (
                node,
                tr(
                    "{code} is a function, but this line does not call "
                    "it. A call needs round brackets after the name.",
                    code=code.quote(node),
                ),
            )


def _is_uncalled(code: Code, node: ast.expr) -> bool:
    match code.parent[node]:
        case ast.Call(ast.Name(name), args) if name in _TAKE_VALUES and node in args:
            pass
        case ast.Assign(value=ast.Attribute(attr=name)) if name in METHODS:
            pass
        case ast.Expr() if _is_a_builtin(code, node):
            return False
        case user if not isinstance(user, _USES_A_VALUE):
            return False
    if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
        if node.attr in METHODS and code.is_builtin_method(node.attr):
            return isinstance(node.ctx, ast.Load)
    return code.function_named(node) is not None


def _idle_lines(code: Code) -> list[ast.Expr]:
    # Under try, a line may be there only to see whether it raises.
    return [
        line
        for line in code.every(ast.Expr)
        if not code.is_inside(line, ast.Try)
        and not _is_a_builtin(code, line.value)
        and not any(
            called(call) in METHODS_THAT_ONLY_CHANGE for call in within(line, ast.Call)
        )
    ]


def _is_a_builtin(code: Code, node: ast.expr) -> bool:
    """People write ``next`` or ``print`` alone where they mean ``pass``."""
    return isinstance(node, ast.Name) and inspect.isbuiltin(code.function_named(node))


def no_effect(code: Code) -> Seen:
    for line in _idle_lines(code):
        match line.value:
            # Nothing else can go on the left of one `=`.
            case ast.Compare(
                ast.Name() | ast.Attribute() | ast.Subscript() | ast.Tuple(), [ast.Eq()]
            ):
                yield (
                    line,
                    tr(
                        "`==` asks whether two values are equal, and this "
                        "line does not use the answer. To store a value, use "
                        "one `=`."
                    ),
                )
            case ast.Name() | ast.Attribute() if _is_uncalled(code, line.value):
                pass
            case ast.BinOp() | ast.Compare() | ast.UnaryOp() | ast.Subscript():
                yield (
                    line,
                    tr(
                        "This line works out {code}, but does not store the "
                        "result or return it. So the result is lost.",
                        code=code.quote(line),
                    ),
                )
            case (
                ast.Name()
                | ast.Attribute()
                | ast.JoinedStr()
                | ast.Constant(bool() | int())
            ) if line is not code.tree.body[-1]:
                yield (
                    line,
                    tr(
                        "{code} is alone on this line, so it does nothing. It "
                        "is not stored, printed or returned.",
                        code=code.quote(line),
                    ),
                )


def result_thrown_away(code: Code) -> Seen:
    for line in _idle_lines(code):
        call = line.value
        if isinstance(call, ast.Call) and _only_answers(code, call.func):
            if line is not code.tree.body[-1] or len(code.tree.body) == 1:
                yield (
                    line,
                    tr(
                        "`{name}` gives back a result, but this line does not "
                        "store it or return it. So the result is lost.",
                        name=called(call),
                    ),
                )


def _only_answers(code: Code, node: ast.expr) -> bool:
    if isinstance(node, ast.Attribute) and node.attr in METHODS_THAT_ONLY_ANSWER:
        return code.is_builtin_method(node.attr)
    function = code.function_named(node)
    if isinstance(function, ast.FunctionDef):
        changed = [*within(function, ast.Attribute), *within(function, ast.Subscript)]
        return _returns_a_value(function) and not (
            any(isinstance(line.value, ast.Call) for line in within(function, ast.Expr))
            or any(isinstance(getattr(place, "ctx", 0), ast.Store) for place in changed)
            or within(function, ast.Global)
        )
    if isinstance(node, ast.Name) and node.id in ONLY_ANSWER:
        return node.id not in code.variables
    return _promised(function) not in ("None", "")


def _returns_a_value(function: ast.FunctionDef) -> bool:
    gives = any(line.value for line in within(function, ast.Return))
    return gives or bool(within(function, ast.Yield) or within(function, ast.YieldFrom))


def _promised(function: object) -> str:
    """Return the type that a lent function says it returns, or nothing."""
    return str(getattr(function, "__annotations__", {}).get("return", ""))


def none_kept(code: Code) -> Seen:
    for call in code.every(ast.Call):
        user = code.parent[call]
        if isinstance(user, ast.Return):
            promise = getattr(code.scope(user), "returns", None)
            if promise and ast.unparse(promise) == "None":
                continue
        elif not isinstance(user, ast.Assign | ast.AugAssign | ast.BinOp):
            continue
        name, function = called(call), code.function_named(call.func)
        is_method = isinstance(call.func, ast.Attribute) and function is None
        if isinstance(function, ast.FunctionDef):
            if not _returns_a_value(function):
                yield (
                    call,
                    tr(
                        "`{name}` does not return a value, so this line gets None.",
                        name=name,
                    ),
                )
        elif (
            (is_method and name in METHODS_THAT_ONLY_CHANGE)
            and code.is_builtin_method(name)
        ) or name == "shuffle":
            yield (
                call,
                tr(
                    "`{name}` makes its change in place, and gives back "
                    "None. This line uses that None.",
                    name=name,
                ),
            )
        elif name == "print" or _promised(function) == "None":
            if name == "print" or not isinstance(user, ast.Return):
                yield (
                    call,
                    tr(
                        "`{name}` does its work and gives back None. This "
                        "line uses that None.",
                        name=name,
                    ),
                )
