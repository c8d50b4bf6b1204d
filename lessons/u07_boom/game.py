"""A game that you can lose."""

from lessons.u01_screen.game import print_centred
from lessons.u02_grid.game import Cell, Grid
from lessons.u04_mines.game import is_mine
from lessons.u06_cover import game as previous
from minefield import screen

MESSAGE_ROW = 11
LOSING_TUNE = [0, -5, -12]


def hit_mine(grid: Grid, opened: set[Cell]) -> bool:
    """Return whether any open cell is a mine."""
    for cell in opened:
        if is_mine(grid, cell):
            return True
    return False


def play_tune(pitches: list[int]) -> None:
    """Play each pitch in turn, for 0.2 seconds."""
    for pitch in pitches:
        screen.beep(0.2, pitch)


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        self.phase = "playing"

    def draw(self) -> None:
        super().draw()
        self.draw_message()

    def draw_message(self) -> None:
        """Show a message under the field, if play has stopped."""
        if self.phase == "lost":
            print_centred(MESSAGE_ROW, "BOOM! Press N to try again", "red")

    def look(self, cell: Cell) -> str:
        if self.phase == "lost" and is_mine(self.grid, cell):
            return "*"
        return super().look(cell)

    def on_key(self, key: str) -> None:
        # Replaces the version in u04_mines.
        if key == "n":
            self.new_game()
        elif self.phase == "playing":
            self.on_play_key(key)

    def tap_cell(self, cell: Cell, button: str) -> None:
        # Replaces the version in u06_cover.
        if self.phase == "playing":
            self.move_to(cell)
        if button == "left":
            self.on_key("space")

    def after_dig(self, cell: Cell) -> None:
        """Do all that follows from a dig, which may end the game."""
        super().after_dig(cell)
        screen.beep(0.03, 12)
        if hit_mine(self.grid, self.opened):
            self.lose()

    def lose(self) -> None:
        """End the game badly."""
        self.phase = "lost"
        play_tune(LOSING_TUNE)
        screen.say("Boom! That was a mine. Press N for a new game.")


if __name__ == "__main__":
    screen.run(Game())
