"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.p2_scroll import mistakes
from lessons.p2_scroll.game import POINTERS, scrolled, to_field
from lessons.u02_grid.game import SIZE, make_grid
from lessons.u03_cursor.game import cell_at, on_grid
from lessons.u04_mines.game import is_mine
from lessons.u06_cover.game import symbol_for
from lessons.u09_flags.game import toggle_flag
from lessons.u15_title.game import LEVELS, MENU_TOP
from minefield.course.checks import right, wrong


@right("scrolled")
def by_ifs(corner, cell):
    top, left = corner
    row, col = cell
    if row < top:
        top = row
    if row >= top + SIZE:
        top = row - SIZE + 1
    if col < left:
        left = col
    if col >= left + SIZE:
        left = col - SIZE + 1
    return top, left


@right("scrolled")
def by_nudging(corner, cell):
    def slide(first, wanted):
        while wanted not in range(first, first + SIZE):
            first += 1 if wanted > first else -1
        return first

    return slide(corner[0], cell[0]), slide(corner[1], cell[1])


@wrong(mistakes.stops_one_short)
def forgets_the_one(corner, cell):
    return tuple(max(min(a, b), b - SIZE) for a, b in zip(corner, cell, strict=True))


@right("more_beyond")
def by_asking_on_grid(grid, corner):
    top, left = corner
    hidden = {
        "left": (top, left - 1),
        "right": (top, left + SIZE),
        "up": (top - 1, left),
        "down": (top + SIZE, left),
    }
    return [way for way in hidden if on_grid(grid, hidden[way])]


@right("more_beyond")
def by_crossing_out(grid, corner):
    top, left = corner
    gaps = [top, len(grid) - SIZE - top, left, len(grid[0]) - SIZE - left]
    return [way for way, gap in zip(POINTERS, gaps, strict=True) if gap]


@right("cycle_mark")
def by_toggling(flags, queries, opened, cell):
    if cell in queries - opened:
        queries.remove(cell)
    else:
        if cell in flags:
            queries.add(cell)
        toggle_flag(flags, opened, cell)


@right("cycle_mark")
def by_remembering_first(flags, queries, opened, cell):
    if cell not in opened:
        was_flag, was_query = cell in flags, cell in queries
        flags.discard(cell)
        queries.discard(cell)
        if not was_query:
            (queries if was_flag else flags).add(cell)


@right("tap_through_the_window")
def by_a_grid_for_the_window(self, row, col, button):
    if self.phase == "title":
        if 0 <= row - MENU_TOP < len(LEVELS):
            self.start(row - MENU_TOP)
    elif on_grid(make_grid(SIZE, SIZE), cell_at(row, col)):
        self.tap_cell(to_field(self.corner, cell_at(row, col)), button)


@right("tap_through_the_window")
def by_asking_if_it_would_scroll(self, row, col, button):
    if self.phase == "title":
        if 0 <= row - MENU_TOP < len(LEVELS):
            self.start(row - MENU_TOP)
        return
    cell = to_field(self.corner, cell_at(row, col))
    if scrolled(self.corner, cell) == self.corner:
        self.tap_cell(cell, button)


@right("show_the_queries")
def by_replacing_a_cover(self, cell):
    if self.phase == "paused":
        return "#"
    if cell in self.flags:
        return "F"
    if self.phase == "lost" and is_mine(self.grid, cell):
        return "*"
    symbol = symbol_for(self.grid, self.opened, cell)
    if symbol == "#" and self.phase == "playing" and cell in self.queries:
        return "?"
    return symbol


@right("show_the_queries")
def by_three_conditions(self, cell):
    if cell in self.queries and cell not in self.opened and self.phase == "playing":
        return "?"
    if self.phase == "paused":
        return "#"
    if cell in self.flags:
        return "F"
    if self.phase == "lost" and is_mine(self.grid, cell):
        return "*"
    return symbol_for(self.grid, self.opened, cell)
