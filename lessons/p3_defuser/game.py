"""Defuse the mines in rounds, where a bigger round scores more."""

from lessons.u01_screen.game import banner, print_centred
from lessons.u02_grid.game import Cell, Grid, all_cells, print_cell
from lessons.u04_mines.game import is_mine, safe_cells
from lessons.u07_boom.game import MESSAGE_ROW, hit_mine, play_tune
from lessons.u08_winning.game import STATUS_ROW, WINNING_TUNE
from lessons.u15_title.game import HELP, HELP_TOP, LEVELS, draw_menu, menu_lines
from lessons.u16_complete import game as previous
from minefield import screen

SCAN_TUNE = [7, 12]


def round_score(mines: int, count: int) -> int:
    """Return the points for defusing count mines in one round."""
    points = 0
    for earlier in range(count):
        points += mines // 10 + earlier
    return points


def scan_outcome(grid: Grid, flags: set[Cell], defused: set[Cell]) -> str:
    """Return what a scan would be: empty, wrong, good or last."""
    mines = set(all_cells(grid)) - set(safe_cells(grid))
    if len(flags - defused) == 0:
        return "empty"
    if len(flags - mines) > 0:
        return "wrong"
    if flags == mines:
        return "last"
    return "good"


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        self.defused: set[Cell] = set()
        self.score = 0
        self.rounds = 0

    def draw_cell(self, cell: Cell) -> None:
        super().draw_cell(cell)
        if self.look(cell) == "D":
            print_cell(cell, " D ", "black", "cyan")

    def look(self, cell: Cell) -> str:
        if cell in self.defused and self.phase != "paused":
            return "D"
        if self.phase == "lost" and cell in self.flags and not is_mine(self.grid, cell):
            return "X"
        return super().look(cell)

    def draw_buttons(self) -> None:
        super().draw_buttons()
        screen.button("Scan", "enter")

    def draw_status(self) -> None:
        """Show the live mines, the score, and what a scan would earn."""
        # Replaces the version in u13_clock.
        screen.print_at(STATUS_ROW, 2, f"Live {self.mines - len(self.defused)}")
        screen.print_at(STATUS_ROW, 11, f"Score {self.score}")
        screen.print_at(STATUS_ROW, 22, f"Rounds {self.rounds}")
        if self.phase == "playing":
            held = len(self.flags - self.defused)
            worth = round_score(self.mines, held)
            print_centred(MESSAGE_ROW + 1, f"Holding {held}, worth {worth}", "cyan")

    def draw_title(self) -> None:
        # Replaces the version in u16_complete.
        print_centred(1, banner(), "yellow")
        print_centred(2, "The defuser", "green")
        draw_menu(menu_lines(LEVELS), self.level)
        for index, line in enumerate(HELP + ["Enter scans your flags"]):
            print_centred(HELP_TOP + index, line, "cyan")
        screen.button("Up", "up")
        screen.button("Down", "down")
        screen.button("Start", "space")
        best = screen.load(f"{LEVELS[self.level][0]} score")
        if best is not None:
            print_centred(HELP_TOP - 2, f"High score: {best}", "yellow")

    def on_play_key(self, key: str) -> None:
        super().on_play_key(key)
        if key == "enter":
            self.scan()

    def after_dig(self, cell: Cell) -> None:
        # Replaces the version in u16_complete.
        self.describe(cell)
        screen.beep(0.03, 12)
        if hit_mine(self.grid, self.opened):
            self.lose()

    def lose(self) -> None:
        super().lose()
        self.keep_high_score()

    def win(self) -> None:
        """End the game well, and keep a high score."""
        # Replaces the version in u16_complete.
        self.phase = "won"
        play_tune(WINNING_TUNE)
        screen.say(f"All defused, for {self.score} points! Press N for a new game.")
        self.keep_high_score()

    def cheat(self) -> None:
        super().cheat()
        self.flags = set(all_cells(self.grid)) - set(safe_cells(self.grid))

    def flag(self, cell: Cell) -> None:
        if cell in self.defused:
            screen.say("That mine is already defused.")
            return
        super().flag(cell)

    def scan(self) -> None:
        """Defuse every mine that has a new flag, or lose if a flag is wrong."""
        outcome = scan_outcome(self.grid, self.flags, self.defused)
        if len(self.opened) == 0 or outcome == "empty":
            screen.say("Dig, and flag a mine, before you scan.")
        elif outcome == "wrong":
            self.lose()
            screen.say("Boom! A flag was wrong. Press N for a new game.")
        else:
            self.bank()
            if outcome == "last":
                self.win()

    def bank(self) -> None:
        """End a good round: defuse its mines, and add its points to the score."""
        fresh = self.flags - self.defused
        self.defused = self.defused | fresh
        self.score += round_score(self.mines, len(fresh))
        self.rounds += 1
        play_tune(SCAN_TUNE)
        screen.say(f"{len(fresh)} defused. Your score is {self.score}.")

    def keep_high_score(self) -> None:
        """Save this game's score, if it is the best yet on this level."""
        name = f"{LEVELS[self.level][0]} score"
        best = screen.load(name)
        if self.helped:
            self.verdict = "No record: you had help"
        elif self.score > 0 and (best is None or self.score > best):
            screen.save(name, self.score)
            self.verdict = "A new high score!"


if __name__ == "__main__":
    screen.run(Game())
