"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u02_grid.game import SIZE, all_cells, make_grid
from lessons.u02_grid.mistakes import NEEDS_SELF, forgot_self
from lessons.u03_cursor.game import on_grid
from lessons.u04_mines.game import MINE, is_mine, lay_mines, safe_cells
from lessons.u05_neighbours.game import count_mines, fill_counts, neighbours
from minefield.course.checks import mistake

FAR_EDGE = (
    "A mine was counted from the far side of the field: index -1 is no error in "
    "Python, it means the last one, so check for rows and columns below 0."
)
OFF_THE_END = (
    "Your code looks past the last row or column: "
    "only visit cells that are on the grid, as `neighbours` does."
)
NO_DIAGONALS = "The diagonals are missing: cells that touch at a corner count too."


def ran_off(call):
    return isinstance(call.error, IndexError)


@mistake(
    "neighbours",
    "A row or column of -1 is off the field, but Python would read it as the far "
    "edge: leave those cells out.",
    sign=lambda call: any(-1 in cell for cell in call.value),
)
def keeps_minus_one(grid, cell):
    row, col = cell
    cells = []
    for r in [row - 1, row, row + 1]:
        for c in [col - 1, col, col + 1]:
            if (r, c) != cell and r < len(grid) and c < len(grid[0]):
                cells.append((r, c))
    return cells


@mistake(
    "neighbours",
    "Your list has cells beyond the end of the grid: "
    "the last row is len(grid) - 1, "
    "and the last column is len(grid[0]) - 1.",
    sign=lambda call: (
        ran_off(call)
        or any(
            row >= len(call.ground) or col >= len(call.ground[0])
            for row, col in call.value
        )
    ),
)
def runs_off_the_end(grid, cell):
    row, col = cell
    cells = []
    for r in [row - 1, row, row + 1]:
        for c in [col - 1, col, col + 1]:
            if (r, c) != cell and r >= 0 and c >= 0:
                cells.append((r, c))
    return cells


@mistake(
    "neighbours",
    "The cell itself is in your list, but no cell is its own neighbour.",
    sign=lambda call: call.before["cell"] in call.value,
)
def includes_itself(grid, cell):
    row, col = cell
    cells = []
    for r in [row - 1, row, row + 1]:
        for c in [col - 1, col, col + 1]:
            if on_grid(grid, (r, c)):
                cells.append((r, c))
    return cells


@mistake("neighbours", NO_DIAGONALS)
def sides_only(grid, cell):
    row, col = cell
    sides = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return [near for near in sides if on_grid(grid, near)]


@mistake(
    "neighbours",
    "Only the diagonals are left: skip a step when down and across are both 0, "
    "not when either one is.",
)
def corners_only(grid, cell):
    row, col = cell
    cells = []
    for down in [-1, 0, 1]:
        for across in [-1, 0, 1]:
            near = (row + down, col + across)
            if down != 0 and across != 0 and on_grid(grid, near):
                cells.append(near)
    return cells


@mistake(
    "count_mines",
    "The count never gets past 1: add to it with += 1, rather than setting it to 1.",
)
def sets_to_one(grid, cell):
    count = 0
    for near in neighbours(grid, cell):
        if is_mine(grid, near):
            count = 1
    return count


@mistake(
    "count_mines",
    FAR_EDGE,
    fails="test_count_mines_ignores_the_far_edges",
)
def wraps_around(grid, cell):
    row, col = cell
    count = 0
    for r in [row - 1, row, row + 1]:
        for c in [col - 1, col, col + 1]:
            if r < len(grid) and c < len(grid[0]) and (r, c) != cell:
                count += grid[r][c] == MINE
    return count


@mistake("count_mines", OFF_THE_END, sign=ran_off)
def reads_past_the_end(grid, cell):
    row, col = cell
    count = 0
    for r in range(max(row - 1, 0), row + 2):
        for c in range(max(col - 1, 0), col + 2):
            count += (r, c) != cell and grid[r][c] == MINE
    return count


@mistake("count_mines", NO_DIAGONALS)
def counts_sides_only(grid, cell):
    count = 0
    for near in neighbours(grid, cell):
        if is_mine(grid, near) and (near[0] == cell[0] or near[1] == cell[1]):
            count += 1
    return count


@mistake(
    "count_mines",
    "Your count includes the cell itself: only the cells around it count.",
    fails="test_count_mines_leaves_out_the_cell_itself",
)
def counts_itself(grid, cell):
    return sum(is_mine(grid, near) for near in [cell, *neighbours(grid, cell)])


@mistake(
    "fill_counts",
    "A mine has been written over with a number: only safe cells get a count.",
    sign=lambda call: any(
        is_mine(call.before["grid"], cell) and not is_mine(call.after["grid"], cell)
        for cell in all_cells(call.ground)
    ),
)
def overwrites_mines(grid):
    for row, col in all_cells(grid):
        grid[row][col] = count_mines(grid, (row, col))


@mistake(
    "fill_counts",
    "No count gets past 1: add one for each mine, rather than setting the cell to 1.",
)
def marks_with_one(grid):
    for row, col in safe_cells(grid):
        if count_mines(grid, (row, col)) > 0:
            grid[row][col] = 1


@mistake(
    "fill_counts",
    FAR_EDGE,
    fails="test_fill_counts_respects_every_edge",
    sign=lambda call: call.after["grid"][-1][0] == 1,
)
def spreads_around_the_back(grid):
    for row, col in all_cells(grid):
        if grid[row][col] == MINE:
            for r in range(row - 1, min(row + 2, len(grid))):
                for c in range(col - 1, min(col + 2, len(grid[0]))):
                    grid[r][c] += grid[r][c] != MINE


@mistake("fill_counts", OFF_THE_END, sign=ran_off)
def spreads_past_the_end(grid):
    for row, col in all_cells(grid):
        if grid[row][col] == MINE:
            for r in range(max(row - 1, 0), row + 2):
                for c in range(max(col - 1, 0), col + 2):
                    grid[r][c] += grid[r][c] != MINE


@mistake(
    "fill_counts",
    "The grid has not changed: store each count with grid[row][col] = ...",
)
def counts_and_forgets(grid):
    for cell in safe_cells(grid):
        count_mines(grid, cell)


@mistake(
    "clues_on_every_deal",
    "Every safe cell still holds 0: "
    "`fill_counts(self.grid)` has to run, and it has to come after `lay_mines`.",
    fails="test_clues_on_every_deal_match_the_mines",
    sign=lambda play: {n for row in play.state.grid for n in row} == {0, MINE},
)
def counts_before_laying(self):
    self.grid = make_grid(SIZE, SIZE)
    self.cursor = (0, 0)
    fill_counts(self.grid)
    lay_mines(self.grid, self.mines)


@mistake(
    "clues_on_every_deal",
    "`fill_counts` changes the grid in place and gives back None: "
    "call it on a line of its own, with no `=` before it.",
    sign=lambda play: play.state.grid is None,
)
def keeps_what_fill_counts_gives(self):
    self.grid = make_grid(SIZE, SIZE)
    self.cursor = (0, 0)
    lay_mines(self.grid, self.mines)
    self.grid = fill_counts(self.grid)


@mistake("clues_on_every_deal", NEEDS_SELF, sign=forgot_self)
def fills_a_bare_grid(self):
    self.grid = make_grid(SIZE, SIZE)
    self.cursor = (0, 0)
    lay_mines(self.grid, self.mines)
    fill_counts(grid)  # noqa: F821
