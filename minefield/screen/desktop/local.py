"""Run an app in this process, for the terminal and the window."""

import ctypes
import inspect
import linecache
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from minefield.explaining.problems import explain
from minefield.running.console import Printed, console
from minefield.running.guard import PATIENCE, Stopped
from minefield.running.source import Source
from minefield.screen import App, machine
from minefield.screen.frame import printable
from minefield.screen.session import Session, Update


class LocalSession(Session):
    """Catches what the app prints, and stops it when it runs away."""

    def __init__(self, app: App) -> None:
        super().__init__(app, machine.current(), self._guarded)
        self._printed = Printed()

    def remarks(self, update: Update) -> str:
        """Return the app's error in plain words, and what it has printed since last."""
        printed, self._printed = self._printed.getvalue(), Printed()
        problem = explain(update.error, self._source()).text if update.error else ""
        text = f"{problem}\n\n{printed}".strip()
        return "\n".join(map(printable, text.split("\n")))

    def _source(self) -> Source:
        methods = filter(inspect.isfunction, vars(type(self.app)).values())
        filename = next((method.__code__.co_filename for method in methods), "")
        return Source("".join(linecache.getlines(filename)), filename)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        # Python compiled this program itself, so it has no ticks. Interrupt it instead.
        thread = ctypes.c_ulong(threading.get_ident())
        interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
        timer = threading.Timer(
            PATIENCE * 2, interrupt, (thread, ctypes.py_object(Stopped))
        )
        timer.daemon = True
        timer.start()
        try:
            with console(self._printed):
                yield
        finally:
            timer.cancel()
