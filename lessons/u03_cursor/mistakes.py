"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u02_grid.game import CELL_WIDTH, LEFT, SIZE, TOP
from lessons.u03_cursor.game import STEPS, on_grid
from minefield import screen
from minefield.course.checks import SAME_ANSWER, mistake, words

ONE_TOO_FAR = (
    "You let through a cell that is one step past the end: the last index is one "
    "less than the length, so compare with < rather than <=."
)


@mistake(
    "next_cell",
    "The cell has not moved: return a new tuple, with the key's step added to the "
    "row and the column.",
    sign=lambda call: call.value == call.before["cell"] and call.before["key"] == "up",
    fails="test_next_cell_follows_the_arrows",
)
def returns_the_old_cell(cell, key):
    row, col = cell
    if key in STEPS:
        down, across = STEPS[key]
        row, col = row + down, col + across
    return cell


@mistake(
    "next_cell",
    "That is the step, not the cell that it leads to: "
    "add its two parts to the row and the column.",
    sign=lambda call: call.value == STEPS[call.before["key"]],
)
def returns_the_step(cell, key):
    return STEPS.get(key, cell)


@mistake(
    "next_cell",
    "`+` joins two tuples end to end: add the rows and the columns separately.",
    sign=lambda call: isinstance(call.value, tuple) and len(call.value) == 4,
)
def joins_the_tuples(cell, key):
    return cell + STEPS[key] if key in STEPS else cell


@mistake(
    "next_cell",
    'In quotes, "key" is only a word: write STEPS[key] to use the variable.',
    sign=lambda call: isinstance(call.error, KeyError) and call.error.args == ("key",),
)
def quotes_the_key(cell, key):
    down, across = STEPS["key"]
    return (cell[0] + down, cell[1] + across)


@mistake(
    "next_cell",
    "That key is not in the dictionary: ask `if key in STEPS:` before you look it up.",
    sign=lambda call: isinstance(call.error, KeyError),
    fails="test_next_cell_stays_put_for_other_keys",
)
def trusts_every_key(cell, key):
    down, across = STEPS[key]
    return (cell[0] + down, cell[1] + across)


@mistake("on_grid", ONE_TOO_FAR)
def one_too_far_both_ways(grid, cell):
    row, col = cell
    return 0 <= row <= len(grid) and 0 <= col <= len(grid[0])


@mistake(
    "on_grid",
    "A number below 0 got through: the row and the column must each be at least 0.",
    fails="test_on_grid_has_nothing_below_zero",
    sign=lambda call: call.value is True,
)
def allows_negatives(grid, cell):
    row, col = cell
    return row < len(grid) and col < len(grid[0])


@mistake(
    "on_grid",
    "Not every grid is 8 columns wide: measure this one, with len(grid[0]).",
)
def takes_it_for_eight_wide(grid, cell):
    row, col = cell
    return 0 <= row < len(grid) and 0 <= col < SIZE


@mistake(
    "on_grid",
    "The column makes no difference to your answer: "
    "test `col` too, and return whether both fit.",
)
def rows_only(grid, cell):
    return 0 <= cell[0] < len(grid)


@mistake(
    "on_grid",
    "The row makes no difference to your answer: return whether both fit.",
)
def columns_only(grid, cell):
    return 0 <= cell[1] < len(grid[0])


@mistake(
    "on_grid",
    "Your code reached for a part of the grid that is not there: "
    "count the columns with len(grid[0]), because every grid has a row 0.",
    sign=lambda call: isinstance(call.error, IndexError),
)
def measures_a_missing_row(grid, cell):
    row, col = cell
    row_fits = 0 <= row < len(grid)
    col_fits = 0 <= col < len(grid[row])
    return row_fits and col_fits


@mistake(
    "on_grid",
    "That is two answers in a tuple, and the game needs one: join them with `and`.",
    sign=lambda call: isinstance(call.value, tuple),
)
def answers_twice(grid, cell):
    row, col = cell
    return 0 <= row < len(grid), 0 <= col < len(grid[0])


@mistake("on_grid", SAME_ANSWER)
def always_yes(grid, cell):
    return True


@mistake(
    "cell_at",
    "That counts characters from the field's left edge, but each cell is three "
    "characters wide: divide by CELL_WIDTH as well.",
)
def never_divides(row, col):
    return (row - TOP, col - LEFT)


@mistake(
    "cell_at",
    "The field does not start at the edge of the screen: "
    "take LEFT away before you divide.",
)
def forgets_the_margin(row, col):
    return (row - TOP, col // CELL_WIDTH)


@mistake(
    "frozen_cursor",
    "The cursor moves now, but it can leave the field: "
    "change it only when `on_grid` says that the new cell is there.",
    fails="test_frozen_cursor_still_stops_at_the_edge",
)
def moves_before_asking(self, cell):
    self.cursor = cell
    if on_grid(self.grid, cell):
        self.describe(cell)


@mistake(
    "say_where",
    "The curly brackets came out as they were typed: put an f before the first quote.",
    sign=lambda play: "{row}" in play.said,
)
def leaves_off_the_f(self, cell):
    screen.say("Row {row}, column {col}: {self.look(cell)}")


@mistake(
    "step_if_there",
    "The move was described, but the cursor stayed: "
    "store the cell in `self.cursor`, with the `self.` in front.",
    fails="test_step_if_there_moves_the_cursor",
    sign=lambda play: (
        play.state.cursor == (0, 0)
        and words("Row {row}, column {col}: {self.look(cell)}", 0, 1, "") in play.said
    ),
)
def moves_a_plain_variable(self, cell):
    if on_grid(self.grid, cell):
        cursor = cell
        self.describe(cursor)


@mistake(
    "keys_steer",
    "That key is not in the dictionary: ask `if key in STEPS:` before you look it up.",
    fails="test_keys_steer_and_other_keys_do_nothing",
    sign=lambda play: isinstance(play.error, KeyError),
)
def looks_up_every_key(self, key):
    row, col = self.cursor
    down, across = STEPS[key]
    self.move_to((row + down, col + across))


@mistake(
    "four_buttons",
    "Two of your buttons press the same key: change the key as well as the label.",
    sign=lambda play: len(set(play.buttons.values())) < len(play.buttons),
)
def changes_only_the_labels(self):
    screen.button("Left", "left")
    screen.button("Up", "left")
    screen.button("Down", "left")
    screen.button("Right", "left")


@mistake(
    "taps_steer",
    "`row` and `col` are a place on the screen, and not yet a cell: "
    "give them to `cell_at` first.",
    fails="test_taps_steer_to_the_cell_that_was_clicked",
    sign=lambda play: play.state.cursor == (3, 5),
)
def takes_the_place_for_a_cell(self, row, col, button):
    if on_grid(self.grid, (row, col)):
        self.tap_cell((row, col), button)
