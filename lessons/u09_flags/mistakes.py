"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u03_cursor.game import STEPS
from lessons.u04_mines.game import is_mine, safe_cells
from lessons.u06_cover.game import symbol_for
from lessons.u06_cover.mistakes import NEEDS_SELF, forgot_self, miscounted
from lessons.u08_winning.game import STATUS_ROW, safe_left
from lessons.u09_flags.game import mines_left, toggle_flag
from minefield import screen
from minefield.course.checks import (
    RETURNS_COPY,
    RETURNS_IN_LOOP,
    mistake,
    words,
)


def changed_nothing(call):
    return call.after == call.before and not call.error


# From outside, a change that is undone looks like one that was never made.
@mistake(
    "toggle_flag",
    "No flag was left on the cell. Either it was never added, or a later line took "
    "it out again.",
    fails="test_toggle_flag_plants_a_flag_on_a_covered_cell",
    sign=changed_nothing,
)
def plants_then_pulls_up(flags, opened, cell):
    if cell not in opened:
        flags.add(cell)
    if cell in flags:
        flags.remove(cell)


@mistake(
    "toggle_flag",
    "The flag is still there. Either it was never removed, or a later line put it "
    "back. A cell that has a flag must only lose it.",
    fails="test_toggle_flag_takes_a_flag_away",
    sign=changed_nothing,
)
def pulls_up_then_plants(flags, opened, cell):
    if cell in flags:
        flags.remove(cell)
    if cell not in opened:
        flags.add(cell)


@mistake(
    "toggle_flag",
    "An open cell has taken a flag: only add one if the cell is `not in opened`.",
    sign=lambda call: call.after["flags"] & call.before["opened"],
)
def flags_an_open_cell(flags, opened, cell):
    if cell in flags:
        flags.remove(cell)
    else:
        flags.add(cell)


@mistake("toggle_flag", RETURNS_COPY)
def builds_a_new_set(flags, opened, cell):
    return (flags ^ {cell}) - opened


@mistake(
    "mines_left",
    "Let the answer go below zero: that is how a player learns of too many flags.",
    fails="test_mines_left_can_go_below_zero",
    sign=lambda call: call.value >= 0,
)
def stops_at_zero(mines, flags):
    return max(mines - len(flags), 0)


@mistake(
    "wrong_flags",
    "Some of your cells have no flag: loop over `flags`, not over the whole field.",
    sign=lambda call: (
        set(call.value) - call.before["flags"]
        and call.value <= {*safe_cells(call.ground)}
    ),
)
def every_safe_cell(grid, flags):
    return set(safe_cells(grid))


@mistake("wrong_flags", RETURNS_IN_LOOP)
def stops_at_the_first(grid, flags):
    for cell in flags:
        if not is_mine(grid, cell):
            return {cell}
    return set()


@mistake(
    "flags_stop_the_spade",
    "A flagged cell opened: `can_dig` must return False when the cell is in "
    "`self.flags`, before any other `return` can say True.",
    fails="test_flags_stop_the_spade_on_a_flagged_cell",
)
def either_will_do(self, cell):
    return cell not in self.flags or cell not in self.opened


@mistake(
    "flags_stop_the_spade",
    "A cell with no flag would not open: refuse only when this cell is in "
    "`self.flags`, and keep the last line outside your `if`.",
    fails="test_flags_stop_the_spade_nowhere_else",
)
def any_flag_stops_every_dig(self, cell):
    if self.flags:
        return False
    return cell not in self.opened


@mistake(
    "flags_stop_the_spade",
    "The old rule has gone: a cell in `self.opened` must be refused as well.",
    fails="test_flags_stop_the_spade_and_so_do_open_cells",
)
def forgets_open_cells(self, cell):
    return cell not in self.flags


@mistake(
    "right_click_flags",
    "Flags still go in after the game has ended: "
    'go through `self.on_key("f")`, which checks the phase first.',
    fails="test_right_click_flags_nothing_after_the_end",
)
def skips_the_phase(self, cell, button):
    self.move_to(cell)
    if button == "left":
        self.on_key("space")
    if button == "right":
        toggle_flag(self.flags, self.opened, cell)


@mistake("plant_a_flag", NEEDS_SELF, sign=forgot_self)
def passes_bare_sets(self, cell):
    toggle_flag(flags, opened, cell)  # noqa: F821


@mistake(
    "plant_a_flag",
    "`toggle_flag` changes the set in place and returns None, so there is no result "
    "to store.",
    sign=lambda play: play.state.flags is None,
)
def stores_the_result(self, cell):
    self.flags = toggle_flag(self.flags, self.opened, cell)


@mistake(
    "f_for_flag",
    "`self.flag` needs one value in its brackets: the cell to flag.",
    sign=miscounted,
)
def flags_nowhere(self, key):
    if key == "f":
        self.flag()


@mistake(
    "f_for_flag",
    "`self.flags` is the set. The method is `self.flag`, with no s.",
    sign=lambda play: "'set' object is not callable" in str(play.error),
)
def calls_the_set(self, key):
    if key == "f":
        self.flags(self.cursor)


@mistake(
    "f_for_flag",
    "Other keys plant flags too: an `else` belongs to one `if` only, and catches every "
    "key which that `if` does not.",
    fails="test_f_for_flag_and_no_other_key",
)
def flags_for_any_other_key(self, key):
    if key in STEPS:
        row, col = self.cursor
        self.move_to((row + STEPS[key][0], col + STEPS[key][1]))
    else:
        self.flag(self.cursor)


@mistake(
    "fly_the_flag",
    "A flagged mine lost its flag in the explosion: the rule for mines answered "
    "before yours was asked.",
    fails="test_fly_the_flag_after_a_loss",
    sign=lambda play: not play.error and play.symbol((0, 0)) == "*",
)
def asks_about_mines_first(self, cell):
    if self.phase == "lost" and is_mine(self.grid, cell):
        return "*"
    if cell in self.flags:
        return "F"
    return symbol_for(self.grid, self.opened, cell)


@mistake(
    "fly_the_flag",
    "One flag made every cell show F: ask whether this cell is in the set.",
    fails="test_fly_the_flag_nowhere_else",
    sign=lambda play: not play.error and play.symbol((1, 0)) == "F",
)
def asks_whether_there_are_flags(self, cell):
    if self.flags:
        return "F"
    return symbol_for(self.grid, self.opened, cell)


@mistake(
    "mine_counter",
    "The counter stayed still when a flag went in: `self.mines` is the total, and "
    "you have a function that takes away the flags.",
    fails="test_mine_counter_follows_the_flags",
    sign=lambda play: (
        words("Mines {mines_left(self.mines, self.flags)}", 2) in play.text
    ),
)
def shows_the_total(self):
    screen.print_at(STATUS_ROW, 2, f"Safe {safe_left(self.grid, self.opened)}")
    screen.print_at(STATUS_ROW, 12, f"Mines {self.mines}")


@mistake(
    "mine_counter",
    "The curly brackets were printed as they are: put an f before the opening quote.",
    sign=lambda play: "{" in play.text,
)
def forgets_the_f(self):
    screen.print_at(STATUS_ROW, 12, "Mines {mines_left(self.mines, self.flags)}")


@mistake(
    "mine_counter",
    "`mines_left` is not given the grid: its first value is the number of mines.",
    sign=lambda play: "'list' and 'int'" in str(play.error),
)
def passes_the_grid(self):
    screen.print_at(STATUS_ROW, 12, f"Mines {mines_left(self.grid, self.flags)}")


@mistake(
    "tidy_cheat",
    "Empty curly brackets make a dictionary: an empty set is `set()`.",
    sign=lambda play: isinstance(play.state.flags, dict),
)
def makes_a_dictionary(self):
    self.flags = {}


@mistake(
    "tidy_cheat",
    "`.remove` is an error for a cell that has no flag: ask with `in` first.",
    sign=lambda play: isinstance(play.error, KeyError),
)
def removes_without_asking(self):
    for cell in safe_cells(self.grid):
        self.flags.remove(cell)
