"""Typical wrong answers, each with the advice that it must draw."""

import random

from lessons.p4_bot.game import (
    BATCH,
    FIRST_DIG,
    RACE_GAMES,
    UNSEEN,
    coach_strategy,
    deal,
    my_strategy,
    play_out,
)
from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import MINE
from lessons.u07_boom.game import hit_mine
from lessons.u08_winning.game import has_won
from lessons.u10_cascade.game import cascade
from lessons.u14_hints.game import certain_mines, certain_safe
from minefield.course.checks import mistake


@mistake(
    "player_view",
    "Only the mines are hidden, so the bot can tell exactly where they are: hide every "
    "cell that is not in `opened`.",
)
def hides_only_the_mines(grid, opened):
    return [[UNSEEN if number == MINE else number for number in row] for row in grid]


@mistake(
    "player_view",
    "The real field has been erased: write in a new grid, with new rows.",
    sign=lambda call: call.after["grid"] != call.before["grid"],
)
def writes_on_the_grid(grid, opened):
    view = grid
    for row, col in set(all_cells(grid)) - opened:
        view[row][col] = UNSEEN
    return view


@mistake(
    "my_strategy",
    "That is a cell by itself, but the game needs a set: put it in curly brackets.",
    sign=lambda call: isinstance(call.value, tuple),
)
def returns_a_bare_cell(view, opened, mines):
    known = certain_mines(view, opened)
    unknown = set(all_cells(view)) - opened - known
    return certain_safe(view, opened, known) or random.choice(sorted(unknown))


@mistake(
    "my_strategy",
    "Nothing can be proved safe here, and the bot must still move: guess one cell.",
    fails="test_my_strategy_guesses_one_cell",
    sign=lambda call: call.value == set(),
)
def never_guesses(view, opened, mines):
    return certain_safe(view, opened, certain_mines(view, opened))


@mistake(
    "my_strategy",
    "`random.choice` cannot pick from a set: give it `sorted(...)` of the set.",
    sign=lambda call: "'set' object is not subscriptable" in str(call.error),
)
def chooses_from_a_set(view, opened, mines):
    known = certain_mines(view, opened)
    unknown = set(all_cells(view)) - opened - known
    return certain_safe(view, opened, known) or {random.choice(unknown)}


@mistake(
    "my_strategy",
    "The bot dug a cell that it could have proved was a mine: take the certain mines "
    "away before you guess.",
    fails="test_my_strategy_never_guesses_a_proved_mine",
    sign=lambda call: (
        call.value & certain_mines(call.before["view"], call.before["opened"])
    ),
)
def guesses_among_the_mines(view, opened, mines):
    safe = certain_safe(view, opened, certain_mines(view, opened))
    return safe or {random.choice(sorted(set(all_cells(view)) - opened))}


@mistake(
    "play_out",
    "The strategy was shown the real grid, so it could cheat: give it "
    "`player_view(grid, opened)`.",
)
def shows_the_grid(grid, mines, strategy):
    opened = cascade(grid, set(), FIRST_DIG)
    while not has_won(grid, opened):
        to_dig = strategy(grid, opened, mines) - opened
        for cell in to_dig:
            opened |= cascade(grid, set(), cell)
        if not to_dig or hit_mine(grid, opened):
            return False
    return True


@mistake(
    "bar_text",
    "Nothing can be divided by 0: when `whole` is 0, return the dots without dividing.",
    fails="test_bar_text_is_empty_before_any_games",
    sign=lambda call: isinstance(call.error, ZeroDivisionError),
)
def divides_by_zero(part, whole, width):
    filled = part * width // whole
    return "#" * filled + "." * (width - filled)


@mistake(
    "run_a_batch",
    "The race went past its end: play no more than `RACE_GAMES - self.raced` fields.",
    fails="test_run_a_batch_stops_at_the_end_of_the_race",
    sign=lambda play: play.state.raced > RACE_GAMES,
)
def overshoots(self):
    for _ in range(BATCH):
        grid = deal(self.mines, self.raced)
        self.bot_wins += play_out(grid, self.mines, my_strategy)
        self.coach_wins += play_out(grid, self.mines, coach_strategy)
        self.raced += 1
