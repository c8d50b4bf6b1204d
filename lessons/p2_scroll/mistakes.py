"""Typical wrong answers, each with the advice that it must draw."""

from lessons.p2_scroll.game import to_field
from lessons.u02_grid.game import SIZE
from lessons.u03_cursor.game import cell_at, on_grid
from lessons.u06_cover.game import symbol_for
from lessons.u15_title.game import MENU_TOP
from minefield.course.checks import mistake


@mistake(
    "scrolled",
    "The window moves one step too few: its last row is "
    "`top + SIZE - 1`, so a cell "
    "in row `top + SIZE` is already out of view.",
)
def stops_one_short(corner, cell):
    top = min(max(corner[0], cell[0] - SIZE), cell[0])
    return (top, min(max(corner[1], cell[1] - SIZE), cell[1]))


@mistake(
    "scrolled",
    "The window moves only one step, but a hint can send the cursor a long way: work "
    "out the new corner from the cell.",
)
def moves_one_step(corner, cell):
    top, left = corner
    row, col = cell
    top += (row >= top + SIZE) - (row < top)
    left += (col >= left + SIZE) - (col < left)
    return (top, left)


@mistake(
    "cycle_mark",
    "The cell has become a query but is still a flag: take it out of `flags` too.",
)
def keeps_the_flag(flags, queries, opened, cell):
    if cell in opened:
        return
    if cell in flags:
        queries.add(cell)
    elif cell in queries:
        queries.remove(cell)
    else:
        flags.add(cell)


@mistake(
    "tap_through_the_window",
    "The tap ignores the scrolling: `cell_at` gives a place in the window, so turn it "
    "into a cell with `to_field`.",
)
def takes_a_place_for_a_cell(self, row, col, button):
    if self.phase == "title":
        self.start(row - MENU_TOP)
    elif on_grid(self.grid, cell_at(row, col)):
        self.tap_cell(cell_at(row, col), button)


@mistake(
    "tap_through_the_window",
    "A tap outside the window reached a hidden cell: being on the grid is not enough, "
    "so check that the place is inside the window.",
)
def reaches_hidden_cells(self, row, col, button):
    cell = to_field(self.corner, cell_at(row, col))
    if self.phase == "title":
        self.start(row - MENU_TOP)
    elif on_grid(self.grid, cell):
        self.tap_cell(cell, button)


@mistake(
    "show_the_queries",
    "The question mark hides the number of an open cell: show it only if the cell is "
    "not in `self.opened`.",
    fails="test_show_the_queries_until_they_are_dug",
    sign=lambda play: play.symbol((1, 1)) == "?",
)
def hides_the_number(self, cell):
    if self.phase == "playing" and cell in self.queries:
        return "?"
    return "F" if cell in self.flags else symbol_for(self.grid, self.opened, cell)


@mistake(
    "show_the_queries",
    "A question mark is showing after play has stopped: check the phase too.",
    fails="test_show_the_queries_only_during_play",
    sign=lambda play: play.symbol((0, 0)) == "?",
)
def ignores_the_phase(self, cell):
    if cell in self.queries - self.opened:
        return "?"
    return "F" if cell in self.flags else symbol_for(self.grid, self.opened, cell)
