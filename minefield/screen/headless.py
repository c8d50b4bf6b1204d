"""A display with no screen, for tests."""

from contextlib import nullcontext

from minefield.screen.app import App
from minefield.screen.machine import Machine, Note
from minefield.screen.session import Guard, Session, Update

__all__ = ["Headless"]


class Headless:
    """Plays an app. Unlike the other displays, it raises the app's errors."""

    def __init__(
        self, app: App, machine: Machine | None = None, guard: Guard = nullcontext
    ) -> None:
        self.session = Session(app, machine or Machine(), guard)
        self.notes: list[Note] = []
        self._show(self.session.start())

    @property
    def text(self) -> str:
        """What is on the screen, a line a row."""
        return "\n".join(self.frame.lines())

    def press(self, *keys: str) -> None:
        for key in keys:
            self._show(self.session.key(key))

    def tap(self, row: int, col: int, button: str = "left") -> None:
        self._show(self.session.tap(row, col, button))

    def wait(self, seconds: int) -> None:
        for _ in range(seconds):
            self._show(self.session.tick())

    def _show(self, update: Update) -> None:
        self.frame = update.frame
        self.said = update.said
        self.notes += update.notes
        if update.error:
            raise update.error
