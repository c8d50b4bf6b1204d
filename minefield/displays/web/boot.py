"""The first Python that a page runs. A bundle holds it as ``minefield_boot``."""

import gc
import importlib
import json
import random
from collections.abc import Callable
from dataclasses import is_dataclass
from types import UnionType
from typing import get_args, get_origin


def prepare(module_name: str) -> None:
    """Do what is the same for every learner. A snapshot may be taken after this."""
    # Importing makes no garbage, and what it makes never has to be looked at again.
    gc.disable()
    module = importlib.import_module(module_name)
    if hasattr(module, "prepare"):
        module.prepare()
    gc.freeze()
    gc.enable()


def boot(module_name: str, pulse: Callable[[], None]) -> Callable[[str, str], str]:
    """Return a way to call one module's functions with JSON."""
    module = importlib.import_module(module_name)
    random.seed()  # Every start from one snapshot would lay the same mines.
    if hasattr(module, "set_pulse"):
        module.set_pulse(pulse)

    def call(name: str, arguments: str) -> str:
        result = _called(getattr(module, name), json.loads(arguments))
        return json.dumps(result, default=vars)

    return call


def _called(function: Callable[..., object], keywords: dict[str, object]) -> object:
    hints = function.__annotations__
    return function(**{key: _as(hints[key], value) for key, value in keywords.items()})


def _as(hint: object, value: object) -> object:
    """Make the dataclasses and tuples that an annotation names, since JSON has none."""
    origin, parts = get_origin(hint), get_args(hint)
    if isinstance(value, dict) and isinstance(hint, type) and is_dataclass(hint):
        return _called(hint, value)
    if isinstance(value, list) and origin is list:
        return [_as(parts[0], item) for item in value]
    if isinstance(value, list) and origin is tuple:
        return tuple(value)
    return _as(parts[0], value) if isinstance(hint, UnionType) else value
