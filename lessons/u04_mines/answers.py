"""Right answers that must pass, and known mistakes written in other ways."""

import random

from lessons.u02_grid.game import SIZE, all_cells, make_grid
from lessons.u04_mines import mistakes
from lessons.u04_mines.game import MINE, lay_mines, safe_cells
from minefield import screen
from minefield.course.checks import right, wrong


@right("safe_cells")
def by_comprehension(grid):
    return [(r, c) for r, c in all_cells(grid) if grid[r][c] != MINE]


@right("safe_cells")
def by_columns(grid):
    found = []
    for col in range(len(grid[0])):
        for row in range(len(grid)):
            if grid[row][col] < 9:
                print("keeping", row, col)
                found.append((row, col))
    return found


@right("lay_mines")
def by_shuffling(grid, count):
    spaces = all_cells(grid)
    if len(spaces) < count:
        raise ValueError
    random.shuffle(spaces)
    for row, col in spaces[:count]:
        grid[row][col] = MINE


@right("lay_mines")
def by_choosing_from_what_is_left(grid, count):
    for _ in range(count):
        if not safe_cells(grid):
            raise ValueError("The field is full")
        row, col = random.choice(safe_cells(grid))
        grid[row][col] = 9
    return grid


@right("lay_mines")
def by_throwing_again(grid, count):
    if count > len(grid) * len(grid[0]):
        raise ValueError("Too many mines")
    while count:
        row = random.randint(0, len(grid) - 1)
        col = random.randint(0, len(grid[0]) - 1)
        print("trying", row, col)
        if grid[row][col] == 0:
            grid[row][col] = MINE
            count -= 1


@right("lay_mines")
def by_sampling_numbers(grid, count):
    cols = len(grid[0])
    for number in random.sample(range(len(grid) * cols), count):
        grid[number // cols][number % cols] = MINE


@wrong(mistakes.throws_darts)
def puts_each_slip_back(grid, count):
    spaces = safe_cells(grid)
    if count > len(spaces):
        raise ValueError("No room")
    for _ in range(count):
        row, col = random.sample(spaces, 1)[0]
        grid[row][col] = MINE


@wrong(mistakes.searches_for_ever)
def collects_for_ever(grid, count):
    chosen = set()
    while len(chosen) < count:
        chosen.add((random.randrange(len(grid)), random.randrange(len(grid[0]))))
    for row, col in chosen:
        grid[row][col] = MINE


@wrong(mistakes.takes_the_first_cells)
def leaves_a_seed_in(grid, count):
    random.seed(7)
    for row, col in random.sample(safe_cells(grid), count):
        grid[row][col] = MINE


@wrong(mistakes.returns_the_error)
def lays_as_many_as_fit(grid, count):
    spaces = safe_cells(grid)
    if count > len(spaces):
        print("Too many mines")
        count = len(spaces)
    for row, col in random.sample(spaces, count):
        grid[row][col] = MINE


@right("seeded_field")
def by_seeding_last_thing(number):
    grid = make_grid(8, 8)
    random.seed(number)
    lay_mines(grid, 10)
    return grid


@right("seeded_field")
def by_a_die_of_its_own(number):
    grid = make_grid(8, 8)
    for row, col in random.Random(number).sample(all_cells(grid), 10):
        grid[row][col] = MINE
    return grid


@right("is_mine")
def with_an_if(grid, cell):
    row, col = cell
    if grid[row][col] == 9:
        return True
    return False


@right("is_mine")
def by_indexing_the_cell(grid, cell):
    return grid[cell[0]][cell[1]] == MINE


@right("deal_the_mines")
def in_other_words(self):
    self.grid = make_grid(SIZE, SIZE)
    self.cursor = (0, 0)
    screen.say("Mines to find: " + str(self.mines))
    lay_mines(self.grid, self.mines)


@right("deal_the_mines")
def before_keeping_the_grid(self):
    grid = make_grid(SIZE, SIZE)
    lay_mines(grid, self.mines)
    self.grid = grid
    self.cursor = (0, 0)
    screen.say(f"{self.mines} mines. Good luck!")
