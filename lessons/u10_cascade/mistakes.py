"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u05_neighbours.game import neighbours
from lessons.u10_cascade.game import cascade, spreads_to
from minefield.course.boards import is_cells
from minefield.course.checks import (
    CHANGES_ARGUMENT,
    NO_RETURN,
    RETURNS_IN_LOOP,
    mistake,
)

TWO_ZEROS = "test_cascade_opens_two_zeros_and_stops"
LARGE_FIELD = "test_cascade_copes_with_a_large_field"


def extra(call):
    return set(call.value) - set(call.expected)


def missing(call):
    return set(call.expected) - set(call.value)


def zeros(call, cells):
    return {(row, col) for row, col in cells if call.ground[row][col] == 0}


def lacks_only_the_numbers(call):
    return missing(call) and set(call.value) == zeros(call, call.expected)


def went_one_step(call):
    grid, flags, first = call.before.values()
    return missing(call) and set(call.value) == {first, *spreads_to(grid, flags, first)}


def spread_from_a_number(call):
    numbers = set(call.expected) - zeros(call, call.expected)
    return any(extra(call) & {*neighbours(call.ground, cell)} for cell in numbers)


def went_too_deep(call):
    return isinstance(call.error, RecursionError)


@mistake(
    "spreads_to",
    "A cell that is not a 0 has spread: return an empty list unless "
    "`grid[row][col] == 0`.",
    fails="test_spreads_to_nothing_from_a_number_or_a_mine",
    sign=extra,
)
def spreads_from_anything(grid, flags, cell):
    return [near for near in neighbours(grid, cell) if near not in flags]


@mistake(
    "spreads_to",
    "The numbered neighbours are missing: only the middle cell has to be a 0.",
    sign=lacks_only_the_numbers,
)
def spreads_to_zeros_only(grid, flags, cell):
    around = neighbours(grid, cell)
    return [(r, c) for r, c in around if grid[r][c] == 0 and (r, c) not in flags]


@mistake(
    "spreads_to",
    "A flagged cell is in your list: ask whether each neighbour is `not in flags`, "
    "and build a new list of the ones that pass.",
    sign=lambda call: extra(call) & call.before["flags"],
)
def asks_about_the_middle_flag(grid, flags, cell):
    row, col = cell
    if grid[row][col] == 0 and cell not in flags:
        return neighbours(grid, cell)
    return []


@mistake(
    "spreads_to",
    "This 0 spread nowhere: compare the number in the grid, `grid[row][col]`, with 0, "
    "and append each neighbour that is `not in flags`.",
    fails="test_spreads_to_every_neighbour_of_a_zero",
    sign=lambda call: call.value == [],
)
def compares_the_cell_with_zero(grid, flags, cell):
    if cell == 0:
        return [near for near in neighbours(grid, cell) if near not in flags]
    return []


@mistake("spreads_to", NO_RETURN)
def says_nothing_for_a_number(grid, flags, cell):
    row, col = cell
    if grid[row][col] == 0:
        return [near for near in neighbours(grid, cell) if near not in flags]


@mistake(
    "cascade",
    "Your loop never runs out of work. Two zeros visit each other for ever, unless "
    "each new cell goes into `found` and found cells are kept off the list. "
    "Check, too, that every turn takes a cell off with `pop()`.",
    fails=TWO_ZEROS,
    sign=lambda call: call.stopped or isinstance(call.error, MemoryError),
)
def goes_back_and_forth(grid, flags, first):
    found = {first}
    to_visit = [first]
    while len(to_visit) > 0:
        for near in spreads_to(grid, flags, to_visit.pop()):
            found.add(near)
            to_visit.append(near)
    return found


@mistake(
    "cascade",
    "Two zeros visit each other for ever, because each call forgets what the others "
    "have found: use one loop, with a work list and a single `found` set.",
    fails=TWO_ZEROS,
    sign=went_too_deep,
)
def calls_back_and_forth(grid, flags, first):
    found = {first}
    for near in spreads_to(grid, flags, first):
        found = found | calls_back_and_forth(grid, flags, near)
    return found


@mistake(
    "cascade",
    "Your recursion works on small fields, but this one needs more than the 1,000 "
    "calls that Python allows at once: keep the waiting cells in a work list instead.",
    fails=LARGE_FIELD,
    sign=went_too_deep,
)
def recurses(grid, flags, first):
    found = set()

    def visit(cell):
        found.add(cell)
        for near in spreads_to(grid, flags, cell):
            if near not in found:
                visit(near)

    visit(first)
    return found


@mistake(
    "cascade",
    "`set(first)` makes a set of the cell's row and column numbers: "
    "write `{first}` for a set that holds the cell.",
    sign=lambda call: (
        isinstance(call.value, set) and call.value >= {*call.before["first"]}
    ),
)
def takes_the_cell_apart(grid, flags, first):
    found = set(first)
    to_visit = [first]
    while to_visit:
        for near in spreads_to(grid, flags, to_visit.pop()):
            if near not in found:
                found.add(near)
                to_visit.append(near)
    return found


@mistake(
    "cascade",
    "The cell that was dug is missing: it always opens, so start with `{first}`.",
    sign=lambda call: is_cells(call.value) and missing(call) == {call.before["first"]},
)
def forgets_the_first(grid, flags, first):
    found = set()
    to_visit = [first]
    while to_visit:
        for near in spreads_to(grid, flags, to_visit.pop()):
            if near not in found:
                found.add(near)
                to_visit.append(near)
    return found


@mistake(
    "cascade",
    "Your cascade spreads from numbers: a number opens, but only a 0 opens its "
    "neighbours, as in `spreads_to`.",
    sign=spread_from_a_number,
)
def spreads_from_numbers(grid, flags, first):
    found = {first}
    to_visit = [first]
    while to_visit:
        for near in neighbours(grid, to_visit.pop()):
            if near not in found and near not in flags:
                found.add(near)
                to_visit.append(near)
    return found


@mistake(
    "cascade",
    "The border of numbers is missing: a number beside a 0 does not spread, "
    "but it does open, so it belongs in `found`.",
    fails="test_cascade_spreads_as_far_as_the_numbers",
    sign=lacks_only_the_numbers,
)
def leaves_out_the_rim(grid, flags, first):
    found = {first}
    to_visit = [first]
    while to_visit:
        for row, col in spreads_to(grid, flags, to_visit.pop()):
            if grid[row][col] == 0 and (row, col) not in found:
                found.add((row, col))
                to_visit.append((row, col))
    return found


@mistake(
    "cascade",
    "Your cascade stops after one step. Ask whether a cell is new before you add it "
    "to `found`, put each new one on the work list, and spread from the cell that "
    "you pop, not from `first`.",
    sign=went_one_step,
)
def always_spreads_from_the_first(grid, flags, first):
    found = {first}
    to_visit = [first]
    while to_visit:
        to_visit.pop()
        for near in spreads_to(grid, flags, first):
            if near not in found:
                found.add(near)
                to_visit.append(near)
    return found


@mistake(
    "cascade",
    "Your cascade goes through a flag, or opens it: a flagged cell must join neither "
    "`found` nor the work list, so pass `flags` on to `spreads_to`.",
    sign=lambda call: call.before["flags"] and extra(call),
)
def goes_through_flags(grid, flags, first):
    found = {first}
    to_visit = [first]
    while to_visit:
        for near in spreads_to(grid, set(), to_visit.pop()):
            if near not in found:
                found.add(near)
                to_visit.append(near)
    return found


@mistake(
    "cascade",
    "Only the first cell came back: keep looping while the list has any cell in it, "
    "and add each new neighbour to `found`.",
    fails=TWO_ZEROS,
    sign=lambda call: call.value == {call.before["first"]},
)
def never_starts(grid, flags, first):
    found = {first}
    to_visit = [first]
    while len(to_visit) > 1:
        for near in spreads_to(grid, flags, to_visit.pop()):
            if near not in found:
                found.add(near)
                to_visit.append(near)
    return found


@mistake(
    "cascade",
    "That is an empty list, which is how the work list always ends: return `found`.",
    sign=lambda call: call.value == [],
)
def returns_the_work_list(grid, flags, first):
    found = {first}
    to_visit = [first]
    while to_visit:
        for near in spreads_to(grid, flags, to_visit.pop()):
            if near not in found:
                found.add(near)
                to_visit.append(near)
    return to_visit


@mistake("cascade", RETURNS_IN_LOOP)
def returns_after_one_visit(grid, flags, first):
    found = {first}
    to_visit = [first]
    while to_visit:
        for near in spreads_to(grid, flags, to_visit.pop()):
            if near not in found:
                found.add(near)
                to_visit.append(near)
        return found


@mistake("cascade", CHANGES_ARGUMENT)
def flags_what_it_finds(grid, flags, first):
    found = {first}
    to_visit = [first]
    while to_visit:
        for near in spreads_to(grid, flags, to_visit.pop()):
            flags.add(near)
            found.add(near)
            to_visit.append(near)
    return found


@mistake(
    "open_the_floodgates",
    "Nothing opened: `cascade` and `|` only make new sets, "
    "so store the result with `self.opened = ...`",
    sign=lambda play: play.state.opened == set() and not play.error,
)
def throws_the_result_away(self, cell):
    cascade(self.grid, self.flags, cell)


@mistake(
    "open_the_floodgates",
    "The second dig covered up the first: join the cascade to `self.opened` with `|`, "
    "rather than replacing it.",
    fails="test_open_the_floodgates_and_keep_what_was_open",
    sign=lambda play: (0, 0) in play.state.opened and (0, 4) not in play.state.opened,
)
def replaces_what_was_open(self, cell):
    self.opened = cascade(self.grid, self.flags, cell)


@mistake(
    "open_the_floodgates",
    "The cell under the flag has opened: give `self.flags` to `cascade`.",
    sign=lambda play: play.state.opened & play.state.flags == {(1, 1)},
)
def forgets_the_flags(self, cell):
    self.opened = self.opened | cascade(self.grid, self.opened, cell)


@mistake(
    "open_the_floodgates",
    "`.add` is for one cell, and `+` does not work on sets: join two sets with `|`.",
    sign=lambda play: (
        isinstance(play.error, TypeError)
        and any(text in str(play.error) for text in ["type: 'set'", "for +"])
    ),
)
def adds_the_whole_set(self, cell):
    self.opened.add(cascade(self.grid, self.flags, cell))


@mistake(
    "cascade",
    "`pop` was named but never called, so no cell came off the list: "
    "write `to_visit.pop()`, with its brackets.",
    sign=lambda call: "non-iterable builtin_function" in str(call.error),
)
def never_calls_pop(grid, flags, first):
    found = {first}
    to_visit = [first]
    while len(to_visit) > 0:
        cell = to_visit.pop
        for near in spreads_to(grid, flags, cell):
            if near not in found:
                found.add(near)
                to_visit.append(near)
    return found
