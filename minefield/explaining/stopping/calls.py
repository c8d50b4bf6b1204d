"""Plain words for a call that cannot be made."""

import ast
import inspect
import re

from minefield.explaining.stopping.attributes import misspelt_init
from minefield.explaining.stopping.messages import ONE_PROMPT
from minefield.explaining.stopping.scene import Scene, kind, quote
from minefield.words import tr


def not_a_function(scene: Scene) -> str | None:
    found = re.search(r"'(\w+)' object is not callable", scene.message)
    if not found or not isinstance(scene.node, ast.Call):
        return None
    called, what = scene.node.func, kind(found[1])
    if callable(scene.value(called)):
        return None
    name = ast.unparse(called)
    defined = (n.name for n in ast.walk(scene.tree) if isinstance(n, ast.FunctionDef))
    if name in scene.frame.f_builtins or name.rpartition(".")[2] in defined:
        return tr(
            "`{name}` is now {kind}, because a variable has taken the function's "
            "name. Give that variable a different name.",
            name=name,
            kind=what,
        )
    if found[1] == "module":
        return tr(
            "`{name}` is a module. Call one of its functions: `{name}.NAME(...)`.",
            name=name,
        )
    if found[1] in ("list", "dict", "tuple", "str") and scene.node.args:
        if isinstance(called, ast.Name | ast.Attribute | ast.Subscript):
            return tr(
                "Round brackets call a function, but {value} is {kind}. To pick an "
                "item from it, use square brackets.",
                value=quote(called),
                kind=what,
            )
    if scene.node.args:
        return tr(
            "Round brackets call a function, but {value} is {kind}. Is a comma, or a "
            "sign such as `*`, missing before the bracket?",
            value=quote(called),
            kind=what,
        )
    return tr(
        "{value} is {kind}, not a function. It needs no round brackets.",
        value=quote(called),
        kind=what,
    )


def wrong_count(scene: Scene) -> str | None:
    if not isinstance(scene.node, ast.Call):
        return None
    function = scene.value(scene.node.func)
    if "takes no arguments" in scene.message and isinstance(function, type):
        return misspelt_init(function) or (
            tr(
                "`{name}` has no `__init__` method to take these values.",
                name=function.__name__,
            )
        )
    if not re.search(r"missing \d+ required|positional arguments? but", scene.message):
        return None
    name, takes_self = quote(scene.node.func), False
    if name == "`input`":
        return ONE_PROMPT
    method = re.match(r"(\w+)\.(\w+)\(\)", scene.message)
    if function is None and method:
        owner = scene.names.get(method[1])
        function, takes_self = inspect.getattr_static(owner, method[2], None), True
    elif isinstance(function, type):
        function, takes_self = inspect.getattr_static(function, "__init__"), True
    elif isinstance(scene.node.func, ast.Attribute) and inspect.isfunction(function):
        owner = scene.value(scene.node.func.value)
        if isinstance(owner, type):
            return tr(
                "`{owner}` is the class, and this method needs one of its objects. "
                "Make one first, with round brackets: `{owner}(...)`.",
                owner=owner.__name__,
            )
        takes_self = not inspect.ismodule(owner)
    if not inspect.isfunction(function):
        return None
    names = list(inspect.signature(function).parameters)
    if takes_self and names[:1] != ["self"] and "missing" not in scene.message:
        return tr(
            "A method is always given its object first. Put `self` first in the "
            "brackets of `def {name}`.",
            name=function.__name__,
        )
    wanted = ", ".join(names[takes_self:])
    if "missing" in scene.message:
        return tr(
            "{name} was given too few values. It takes these: `({wanted})`.",
            name=name,
            wanted=wanted,
        )
    if not wanted:
        return tr("{name} takes no values, but this call gives it some.", name=name)
    return tr(
        "{name} was given too many values. It takes these: `({wanted})`.",
        name=name,
        wanted=wanted,
    )
