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
    SAME_ANSWER,
    mistake,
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


@mistake(
    "make_grid",
    "Your rows are one list, shared, so a change to one "
    "shows in the others: make a "
    "new row inside the loop, on every turn.",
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
    "The rows are there, but they are empty: `[0] * cols` makes a row of zeros.",
    sign=lambda call: call.value == [[]] * call.before["rows"],
)
def repeats_nothing(rows, cols):
    return [[] * cols for _ in range(rows)]


@mistake(
    "make_grid",
    "That is one flat list of numbers: each row must be a list of its own, inside "
    "the grid.",
    sign=lambda call: set(call.value) == {0},
)
def one_long_row(rows, cols):
    grid = []
    for _ in range(rows):
        grid += [0] * cols
    return grid


@mistake("make_grid", SAME_ANSWER)
def always_the_games_size(rows, cols):
    return [[0] * SIZE for _ in range(SIZE)]


@mistake(
    "value_at",
    "That is a whole row: add a second pair of square brackets, to pick the column.",
    sign=lambda call: call.value == call.before["grid"][call.before["cell"][0]],
)
def stops_at_the_row(grid, cell):
    return grid[cell[0]]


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
    "Those are the numbers that the grid holds, but a cell is a place: "
    "append the tuple (row, col).",
)
def collects_the_values(grid):
    return [number for line in grid for number in line]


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
    "Your list is still empty: add each cell to it with `cells.append(...)`.",
    sign=lambda call: call.value == [] and call.after == call.before,
)
def collects_nothing(grid):
    cells = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            cell = (row, col)  # noqa: F841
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
    "number_the_edges",
    "The numbers along the top are too close together: multiply `number` by "
    "CELL_WIDTH.",
    fails="test_number_the_edges_along_the_top",
    sign=lambda play: "01234567" in play.text,
)
def bunches_the_numbers(self):
    for number in range(SIZE):
        screen.print_at(TOP + number, LEFT - 2, number, "cyan")
        screen.print_at(TOP - 1, LEFT + number + 1, number, "cyan")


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
