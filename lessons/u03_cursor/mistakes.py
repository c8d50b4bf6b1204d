"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u02_grid.game import CELL_WIDTH, LEFT, SIZE, TOP
from lessons.u02_grid.mistakes import NEEDS_SELF, forgot_self
from lessons.u03_cursor.game import STEPS, cell_at, on_grid
from minefield import screen
from minefield.course.checks import NO_RETURN, PRINTS, SAME_ANSWER, mistake

ONE_TOO_FAR = (
    "You let through a cell that is one step past the end: the last index is one "
    "less than the length, so compare with < rather than <=."
)


@mistake(
    "next_cell",
    "The cell has not moved: look the step up in STEPS, "
    "and return a new tuple with that step added.",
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
    "The step has gone sideways: its first number is for the row, "
    "and its second for the column.",
)
def crosses_the_step(cell, key):
    down, across = STEPS.get(key, (0, 0))
    return (cell[0] + across, cell[1] + down)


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
def one_column_too_far(grid, cell):
    row, col = cell
    return 0 <= row < len(grid) and 0 <= col <= len(grid[0])


@mistake("on_grid", ONE_TOO_FAR)
def one_too_far_both_ways(grid, cell):
    row, col = cell
    return 0 <= row <= len(grid) and 0 <= col <= len(grid[0])


@mistake(
    "on_grid",
    "Row 0 and column 0 are part of the grid: compare with `0 <=` rather than `0 <`.",
    sign=lambda call: call.before["cell"] == (0, 0) and call.value is False,
    fails="test_on_grid_has_the_cells_inside",
)
def starts_at_one(grid, cell):
    row, col = cell
    return 0 <= row < len(grid) and 0 < col < len(grid[0])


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
    "Your code takes the grid to be square: len(grid) counts the rows, "
    "but the number of columns is len(grid[0]).",
)
def takes_it_for_square(grid, cell):
    row, col = cell
    return 0 <= row < len(grid) and 0 <= col < len(grid)


@mistake(
    "on_grid",
    "Rows and columns have changed places: the row must be less than len(grid), "
    "and the column less than len(grid[0]).",
)
def on_its_side(grid, cell):
    row, col = cell
    return 0 <= row < len(grid[0]) and 0 <= col < len(grid)


@mistake(
    "on_grid",
    "Not every grid is 8 columns wide: measure this one, with len(grid[0]).",
)
def takes_it_for_eight_wide(grid, cell):
    row, col = cell
    return 0 <= row < len(grid) and 0 <= col < SIZE


@mistake(
    "on_grid",
    "A cell gets through when only one of its numbers fits: "
    "both must, so join the two tests with `and`.",
)
def either_will_do(grid, cell):
    row, col = cell
    return 0 <= row < len(grid) or 0 <= col < len(grid[0])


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


@mistake("on_grid", NO_RETURN)
def never_says_no(grid, cell):
    row, col = cell
    if 0 <= row < len(grid) and 0 <= col < len(grid[0]):
        return True


@mistake("on_grid", SAME_ANSWER)
def always_yes(grid, cell):
    return True


@mistake(
    "cell_at",
    "Your cell has a decimal point in it, and an index must be a whole number: "
    "divide with // in place of /.",
    sign=lambda call: any(isinstance(number, float) for number in call.value),
)
def divides_with_one_slash(row, col):
    return (row - TOP, (col - LEFT) / CELL_WIDTH)


@mistake(
    "cell_at",
    "Python divides before it takes away, so only LEFT was divided: "
    "put brackets round `col - LEFT`.",
)
def no_brackets(row, col):
    return (row - TOP, col - LEFT // CELL_WIDTH)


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
    "cell_at",
    "The two steps are in the wrong order: take LEFT away first, and then divide.",
)
def divides_first(row, col):
    return (row - TOP, col // CELL_WIDTH - LEFT)


@mistake(
    "cell_at",
    "A click to the left of the field has landed in column 0: "
    "divide with //, which rounds down even below zero.",
)
def rounds_towards_zero(row, col):
    return (row - TOP, int((col - LEFT) / CELL_WIDTH))


@mistake("cell_at", "Your cell is back to front: the row comes first.")
def back_to_front(row, col):
    return ((col - LEFT) // CELL_WIDTH, row - TOP)


@mistake("cell_at", PRINTS)
def prints_the_cell(row, col):
    print((row - TOP, (col - LEFT) // CELL_WIDTH))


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


@mistake("say_where", NEEDS_SELF, sign=forgot_self)
def calls_a_bare_look(self, cell):
    row, col = cell
    screen.say(f"Row {row}, column {col}: {look(cell)}")  # noqa: F821


@mistake(
    "step_if_there",
    "The move was described, but the cursor stayed: "
    "store the cell in `self.cursor`, with the `self.` in front.",
    fails="test_step_if_there_moves_the_cursor",
    sign=lambda play: play.state.cursor == (0, 0) and "column 1" in play.said,
)
def moves_a_plain_variable(self, cell):
    if on_grid(self.grid, cell):
        cursor = cell
        self.describe(cursor)


@mistake("step_if_there", NEEDS_SELF, sign=forgot_self)
def asks_about_a_bare_grid(self, cell):
    if on_grid(grid, cell):  # noqa: F821
        self.cursor = cell
        self.describe(cell)


@mistake(
    "keys_steer",
    "`move_to` takes one value, a cell: "
    "put the row and the column in a second pair of round brackets.",
    sign=lambda play: "move_to() takes 2" in str(play.error),
)
def passes_two_numbers(self, key):
    if key in STEPS:
        row, col = self.cursor
        down, across = STEPS[key]
        self.move_to(row + down, col + across)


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


@mistake("keys_steer", NEEDS_SELF, sign=forgot_self)
def unpacks_a_bare_cursor(self, key):
    if key in STEPS:
        row, col = cursor  # noqa: F821
        down, across = STEPS[key]
        self.move_to((row + down, col + across))


@mistake(
    "four_buttons",
    "The label comes first and the key second, and a key's name is all small letters.",
    sign=lambda play: any(key != key.lower() for key in play.buttons.values()),
)
def key_then_label(self):
    screen.button("left", "Left")
    screen.button("up", "Up")
    screen.button("down", "Down")
    screen.button("right", "Right")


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


@mistake(
    "taps_steer",
    "`self.tap_cell` needs two values in its brackets: the cell, and then `button`.",
    sign=lambda play: "tap_cell() missing" in str(play.error),
)
def drops_the_button(self, row, col, button):
    cell = cell_at(row, col)
    if on_grid(self.grid, cell):
        self.tap_cell(cell)
