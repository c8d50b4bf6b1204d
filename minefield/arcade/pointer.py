"""Turning the presses and releases of mouse buttons into clicks."""

from minefield.engine.field import Cell


class Pointer:
    """A click counts on release, so that a second button can make it a chord."""

    def __init__(self) -> None:
        self._held: set[str] = set()
        self._start: Cell | None = None

    def press(self, button: str, cell: Cell | None) -> None:
        if button in self._held:  # Its release happened where we could not see.
            self._held.clear()
        self._held.add(button)
        self._start = cell

    def release(self, button: str, cell: Cell | None) -> str | None:
        """Return "left", "right" or "both"; or None after a drag."""
        if button not in self._held:
            return None
        held, self._held = self._held, set()
        if cell is None or cell != self._start:
            return None
        return "both" if len(held) > 1 or button == "middle" else button
