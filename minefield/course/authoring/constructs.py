"""Which pieces of Python some code uses, by the names that lessons declare."""

import ast
import builtins
from collections.abc import Iterator

from minefield.course.authoring.reader import goal_of
from minefield.course.units import Unit

# What a learner knows on arrival: variables, if, loops and simple functions.
PREREQUISITES = {"print", "range", "+="}

_KNOWN_NODES = (
    *(ast.Module, ast.Expr, ast.Assign, ast.Name, ast.Constant, ast.Call, ast.Pass),
    *(ast.If, ast.For, ast.While, ast.FunctionDef, ast.arguments, ast.arg, ast.Return),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.expr_context, ast.alias),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div, ast.USub, ast.And, ast.Or, ast.Not),
    *(ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
    *(ast.FormattedValue, ast.comprehension, ast.Attribute, ast.ExceptHandler),
    ast.withitem,
)
_NAMED_NODES: dict[type[ast.AST], str] = {
    ast.AnnAssign: "type-hint",
    ast.AugAssign: "+=",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.ClassDef: "class",
    ast.DictComp: "comprehension",
    ast.FloorDiv: "//",
    ast.GeneratorExp: "comprehension",
    ast.IfExp: "conditional-expression",
    ast.ImportFrom: "import",
    ast.IsNot: "is",
    ast.JoinedStr: "f-string",
    ast.keyword: "keyword-argument",
    ast.ListComp: "comprehension",
    ast.Mod: "%",
    ast.NotIn: "in",
    ast.Pow: "**",
    ast.SetComp: "comprehension",
    ast.Subscript: "index",
}


def taught_by(unit: Unit) -> list[str]:
    return goal_of(unit).get("teaches", "").split()


def constructs(code: str) -> set[str]:
    tree = ast.parse(code)
    own = {n.name for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)}
    return set(_walk(tree, own))


def _walk(node: ast.AST, own: set[str]) -> Iterator[str]:
    yield from _uses(node, own)
    for name, value in ast.iter_fields(node):
        if name in ("annotation", "returns") and value:
            yield "type-hint"
        elif not _is_type_alias(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _walk(child, own)


def _uses(node: ast.AST, own: set[str]) -> Iterator[str]:
    match node:
        case ast.Assign() if _is_type_alias(node):
            yield "type-alias"
        case ast.Tuple(ctx=ast.Store()):
            yield "unpacking"
        case ast.Name("self" | "__name__" as name):
            yield name
        case ast.Name(name, ast.Load()) if hasattr(builtins, name):
            yield "exception" if name.endswith("Error") else name
        case ast.Attribute(ast.Name("random" | "screen" | "math" as module), name):
            yield f"{module}.{name}"
        case ast.Call(ast.Attribute(owner, name)) if name not in own:
            if any(hasattr(kind, name) for kind in (str, list, set, dict)):
                if ast.unparse(owner) not in ("self", "random", "screen"):
                    yield f".{name}"
        case ast.Compare(ops=[_, _, *_]):
            yield "chained-comparison"
        case ast.FormattedValue(format_spec=ast.JoinedStr()):
            yield "format-spec"
        case ast.BinOp(ast.List() | ast.Constant(str()), ast.Mult()):
            yield "repetition"
        case ast.Expr(ast.Constant(str())):
            yield "docstring"
        case ast.Constant(None):
            yield "None"
        case ast.FunctionDef(args=ast.arguments(defaults=[_, *_])):
            yield "default-argument"
        case _ if not isinstance(node, _KNOWN_NODES):
            yield _NAMED_NODES.get(type(node), type(node).__name__.lower())


def _is_type_alias(node: ast.AST) -> bool:
    match node:
        case ast.Assign(value=ast.Subscript(ast.Name("tuple" | "list" | "set"))):
            return True
    return False
