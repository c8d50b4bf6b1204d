"""Let Python start from the core of its library. It runs before Pyodide's own code.

The build puts it in the core's zip, with the names of the modules that are not there.
"""

import gc
import sys
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import PurePath
from site import getsitepackages
from types import ModuleType

# Pyodide imports these for its event loop and for installing packages, which no page
# uses. They bring sixty modules. Each stand-in has what Pyodide's start asks of it.
STAND_INS: dict[str, dict[str, object]] = {
    "asyncio": {},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        "SITE_PACKAGES": PurePath(getsitepackages()[0]),
        "DSO_DIR": PurePath("/usr/lib"),
        "init_loaded_packages": lambda: None,
    },
}
WITHHELD = "withheld.txt"


class _StandIn(ModuleType):
    """Pyodide keeps hold of it, so it passes on anything else to the real module."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__") or sys.modules.get(self.__name__) is self:
            raise AttributeError(name)
        return getattr(import_module(self.__name__), name)


class _TheRest:
    """A finder that puts the whole library in the core's place, once that is needed."""

    def __init__(self, fetch: Callable[[str], None]) -> None:
        self._fetch: Callable[[str], None] | None = fetch
        self._archive = __file__.rpartition("/")[0]
        names = globals()["__loader__"].get_data(f"{self._archive}/{WITHHELD}")
        self._withheld = set(names.decode().split())

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._withheld:
            return None
        if self._fetch:
            self._fetch(self._archive)
            self._fetch = None
            PathFinder.invalidate_caches()
            # The download was not the learner's code being slow.
            if guard := sys.modules.get("minefield.running.guard"):
                guard.renew_patience()
        spec = PathFinder.find_spec(name, path)
        if spec and name == "asyncio":
            spec.loader = _WithEventLoop(spec.loader)  # type: ignore[assignment]
        return spec


class _WithEventLoop:
    """Loads asyncio, and then does the part of Pyodide's start that was left out."""

    def __init__(self, loader: object) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> object:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)  # type: ignore[attr-defined]
        if "pyodide.webloop" not in sys.modules:
            sleep = time.sleep  # A program's may be playing back its earlier turns.
            import_module("pyodide.webloop")._initialize_event_loop()
            time.sleep = sleep


def open_the_library(fetch: Callable[[str], None]) -> None:
    """From now on, any import works. ``fetch`` writes the whole library to a path."""
    for name in STAND_INS:
        del sys.modules[name]
    vars(sys.modules["pyodide"]).pop("webloop", None)
    sys.meta_path.insert(0, _TheRest(fetch))


if sys.platform == "emscripten":
    gc.disable()  # Importing makes no garbage. boot.py turns it on again.
    for _name, _known in STAND_INS.items():
        sys.modules[_name] = _StandIn(_name)
        vars(sys.modules[_name]).update(_known)
