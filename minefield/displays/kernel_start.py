"""Start JupyterLite's kernel with only what a lesson needs. The rest comes when used.

This is not in ``notebook/``, because importing that would import IPython first.
"""

import gc
import sys
from collections.abc import Callable, Sequence
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import Any

# IPython imports this for one function, and with it all that a terminal needs.
EMBED = "IPython.terminal.embed"
# The kernel's worker gives these their settings, but only %pip uses them.
INSTALLER = ("piplite", "piplite.piplite")


class Unpacker:
    """Has a wheel unpacked when it is first imported, for Python's own finder."""

    def __init__(self, unpack: Callable[[str], bool]) -> None:
        self._unpack = unpack

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> None:
        if path is None and self._unpack(name):
            invalidate_caches()


class Later(ModuleType):
    """Stands in for a module, until something is asked of it that it was not given."""

    def __init__(self, name: str, load: Callable[[], object]) -> None:
        super().__init__(name)
        self.__load = load

    def __getattr__(self, name: str) -> object:
        # Python's own tools ask every module for names such as __file__.
        if name.startswith("__") and name != "__path__":
            raise AttributeError(name)
        self.__load()
        return getattr(sys.modules[self.__name__], name)


def start(unpack: Callable[[str], bool]) -> object:
    """Return the kernel. ``unpack`` says whether a name's wheel was still packed."""
    gc.disable()  # Importing makes no garbage.
    sys.meta_path.insert(0, Unpacker(unpack))
    _put_off_installer()
    embed: Any = ModuleType(EMBED)
    embed.embed = lambda **options: import_module(EMBED).embed(**options)
    # To Python, None means that a module is not installed.
    missing: Any = None
    sys.modules.update({EMBED: embed, "jedi": missing})
    try:
        kernel = import_module("pyodide_kernel").kernel_instance
    finally:
        del sys.modules[EMBED], sys.modules["jedi"]
    vars(import_module("IPython.core.completer"))["jedi"] = Later("jedi", _load_jedi)
    import_module("minefield.displays.notebook")
    gc.freeze()
    gc.enable()
    # Listing the learner's folder asks the page about each file, so it is tried last.
    sys.path.sort(key=lambda folder: folder == "")
    return kernel


def _load_jedi() -> None:
    jedi = import_module("jedi")
    jedi.settings.case_insensitive_completion = False  # as IPython would have done
    # The site's wheel leaves out other libraries' stubs, but jedi lists their folder.
    Path(jedi.__path__[0], "third_party/typeshed/third_party").mkdir(exist_ok=True)


def _put_off_installer() -> None:
    def load() -> None:
        if sys.modules.get(outer.__name__) is outer:
            del sys.modules[outer.__name__], sys.modules[inner.__name__]
            given = {n: v for n, v in vars(inner).items() if n.startswith("_PIPLITE")}
            vars(import_module(inner.__name__)).update(given)

    outer, inner = (Later(name, load) for name in INSTALLER)
    vars(outer)["piplite"] = inner
    sys.modules.update({outer.__name__: outer, inner.__name__: inner})
