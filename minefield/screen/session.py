"""A running app: events go in and updates come out. Every display drives one."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from minefield.screen.app import App
from minefield.screen.frame import Frame
from minefield.screen.machine import Machine, Note

Guard = Callable[[], AbstractContextManager[object]]
Move = Callable[["Session"], "Update"]


@dataclass(frozen=True)
class Update:
    """What a display is to show and play after an event."""

    frame: Frame
    notes: list[Note]
    said: str
    error: BaseException | None


class Session:
    """Runs an app on a machine. An error in the app is handed back, never raised."""

    def __init__(self, app: App, machine: Machine, guard: Guard = nullcontext) -> None:
        self.app = app
        self.machine = machine
        self._guard = guard
        self._failed = False

    @property
    def wants_ticks(self) -> bool:
        # After an error the clock waits, so that the message stays to be read.
        return type(self.app).on_tick is not App.on_tick and not self._failed

    def start(self) -> Update:
        return self._after(lambda: None)

    def key(self, key: str) -> Update:
        return self._after(lambda: self.app.on_key(key))

    def tap(self, row: int, col: int, button: str) -> Update:
        return self._after(lambda: self.app.on_tap(row, col, button))

    def tick(self) -> Update:
        return self._after(lambda: self.app.on_tick())

    def _after(self, event: Callable[[], None]) -> Update:
        machine = self.machine
        event_error = self._attempt(event)
        buttons, machine.frame = machine.frame.buttons, Frame()
        draw_error = self._attempt(lambda: self.app.draw())
        if draw_error:
            # On a touch screen they are the only way to play on.
            machine.frame.buttons = buttons
        notes, machine.notes = machine.notes, []
        error = event_error or draw_error
        self._failed = error is not None
        return Update(machine.frame, notes, machine.said, error)

    def _attempt(self, action: Callable[[], None]) -> BaseException | None:
        try:
            with self.machine.plugged_in(), self._guard():
                action()
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            return error
        return None
