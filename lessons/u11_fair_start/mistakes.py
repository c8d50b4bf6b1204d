"""Typical wrong answers, each with the advice that it must draw."""

import random

from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import MINE, is_mine, safe_cells
from lessons.u05_neighbours.game import fill_counts, neighbours
from lessons.u10_cascade.game import cascade
from lessons.u11_fair_start.game import clearing, move_mines, wipe_counts
from lessons.u11_fair_start.test_game import mines_in
from minefield.course.checks import CHANGES_ARGUMENT, mistake


def holds_the_whole_cross(call):
    row, col = call.before["cell"]
    cross = {(r, c) for r, c in all_cells(call.ground) if r == row or c == col}
    return cross <= set(call.value) and not cross <= call.expected


def gained(call):
    return len(mines_in(call.after["grid"])) - len(mines_in(call.before["grid"]))


def left_inside(call):
    return mines_in(call.after["grid"]) & call.before["keep_clear"]


def lost_one(call):
    return not call.error and gained(call) < 0


@mistake(
    "clearing",
    "The cell itself is missing, so the first dig could still explode: "
    "`neighbours` leaves it out, and you must put it in.",
    sign=lambda call: set(call.value) == call.expected - {call.before["cell"]},
)
def neighbours_alone(grid, cell):
    return set(neighbours(grid, cell))


@mistake(
    "clearing",
    "Your clearing includes the cell's whole row and "
    "column: a cell belongs only if "
    "its row and its column are both within one step.",
    sign=holds_the_whole_cross,
)
def whole_row_and_column(grid, cell):
    cells = set()
    for row, col in all_cells(grid):
        if row == cell[0] or col == cell[1]:
            cells.add((row, col))
    return cells


@mistake(
    "clearing",
    "A whole list cannot be one member of a set: set(...) makes a set of the "
    "cells that are in the list.",
    sign=lambda call: "unhashable type: 'list'" in str(call.error),
)
def puts_the_list_inside(grid, cell):
    return {cell, neighbours(grid, cell)}


@mistake(
    "clearing",
    "Some of your cells are off the field: `neighbours` leaves those out for you.",
    fails="test_clearing_stops_at_the_edges",
    sign=lambda call: call.value - set(all_cells(call.ground)),
)
def ignores_the_edges(grid, cell):
    return {(cell[0] + r, cell[1] + c) for r in (-1, 0, 1) for c in (-1, 0, 1)}


@mistake(
    "move_mines",
    "Two mines were sent to the same cell, so the field has lost one: once a "
    "space is used, take it out of the choice, as `pop` does.",
    fails="test_move_mines_gives_each_mine_its_own_cell",
    sign=lost_one,
)
def shares_a_space(grid, keep_clear):
    spaces = [cell for cell in safe_cells(grid) if cell not in keep_clear]
    for row, col in keep_clear:
        if grid[row][col] == MINE:
            grid[row][col] = 0
            new_row, new_col = random.choice(spaces)
            grid[new_row][new_col] = MINE


@mistake(
    "move_mines",
    "A mine was put on top of another, so the field has "
    "lost one: its new place must "
    "be a safe cell.",
    fails="test_move_mines_avoids_other_mines",
    sign=lost_one,
)
def lands_on_a_mine(grid, keep_clear):
    spaces = [cell for cell in all_cells(grid) if cell not in keep_clear]
    random.shuffle(spaces)
    for row, col in keep_clear:
        if grid[row][col] == MINE:
            grid[row][col] = 0
            new_row, new_col = spaces.pop()
            grid[new_row][new_col] = MINE


@mistake(
    "move_mines",
    "The field has lost a mine: each one that you take out must be put down "
    "again, in a safe cell outside keep_clear.",
    sign=lost_one,
)
def throws_mines_away(grid, keep_clear):
    for row, col in keep_clear:
        grid[row][col] = 0


@mistake(
    "move_mines",
    "The mine was copied, and is still in its old cell too: set that cell to 0.",
    sign=lambda call: (
        not call.error
        and gained(call) > 0
        and left_inside(call) & mines_in(call.before["grid"])
    ),
)
def copies_the_mine(grid, keep_clear):
    spaces = [cell for cell in safe_cells(grid) if cell not in keep_clear]
    random.shuffle(spaces)
    for cell in keep_clear:
        if is_mine(grid, cell):
            row, col = spaces.pop()
            grid[row][col] = MINE


@mistake(
    "move_mines",
    "The field has gained mines: lay one new mine for each that you take out, "
    "and none for a cell that was already safe.",
    sign=lambda call: not call.error and gained(call) > 0,
)
def lays_one_for_every_cell(grid, keep_clear):
    spaces = [cell for cell in safe_cells(grid) if cell not in keep_clear]
    random.shuffle(spaces)
    for row, col in keep_clear:
        grid[row][col] = 0
        new_row, new_col = spaces.pop()
        grid[new_row][new_col] = MINE


@mistake(
    "move_mines",
    "A mine has ended up inside keep_clear, where the "
    "first dig could hit it: every "
    "mine there must move, and its new place must be outside.",
    sign=lambda call: not call.error and left_inside(call),
)
def moves_next_door(grid, keep_clear):
    spaces = safe_cells(grid)
    random.shuffle(spaces)
    for row, col in keep_clear:
        if grid[row][col] == MINE:
            grid[row][col] = 0
            new_row, new_col = spaces.pop()
            grid[new_row][new_col] = MINE


@mistake(
    "move_mines",
    "Your code is using None as if it were a list: `random.shuffle` and `append` "
    "both return None, so give each a line of its own, with no `=`.",
    sign=lambda call: "'NoneType' object" in str(call.error),
)
def keeps_what_shuffle_returns(grid, keep_clear):
    spaces = [cell for cell in safe_cells(grid) if cell not in keep_clear]
    spaces = random.shuffle(spaces)
    for row, col in keep_clear:
        if grid[row][col] == MINE:
            grid[row][col] = 0
            new_row, new_col = spaces.pop()
            grid[new_row][new_col] = MINE


@mistake(
    "move_mines",
    "Some safe cells never get the mine, and a player could learn which: "
    "gather every safe cell outside keep_clear, and shuffle before you choose.",
    fails="test_move_mines_can_choose_any_space",
)
def never_shuffles(grid, keep_clear):
    spaces = [cell for cell in safe_cells(grid) if cell not in keep_clear]
    for row, col in keep_clear:
        if grid[row][col] == MINE:
            grid[row][col] = 0
            new_row, new_col = spaces.pop()
            grid[new_row][new_col] = MINE


@mistake(
    "move_mines",
    "You had no spaces left, though there was room: gather every safe cell outside "
    "keep_clear, and take one only for a mine that is inside it.",
    fails="test_move_mines_finds_the_only_space",
    sign=lambda call: "pop from" in str(call.error),
)
def takes_a_space_for_every_cell(grid, keep_clear):
    spaces = [cell for cell in safe_cells(grid) if cell not in keep_clear]
    random.shuffle(spaces)
    for row, col in keep_clear:
        new_row, new_col = spaces.pop()
        if grid[row][col] == MINE:
            grid[row][col] = 0
            grid[new_row][new_col] = MINE


@mistake("move_mines", CHANGES_ARGUMENT)
def empties_keep_clear(grid, keep_clear):
    spaces = [cell for cell in safe_cells(grid) if cell not in keep_clear]
    random.shuffle(spaces)
    while keep_clear:
        row, col = keep_clear.pop()
        if grid[row][col] == MINE:
            grid[row][col] = 0
            new_row, new_col = spaces.pop()
            grid[new_row][new_col] = MINE


@mistake(
    "first_dig_only",
    "The mines are moved for later digs too, so nobody could lose: move them only "
    "while no cell is open.",
    fails="test_first_dig_only_leaves_later_digs_alone",
    sign=lambda play: not play.error and not is_mine(play.state.grid, (0, 2)),
)
def every_dig_is_fair(self, cell):
    self.make_fair(cell)
    self.opened = self.opened | cascade(self.grid, self.flags, cell)


@mistake(
    "wipe_counts",
    "The grid did not change: to store a value in it, put `grid[row][col]` on the "
    "left of a single `=`.",
)
def changes_the_loop_variable(grid):
    for line in grid:
        for value in line:
            if value != MINE:
                value = 0


@mistake(
    "clear_the_ground",
    "A mine is still beside the dig: `move_mines` needs the whole clearing, and not "
    "one cell.",
    fails="test_clear_the_ground_around_the_dig",
    sign=lambda play: (
        not play.error
        and not is_mine(play.state.grid, play.state.cursor)
        and any(
            is_mine(play.state.grid, near)
            for near in neighbours(play.state.grid, play.state.cursor)
        )
    ),
)
def clears_one_cell(self, cell):
    move_mines(self.grid, {cell})
    wipe_counts(self.grid)
    fill_counts(self.grid)


@mistake(
    "clear_the_ground",
    "Those functions change the grid in place and return None, so there is no result "
    "to store.",
    sign=lambda play: play.state.grid is None,
)
def stores_the_result(self, cell):
    self.grid = move_mines(self.grid, clearing(self.grid, cell))
