"""The complete game, with a rating and best times."""

from lessons.u01_screen.game import print_centred
from lessons.u02_grid.game import Cell, Grid
from lessons.u04_mines.game import safe_cells
from lessons.u07_boom.game import MESSAGE_ROW
from lessons.u10_cascade.game import cascade
from lessons.u13_clock.game import clock_text
from lessons.u15_title import game as previous
from lessons.u15_title.game import HELP_TOP, LEVELS
from minefield import screen


def par(grid: Grid) -> int:
    """Return the fewest digs that clear a field."""
    digs = 0
    opened: set[Cell] = set()
    for row, col in safe_cells(grid):
        if grid[row][col] == 0 and (row, col) not in opened:
            digs += 1
            opened = opened | cascade(grid, set(), (row, col))
    return digs + len(safe_cells(grid)) - len(opened)


def rating(digs: int, fewest: int) -> str:
    """Return Perfect for a win at par, Sharp within 3 digs of it, or Steady."""
    if digs <= fewest:
        return "Perfect"
    if digs <= fewest + 3:
        return "Sharp"
    return "Steady"


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        self.digs = 0
        self.verdict = ""

    def draw_message(self) -> None:
        """Show under the field why play has stopped, and any verdict."""
        super().draw_message()
        print_centred(MESSAGE_ROW + 1, self.verdict, "yellow")

    def draw_title(self) -> None:
        super().draw_title()
        name = LEVELS[self.level][0]
        best = screen.load(name)
        if best is not None:
            print_centred(HELP_TOP - 2, f"Best on {name}: {clock_text(best)}", "yellow")

    def after_dig(self, cell: Cell) -> None:
        self.digs += 1
        super().after_dig(cell)

    def win(self) -> None:
        """End the game well, give a verdict, and keep a time that was earned."""
        super().win()
        if self.helped:
            self.verdict = "No rating: you had help"
        elif self.digs == 1:
            self.verdict = "One dig. What luck!"
        else:
            fewest = par(self.grid)
            word = rating(self.digs, fewest)
            self.verdict = f"{self.digs} digs, par {fewest}: {word}"
            self.keep_best_time()
        screen.say_more(self.verdict)

    def keep_best_time(self) -> None:
        """Save and announce this game's time, if it is the level's best yet."""
        name = LEVELS[self.level][0]
        best = screen.load(name)
        if best is None or self.seconds < best:
            screen.save(name, self.seconds)
            screen.say_more(f"Your best time yet: {clock_text(self.seconds)}.")


if __name__ == "__main__":
    screen.run(Game())
