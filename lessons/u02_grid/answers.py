"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u01_screen.game import banner, print_centred
from lessons.u02_grid import mistakes
from lessons.u02_grid.game import CELL_WIDTH, LEFT, SIZE, TOP, all_cells, print_cell
from minefield import screen
from minefield.course.checks import right, wrong


@right("make_grid")
def by_comprehension(height, width):
    return [[0 for _ in range(width)] for _ in range(height)]


@right("make_grid")
def by_copying_one_row(rows, cols):
    line = [0] * cols
    grid = []
    while len(grid) < rows:
        grid = grid + [list(line)]
        print(grid)
    return grid


@wrong(mistakes.shares_one_row)
def appends_the_same_row(rows, cols):
    line = [0] * cols
    grid = []
    for _ in range(rows):
        grid.append(line)
    return grid


@wrong(mistakes.shares_one_row)
def shares_all_but_the_first(rows, cols):
    return [[0] * cols] + [[0] * cols] * (rows - 1)


@wrong(mistakes.on_its_side)
def by_columns(rows, cols):
    return [[0 for _ in range(rows)] for _ in range(cols)]


@wrong(mistakes.one_long_row)
def appends_each_zero(rows, cols):
    grid = []
    for _ in range(rows * cols):
        grid.append(0)
    return grid


@right("value_at")
def by_indexing_the_cell(grid, cell):
    return grid[cell[0]][cell[1]]


@right("value_at")
def in_two_steps(grid, cell):
    row, col = cell
    line = grid[row]
    return line[col]


@right("all_cells")
def by_enumerating(grid):
    return [(r, c) for r, line in enumerate(grid) for c, _ in enumerate(line)]


@right("all_cells")
def by_counting_along(grid):
    width = len(grid[0])
    cells = []
    for number in range(len(grid) * width):
        cells.append((number // width, number % width))
    return cells


@wrong(mistakes.writes_the_cells_into_the_grid)
def uses_up_the_grid(grid):
    cells = []
    while grid:
        line = grid.pop()
        cells = [(len(grid), col) for col in range(len(line))] + cells
    return cells


@right("print_cell")
def by_indexing_the_tuple(cell, text, ink, paper):
    screen.print_at(cell[0] + TOP, CELL_WIDTH * cell[1] + LEFT, text, ink, paper)


@right("print_cell")
def by_naming_the_place(cell, text, ink, paper):
    row, col = cell
    down = row + TOP
    across = col * CELL_WIDTH + LEFT
    screen.print_at(down, across, text, ink, paper)


@right("number_the_edges")
def one_edge_at_a_time(self):
    for row in range(SIZE):
        screen.print_at(TOP + row, LEFT - 2, str(row))
    for col in range(SIZE):
        screen.print_at(TOP - 1, LEFT + 1 + col * CELL_WIDTH, str(col))


@right("number_the_edges")
def as_cells_beyond_the_field(self):
    for number in range(SIZE):
        print_cell((number, -1), " " + str(number), "green", "black")
        print_cell((-1, number), " " + str(number), "green", "black")


@right("draw_the_field")
def labels_last(self):
    print_centred(0, banner(), "yellow")
    cells = all_cells(self.grid)
    for cell in cells:
        self.draw_cell(cell)
    self.draw_labels()


@right("draw_the_field")
def with_loops_of_its_own(self):
    print_centred(0, banner(), "yellow")
    self.draw_labels()
    for row in range(len(self.grid)):
        for col in range(len(self.grid[row])):
            self.draw_cell((row, col))
