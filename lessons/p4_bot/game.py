"""Write a strategy, watch it play, and race it against the coach."""

import random
from collections.abc import Callable

from lessons.u01_screen.game import print_centred
from lessons.u02_grid.game import SIZE, Cell, Grid, all_cells, make_grid
from lessons.u04_mines.game import lay_mines
from lessons.u05_neighbours.game import fill_counts
from lessons.u07_boom.game import hit_mine
from lessons.u08_winning.game import has_won
from lessons.u10_cascade.game import cascade
from lessons.u11_fair_start.game import clearing, move_mines
from lessons.u14_hints.game import certain_mines, certain_safe
from lessons.u15_title.game import HELP, HELP_TOP
from lessons.u16_complete import game as previous
from minefield import screen
from minefield.engine.solver import outlook

Strategy = Callable[[Grid, set[Cell], int], set[Cell]]
UNSEEN = -1
FIRST_DIG = (3, 3)
RACE_GAMES = 100
BATCH = 5
BAR_WIDTH = 25


def player_view(grid: Grid, opened: set[Cell]) -> Grid:
    """Return a new grid, with UNSEEN in place of every covered cell."""
    view = []
    for line in grid:
        view.append([UNSEEN] * len(line))
    for row, col in opened:
        view[row][col] = grid[row][col]
    return view


def my_strategy(view: Grid, opened: set[Cell], mines: int) -> set[Cell]:
    """Return the cells to dig next: safe ones, or else one guess."""
    known = certain_mines(view, opened)
    safe = certain_safe(view, opened, known)
    if len(safe) > 0:
        return safe
    unknown = set(all_cells(view)) - opened - known
    return {random.choice(sorted(unknown))}


def coach_strategy(view: Grid, opened: set[Cell], mines: int) -> set[Cell]:
    """Return the cells that the arcade's coach would dig next."""
    rows = [""] * len(view)
    for row, col in all_cells(view):
        if (row, col) in opened:
            rows[row] += str(view[row][col])
        else:
            rows[row] += "#"
    advice = outlook(rows, mines)
    if advice.guess is None:
        return set(advice.safe)
    return {advice.guess.cell}


def deal(mines: int, seed: int) -> Grid:
    """Return the field that belongs to a seed, with a clearing at FIRST_DIG."""
    random.seed(seed)
    grid = make_grid(SIZE, SIZE)
    lay_mines(grid, mines)
    move_mines(grid, clearing(grid, FIRST_DIG))
    fill_counts(grid)
    return grid


def play_out(grid: Grid, mines: int, strategy: Strategy) -> bool:
    """Return whether a strategy clears a field, after a dig at FIRST_DIG."""
    opened: set[Cell] = set()
    to_dig = {FIRST_DIG}
    while len(to_dig) > 0:
        for cell in to_dig:
            opened = opened | cascade(grid, opened, cell)
        if hit_mine(grid, opened):
            return False
        if has_won(grid, opened):
            return True
        to_dig = strategy(player_view(grid, opened), opened, mines) - opened
    return False


def bar_text(part: int, whole: int, width: int) -> str:
    """Return a bar such as ###....., filled to show part out of whole."""
    filled = 0
    if whole > 0:
        filled = part * width // whole
    return "#" * filled + "." * (width - filled)


class Game(previous.Game):
    def new_game(self) -> None:
        super().new_game()
        self.watching = False
        self.raced = 0
        self.bot_wins = 0
        self.coach_wins = 0

    def draw(self) -> None:
        if self.phase == "racing":
            self.draw_race()
            return
        super().draw()

    def draw_buttons(self) -> None:
        super().draw_buttons()
        screen.button("Bot", "b")

    def draw_title(self) -> None:
        super().draw_title()
        print_centred(HELP_TOP + len(HELP), "B for the bot  R to race it", "yellow")
        screen.button("Race", "r")

    def draw_race(self) -> None:
        """Draw how far the race has got, and a chart of the wins so far."""
        print_centred(1, f"The race, with {self.mines} mines", "yellow")
        self.draw_bar(3, "Played", self.raced, RACE_GAMES, "white")
        self.draw_bar(6, "Your bot won", self.bot_wins, self.raced, "green")
        self.draw_bar(9, "The coach won", self.coach_wins, self.raced, "cyan")
        print_centred(12, "M for the menu", "yellow")
        screen.button("Menu", "m")

    def draw_bar(self, row: int, label: str, part: int, whole: int, ink: str) -> None:
        """Draw one bar, under its label and its numbers."""
        screen.print_at(row, 3, f"{label} {part} of {whole}", ink)
        screen.print_at(row + 1, 3, bar_text(part, whole, BAR_WIDTH), ink)

    def on_play_key(self, key: str) -> None:
        super().on_play_key(key)
        if key == "b":
            self.watching = not self.watching
            if self.watching:
                screen.say("The bot is playing. Press B to stop it.")
            else:
                screen.say("Your turn.")

    def on_tap(self, row: int, col: int, button: str) -> None:
        if self.phase == "racing":
            return
        super().on_tap(row, col, button)

    def on_tick(self) -> None:
        super().on_tick()
        if self.phase == "playing" and self.watching:
            self.bot_move()
        if self.phase == "racing" and self.raced < RACE_GAMES:
            self.race_batch()
            self.after_batch()

    def on_title_key(self, key: str) -> None:
        super().on_title_key(key)
        if key == "r":
            self.start(self.level)
            self.phase = "racing"
            screen.say(f"Your bot and the coach will each play {RACE_GAMES} fields.")

    def bot_move(self) -> None:
        """Let the bot dig one cell, where the player can watch."""
        self.helped = True
        to_dig = {FIRST_DIG}
        if len(self.opened) > 0:
            view = player_view(self.grid, self.opened)
            to_dig = my_strategy(view, self.opened, self.mines) - self.opened
        if len(to_dig) == 0:
            self.watching = False
            screen.say("The bot gives up. Your turn.")
        else:
            self.cursor = min(to_dig)
            self.flags = self.flags - {self.cursor}
            self.dig(self.cursor)

    def race_batch(self) -> None:
        """Play the next few fields of the race, with both strategies."""
        for _ in range(min(BATCH, RACE_GAMES - self.raced)):
            grid = deal(self.mines, self.raced)
            if play_out(grid, self.mines, my_strategy):
                self.bot_wins += 1
            if play_out(grid, self.mines, coach_strategy):
                self.coach_wins += 1
            self.raced += 1

    def after_batch(self) -> None:
        """Stop using the race's seeds, and give the result if there is one."""
        random.seed()
        if self.raced == RACE_GAMES:
            screen.say(f"Your bot won {self.bot_wins}, the coach {self.coach_wins}.")


if __name__ == "__main__":
    screen.run(Game())
