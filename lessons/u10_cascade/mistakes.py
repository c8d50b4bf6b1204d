"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u05_neighbours.game import neighbours
from lessons.u10_cascade.game import cascade, spreads_to
from minefield.course.boards import is_cells
from minefield.course.checks import (
    CHANGES_ARGUMENT,
    NO_RETURN,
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


@mistake("spreads_to", NO_RETURN)
def says_nothing_for_a_number(grid, flags, cell):
    row, col = cell
    if grid[row][col] == 0:
        return [near for near in neighbours(grid, cell) if near not in flags]


@mistake(
    "cascade",
    "Your loop never ends. Two zeros visit each other "
    "for ever, unless each new cell "
    "goes into `found` and found cells are kept off the list. Check, too, that "
    "every turn takes a cell off with `pop()`.",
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
    "Some cells that must open are missing: a number beside a 0 does not spread, "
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
    "Your cascade stops after one step. Each new cell must get its own turn to spread.",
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
