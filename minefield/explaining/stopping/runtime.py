"""Plain words for an error in running code."""

import ast
import re
from collections.abc import Callable

from minefield.explaining.reading.pasted import renamed
from minefield.explaining.stopping import attributes, calls, names, operands, places
from minefield.explaining.stopping.messages import FROM_MODULES, WORDS
from minefield.explaining.stopping.scene import Scene, kind, operation, quote
from minefield.running.console import NoInputError
from minefield.words import tr

UNKNOWN = tr("Python stopped at this line. Its own message says why.")
NO_INPUT = tr(
    "input() would wait for typing, and nobody can type to it here. A function that "
    "is checked gets its values through its parameters. A game that has started gets "
    "each key in `on_key`."
)
# These look at the code and its values. Each gives None when it knows nothing more.
CAUSES: list[tuple[type[BaseException], Callable[[Scene], str | None]]] = [
    (UnboundLocalError, names.unset_variable),
    (NameError, names.unknown_name),
    (AttributeError, attributes.unknown_attribute),
    (AttributeError, operands.none_words),
    (ImportError, names.unknown_import),
    (TypeError, operands.uncalled),
    (TypeError, operands.none_words),
    (TypeError, operands.two_kinds),
    (TypeError, calls.not_a_function),
    (TypeError, calls.wrong_count),
    (IndexError, places.missing_place),
    (KeyError, places.missing_key),
]


def runtime_words(error: BaseException, real: str, scene: Scene | None) -> str:
    if isinstance(error, NoInputError):
        return NO_INPUT
    if scene and isinstance(scene.node, ast.Raise) and not scene.is_deeper:
        return tr("This line raises the error on purpose. Its message says why.")
    if scene and _is_our_refusal(scene):
        return scene.message
    if words := (scene and _cause(scene)) or _told(real, FROM_MODULES):
        return words
    words = _told(real, WORDS)
    if words and scene and scene.is_deeper and isinstance(scene.node, ast.Call):
        inside = tr(
            "That happened inside {function}, so look at the values that this line "
            "gives it.",
            function=quote(scene.node.func),
        )
        return f"{words} {inside}"
    return words or UNKNOWN


def fixed_code(scene: Scene) -> str | None:
    twins, text = names.twin_of(scene), scene.source.typed or scene.source.text
    fixed = renamed(text, *twins) if twins else None
    return None if fixed == text else fixed


def _is_our_refusal(scene: Scene) -> bool:
    """The screen refuses a bad value in words that are plain already."""
    last = scene.step
    while last.tb_next:
        last = last.tb_next
    is_ours = str(last.tb_frame.f_globals.get("__name__")).startswith("minefield.")
    is_raised = operation(last) == "RAISE_VARARGS"
    return is_ours and is_raised and isinstance(scene.error, TypeError | ValueError)


def _cause(scene: Scene) -> str | None:
    if scene.is_deeper and not isinstance(scene.error, ImportError):
        return None  # The values on this line are not the ones that failed.
    for error, words in CAUSES:
        try:
            if isinstance(scene.error, error) and (found := words(scene)):
                return found
        except Exception:
            # Looking at a learner's own object can run its code, which may raise.
            continue
    return None


def _told(real: str, table: dict[str, str]) -> str | None:
    for pattern, words in table.items():
        if found := re.search(pattern, real):
            values = {
                place: kind(text) if place.endswith("kind") else text
                for place, text in found.groupdict().items()
            }
            return words.format_map(values) if values else words
    return None
