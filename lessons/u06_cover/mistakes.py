"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u02_grid.game import print_cell
from lessons.u03_cursor.game import STEPS
from lessons.u04_mines.game import is_mine
from lessons.u06_cover.game import INKS, PAPERS, ink_for
from minefield.course.checks import CHANGES_ARGUMENT, mistake

NEEDS_SELF = (
    "That name belongs to the game, so a method reaches it through `self`: "
    "put `self.` in front of it."
)


def forgot_self(play):
    return isinstance(play.error, NameError) and hasattr(play.state, play.error.name)


def miscounted(play):
    return isinstance(play.error, TypeError) and "positional" in str(play.error)


def has_no_cell(play):
    names = ("'cell'", "'row'", "'col'")
    return isinstance(play.error, NameError | AttributeError) and any(
        name in str(play.error) for name in names
    )


@mistake(
    "symbol_for",
    "What is in the grid shows through the cover: ask whether the cell is covered "
    "before you ask anything else.",
    fails="test_symbol_for_hides_mines_and_zeros_too",
    sign=lambda call: call.value in ("*", "."),
)
def asks_about_mines_first(grid, opened, cell):
    if is_mine(grid, cell):
        return "*"
    if cell not in opened:
        return "#"
    return str(grid[cell[0]][cell[1]] or ".")


@mistake(
    "symbol_for",
    "The number is right, but a symbol is a string: turn it into one with `str`.",
    sign=lambda call: type(call.value) is int and str(call.value) == call.expected,
)
def returns_a_number(grid, opened, cell):
    if cell not in opened:
        return "#"
    if is_mine(grid, cell):
        return "*"
    return grid[cell[0]][cell[1]] or "."


@mistake(
    "symbol_for",
    "An open 0 should be a dot: before the last line, ask whether "
    "`grid[row][col] == 0`, with no quotes, because the grid holds numbers.",
    sign=lambda call: call.value == "0" and call.expected == ".",
)
def compares_with_a_string(grid, opened, cell):
    row, col = cell
    if cell not in opened:
        return "#"
    if is_mine(grid, cell):
        return "*"
    if grid[row][col] == "0":
        return "."
    return str(grid[row][col])


@mistake(
    "symbol_for",
    'A mine is 9 in the grid, but the player should see "*": '
    "ask `is_mine(grid, cell)` before the last line.",
    sign=lambda call: call.value == "9" and call.expected == "*",
)
def shows_a_nine(grid, opened, cell):
    if cell not in opened:
        return "#"
    return str(grid[cell[0]][cell[1]] or ".")


@mistake("symbol_for", CHANGES_ARGUMENT)
def paints_the_grid(grid, opened, cell):
    row, col = cell
    if cell not in opened:
        grid[row][col] = "#"
    return str(grid[row][col])


@mistake(
    "ink_for",
    "Square brackets fail when the key is missing: `.get` takes a spare answer "
    "for that case.",
    fails="test_ink_for_gives_yellow_to_the_rest",
    sign=lambda call: isinstance(call.error, KeyError),
)
def has_no_spare(symbol):
    return INKS[symbol]


@mistake("ink_for", 'The spare answer for an ink is "yellow": black is for papers.')
def keeps_the_black(symbol):
    return INKS.get(symbol, "black")


@mistake(
    "coloured_tiles",
    "Most symbols are not in the table, so square brackets fail: use `.get`, with a "
    "spare answer.",
    sign=lambda play: isinstance(play.error, KeyError),
)
def has_no_spare_paper(self, cell):
    symbol = self.look(cell)
    print_cell(cell, f" {symbol} ", ink_for(symbol), PAPERS[symbol])


@mistake(
    "coloured_tiles",
    "The symbol is at the left of its tile: print a space on each side of it.",
    sign=lambda play: not play.error and "1 #  #" in play.text.replace("*", "#"),
)
def leaves_out_the_spaces(self, cell):
    symbol = self.look(cell)
    print_cell(cell, symbol, ink_for(symbol), PAPERS.get(symbol, "black"))


@mistake("three_part_dig", NEEDS_SELF, sign=forgot_self)
def calls_without_self(self, cell):
    if can_dig(cell):  # noqa: F821
        self.open_cell(cell)
        self.after_dig(cell)


@mistake(
    "three_part_dig",
    "An open cell was treated as a new dig: ask `self.can_dig(cell)`, with its "
    "brackets, and indent both steps under that `if`.",
    fails="test_three_part_dig_leaves_an_open_cell_alone",
)
def never_asks(self, cell):
    self.open_cell(cell)
    self.after_dig(cell)


@mistake("space_digs", NEEDS_SELF, sign=forgot_self)
def digs_at_a_bare_cursor(self, key):
    if key == "space":
        self.dig(cursor)  # noqa: F821


@mistake(
    "space_digs",
    "`self.dig` needs one value in its brackets, the cell to dig: "
    "that is `self.cursor`.",
    sign=lambda play: miscounted(play) or has_no_cell(play),
)
def digs_nowhere(self, key):
    if key == "space":
        self.dig()


@mistake(
    "space_digs",
    'Space dug nothing: `if key == "space":` needs '
    "small letters, must have the same "
    "indentation as the first `if`, and must call `self.dig(self.cursor)`.",
    fails="test_space_digs_under_the_cursor",
    sign=lambda play: not play.error and not play.state.opened,
)
def hides_inside_the_steps(self, key):
    if key in STEPS:
        row, col = self.cursor
        self.move_to((row + STEPS[key][0], col + STEPS[key][1]))
        if key == "space":
            self.dig(self.cursor)


@mistake(
    "space_digs",
    'Other keys dig too: put the dig under `if key == "space":`.',
    fails="test_space_digs_and_no_other_key_does",
)
def digs_for_any_other_key(self, key):
    if key in STEPS:
        row, col = self.cursor
        self.move_to((row + STEPS[key][0], col + STEPS[key][1]))
    else:
        self.dig(self.cursor)
