"""Plain words for a value that is the wrong kind of thing, from the values at hand."""

import ast
import inspect
import re

from minefield.explaining.stopping.scene import Scene, kind, quote, shown
from minefield.words import tr

NUMBERS = {"int", "float"}
FUNCTIONS = {"function", "method", "builtin_function_or_method", "type"}
GROUPS = {"list", "set", "tuple", "dict"}
_TWO_KINDS = (
    r"unsupported operand type\(s\) for .*: '(\w+)' and '(\w+)'",
    r"between instances of '(\w+)' and '(\w+)'",
    r'can only concatenate (\w+) \(not "(\w+)"\)',
    r"can't multiply (sequence) by non-int of type '(\w+)'",
    r"not all arguments converted during (str)ing formatting()",
)


def _parts(scene: Scene) -> list[ast.expr]:
    """Return the values that the failed step was working on."""
    match scene.node:
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            return []
        case ast.expr() if scene.starts_a_loop:
            return [scene.node]
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            return [left, right]
        case ast.Compare(left, _, others):
            return [left, *others]
        case ast.Subscript(owner) | ast.Attribute(owner) | ast.For(iter=owner):
            return [owner]
        case ast.Call(_, arguments):
            return arguments
    return []


def uncalled(scene: Scene) -> str | None:
    is_blamed = re.search(rf"""['"]({"|".join(FUNCTIONS)})['"]""", scene.message)
    if is_blamed and not isinstance(scene.node, ast.Subscript):
        for part in _parts(scene):
            if callable(scene.value(part)):
                return tr(
                    "{name} is a function, and this line needs its result. Call it, "
                    "with round brackets and its values.",
                    name=quote(part),
                )
    return None


def none_words(scene: Scene) -> str | None:
    """Say where a None came from, if only one call can have given it."""
    # In a call or an index, the None may be an item inside the value, or the index.
    is_whole = isinstance(scene.node, ast.BinOp | ast.AugAssign | ast.Compare)
    blamed = "NoneType" if is_whole else "^'NoneType' object|'NoneType' has no len"
    if not re.search(blamed, scene.message):
        return None
    unknown = [
        scene.only_value_of(part)
        for part in _parts(scene)
        if scene.value(part) is None and not isinstance(part, ast.List | ast.Tuple)
    ]
    if len(unknown) != 1 or not isinstance(call := unknown[0], ast.Call):
        return None
    name = ast.unparse(call.func).rpartition(".")[2]
    function = scene.value(call.func)
    if inspect.isfunction(function):
        if function.__code__.co_filename == scene.source.filename:
            return tr(
                "`{name}` gave back None, which means no value. A function does that "
                "when it ends with no `return`. Look for a missing return in it.",
                name=name,
            )
    if name in ("append", "sort", "reverse", "shuffle", "add", "remove", "extend"):
        return tr(
            "`{name}` makes its change in place, and gives back None. Call it on a "
            "line of its own, and do not keep its result.",
            name=name,
        )
    return tr(
        "`{name}` gave back None, which means no value. This line needs a value.",
        name=name,
    )


def two_kinds(scene: Scene) -> str | None:
    found = next(filter(None, (re.search(p, scene.message) for p in _TWO_KINDS)), None)
    if not found or {"NoneType", *FUNCTIONS} & set(found.groups()):
        return None
    kinds, parts = set(found.groups()), _parts(scene)
    if isinstance(scene.node, ast.Call):
        return tr(
            "{function} cannot add or compare {kind} and {other_kind}. Look at the "
            "kinds of value that it is given.",
            function=quote(scene.node.func),
            kind=kind(found[1]),
            other_kind=kind(found[2]),
        )
    if "tuple" in kinds and kinds & NUMBERS and parts:
        for part in parts:
            if isinstance(value := scene.value(part), tuple):
                return tr(
                    "{name} is the tuple {value}, not one number. A comma between "
                    "values, or after one, makes a tuple.",
                    name=quote(part),
                    value=shown(value),
                )
    if "str" in kinds and kinds <= {"str", "sequence", "", *NUMBERS}:
        return _text_and_number(scene, parts, kinds)
    if found[1] == "sequence":
        return tr(
            "Text or a list can be multiplied only by a whole number. If the text "
            "holds a number, turn it into one with `int` or `float` first."
        )
    pair = tr(
        "This sign does not work between {kind} and {other_kind}.",
        kind=kind(found[1]),
        other_kind=kind(found[2]),
    )
    if "for ^" in scene.message:
        advice = tr("For a power, write `**`, not `^`.")
    elif kinds == {"list", "set"}:
        advice = tr("`set(...)` turns a list into a set.")
    elif kinds == {"set"} and "+" in scene.message:
        return tr("`+` does not join sets. Use `|` for that.")
    elif found[1] == "list" and "concatenate" in scene.message:
        advice = tr("To put one more item in a list, use `append`.")
    elif found[1] == "str" and "concatenate" in scene.message:
        advice = tr("`str(...)` turns any value into text.")
    elif kinds & GROUPS and kinds & NUMBERS:
        advice = tr("Do you need one of its items, or how many it has?")
    else:
        return pair
    return f"{pair} {advice}"


def _text_and_number(scene: Scene, parts: list[ast.expr], kinds: set[str]) -> str:
    is_plus = "concatenate" in scene.message or re.search(r"for \+", scene.message)
    for part in parts:
        origin = scene.only_value_of(part)
        is_typed = isinstance(origin, ast.Call) and ast.unparse(origin.func) == "input"
        value = scene.value(part)
        if is_typed and (not is_plus or re.fullmatch(r"[-\d. ]+", str(value))):
            return tr(
                "{name} is text, because `input` always gives text, even for digits. "
                "To use it as a number, turn it into one with `int(...)`.",
                name=quote(part),
            )
    if is_plus:
        return tr(
            "`+` cannot join text and a number. To make longer text, put the number "
            "in `str(...)`. To add two numbers, put the text in `int(...)`."
        )
    if "between instances" in scene.message:
        return tr(
            "Python cannot compare text with a number. `int(...)` turns digits into a "
            "number, and `len(...)` counts the characters of some text."
        )
    return tr(
        "This sign works on numbers, but it was given text. If the text holds a "
        "number, turn it into one with `int(...)` first."
    )
