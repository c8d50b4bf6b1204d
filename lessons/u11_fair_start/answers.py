"""Right answers that must pass, and known mistakes written in other ways."""

import random

from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import MINE, is_mine, safe_cells
from lessons.u05_neighbours.game import fill_counts, neighbours
from lessons.u10_cascade.game import cascade
from lessons.u11_fair_start import mistakes
from lessons.u11_fair_start.game import clearing, move_mines, wipe_counts
from minefield.course.checks import right, wrong


@right("clearing")
def by_adding(grid, cell):
    cells = set()
    for near in neighbours(grid, cell):
        cells.add(near)
    cells.add(cell)
    return cells


@right("clearing")
def by_distance(grid, cell):
    row, col = cell
    return {(r, c) for r, c in all_cells(grid) if abs(r - row) < 2 and abs(c - col) < 2}


@wrong(mistakes.neighbours_alone)
def a_ring(grid, cell):
    row, col = cell
    return {(r, c) for r, c in all_cells(grid) if max(abs(r - row), abs(c - col)) == 1}


@wrong(mistakes.whole_row_and_column)
def two_wide_bands(grid, cell):
    row, col = cell
    return {(r, c) for r, c in all_cells(grid) if abs(r - row) < 2 or abs(c - col) < 2}


@right("move_mines")
def by_counting_then_sampling(grid, keep_clear):
    movers = [cell for cell in keep_clear if is_mine(grid, cell)]
    spaces = list(set(safe_cells(grid)) - keep_clear)
    for row, col in random.sample(spaces, len(movers)):
        grid[row][col] = MINE
    for row, col in keep_clear:
        grid[row][col] = 0


@right("move_mines")
def by_trying_and_swapping(grid, keep_clear):
    for row, col in keep_clear:
        while grid[row][col] == MINE:
            r, c = random.randrange(len(grid)), random.randrange(len(grid[0]))
            if (r, c) not in keep_clear:
                grid[row][col], grid[r][c] = grid[r][c], grid[row][col]


@right("move_mines")
def by_choosing_afresh_and_recounting(grid, keep_clear):
    for row, col in all_cells(grid):
        if (row, col) in keep_clear and is_mine(grid, (row, col)):
            r, c = random.choice([x for x in safe_cells(grid) if x not in keep_clear])
            print("moving to", r, c)
            grid[r][c] = MINE
            grid[row][col] = 0
    fill_counts(grid)


@wrong(mistakes.throws_mines_away)
def compares_in_place_of_laying(grid, keep_clear):
    spaces = [cell for cell in safe_cells(grid) if cell not in keep_clear]
    for row, col in keep_clear:
        if is_mine(grid, (row, col)):
            grid[row][col] = 0
            is_mine(grid, spaces.pop())


@wrong(mistakes.lands_on_a_mine)
def tries_any_cell_outside(grid, keep_clear):
    for row, col in keep_clear:
        while grid[row][col] == MINE:
            r, c = random.choice(all_cells(grid))
            if (r, c) not in keep_clear:
                grid[row][col], grid[r][c] = 0, MINE


@wrong(mistakes.shares_a_space)
def always_takes_the_top_card(grid, keep_clear):
    spaces = list(set(safe_cells(grid)) - keep_clear)
    random.shuffle(spaces)
    for row, col in keep_clear:
        if is_mine(grid, (row, col)):
            grid[row][col] = 0
            grid[spaces[0][0]][spaces[0][1]] = MINE


@wrong(mistakes.moves_next_door)
def lays_anywhere_safe(grid, keep_clear):
    count = sum(is_mine(grid, cell) for cell in keep_clear)
    for row, col in keep_clear:
        grid[row][col] = 0
    for row, col in random.sample(safe_cells(grid), count):
        grid[row][col] = MINE


@wrong(mistakes.never_shuffles)
def pops_from_a_set(grid, keep_clear):
    spaces = set(safe_cells(grid)) - keep_clear
    for row, col in keep_clear:
        if is_mine(grid, (row, col)):
            r, c = spaces.pop()
            grid[row][col], grid[r][c] = 0, MINE


@right("first_dig_only")
def by_comparing_with_an_empty_set(self, cell):
    if self.opened == set():
        self.make_fair(self.cursor)
    self.opened |= cascade(self.grid, self.flags | self.opened, cell)


@right("first_dig_only")
def by_doing_it_all_here(self, cell):
    if not self.opened:
        move_mines(self.grid, clearing(self.grid, cell))
        wipe_counts(self.grid)
        fill_counts(self.grid)
    walls = self.flags | self.opened
    self.opened = self.opened | cascade(self.grid, walls, cell)


@wrong(mistakes.every_dig_is_fair)
def asks_about_this_cell_alone(self, cell):
    if cell not in self.opened:
        self.make_fair(cell)
    self.opened |= cascade(self.grid, self.flags | self.opened, cell)


@right("wipe_counts")
def by_asking_about_each_cell(grid):
    for row, col in all_cells(grid):
        if not is_mine(grid, (row, col)):
            grid[row][col] = 0


@right("wipe_counts")
def a_row_at_a_time(grid):
    for line in grid:
        line[:] = [MINE if value == MINE else 0 for value in line]


@right("clear_the_ground")
def by_naming_the_clearing(self, cell):
    patch = clearing(self.grid, cell)
    move_mines(self.grid, patch)
    wipe_counts(self.grid)
    fill_counts(self.grid)


@right("clear_the_ground")
def by_wiping_first(self, cell):
    grid = self.grid
    wipe_counts(grid)
    move_mines(grid, clearing(grid, cell))
    fill_counts(grid)
