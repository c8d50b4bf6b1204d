"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.p4_bot import mistakes
from lessons.p4_bot.game import (
    BATCH,
    FIRST_DIG,
    RACE_GAMES,
    UNSEEN,
    coach_strategy,
    deal,
    my_strategy,
    play_out,
    player_view,
)
from lessons.u02_grid.game import all_cells, make_grid
from lessons.u04_mines.game import is_mine
from lessons.u07_boom.game import hit_mine
from lessons.u08_winning.game import has_won
from lessons.u10_cascade.game import cascade
from lessons.u14_hints.game import certain_mines, certain_safe
from minefield.course.checks import right, wrong


@right("player_view")
def by_filling_a_new_grid(grid, opened):
    view = make_grid(len(grid), len(grid[0]))
    for row, col in all_cells(grid):
        view[row][col] = grid[row][col] if (row, col) in opened else UNSEEN
    return view


@right("player_view")
def by_comprehension(grid, opened):
    return [
        [number if (r, c) in opened else -1 for c, number in enumerate(row)]
        for r, row in enumerate(grid)
    ]


@wrong(mistakes.writes_on_the_grid)
def shares_the_rows(grid, opened):
    view = list(grid)
    for row, col in all_cells(grid):
        if (row, col) not in opened:
            view[row][col] = UNSEEN
    return view


@right("my_strategy")
def by_one_cell_at_a_time(view, opened, mines):
    known = certain_mines(view, opened)
    unknown = set(all_cells(view)) - opened - known
    return {min(certain_safe(view, opened, known) or unknown)}


@right("my_strategy")
def by_asking_the_coach(view, opened, mines):
    return coach_strategy(view, opened, mines)


@right("play_out")
def by_playing_until_won(grid, mines, strategy):
    opened = cascade(grid, set(), FIRST_DIG)
    while not has_won(grid, opened):
        before = len(opened)
        for cell in strategy(player_view(grid, opened), opened, mines):
            if is_mine(grid, cell):
                return False
            opened = opened | cascade(grid, set(), cell)
        if len(opened) == before:
            return False
    return True


@right("play_out")
def by_limiting_the_turns(grid, mines, strategy):
    opened = cascade(grid, set(), FIRST_DIG)
    for _ in all_cells(grid):
        if hit_mine(grid, opened) or has_won(grid, opened):
            break
        for cell in strategy(player_view(grid, opened), set(opened), mines):
            opened |= cascade(grid, set(), cell)
    return has_won(grid, opened)


@right("bar_text")
def by_one_character_at_a_time(part, whole, width):
    text = ""
    for place in range(1, width + 1):
        text += "#" if whole and place * whole <= part * width else "."
    return text


@right("bar_text")
def by_padding(part, whole, width):
    if whole == 0:
        return "." * width
    return ("#" * int(width * part / whole)).ljust(width, ".")


@right("run_a_batch")
def by_a_range_of_seeds(self):
    last = min(self.raced + BATCH, RACE_GAMES)
    for seed in range(self.raced, last):
        self.coach_wins += play_out(deal(self.mines, seed), self.mines, coach_strategy)
        self.bot_wins += play_out(deal(self.mines, seed), self.mines, my_strategy)
    self.raced = last


@right("run_a_batch")
def by_checking_each_time(self):
    for _ in range(BATCH):
        if self.raced < RACE_GAMES:
            grid = deal(self.mines, self.raced)
            self.raced += 1
            if play_out(grid, self.mines, my_strategy):
                self.bot_wins += 1
            if play_out(grid, self.mines, coach_strategy):
                self.coach_wins += 1
