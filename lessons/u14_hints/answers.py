"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import MINE
from lessons.u05_neighbours.game import neighbours
from lessons.u12_chording.game import chord_cells, covered_around
from lessons.u14_hints import mistakes
from lessons.u14_hints.game import certain_mines, certain_safe
from minefield import screen
from minefield.course.checks import right, wrong


@right("certain_mines")
def one_mine_at_a_time(grid, opened):
    found = set()
    for cell in all_cells(grid):
        if cell in opened:
            covers = [near for near in neighbours(grid, cell) if near not in opened]
            print(cell, covers)
            if grid[cell[0]][cell[1]] == len(covers):
                for near in covers:
                    found.add(near)
    return found


@right("certain_mines")
def by_asking_each_cover(grid, opened):
    return {
        cell
        for cell in set(all_cells(grid)) - opened
        for r, c in neighbours(grid, cell)
        if (r, c) in opened and len(covered_around(grid, opened, (r, c))) == grid[r][c]
    }


@wrong(mistakes.asks_the_grid_for_mines)
def lists_every_mine(grid, opened):
    return {(r, c) for r, c in all_cells(grid) if grid[r][c] == MINE}


@wrong(mistakes.asks_the_grid_for_mines)
def reads_covered_numbers(grid, opened):
    mines = set()
    for row, col in all_cells(grid):
        covered = covered_around(grid, opened, (row, col))
        if len(covered) == grid[row][col]:
            mines |= covered
    return mines


@right("certain_safe")
def by_chording(grid, opened, mines):
    safe = set()
    for cell in opened:
        safe |= chord_cells(grid, opened, mines, cell)
    return safe


@right("certain_safe")
def by_counting_down(grid, opened, mines):
    safe = []
    for row, col in sorted(opened):
        missing = grid[row][col]
        for near in neighbours(grid, (row, col)):
            if near in mines:
                missing -= 1
        if missing == 0:
            safe += neighbours(grid, (row, col))
    return set(safe) - opened - mines


@wrong(mistakes.asks_the_grid_for_safety)
def looks_under_each_cover(grid, opened, mines):
    safe = set()
    for cell in opened:
        for row, col in covered_around(grid, opened, cell):
            if grid[row][col] != MINE:
                safe.add((row, col))
    return safe


@wrong(mistakes.settles_for_one_mine)
def takes_every_other_cover(grid, opened, mines):
    return set(all_cells(grid)) - opened - mines


@right("hint_key")
def with_early_returns(self):
    mines = certain_mines(self.grid, self.opened)
    for cell in sorted(certain_safe(self.grid, self.opened, mines)):
        self.point_to(cell, "is safe")
        return
    for cell in sorted(mines):
        if cell not in self.flags:
            self.point_to(cell, "is a mine")
            return
    screen.say("I see no easy move")


@right("hint_key")
def with_the_best_news_last(self):
    mines = certain_mines(self.grid, self.opened)
    safe = certain_safe(self.grid, self.opened, mines)
    screen.say("I see no easy move.")
    for found, news in [(mines - self.flags, "is a mine"), (safe, "is safe")]:
        if found:
            self.point_to(min(found), news)


@wrong(mistakes.says_both)
def offers_mines_first(self):
    mines = certain_mines(self.grid, self.opened)
    if mines:
        self.point_to(min(mines), "is a mine")
    else:
        self.point_to(min(certain_safe(self.grid, self.opened, mines)), "is safe")


@right("point_it_out")
def with_two_sentences(self, cell, news):
    self.move_to(cell)
    self.helped = True
    if cell in self.flags:
        screen.say(f"Wrong flag! Row {cell[0]}, column {cell[1]} {news}.")
    else:
        screen.say(f"Row {cell[0]}, column {cell[1]} {news}.")


@right("point_it_out")
def by_building_the_words(self, cell, news):
    words = "Psst: row " + str(cell[0]) + ", column " + str(cell[1]) + " " + news
    if self.look(cell) == "F":
        words += " (pull up your flag)"
    screen.say(words)
    self.cursor, self.helped = cell, True
