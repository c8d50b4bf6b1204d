"""A banner on the screen."""

from minefield import screen


def centre(text: str) -> int:
    """Return the column where text must start, to sit in the middle."""
    spare = screen.COLS - len(text)
    return spare // 2


def print_centred(row: int, text: str, ink: str) -> None:
    """Print text in the middle of a row."""
    screen.print_at(row, centre(text), text, ink)


def banner() -> str:
    """Return the name of the game."""
    return "M I N E F I E L D"


class Game(screen.App):
    """Everything that the game remembers, draws and does."""

    def draw(self) -> None:
        """Draw the whole screen."""
        print_centred(0, banner(), "yellow")


if __name__ == "__main__":
    screen.run(Game())
