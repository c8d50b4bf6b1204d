"""Plain words for an unknown word after a dot."""

import ast
import inspect
import io
import re

from minefield.explaining.stopping.names import closest
from minefield.explaining.stopping.scene import Scene, kind_of, quote, shown
from minefield.words import tr

# What people try after a dot, by the type that they try it on.
INSTEAD = {
    ("set", "append"): tr("A set grows with `add`, not `append`."),
    ("list", "add"): tr("A list grows with `append`, not `add`."),
    ("list", "push"): tr("A list grows with `append`, not `push`."),
    ("list", "find"): tr("To find an item's place in a list, use `index`."),
    ("list", "join"): tr('The text comes first in a join: `", ".join(words)`.'),
    ("list", "shuffle"): tr("To shuffle a list, write `random.shuffle(items)`."),
    ("dict", "append"): tr("To add to a dictionary, write `prices[key] = value`."),
    ("dict", "add"): (
        tr(
            "This is a dictionary, which has no `add`. `{}` makes an empty "
            "dictionary. For an empty set, write `set()`."
        )
    ),
    ("str", "append"): (
        tr("This is text, and only a list has `append`. To make longer text, use `+`.")
    ),
    ("str", "reverse"): tr("Text has no `reverse`. `word[::-1]` gives it backwards."),
}


def unknown_attribute(scene: Scene) -> str | None:
    error = scene.error
    if not isinstance(error, AttributeError) or not error.name or error.obj is None:
        return None
    name, owner = error.name, error.obj
    node = scene.node.value if isinstance(scene.node, ast.Attribute) else None
    who = quote(node) if node else shown(owner)
    if inspect.isroutine(owner):
        return tr(
            "Before the dot, {value} is a function. To get its result, call it with "
            "round brackets.",
            value=who,
        )
    if words := INSTEAD.get((type(owner).__name__, name)):
        return words
    if name in ("length", "len", "size") and hasattr(type(owner), "__len__"):
        return tr(
            "There is no `.{name}`. To count the items, use `len(...)`.", name=name
        )
    if name in ("sum", "max", "min", "sorted") and isinstance(
        owner, list | tuple | set
    ):
        return tr("`{name}` does not go after a dot. Write `{name}(...)`.", name=name)
    if isinstance(owner, dict) and name in owner:
        return tr(
            'To look in a dictionary, use square brackets: `["{name}"]`.', name=name
        )
    if hasattr(type(owner), "__weakref__") or isinstance(owner, type):
        if words := _not_set_up(scene, owner, name):
            return words
    homes = [home for home in (str, list, dict, set) if name in vars(home)]
    is_plain = isinstance(owner, int | float | str | list | tuple | set | dict | range)
    if homes and (is_plain or isinstance(owner, io.TextIOWrapper)):
        return tr(
            "`.{name}` works on {other_kind}, but {value} is {kind}.",
            name=name,
            other_kind=kind_of(homes[0]()),
            value=who,
            kind=kind_of(owner),
        )
    if guess := closest(name, dir(owner)):
        return tr(
            "There is no `{name}` in {value}. Did you mean `{guess}`?",
            name=name,
            value=who,
            guess=guess,
        )
    if is_plain or inspect.ismodule(owner):
        return tr(
            "Here {value} is {kind}, which has no `.{name}`.",
            value=who,
            kind=kind_of(owner),
            name=name,
        )
    return tr(
        "There is no `{name}` in {value}. Check its spelling, and that it gets a "
        "value before this line.",
        name=name,
        value=who,
    )


def _not_set_up(scene: Scene, owner: object, name: str) -> str | None:
    stored = [
        node
        for node in ast.walk(scene.tree)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if ast.unparse(node) == f"self.{name}" and node.lineno != scene.step.tb_lineno
    ]
    if isinstance(owner, type):
        words = tr(
            "`{owner}` is the class, and only its objects have `{name}`. Make one "
            "first, with round brackets: `{owner}(...)`.",
            owner=owner.__name__,
            name=name,
        )
        return words if stored else None
    if no_init := misspelt_init(type(owner)):
        return no_init
    start = getattr(type(owner).__init__, "__code__", None)
    if start and name in start.co_varnames and not stored:
        return tr(
            "`__init__` has a variable `{name}`, but never stores it in "
            "`self.{name}`. So the object does not keep it.",
            name=name,
        )
    if stored:
        return tr(
            "This object has no `{name}` yet. Line {line} sets `self.{name}`, but "
            "that line has not run for this object.",
            name=name,
            line=scene.number_of(stored[0].lineno),
        )
    return None


def misspelt_init(owner: object) -> str | None:
    methods = vars(owner) if isinstance(owner, type) else {}
    for name in methods:
        is_near = re.fullmatch(r"(?i)(_\w+?__|_*)(init|int|innit|inti)_*", name)
        if is_near and "__init__" not in methods:
            return tr(
                "This class has no `__init__`, so nothing sets up its objects. Check "
                "that spelling: `init`, with two underscores on each side."
            )
    return None
