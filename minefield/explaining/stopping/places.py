"""Plain words for an index or a key that is not there."""

import ast

from minefield.explaining.indexes import lookups
from minefield.explaining.stopping.names import closest
from minefield.explaining.stopping.scene import Scene, kind_of, quote, shown
from minefield.words import tr

PLACE = tr("This asks {name} for place {index}, but its places go from 0 to {last}.")
ROW = tr("This asks {name} for row {index}, but its rows go from 0 to {last}.")
COLUMN = tr("This asks {name} for column {index}, but its columns go from 0 to {last}.")


def missing_place(scene: Scene) -> str | None:
    if "index out of" not in scene.message:
        return None
    for node, items, index in lookups(scene.tree, scene.frame, scene.step.tb_lineno):
        is_the_one = node is scene.node or not isinstance(scene.node, ast.Subscript)
        if is_the_one and not -len(items) <= index < len(items):
            name = quote(node.value)
            if not items and "assignment" in scene.message:
                return tr(
                    "{name} is empty, so it has no place {index} to change. To add an "
                    "item to a list, use `append`.",
                    name=name,
                    index=index,
                )
            if not items:
                return tr(
                    "{name} is empty, so it has no place {index}.",
                    name=name,
                    index=index,
                )
            words = PLACE
            if isinstance(items[0], list):
                words = ROW
            elif isinstance(node.value, ast.Subscript) and isinstance(items, list):
                words = COLUMN
            return words.format(name=name, index=index, last=len(items) - 1)
    return None


def missing_key(scene: Scene) -> str | None:
    if not isinstance(scene.node, ast.Subscript):
        return None
    items, key = scene.value(scene.node.value), scene.error.args[0]
    if not isinstance(items, dict):
        return None
    missing = tr(
        "{name} has no key {key}.", name=quote(scene.node.value), key=shown(key)
    )
    return f"{missing} {_instead_of(key, items)}"


def _instead_of(key: object, items: dict[object, object]) -> str:
    for other in items:
        if str(other) == str(key):
            return tr(
                "It has {key}, which is {kind}.", key=shown(other), kind=kind_of(other)
            )
    texts = [other for other in items if isinstance(other, str)]
    if isinstance(key, str) and (guess := closest(key, texts)):
        return tr("The nearest key is {key}.", key=shown(guess))
    return tr("If a key may be missing, ask with `in` first.")
