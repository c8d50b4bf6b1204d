"""Put Python back as it was, so that one answer cannot change the next one's mark."""

import builtins
import gc
import os
import sys
from collections.abc import Mapping
from typing import Any

# Whose lists, sets and dictionaries an answer may be handed, or may import.
SHARED = ("lessons.", "minefield.screen", "minefield.course.boards")
_IS_IMMUTABLE = 1 << 8


class Snapshot:
    """The names in every module and class, and the interpreter's own settings."""

    def __init__(self) -> None:
        self._modules = dict(sys.modules)
        self._builtins = vars(builtins), dict(vars(builtins))
        spaces = [vars(m) for m in self._modules.values() if hasattr(m, "__dict__")]
        self._spaces = [(space, dict(space)) for space in spaces]
        classes = {
            id(value): value
            for space in spaces
            for value in space.values()
            if isinstance(value, type) and not value.__flags__ & _IS_IMMUTABLE
        }
        self._classes = [(kind, dict(vars(kind))) for kind in classes.values()]
        self._contents: dict[int, tuple[Any, Any]] = {}
        for space in spaces:
            if str(space.get("__name__")).startswith(SHARED):
                self._keep([v for name, v in space.items() if name[:2] != "__"])
        self._keep(sys.path)
        self._environment = dict(os.environ)
        self._settings = _settings()

    def _keep(self, value: object) -> None:
        if isinstance(value, list | set | dict) and id(value) not in self._contents:
            self._contents[id(value)] = value, value.copy()
            for item in value.values() if isinstance(value, dict) else value:
                self._keep(item)

    def restore(self) -> bool:
        """Undo what can be undone. Return whether this Python is still fit for use."""
        # First, and with no help from them: every line below needs the builtins.
        names, saved = self._builtins
        had_builtins = names == saved
        names.update(saved)
        for space, saved in self._spaces:
            if space != saved:
                _refill(space, saved)
        _refill(sys.modules, self._modules)
        for kind, saved in self._classes:
            if vars(kind) != saved:
                _restore_class(kind, saved)
        for value, content in self._contents.values():
            if value != content:
                value.clear()
                (value.extend if isinstance(value, list) else value.update)(content)
        is_same = os.environ == self._environment and _settings() == self._settings
        return had_builtins and is_same


def _settings() -> list[object]:
    return [
        sys.gettrace(),
        sys.getprofile(),
        sys.getrecursionlimit(),
        sys.get_int_max_str_digits(),
        gc.isenabled(),
        len(sys._current_frames()),  # one for each thread
    ]


def _refill(names: dict[str, Any], saved: Mapping[str, object]) -> None:
    names.update(saved)
    for name in names.keys() - saved.keys():
        del names[name]


def _restore_class(kind: type, saved: Mapping[str, object]) -> None:
    for name in vars(kind).keys() - saved.keys():
        type.__delattr__(kind, name)
    for name, value in saved.items():
        if name not in vars(kind) or vars(kind)[name] is not value:
            type.__setattr__(kind, name, value)
