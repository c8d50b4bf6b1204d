"""Typical wrong answers, each with the advice that it must draw."""

import random

from lessons.u02_grid.game import SIZE, all_cells, make_grid
from lessons.u02_grid.mistakes import NEEDS_SELF, forgot_self
from lessons.u04_mines.game import MINE, is_mine, lay_mines, safe_cells
from minefield import screen
from minefield.course.checks import PRINTS, mistake


def laid(call):
    return sum(row.count(MINE) for row in call.after["grid"])


def spare_room(call):
    return len(all_cells(call.ground)) - call.before["count"]


def missed_row(call, row):
    return all((row, col) in call.missed for col in range(len(call.ground[0])))


def missed_column(call, col):
    return all((row, col) in call.missed for row in range(len(call.ground)))


@mistake(
    "safe_cells",
    "Only the zeros are in your list, but a cell is safe if it holds anything "
    "other than MINE.",
)
def keeps_only_zeros(grid):
    return [(row, col) for row, col in all_cells(grid) if grid[row][col] == 0]


@mistake(
    "safe_cells",
    "Your list holds the numbers in the cells: it should hold the cells themselves, "
    "as (row, col) pairs.",
)
def keeps_the_numbers(grid):
    return [number for row in grid for number in row if number != MINE]


@mistake("safe_cells", PRINTS)
def prints_the_cells(grid):
    for cell in all_cells(grid):
        if not is_mine(grid, cell):
            print(cell)


@mistake(
    "lay_mines",
    "The same cell was chosen twice, so there are too few mines: all of the cells "
    "must be different.",
    fails="test_lay_mines_never_comes_up_short",
    sign=lambda call: not call.error and 0 < laid(call) < call.before["count"],
)
def throws_darts(grid, count):
    for _ in range(count):
        row = random.randint(0, len(grid) - 1)
        col = random.randint(0, len(grid[0]) - 1)
        grid[row][col] = MINE


@mistake(
    "lay_mines",
    "When the mines cannot fit, your loop looks for a "
    "free cell for ever: check for "
    "room first, and raise a ValueError.",
    sign=lambda call: call.stopped and spare_room(call) < 0,
)
def searches_for_ever(grid, count):
    while count > 0:
        row, col = random.choice(all_cells(grid))
        if grid[row][col] != MINE:
            grid[row][col] = MINE
            count -= 1


@mistake(
    "lay_mines",
    "The first row or column is never chosen: both are counted from 0, not from 1.",
    sign=lambda call: missed_row(call, 0) or missed_column(call, 0),
)
def counts_from_one(grid, count):
    spaces = [(row, col) for row, col in all_cells(grid) if col >= 1]
    for row, col in random.sample(spaces, count):
        grid[row][col] = MINE


@mistake(
    "lay_mines",
    "The mines land in the same places every time: they must be chosen at random, "
    "with no seed set inside this function.",
    fails="test_lay_mines_deals_differently_each_time",
)
def takes_the_first_cells(grid, count):
    for row, col in safe_cells(grid)[:count]:
        grid[row][col] = MINE


@mistake(
    "lay_mines",
    "Your code reached past the end of a list: in grid[row][col] the row comes first "
    "and is at most len(grid) - 1, and the column is at most len(grid[0]) - 1.",
    sign=lambda call: (
        isinstance(call.error, IndexError)
        and "list" in str(call.error)
        and spare_room(call) > 0
    ),
)
def throws_too_far(grid, count):
    for _ in range(count):
        grid[random.randint(0, len(grid))][random.randint(0, len(grid[0]))] = MINE


@mistake(
    "lay_mines",
    "There is enough room for these mines, but a ValueError was raised: raise it "
    "only if `count` is more than the number of cells.",
    sign=lambda call: (
        type(call.error) is ValueError
        and spare_room(call) > 0
        and call.before["count"] > 0
        and not any(word in str(call.error) for word in ("unpack", "range", "list"))
    ),
)
def compares_backwards(grid, count):
    if count < len(safe_cells(grid)):
        raise ValueError("No room")


@mistake(
    "lay_mines",
    "These mines cannot fit, but your function ended with no error: stop it with "
    "`raise ValueError(...)`, which printing or returning does not do.",
    fails="test_lay_mines_refuses_too_many",
)
def returns_the_error(grid, count):
    if count > len(safe_cells(grid)):
        return ValueError("No room")
    for row, col in random.sample(safe_cells(grid), count):
        grid[row][col] = MINE


@mistake(
    "lay_mines",
    "A number cannot be compared with a list: use `len` to count what is in the list.",
    sign=lambda call: (
        "not supported between" in str(call.error) and "'list'" in str(call.error)
    ),
)
def compares_with_the_list(grid, count):
    if count > safe_cells(grid):
        raise ValueError("No room")


@mistake(
    "is_mine",
    "Not being 0 does not make a cell a mine: ask whether it is equal to MINE.",
)
def anything_but_zero(grid, cell):
    row, col = cell
    return grid[row][col] != 0


@mistake("deal_the_mines", NEEDS_SELF, sign=forgot_self)
def lays_a_bare_count(self):
    self.grid = make_grid(SIZE, SIZE)
    self.cursor = (0, 0)
    lay_mines(self.grid, mines)  # noqa: F821


@mistake(
    "deal_the_mines",
    "`lay_mines` changes the grid in place and gives back None: "
    "call it on a line of its own, with no `=` before it.",
    sign=lambda play: play.state.grid is None,
)
def keeps_what_lay_mines_gives(self):
    self.grid = make_grid(SIZE, SIZE)
    self.cursor = (0, 0)
    self.grid = lay_mines(self.grid, self.mines)


@mistake(
    "deal_the_mines",
    "It laid 10 when the game wanted another number: use `self.mines` as the count.",
    fails="test_deal_the_mines_that_the_game_wants",
    sign=lambda play: sum(row.count(MINE) for row in play.state.grid) == 10,
)
def always_lays_ten(self):
    self.grid = make_grid(SIZE, SIZE)
    self.cursor = (0, 0)
    lay_mines(self.grid, 10)
    screen.say("A new field, with 10 mines.")
