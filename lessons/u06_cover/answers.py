"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u02_grid.game import print_cell
from lessons.u03_cursor.game import STEPS
from lessons.u04_mines.game import MINE
from lessons.u06_cover import mistakes
from lessons.u06_cover.game import INKS, PAPERS, ink_for, symbol_for
from minefield import screen
from minefield.course.checks import right, wrong


@right("symbol_for")
def by_indexing_a_string(grid, opened, cell):
    return ".12345678*"[grid[cell[0]][cell[1]]] if cell in opened else "#"


@right("symbol_for")
def by_nesting(grid, opened, cell):
    row, col = cell
    symbol = "#"
    if (row, col) in opened:
        print("open", cell)
        if grid[row][col] == 0:
            symbol = "."
        elif grid[row][col] == MINE:
            symbol = "*"
        else:
            symbol = f"{grid[row][col]}"
    return symbol


@wrong(mistakes.asks_about_mines_first)
def writes_over_the_cover(grid, opened, cell):
    row, col = cell
    symbol = str(grid[row][col])
    if cell not in opened:
        symbol = "#"
    if grid[row][col] == 0:
        symbol = "."
    return symbol


@right("ink_for")
def by_asking_first(symbol):
    if symbol in INKS:
        return INKS[symbol]
    return "yellow"


@right("ink_for")
def by_searching(symbol):
    for key, ink in INKS.items():
        if key == symbol:
            return ink
    return "yellow"


@wrong(mistakes.has_no_spare)
def hopes_for_nothing(symbol):
    return INKS[symbol] or "yellow"


@right("coloured_tiles")
def by_naming_each_part(self, cell):
    symbol = self.look(cell)
    ink = ink_for(symbol)
    paper = PAPERS.get(symbol, "black")
    print_cell(cell, " " + symbol + " ", ink, paper)


@right("coloured_tiles")
def by_asking_about_the_paper(self, cell):
    shown = self.look(cell)
    paper = "black"
    if shown in PAPERS:
        paper = PAPERS[shown]
    print_cell(cell, f" {shown} ", ink_for(shown), paper)


@right("three_part_dig")
def by_leaving_early(self, cell):
    if not self.can_dig(cell):
        return
    self.open_cell(cell)
    self.after_dig(cell)


@right("three_part_dig")
def by_naming_the_answer(self, place):
    allowed = self.can_dig(place)
    print("allowed:", allowed)
    if allowed:
        self.open_cell(place)
        self.after_dig(place)


@wrong(mistakes.never_asks)
def forgets_the_brackets(self, cell):
    if self.can_dig:
        self.open_cell(cell)
        self.after_dig(cell)


@right("space_digs")
def by_asking_about_space_first(self, key):
    if key == "space":
        self.dig(self.cursor)
    elif key in STEPS:
        row, col = self.cursor
        self.move_to((row + STEPS[key][0], col + STEPS[key][1]))


@right("space_digs")
def by_unpacking_once(self, key):
    row, col = self.cursor
    if key in STEPS:
        down, across = STEPS[key]
        self.move_to((row + down, col + across))
    if key in ["space"]:
        self.dig((row, col))


@wrong(mistakes.hides_inside_the_steps)
def waits_for_a_blank(self, key):
    if key == " ":
        self.dig(self.cursor)


@wrong(mistakes.digs_nowhere)
def digs_at_an_unknown_cell(self, key):
    if key == "space":
        self.dig(cell)  # noqa: F821


@right("loose_lips")
def by_asking_symbol_for(self, cell):
    symbol = symbol_for(self.grid, self.opened, cell)
    screen.say(f"Row {cell[0]}, column {cell[1]}: " + symbol)
