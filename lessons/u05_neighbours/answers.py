"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u02_grid.game import SIZE, all_cells, make_grid
from lessons.u04_mines.game import MINE, lay_mines, safe_cells
from lessons.u05_neighbours import mistakes
from lessons.u05_neighbours.game import count_mines, fill_counts, neighbours
from minefield import screen
from minefield.course.checks import right, wrong


@right("neighbours")
def by_distance(grid, cell):
    return [
        (row, col)
        for row, col in all_cells(grid)
        if max(abs(row - cell[0]), abs(col - cell[1])) == 1
    ]


@right("neighbours")
def by_clamping(field, place):
    row, col = place
    found = []
    for c in range(max(col - 1, 0), min(col + 2, len(field[0]))):
        for r in range(max(row - 1, 0), min(row + 2, len(field))):
            print("looking at", r, c)
            found.append((r, c))
    found.remove(place)
    return found


@wrong(mistakes.keeps_minus_one)
def trusts_index_error(grid, cell):
    found = []
    for r in range(cell[0] - 1, cell[0] + 2):
        for c in range(cell[1] - 1, cell[1] + 2):
            try:
                grid[r][c]
            except IndexError:
                continue
            found.append((r, c))
    found.remove(cell)
    return found


@wrong(mistakes.sides_only)
def one_step_away(grid, cell):
    cells = all_cells(grid)[::-1]
    return [(r, c) for r, c in cells if abs(r - cell[0]) + abs(c - cell[1]) == 1]


@right("count_mines")
def by_counting_a_list(grid, cell):
    return [grid[row][col] for row, col in neighbours(grid, cell)].count(MINE)


@right("count_mines")
def by_slicing(grid, cell):
    row, col = cell
    total = 0
    for line in grid[max(row - 1, 0) : row + 2]:
        total += line[max(col - 1, 0) : col + 2].count(MINE)
    return total - (grid[row][col] == MINE)


@wrong(mistakes.sets_to_one)
def any_mine(grid, cell):
    return int(any(grid[r][c] == MINE for r, c in neighbours(grid, cell)))


@right("fill_counts")
def by_adding_around_each_mine(grid):
    for row, col in all_cells(grid):
        if grid[row][col] == MINE:
            for r, c in neighbours(grid, (row, col)):
                if grid[r][c] != MINE:
                    grid[r][c] += 1


@right("fill_counts")
def by_rows_and_columns(grid):
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            if grid[row][col] != MINE:
                grid[row][col] = count_mines(grid, (row, col))
    return grid


@wrong(mistakes.overwrites_mines)
def adds_to_mines_too(grid):
    mines = [(r, c) for r, c in all_cells(grid) if grid[r][c] == MINE]
    for mine in mines:
        for row, col in neighbours(grid, mine):
            grid[row][col] += 1


@right("clues_on_every_deal")
def straight_after_the_mines(self):
    self.grid = make_grid(SIZE, SIZE)
    self.cursor = (0, 0)
    lay_mines(self.grid, self.mines)
    fill_counts(self.grid)
    screen.say(f"A new field, with {self.mines} mines.")


@right("clues_on_every_deal")
def with_a_loop_of_its_own(self):
    self.grid = make_grid(SIZE, SIZE)
    self.cursor = (0, 0)
    lay_mines(self.grid, self.mines)
    screen.say(f"A new field, with {self.mines} mines.")
    for row, col in safe_cells(self.grid):
        self.grid[row][col] = count_mines(self.grid, (row, col))
