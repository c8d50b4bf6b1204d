"""A game that you can win."""

from lessons.u01_screen.game import print_centred
from lessons.u02_grid.game import Cell, Grid
from lessons.u04_mines.game import safe_cells
from lessons.u07_boom import game as previous
from lessons.u07_boom.game import MESSAGE_ROW, hit_mine, play_tune
from minefield import screen

STATUS_ROW = 1
WINNING_TUNE = [12, 16, 19, 24]
SHOW_CHEAT = False


def safe_left(grid: Grid, opened: set[Cell]) -> int:
    """Return how many safe cells are still covered."""
    count = 0
    for cell in safe_cells(grid):
        if cell not in opened:
            count += 1
    return count


def has_won(grid: Grid, opened: set[Cell]) -> bool:
    """Return whether every safe cell is open, and no mine is."""
    return safe_left(grid, opened) == 0 and not hit_mine(grid, opened)


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        self.helped = False

    def draw(self) -> None:
        super().draw()
        self.draw_status()

    def draw_status(self) -> None:
        """Show above the field how the game is going."""
        screen.print_at(STATUS_ROW, 2, f"Safe {safe_left(self.grid, self.opened)}")

    def draw_message(self) -> None:
        super().draw_message()
        if self.phase == "won":
            print_centred(MESSAGE_ROW, "CLEAR! Press N to play again", "green")

    def draw_buttons(self) -> None:
        """Offer buttons, for screens with no keyboard."""
        super().draw_buttons()
        if SHOW_CHEAT:
            screen.button("Cheat", "c")

    def on_play_key(self, key: str) -> None:
        super().on_play_key(key)
        if key == "c":
            self.cheat()

    def after_dig(self, cell: Cell) -> None:
        super().after_dig(cell)
        if has_won(self.grid, self.opened):
            self.win()

    def win(self) -> None:
        """End the game well."""
        self.phase = "won"
        play_tune(WINNING_TUNE)
        screen.say("The field is clear. You win! Press N for a new game.")

    def cheat(self) -> None:
        """Open every safe cell but one, to test the end of the game."""
        self.helped = True
        for cell in safe_cells(self.grid):
            if safe_left(self.grid, self.opened) > 1:
                self.opened.add(cell)
            elif cell not in self.opened:
                self.move_to(cell)


if __name__ == "__main__":
    screen.run(Game())
