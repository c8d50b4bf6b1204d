"""Plain words for a name that Python does not know, or cannot import."""

import ast
import difflib
import inspect
import re
import sys
from collections.abc import Iterable
from types import GenericAlias

from minefield.explaining.reading.pasted import plain
from minefield.explaining.stopping.scene import Scene
from minefield.words import tr

OTHER_LANGUAGES = {
    **{"true": "True", "false": "False", "none": "None", "null": "None"},
    **{"nil": "None", "raw_input": "input", "xrange": "range", "this": "self"},
    **{"length": "len", "integer": "int", "println": "print", "printf": "print"},
}
MODULES = {"random": "random", "math": "math", "time": "time", "sys": "sys"}
MODULES |= {"os": "os", "string": "string", "json": "json", "datetime": "datetime"}
HOMES = {
    **dict.fromkeys(("randint", "randrange", "shuffle", "choice", "sample"), "random"),
    **dict.fromkeys(("sqrt", "floor", "ceil", "pi"), "math"),
    "sleep": "time",
}
WINDOWS = {"turtle", "tkinter", "Tkinter", "_tkinter", "pygame", "pgzrun", "guizero"}
# Cyrillic and Greek letters that are drawn like Latin ones.
TWINS = str.maketrans(
    "\u0430\u0441\u0435\u0456\u0458\u043e\u0440\u0455\u0445\u0443\u03bf\u03bd"
    "\u0410\u0412\u0421\u0415\u041d\u041a\u041c\u041e\u0420\u0422\u0425",
    "aceijopsxyovABCEHKMOPTX",
)


def twin_of(scene: Scene) -> tuple[str, str] | None:
    """Return an unknown name, and the known one that looks exactly like it."""
    name = getattr(scene.error, "name", None)
    if type(scene.error) is NameError and name and name in scene.source.text:
        twin = "".join(map(plain, name)).translate(TWINS)
        if twin != name and twin in scene.names:
            return name, twin
    return None


def unknown_name(scene: Scene) -> str | None:
    name = getattr(scene.error, "name", None)
    if not name:
        return None
    if twins := twin_of(scene):
        return tr(
            "This name looks like `{name}`, but one of its characters is invisible, "
            "or is from another alphabet.",
            name=twins[1],
        )
    if words := _defined_elsewhere(scene, name) or _needs_its_owner(scene, name):
        return words
    # Cell and Grid are only for type hints, so they are never what cell and grid mean.
    known = [n for n, v in scene.names.items() if not isinstance(v, GenericAlias)]
    guess = OTHER_LANGUAGES.get(name.lower()) or closest(name, known)
    if guess and (guess.lower() == name.lower() or _is_called(scene)):
        return tr(
            "Python does not know the name `{name}`. Did you mean `{guess}`?",
            name=name,
            guess=guess,
        )
    if guess and not callable(scene.frame.f_builtins.get(guess)):
        return tr(
            "Python does not know the name `{name}`. Did you mean `{guess}`? If not, "
            "give it a value first, or use quotes to make it text.",
            name=name,
            guess=guess,
        )
    if _is_called(scene):
        return tr(
            "Python does not know a function called `{name}`. Check its spelling, and "
            "that it has a `def` above this line.",
            name=name,
        )
    return tr(
        "Python does not know the name `{name}`. Check its spelling, and that it gets "
        "a value before this line. If it is meant as text, it needs quotes.",
        name=name,
    )


def _is_called(scene: Scene) -> bool:
    calls = (node for node in ast.walk(scene.tree) if isinstance(node, ast.Call))
    return any(call.func is scene.node for call in calls)


def _needs_its_owner(scene: Scene, name: str) -> str | None:
    if name in getattr(scene.names.get("screen"), "__all__", ()):
        return tr(
            "`{name}` belongs to the screen, so write `screen.{name}`.", name=name
        )
    if name == "self":
        return tr(
            "`self` has a value only inside a method, and only if it is the first "
            "parameter on that method's `def` line."
        )
    if name == "screen":
        return tr("Put `from minefield import screen` at the top of your code.")
    if name in WINDOWS:
        return _no_window(name)
    if name in MODULES and f"{name}." in scene.source.line(scene.step.tb_lineno):
        return tr(
            "`{name}` is a module. Put `import {name}` at the top of your code.",
            name=name,
        )
    if (home := HOMES.get(name)) and (_is_called(scene) or name == "pi"):
        return tr(
            "`{name}` belongs to the module `{module}`. Write `{module}.{name}`, with "
            "`import {module}` at the top of your code.",
            name=name,
            module=home,
        )
    classes = (node for node in scene.tree.body if isinstance(node, ast.ClassDef))
    methods = [getattr(line, "name", "") for node in classes for line in node.body]
    if _is_called(scene) and name in (*vars(str), *vars(list), *methods):
        return tr(
            "`{name}` is a method. It goes after a value and a dot: `x.{name}()`.",
            name=name,
        )
    return None


def _defined_elsewhere(scene: Scene, name: str) -> str | None:
    if (
        inspect.getattr_static(scene.frame.f_locals.get("self"), name, scene)
        is not scene
    ):
        return tr("`{name}` belongs to `self`, so write `self.{name}`.", name=name)
    here = scene.step.tb_lineno
    functions = [n for n in ast.walk(scene.tree) if isinstance(n, ast.FunctionDef)]
    for node in scene.tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name:
            return tr(
                "`{name}` is defined on line {line}, but Python has not reached that "
                "line yet. Move the definition above its first use.",
                name=name,
                line=scene.number_of(node.lineno),
            )
    owners = {
        store: function.name
        for function in functions
        for store in ast.walk(function)
        if getattr(store, "arg", None) == name or store in scene.stores(name)
        if not any(name in getattr(line, "names", ()) for line in function.body)
    }
    if outside := [store for store in scene.stores(name) if store not in owners]:
        if outside[0].lineno == here:
            return _no_value_yet(name)
        return tr(
            "`{name}` has no value yet. Line {line} gives it one, but that line has "
            "not run.",
            name=name,
            line=scene.number_of(outside[0].lineno),
        )
    if owners:
        return tr(
            "`{name}` exists only inside `{function}`. To use its value anywhere "
            "else, return it or pass it to a function.",
            name=name,
            function=next(iter(owners.values())),
        )
    return None


def _no_value_yet(name: str) -> str:
    return tr(
        "`{name}` has no value yet. Give it a starting value above this line.",
        name=name,
    )


def unset_variable(scene: Scene) -> str | None:
    found = re.search(r"'(\w+)'", scene.message)
    if not found:
        return None
    name = found[1]
    if callable(scene.names.get(name)) and _is_called(scene):
        return tr(
            "`{name}` is the name of a function, but this code also uses it for a "
            "variable, which hides the function. Give the variable a different name.",
            name=name,
        )
    if name in scene.frame.f_globals and not callable(scene.names[name]):
        return tr(
            "This function stores a value in `{name}`, so it has its own `{name}`, "
            "which has no value yet. It cannot see the one outside. Pass the value in "
            "as a parameter, and return the new one.",
            name=name,
        )
    first = scene.frame.f_code.co_firstlineno
    if any(first < store.lineno < scene.step.tb_lineno for store in scene.stores(name)):
        return tr(
            "`{name}` has no value yet, because no line that gives it one has run. "
            "Give it a starting value, before any `if` or loop.",
            name=name,
        )
    return _no_value_yet(name)


def unknown_import(scene: Scene) -> str | None:
    module = getattr(scene.error, "name", None) or ""
    if found := re.search(r"cannot import name '(\w+)'", scene.message):
        if guess := closest(found[1], dir(sys.modules.get(module))):
            return tr(
                "`{module}` has no `{name}`. Did you mean `{guess}`?",
                module=module,
                name=found[1],
                guess=guess,
            )
        return tr(
            "The module `{module}` has nothing called `{name}`.",
            module=module,
            name=found[1],
        )
    top, _, rest = module.partition(".")
    if asked := WINDOWS.intersection(re.findall(r"\w+", scene.message + " " + top)):
        line = scene.source.line(scene.step.tb_lineno)
        return _no_window(next((name for name in WINDOWS if name in line), min(asked)))
    if rest:
        return tr(
            "`{name}` is not a module inside `{module}`. Write `import {module}`, "
            "with nothing after it.",
            name=rest,
            module=top,
        )
    if top in sys.stdlib_module_names:
        return tr(
            "`{module}` is part of Python on some computers, but it is not here.",
            module=top,
        )
    if guess := closest(top, [*MODULES, "minefield", "turtle", "tkinter"]):
        return tr(
            "There is no module called `{module}`. Did you mean `{guess}`?",
            module=top,
            guess=guess,
        )
    if top == "screen":
        return tr("To get the screen, write `from minefield import screen`.")
    return top and (
        tr(
            "There is no module called `{module}` here. Either its name is spelt "
            "differently, or it does not come with Python and is not installed.",
            module=top,
        )
    )


def _no_window(module: str) -> str:
    return tr(
        "`{module}` draws in a window of its own, and it is not available here. To "
        "draw in this course, write `from minefield import screen`.",
        module=module,
    )


def closest(name: str, known: Iterable[str]) -> str | None:
    by_case = {other.lower(): other for other in known if not other.startswith("_")}
    near = [other for other in by_case if abs(len(other) - len(name)) <= 3]
    guesses = difflib.get_close_matches(name.lower(), near, n=1, cutoff=0.75)
    return by_case[guesses[0]] if guesses else None
