"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u02_grid.game import all_cells
from lessons.u03_cursor import mistakes
from lessons.u03_cursor.game import STEPS, cell_at, on_grid
from minefield import screen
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


@right("frozen_cursor")
def by_leaving_early(self, cell):
    if not on_grid(self.grid, cell):
        return
    self.cursor = cell
    self.describe(self.cursor)


@right("say_where")
def by_joining(self, cell):
    row, col = cell
    screen.say("Row " + str(row) + ", column " + str(col) + ": " + self.look(cell))


@right("say_where")
def by_indexing(self, cell):
    symbol = self.look(cell)
    screen.say(f"Row {cell[0]}, column {cell[1]}: {symbol}")


@right("step_if_there")
def by_refusing_first(self, cell):
    if not on_grid(self.grid, cell):
        return
    self.cursor = cell
    self.describe(self.cursor)


@right("step_if_there")
def by_searching_the_cells(self, cell):
    if cell in all_cells(self.grid):
        self.describe(cell)
        self.cursor = cell


@right("keys_steer")
def by_indexing_the_step(self, key):
    if key in STEPS:
        step = STEPS[key]
        self.move_to((self.cursor[0] + step[0], self.cursor[1] + step[1]))


@right("keys_steer")
def by_trying_each_key(self, key):
    row, col = self.cursor
    for name in STEPS:
        if name == key:
            down, across = STEPS[name]
            self.move_to((row + down, col + across))


@right("four_buttons")
def by_a_loop(self):
    for key in ["left", "up", "down", "right"]:
        screen.button(key.title(), key)


@right("four_buttons")
def as_a_compass(self):
    screen.button("North", "up")
    screen.button("South", "down")
    screen.button("West", "left")
    screen.button("East", "right")


@right("taps_steer")
def by_working_it_out_twice(self, row, col, button):
    if on_grid(self.grid, cell_at(row, col)):
        self.tap_cell(cell_at(row, col), button)


@right("taps_steer")
def by_leaving_on_a_miss(self, row, col, button):
    clicked = cell_at(row, col)
    if not on_grid(self.grid, clicked):
        return
    self.tap_cell(clicked, button)
