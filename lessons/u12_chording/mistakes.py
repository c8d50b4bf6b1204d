"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u04_mines.game import is_mine, safe_cells
from lessons.u05_neighbours.game import neighbours
from lessons.u12_chording.game import chord_cells, covered_around
from minefield.course.checks import mistake


@mistake(
    "covered_around",
    "Every neighbour is in your set, even the open ones: take `opened` away, "
    "and return the new set that `-` makes.",
)
def keeps_them_all(grid, opened, cell):
    return set(neighbours(grid, cell))


@mistake(
    "chord_cells",
    "A flagged cell is in your answer, but those are the ones not to dig: "
    "take the flags away from the covered cells.",
    fails="test_chord_cells_are_the_covered_neighbours_without_flags",
    sign=lambda call: set(call.value) & call.before["flags"],
)
def digs_the_flags_too(grid, opened, flags, cell):
    covered = covered_around(grid, opened, cell)
    if cell in opened and len(covered & flags) == grid[cell[0]][cell[1]]:
        return covered
    return set()


@mistake(
    "chord_cells",
    "Cells that are already open are in your answer: start from `covered_around`.",
    sign=lambda call: set(call.value) & call.before["opened"],
)
def digs_open_cells(grid, opened, flags, cell):
    around = set(neighbours(grid, cell))
    if cell in opened and len(around & flags) == grid[cell[0]][cell[1]]:
        return around - flags
    return set()


@mistake(
    "chord_cells",
    "Your chord never happens: check that you compare two numbers, the len(...) "
    "of the flags around the cell, and the cell's own number in the grid.",
)
def never_chords(grid, opened, flags, cell):
    covered = covered_around(grid, opened, cell)
    if cell in opened and covered & flags == grid[cell[0]][cell[1]]:
        return covered - flags
    return set()


@mistake(
    "chord_cells",
    "The chord happened with too few flags, which would dig a mine: "
    "first check that the flags around the cell equal its number.",
    fails="test_chord_cells_need_enough_flags",
    sign=lambda call: len(call.value) > 0,
)
def never_counts(grid, opened, flags, cell):
    return covered_around(grid, opened, cell) - flags


@mistake(
    "chord_cells",
    "The chord happened with too many flags, so one must be wrong: "
    "the count has to equal the number exactly.",
    fails="test_chord_cells_refuse_too_many_flags",
    sign=lambda call: len(call.value) > 0,
)
def takes_enough_or_more(grid, opened, flags, cell):
    covered = covered_around(grid, opened, cell)
    if cell in opened and len(covered & flags) >= grid[cell[0]][cell[1]]:
        return covered - flags
    return set()


@mistake(
    "chord_cells",
    "A flag far from the number is being counted: count only the cells that "
    "are in both sets, which takes the sign `&`.",
    fails="test_chord_cells_count_only_the_flags_that_touch",
)
def counts_every_flag(grid, opened, flags, cell):
    if cell in opened and len(flags) == grid[cell[0]][cell[1]]:
        return covered_around(grid, opened, cell) - flags
    return set()


@mistake(
    "chord_cells",
    "That cell is still covered, so the player has not seen its number: "
    "chord only when `cell in opened`.",
    fails="test_chord_cells_need_an_open_cell",
    sign=lambda call: len(call.value) > 0,
)
def chords_under_the_cover(grid, opened, flags, cell):
    covered = covered_around(grid, opened, cell)
    if len(covered & flags) == grid[cell[0]][cell[1]]:
        return covered - flags
    return set()


@mistake(
    "chord_cells",
    "Your chord looks at where the mines are, and saves the player from a wrong "
    "flag: it should use only the flags.",
    fails="test_chord_cells_trust_a_wrong_flag",
)
def steps_around_mines(grid, opened, flags, cell):
    covered = covered_around(grid, opened, cell)
    if cell in opened and len(covered & flags) == grid[cell[0]][cell[1]]:
        return {near for near in covered - flags if not is_mine(grid, near)}
    return set()


@mistake(
    "misplaced_flags",
    "That is every safe cell, flagged or not: to keep what is in both sets, "
    "use the sign `&`.",
    sign=lambda call: call.value == set(safe_cells(call.ground)),
)
def joins_with_a_word(grid, flags):
    return flags and set(safe_cells(grid))


@mistake(
    "play_the_chord",
    "The cells were opened, but nothing checked for a win or a mine: "
    "let `self.dig` do the whole job.",
    fails="test_play_the_chord_digs_around_the_number",
    sign=lambda play: not play.error and play.symbol((0, 1)) == "1",
)
def opens_without_digging(self, cell):
    for near in sorted(chord_cells(self.grid, self.opened, self.flags, cell)):
        self.open_cell(near)


@mistake(
    "play_the_chord",
    "A cell that comes after the mine was dug: go through the cells in `sorted` order, "
    "and ask about `self.phase` inside the loop, before each dig.",
    fails="test_play_the_chord_stops_at_a_mine",
    sign=lambda play: not play.error and play.state.phase == "lost",
)
def digs_on_after_the_boom(self, cell):
    if self.phase == "playing":
        for near in sorted(chord_cells(self.grid, self.opened, self.flags, cell)):
            if self.can_dig(near):
                self.dig(near)


@mistake(
    "play_the_chord",
    "A cascade opened one of the cells, and digging it again started a second chord: "
    "check that each cell can still be dug when its turn comes.",
    fails="test_play_the_chord_leaves_out_what_a_cascade_opened",
)
def trusts_the_old_list(self, cell):
    for near in sorted(chord_cells(self.grid, self.opened, self.flags, cell)):
        if self.phase == "playing":
            self.dig(near)


@mistake(
    "dig_or_chord",
    "Nothing was dug around the open number: when the cell is open, the game must "
    "play its chord.",
    fails="test_dig_or_chord_digs_around_an_open_number",
    sign=lambda play: not play.error and play.symbol((0, 1)) == "#",
)
def only_works_out_the_cells(self, cell):
    if cell in self.opened:
        chord_cells(self.grid, self.opened, self.flags, cell)
    if self.can_dig(cell):
        self.open_cell(cell)
        self.after_dig(cell)


@mistake(
    "dig_or_chord",
    "The cells were uncovered but not dug, so nothing cascades or explodes: "
    "let `self.chord(cell)` dig them.",
    fails="test_dig_or_chord_digs_around_an_open_number",
    sign=lambda play: not play.error and play.symbol((0, 1)) == "1",
)
def lifts_the_covers(self, cell):
    self.opened = self.opened | chord_cells(self.grid, self.opened, self.flags, cell)
    if self.can_dig(cell):
        self.open_cell(cell)
        self.after_dig(cell)
