"""Typical wrong answers, each with the advice that it must draw."""

import random

from lessons.u02_grid.game import SIZE, all_cells, make_grid
from lessons.u02_grid.mistakes import NEEDS_SELF, forgot_self
from lessons.u04_mines.game import MINE, is_mine, lay_mines, safe_cells
from minefield import screen
from minefield.course.checks import PRINTS, RETURNS_COPY, RETURNS_IN_LOOP, mistake


def laid(call):
    return sum(row.count(MINE) for row in call.after["grid"])


def spare_room(call):
    return len(all_cells(call.ground)) - call.before["count"]


def missed_row(call, row):
    return all((row, col) in call.missed for col in range(len(call.ground[0])))


def missed_column(call, col):
    return all((row, col) in call.missed for row in range(len(call.ground)))


@mistake("safe_cells", "Those are the mines: keep the cells that are `not` mines.")
def keeps_the_mines(grid):
    return [cell for cell in all_cells(grid) if is_mine(grid, cell)]


@mistake(
    "safe_cells",
    "The mines are in your list too: append only under an `if` that asks "
    "`not is_mine(grid, cell)`.",
)
def keeps_everything(grid):
    return [cell for cell in all_cells(grid) if cell != MINE]


@mistake(
    "safe_cells",
    "Your list stays empty: ask `not is_mine(grid, cell)`, with its brackets, "
    "and append each cell that passes.",
)
def keeps_nothing(grid):
    return [cell for cell in all_cells(grid) if not is_mine]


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


@mistake("safe_cells", RETURNS_IN_LOOP)
def stops_at_the_first(grid):
    cells = []
    for cell in all_cells(grid):
        if not is_mine(grid, cell):
            cells.append(cell)
            return cells
    return cells


@mistake("safe_cells", PRINTS)
def prints_the_cells(grid):
    for cell in all_cells(grid):
        if not is_mine(grid, cell):
            print(cell)


@mistake(
    "lay_mines",
    "The same cell was chosen twice, so there are too few mines: "
    "one call to `random.sample` picks cells that are all different.",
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
    "When the mines cannot fit, your loop hunts for a free cell for ever: "
    "check for room first, and raise a ValueError.",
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
    "The last row or column is never chosen: your random numbers stop too soon, "
    "and should reach len(grid) - 1 for rows and len(grid[0]) - 1 for columns.",
    sign=lambda call: (
        missed_row(call, len(call.ground) - 1)
        or missed_column(call, len(call.ground[0]) - 1)
    ),
)
def shuns_the_far_edges(grid, count):
    rows, cols = range(len(grid) - 1), range(len(grid[0]) - 1)
    for row, col in random.sample([(r, c) for r in rows for c in cols], count):
        grid[row][col] = MINE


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
    "The mines land in the same places every time: let `random` choose the cells, "
    "and do not set a seed inside this function.",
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
    "These mines fit exactly, with one in every cell: refuse only when there are "
    "more mines than cells.",
    sign=lambda call: isinstance(call.error, ValueError) and spare_room(call) == 0,
)
def refuses_a_full_field(grid, count):
    if count >= len(safe_cells(grid)):
        raise ValueError("No room")
    for row, col in random.sample(safe_cells(grid), count):
        grid[row][col] = MINE


@mistake(
    "lay_mines",
    "There is plenty of room for these mines, yet a ValueError was raised: "
    "raise it only if `count` is more than the number of cells.",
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
    "These mines cannot fit, but your function ended as if all was well: "
    "stop it with `raise ValueError(...)`, which printing or returning does not do.",
    fails="test_lay_mines_refuses_too_many",
)
def returns_the_error(grid, count):
    if count > len(safe_cells(grid)):
        return ValueError("No room")
    for row, col in random.sample(safe_cells(grid), count):
        grid[row][col] = MINE


@mistake(
    "lay_mines",
    "The grid has not changed: choose some cells, and make sure that "
    "`grid[row][col] = MINE` runs for each one.",
    fails="test_lay_mines_lays_as_many_as_asked",
    sign=lambda call: not call.error and call.after == call.before,
)
def forgets_the_sample(grid, count):
    chosen = []
    random.sample(safe_cells(grid), count)
    for row, col in chosen:
        grid[row][col] = MINE


@mistake(
    "lay_mines",
    "`random.sample` needs the list of cells first, and how many to draw second.",
    sign=lambda call: (
        isinstance(call.error, TypeError) and "Population" in str(call.error)
    ),
)
def samples_backwards(grid, count):
    for row, col in random.sample(count, safe_cells(grid)):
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
    "lay_mines",
    "Each item of `chosen` must be one cell: `random.sample` already returns a list "
    "of them, so it needs no square brackets round it.",
    sign=lambda call: "too many values to unpack" in str(call.error),
)
def wraps_the_sample(grid, count):
    for row, col in [random.sample(safe_cells(grid), count)]:
        grid[row][col] = MINE


@mistake("lay_mines", RETURNS_COPY)
def fills_a_new_grid(grid, count):
    grid = make_grid(len(grid), len(grid[0]))
    for row, col in random.sample(safe_cells(grid), count):
        grid[row][col] = MINE
    return grid


@mistake(
    "seeded_field",
    "One number gave two different fields: call `random.seed(number)` before the "
    "mines are laid, because a seed affects only what comes after it.",
    fails="test_seeded_field_repeats_for_one_number",
)
def seeds_too_late(number):
    grid = make_grid(8, 8)
    lay_mines(grid, 10)
    random.seed(number)
    return grid


@mistake(
    "seeded_field",
    "Different numbers gave the same field: use `number` itself as the seed.",
    fails="test_seeded_field_differs_between_numbers",
)
def always_seeds_with_seven(number):
    random.seed(7)
    grid = make_grid(8, 8)
    lay_mines(grid, 10)
    return grid


@mistake(
    "seeded_field",
    "`random.seed` is a function, so the number goes in brackets after it: "
    "`random.seed(number)`.",
    sign=lambda call: call.replaced_seed,
)
def assigns_to_seed(number):
    random.seed = number
    grid = make_grid(8, 8)
    lay_mines(grid, 10)
    return grid


@mistake(
    "is_mine",
    "The row and the column have changed places: the row's index comes first.",
)
def looks_up_the_column_first(grid, cell):
    row, col = cell
    return grid[col][row] == MINE


@mistake(
    "is_mine",
    "A cell says where, and the grid says what is there: "
    "compare `grid[row][col]` with MINE.",
)
def compares_the_cell(grid, cell):
    return cell == MINE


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
