"""What a program fills in."""


class App:
    """A program for the screen. The display calls these methods; none may block."""

    def draw(self) -> None:
        """Draw everything. The screen is wiped, and this is called, after any event."""

    def on_key(self, key: str) -> None:
        """Take a key: a lower-case character, up, down, left, right, space or enter."""

    def on_tap(self, row: int, col: int, button: str) -> None:
        """Take a click or a tap. The button is left, or right (also a long press)."""

    def on_tick(self) -> None:
        """Take one second's passing."""
