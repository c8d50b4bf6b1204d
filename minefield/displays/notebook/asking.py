"""``input()`` in a notebook's cell.

A kernel can usually wait for typing. JupyterLite's does that through its service
worker, which a site on plain http does not have. There, the cell is run again after
each answer, as on a lesson page.
"""

import builtins
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from copy import deepcopy
from functools import cache, partial
from pathlib import Path

from minefield.course.examples import Namespace, Run, run_code
from minefield.running.dialogue import Script, Turn
from minefield.running.source import Source
from minefield.screen.memory import Memory

# JupyterLite's own files, which it also reaches through its service worker.
DRIVE = "/drive"


@cache
def can_wait() -> bool:
    """If the kernel cannot, this also moves it to a folder that works."""
    if sys.platform != "emscripten":
        return True
    try:
        os.stat(DRIVE)
    except OSError:
        os.chdir(Path.home())
        return False
    return True


def run_waiting(
    source: Source,
    names: Namespace,
    memory: Memory,
    show: Callable[[list[Turn]], None],
    is_whole: bool,
) -> Run:
    """Run code once, with the kernel's ``input``. ``show`` comes before each prompt."""
    ask, out, err = builtins.input, sys.stdout, sys.stderr

    def wait_for(turns: list[Turn]) -> str | None:
        with redirect_stdout(out), redirect_stderr(err):
            show(turns)
            # A front end may have nobody to ask, and each says so in its own way.
            with suppress(EOFError, NotImplementedError, OSError):
                typed: object = ask(turns[-1].prompt)
                return typed if isinstance(typed, str) else None
        return None

    script = Script(files=None, seed=None, wait_for=wait_for)
    return run_code(source, names, memory, script=script, is_whole=is_whole)


class Repeating:
    """Runs a cell again from the names, numbers and files that it first found."""

    def __init__(
        self, source: Source, names: Namespace, memory: Memory, is_whole: bool
    ) -> None:
        self._names, self._memory = names, memory
        self._run = partial(run_code, source, names, self, is_whole=is_whole)
        self._before = _copied({n: v for n, v in names.items() if _is_data(n, v)})
        self._known = set(names)
        self._numbers: dict[str, int | None] = {}
        self._saved: dict[str, int] = {}
        self._script = Script(files=_files_here(), seed=None)

    def run(self, *typed: str) -> Run:
        if typed:
            for name in self._names.keys() - self._known:
                del self._names[name]
            self._names.update(_copied(self._before))
        self._script.typed += typed
        self._saved = {}
        run = self._run(script=self._script)
        for name, text in run.files.items() - (self._script.files or {}).items():
            Path(name).write_text(text, "utf-8")
        return run

    def get(self, name: str, /) -> int | None:
        first = self._numbers.setdefault(name, self._memory.get(name))
        return self._saved.get(name, first)

    def __setitem__(self, name: str, number: int, /) -> None:
        self.get(name)
        self._memory[name] = self._saved[name] = number


def _is_data(name: str, value: object) -> bool:
    is_ipythons = name.startswith("_") or name in ("In", "Out")
    return not is_ipythons and type(value).__module__ in ("builtins", "__main__")


def _copied(names: Namespace) -> Namespace:
    """Names that shared a list still share one. What cannot be copied is left."""
    copies: dict[int, object] = {}
    copied = dict(names)
    for name, value in names.items():
        with suppress(Exception):
            copied[name] = deepcopy(value, copies)
    return copied


def _files_here() -> dict[str, str]:
    paths = filter(Path.is_file, Path.cwd().iterdir())
    return {path.name: path.read_text("utf-8", "replace") for path in paths}
