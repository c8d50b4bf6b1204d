"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u02_grid.game import all_cells
from lessons.u03_cursor import mistakes
from lessons.u03_cursor.game import STEPS, on_grid
from minefield.course.checks import right, wrong


@right("next_cell")
def by_a_step_of_nothing(cell, key):
    step = STEPS.get(key, (0, 0))
    return cell[0] + step[0], cell[1] + step[1]


@right("next_cell")
def by_four_ifs(cell, key):
    row, col = cell
    if key in ["up", "q"]:
        row -= 1
    if key in ["down", "a"]:
        row += 1
    if key in ["left", "o"]:
        col -= 1
    if key in ["right", "p"]:
        col += 1
    return (row, col)


@wrong(mistakes.crosses_the_step)
def unpacks_x_then_y(cell, key):
    row, col = cell
    if key in STEPS:
        x, y = STEPS[key]
        return (row + y, col + x)
    return cell


@right("on_grid")
def by_searching(grid, cell):
    return cell in all_cells(grid)


@right("on_grid")
def edge_by_edge(grid, cell):
    row, col = cell
    if row < 0 or row > len(grid) - 1:
        return False
    if col < 0 or col >= len(grid[row]):
        print("off the side")
        return False
    return True


@wrong(mistakes.allows_negatives)
def trusts_index_error(grid, cell):
    try:
        grid[cell[0]][cell[1]]
    except IndexError:
        return False
    return True


@wrong(mistakes.one_too_far_both_ways)
def refuses_too_late(grid, cell):
    row, col = cell
    return not (row < 0 or col < 0 or row > len(grid) or col > len(grid[0]))


@wrong(mistakes.on_its_side)
def x_then_y(grid, cell):
    x, y = cell
    return y in range(len(grid)) and x in range(len(grid[0]))


@wrong(mistakes.measures_a_missing_row)
def measures_by_the_column(grid, cell):
    row, col = cell
    return 0 <= row < len(grid) and 0 <= col < len(grid[col])


@right("cell_at")
def with_plain_numbers(y, x):
    across = x - 4
    return y - 3, across // 3


@right("cell_at")
def by_the_nearest_middle(row, col):
    return (row - 3, round((col - 5) / 3))


@wrong(mistakes.no_brackets)
def takes_one_away(row, col):
    cell_col = col - 4 // 3
    return (row - 3, cell_col)


@right("frozen_cursor")
def by_leaving_early(self, cell):
    if not on_grid(self.grid, cell):
        return
    self.cursor = cell
    self.describe(self.cursor)
