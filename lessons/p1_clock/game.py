"""A countdown, one flag for each mine, and an all-or-nothing sweep."""

from lessons.u01_screen.game import print_centred
from lessons.u02_grid.game import Cell, Grid, all_cells
from lessons.u04_mines.game import safe_cells
from lessons.u07_boom.game import MESSAGE_ROW, hit_mine, play_tune
from lessons.u08_winning.game import STATUS_ROW, WINNING_TUNE, safe_left
from lessons.u09_flags.game import mines_left, toggle_flag
from lessons.u13_clock.game import clock_text
from lessons.u15_title.game import HELP, HELP_TOP
from lessons.u16_complete import game as previous
from minefield import screen

SECONDS_PER_MINE = 8
HURRY = 10


def job_done(grid: Grid, opened: set[Cell], flags: set[Cell]) -> bool:
    """Return whether each mine has a flag, and all the rest is open."""
    safe = set(safe_cells(grid))
    return opened == safe and flags == set(all_cells(grid)) - safe


def swept_cells(grid: Grid, opened: set[Cell], flags: set[Cell]) -> set[Cell]:
    """Return the cells that a sweep would take the covers off."""
    return set(all_cells(grid)) - opened - flags


class Game(previous.Game):
    def draw_buttons(self) -> None:
        super().draw_buttons()
        screen.button("Sweep", "enter")

    def draw_message(self) -> None:
        super().draw_message()
        if self.phase == "playing" and safe_left(self.grid, self.opened) == 0:
            print_centred(MESSAGE_ROW, "Now flag every mine!", "yellow")

    def draw_status(self) -> None:
        # Replaces the version in u13_clock.
        screen.print_at(STATUS_ROW, 2, f"Safe {safe_left(self.grid, self.opened)}")
        screen.print_at(STATUS_ROW, 12, f"Flags {mines_left(self.mines, self.flags)}")
        ink = "white"
        if self.time_left() <= HURRY:
            ink = "red"
        screen.print_at(STATUS_ROW, 24, clock_text(self.time_left()), ink)

    def draw_title(self) -> None:
        super().draw_title()
        print_centred(HELP_TOP + len(HELP), "Enter sweeps. Be quick!", "yellow")

    def on_play_key(self, key: str) -> None:
        super().on_play_key(key)
        if key == "enter":
            self.sweep()

    def on_tick(self) -> None:
        """Count a second, and end the game when no time is left."""
        # Replaces the version in u13_clock.
        if self.phase == "playing" and len(self.opened) > 0:
            self.seconds += 1
            if self.time_left() <= 0:
                self.run_out()
            elif self.time_left() <= HURRY:
                screen.beep(0.05, 24)

    def after_dig(self, cell: Cell) -> None:
        # Replaces the version in u16_complete.
        self.digs += 1
        self.describe(cell)
        screen.beep(0.03, 12)
        self.settle()

    def win(self) -> None:
        """End the game well, and keep a time that was earned."""
        # Replaces the version in u16_complete.
        self.phase = "won"
        play_tune(WINNING_TUNE)
        self.verdict = f"{clock_text(self.time_left())} left"
        screen.say(f"You win, with {self.verdict}! Press N for a new game.")
        if not self.helped:
            self.keep_best_time()

    def cheat(self) -> None:
        super().cheat()
        self.flags = set(all_cells(self.grid)) - set(safe_cells(self.grid))

    def flag(self, cell: Cell) -> None:
        """Plant a flag if there is one left, or pull one up."""
        # Replaces the version in u09_flags.
        none_left = mines_left(self.mines, self.flags) == 0
        if none_left and cell not in self.flags and cell not in self.opened:
            screen.say("No flags left. One of yours may be wrong.")
        else:
            toggle_flag(self.flags, self.opened, cell)
            screen.beep(0.03, 0)
            self.describe(cell)
            self.settle()

    def time_left(self) -> int:
        """Return how many seconds the player still has."""
        return self.mines * SECONDS_PER_MINE - self.seconds

    def run_out(self) -> None:
        """End the game, because the time has gone."""
        self.lose()
        self.verdict = "Out of time"
        screen.say("Out of time! Press N for a new game.")

    def settle(self) -> None:
        """End the game, if the last move has lost it or won it."""
        if hit_mine(self.grid, self.opened):
            self.lose()
        elif job_done(self.grid, self.opened, self.flags):
            self.win()

    def sweep(self) -> None:
        """Open every cell that has no flag, even if it is a mine."""
        if len(self.opened) == 0:
            screen.say("Dig somewhere first.")
        else:
            self.opened = self.opened | swept_cells(self.grid, self.opened, self.flags)
            self.settle()


if __name__ == "__main__":
    screen.run(Game())
