"""Flags that mark the mines."""

from lessons.u02_grid.game import Cell
from lessons.u08_winning import game as previous
from lessons.u08_winning.game import STATUS_ROW
from minefield import screen


def toggle_flag(flags: set[Cell], opened: set[Cell], cell: Cell) -> None:
    """Take a cell's flag away, or give it one if it is covered."""
    if cell in flags:
        flags.remove(cell)
    elif cell not in opened:
        flags.add(cell)


def mines_left(mines: int, flags: set[Cell]) -> int:
    """Return how many mines are left to find, if every flag is right."""
    return mines - len(flags)


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        self.flags: set[Cell] = set()

    def draw_status(self) -> None:
        super().draw_status()
        screen.print_at(STATUS_ROW, 12, f"Mines {mines_left(self.mines, self.flags)}")

    def draw_buttons(self) -> None:
        super().draw_buttons()
        screen.button("Flag", "f")

    def look(self, cell: Cell) -> str:
        if cell in self.flags:
            return "F"
        return super().look(cell)

    def on_play_key(self, key: str) -> None:
        super().on_play_key(key)
        if key == "f":
            self.flag(self.cursor)

    def tap_cell(self, cell: Cell, button: str) -> None:
        super().tap_cell(cell, button)
        if button == "right":
            self.on_key("f")

    def can_dig(self, cell: Cell) -> bool:
        if cell in self.flags:
            return False
        return super().can_dig(cell)

    def cheat(self) -> None:
        self.flags = set()
        super().cheat()

    def flag(self, cell: Cell) -> None:
        """Plant a flag, or pull one up."""
        toggle_flag(self.flags, self.opened, cell)
        screen.beep(0.03, 0)
        self.describe(cell)


if __name__ == "__main__":
    screen.run(Game())
