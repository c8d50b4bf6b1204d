"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u02_grid.game import (
    CELL_WIDTH,
    LEFT,
    SIZE,
    TOP,
    all_cells,
)
from minefield import screen
from minefield.course.checks import (
    CHANGES_ARGUMENT,
    PRINTS,
    RETURNS_IN_LOOP,
    SAME_ANSWER,
    mistake,
)

KEEPS_NONE = (
    "`append` changes the list itself and gives back None: "
    "call it on a line of its own, with no `=` before it."
)
NEEDS_SELF = (
    "That name belongs to the game, so a method reaches it through `self`: "
    "put `self.` in front of it."
)
SET_AT_THE_START = ("grid", "cursor", "mines")


def forgot_self(play):
    # A game that fails while it is being made has no state to ask.
    is_own = hasattr(play.state, play.error.name) or play.error.name in SET_AT_THE_START
    return isinstance(play.error, NameError) and is_own


def appended_to_none(call):
    return "'NoneType' object has no attribute 'append'" in str(call.error)


@mistake(
    "make_grid",
    "Your rows are one list, shared, so a change to one shows in the others: "
    "make a new row inside the loop, each time round.",
    sign=lambda call: (
        call.value == call.expected and len(set(map(id, call.value))) < len(call.value)
    ),
)
def shares_one_row(rows, cols):
    return [[0] * cols] * rows


@mistake(
    "make_grid",
    "Rows and columns have changed places: "
    "the grid needs `rows` lists, with `cols` zeros in each.",
    sign=lambda call: (
        call.value != call.expected
        and call.value == [[0] * call.before["rows"]] * call.before["cols"]
    ),
)
def on_its_side(rows, cols):
    grid = []
    for _ in range(cols):
        grid.append([0] * rows)
    return grid


@mistake(
    "make_grid",
    "The grid is still empty: inside the loop, add each row with `grid.append(...)`.",
    sign=lambda call: call.value == [],
)
def never_appends(rows, cols):
    grid = []
    for _ in range(rows):
        line = [0] * cols
        line.append(grid)
    return grid


@mistake(
    "make_grid",
    "The rows are there, but they are empty: `[0] * cols` makes a row of zeros.",
    sign=lambda call: call.value == [[]] * call.before["rows"],
)
def repeats_nothing(rows, cols):
    return [[] * cols for _ in range(rows)]


@mistake(
    "make_grid",
    "Each row has only one item: to repeat a zero, write `[0] * cols`, "
    "with `* cols` outside the square brackets.",
    sign=lambda call: call.value[0] in ([0], [call.before["cols"]]),
    fails="test_make_grid_has_rows_of_zeros",
)
def multiplies_the_zero(rows, cols):
    return [[0 * cols] for _ in range(rows)]


@mistake(
    "make_grid",
    "Each row is as long as the grid is tall: a row needs `cols` zeros.",
)
def always_square(rows, cols):
    return [[0] * rows for _ in range(rows)]


@mistake(
    "make_grid",
    "That is one flat list of numbers: make each row a list, "
    "and add it whole with `append`.",
    sign=lambda call: set(call.value) == {0},
)
def one_long_row(rows, cols):
    grid = []
    for _ in range(rows):
        grid += [0] * cols
    return grid


@mistake(
    "make_grid",
    "Each row is wrapped in a list too many: `[0] * cols` is a list already, "
    "so append it with no more square brackets.",
    sign=lambda call: call.value[0] == [call.expected[0]],
)
def wraps_each_row(rows, cols):
    return [[[0] * cols] for _ in range(rows)]


@mistake(
    "make_grid",
    "Only one row reached the grid: "
    "indent the `append`, so that it is inside the loop and happens for every row.",
    sign=lambda call: call.value == call.expected[:1] != call.expected,
)
def appends_after_the_loop(rows, cols):
    grid = []
    for _ in range(rows):
        line = [0] * cols
    grid.append(line)
    return grid


@mistake(
    "make_grid",
    'Your zeros are strings: write the number 0, not "0".',
    sign=lambda call: "0" in call.value[0],
)
def quotes_the_zero(rows, cols):
    return [["0"] * cols for _ in range(rows)]


@mistake("make_grid", KEEPS_NONE, sign=appended_to_none)
def stores_what_append_gives(rows, cols):
    grid = []
    for _ in range(rows):
        grid = grid.append([0] * cols)
    return grid


@mistake("make_grid", RETURNS_IN_LOOP)
def stops_after_one_row(rows, cols):
    grid = []
    for _ in range(rows):
        grid.append([0] * cols)
        return grid


@mistake("make_grid", SAME_ANSWER)
def always_the_games_size(rows, cols):
    return [[0] * SIZE for _ in range(SIZE)]


@mistake(
    "value_at",
    "The row and the column have changed places: the row's index comes first.",
)
def column_first(grid, cell):
    row, col = cell
    return grid[col][row]


@mistake(
    "value_at",
    "A list takes one index at a time: give the row and the column a pair of "
    "square brackets each.",
    sign=lambda call: "not tuple" in str(call.error),
)
def indexes_by_the_cell(grid, cell):
    return grid[cell]


@mistake(
    "value_at",
    "That is a whole row: add a second pair of square brackets, to pick the column.",
    sign=lambda call: call.value == call.before["grid"][call.before["cell"][0]],
)
def stops_at_the_row(grid, cell):
    return grid[cell[0]]


@mistake("value_at", PRINTS)
def prints_the_value(grid, cell):
    row, col = cell
    print(grid[row][col])


@mistake(
    "all_cells",
    "Each cell is back to front: the row comes first, as in (row, col).",
    sign=lambda call: call.value == [(col, row) for row, col in call.expected],
)
def back_to_front(grid):
    return [(col, row) for row in range(len(grid)) for col in range(len(grid[0]))]


@mistake(
    "all_cells",
    "The cells are right, but they go down each column: for reading order, "
    "the loop over rows goes outside and the loop over columns inside.",
    sign=lambda call: (
        call.value != call.expected
        and call.value == sorted(call.expected, key=lambda cell: cell[::-1])
    ),
)
def down_the_columns(grid):
    return [(row, col) for col in range(len(grid[0])) for row in range(len(grid))]


@mistake(
    "all_cells",
    "Your code takes the grid to be square: len(grid) counts the rows, "
    "but the number of columns is len(grid[row]).",
)
def takes_it_for_square(grid):
    return [(row, col) for row in range(len(grid)) for col in range(len(grid))]


@mistake(
    "all_cells",
    "Those are the numbers that the grid holds, but a cell is a place: "
    "append the tuple (row, col).",
)
def collects_the_values(grid):
    return [number for line in grid for number in line]


@mistake(
    "all_cells",
    "The rows and columns are loose in your list: "
    "tie each pair into a tuple, and append that, as in `cells.append((row, col))`.",
    sign=lambda call: call.value == [n for cell in call.expected for n in cell],
)
def leaves_the_numbers_loose(grid):
    cells = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            cells += (row, col)
    return cells


@mistake(
    "all_cells",
    "You have only the last cell of each row: "
    "indent the `append`, so that it is inside both loops.",
)
def appends_once_a_row(grid):
    cells = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            cell = (row, col)
        cells.append(cell)
    return cells


@mistake(
    "all_cells",
    "You have only the last row's cells: the loop over columns must be inside the "
    "loop over rows, and `cells = []` must come before them both.",
)
def one_loop_after_the_other(grid):
    cells = []
    for row in range(len(grid)):
        cols = len(grid[row])
    for col in range(cols):
        cells.append((row, col))
    return cells


@mistake(
    "all_cells",
    "Every cell has the same column: `cols` is how many columns there are, "
    "so use the variable of a loop that counts through them.",
    sign=lambda call: {col for _, col in call.value} == {len(call.ground[0])},
)
def uses_the_width(grid):
    cells = []
    for row in range(len(grid)):
        cols = len(grid[row])
        for _ in range(cols):
            cells.append((row, cols))
    return cells


@mistake(
    "all_cells",
    "Looping over a row gives the numbers that it holds, not their positions: "
    "count through the columns with `range`.",
)
def loops_over_the_values(grid):
    return [(row, col) for row in range(len(grid)) for col in grid[row]]


@mistake(
    "all_cells",
    "Your list is still empty: add each cell to it with `cells.append(...)`.",
    sign=lambda call: call.value == [] and call.after == call.before,
)
def collects_nothing(grid):
    cells = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            cell = (row, col)  # noqa: F841
    return cells


@mistake("all_cells", KEEPS_NONE, sign=appended_to_none)
def loses_the_list(grid):
    cells = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            cells = cells.append((row, col))
    return cells


@mistake("all_cells", RETURNS_IN_LOOP)
def top_row_only(grid):
    cells = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            cells.append((row, col))
        return cells


@mistake("all_cells", CHANGES_ARGUMENT)
def writes_the_cells_into_the_grid(grid):
    cells = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            grid[row][col] = (row, col)
        cells += grid[row]
    return cells


@mistake(
    "print_cell",
    "The cells are too close together: each is three characters wide, "
    "so multiply the column by CELL_WIDTH.",
)
def one_character_wide(cell, text, ink, paper):
    row, col = cell
    screen.print_at(TOP + row, LEFT + col, text, ink, paper)


@mistake(
    "print_cell",
    "The field does not start in the corner of the screen: "
    "add TOP to the row, and LEFT to the column.",
)
def starts_in_the_corner(cell, text, ink, paper):
    row, col = cell
    screen.print_at(row, col * CELL_WIDTH, text, ink, paper)


@mistake(
    "print_cell",
    "The colour behind the text is missing: "
    "give `paper` to `screen.print_at`, after the ink.",
)
def drops_the_paper(cell, text, ink, paper):
    row, col = cell
    screen.print_at(TOP + row, LEFT + col * CELL_WIDTH, text, ink)


@mistake(
    "number_the_edges",
    "The numbers along the top are bunched up: multiply `number` by CELL_WIDTH.",
    fails="test_number_the_edges_along_the_top",
    sign=lambda play: "01234567" in play.text,
)
def bunches_the_numbers(self):
    for number in range(SIZE):
        screen.print_at(TOP + number, LEFT - 2, number, "cyan")
        screen.print_at(TOP - 1, LEFT + number + 1, number, "cyan")


@mistake(
    "number_the_edges",
    "Each number along the top is over the left of its cell: add 1 to its column.",
)
def misses_the_middle(self):
    for number in range(SIZE):
        screen.print_at(TOP + number, LEFT - 2, number, "cyan")
        screen.print_at(TOP - 1, LEFT + number * CELL_WIDTH, number, "cyan")


@mistake("draw_the_field", NEEDS_SELF, sign=forgot_self)
def draws_a_bare_grid(self):
    self.draw_labels()
    for cell in all_cells(grid):  # noqa: F821
        self.draw_cell(cell)


@mistake(
    "draw_the_field",
    "`self` goes before the dot, and never in the brackets: "
    "write `self.draw_labels()` and `self.draw_cell(cell)`.",
    sign=lambda play: "draw_" in str(play.error) and "were given" in str(play.error),
)
def passes_self_twice(self):
    self.draw_labels(self)
    for cell in all_cells(self.grid):
        self.draw_cell(self, cell)


@mistake(
    "draw_the_field",
    "Looping over the grid gives its rows, and `draw_cell` needs cells: "
    "loop over `all_cells(self.grid)`.",
    sign=lambda play: "too many values to unpack" in str(play.error),
)
def draws_the_rows(self):
    self.draw_labels()
    for cell in self.grid:
        self.draw_cell(cell)
