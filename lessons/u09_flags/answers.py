"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u04_mines.game import MINE, safe_cells
from lessons.u09_flags import mistakes
from minefield.course.checks import right, wrong


@right("toggle_flag")
def by_leaving_early(flags, opened, cell):
    if cell in opened:
        return
    if cell not in flags:
        flags.add(cell)
        return
    flags.discard(cell)


@right("toggle_flag")
def by_asking_once(flags, opened, cell):
    had_one = cell in flags
    if had_one:
        flags.remove(cell)
    if not had_one and cell not in opened:
        flags.add(cell)
    print(flags)


@right("toggle_flag")
def by_set_operations(flags, opened, cell):
    flags ^= {cell} - opened


@wrong(mistakes.plants_then_pulls_up)
def opposite_tests(flags, opened, cell):
    if cell in opened:
        return
    if cell not in flags:
        flags.add(cell)
    if cell in flags:
        flags.discard(cell)


@wrong(mistakes.pulls_up_then_plants)
def opposite_tests_the_other_way(flags, opened, cell):
    if cell in flags:
        flags.discard(cell)
    if cell not in flags:
        flags.add(cell)


@wrong(mistakes.pulls_up_then_plants)
def asks_about_the_cover_first(flags, opened, cell):
    if cell not in opened:
        flags.add(cell)
    elif cell in flags:
        flags.remove(cell)


@wrong(mistakes.flags_an_open_cell)
def toggles_anything(flags, opened, cell):
    flags ^= {cell}


@right("mines_left")
def by_counting_down(mines, flags):
    for _ in flags:
        mines -= 1
    return mines


@right("mines_left")
def in_two_steps(total, marked):
    found = len(marked)
    return total - found


@wrong(mistakes.stops_at_zero)
def takes_the_difference(mines, flags):
    return abs(mines - len(flags))


@right("wrong_flags")
def by_intersection(grid, flags):
    return flags & set(safe_cells(grid))


@right("wrong_flags")
def by_weeding_a_copy(grid, flags):
    left = set(flags)
    for row, col in flags:
        if grid[row][col] == MINE:
            left.remove((row, col))
    return left


@right("flags_stop_the_spade")
def in_one_line(self, cell):
    return cell not in self.flags and cell not in self.opened


@right("flags_stop_the_spade")
def by_its_look(self, cell):
    return self.look(cell) == "#"


@wrong(mistakes.either_will_do)
def asks_too_late(self, cell):
    if cell not in self.opened:
        return True
    if cell in self.flags:
        return False
    return False


@right("right_click_flags")
def with_else(self, cell, button):
    self.move_to(cell)
    if button == "left":
        self.on_key("space")
    else:
        self.on_key("f")


@right("right_click_flags")
def by_checking_the_phase(self, cell, button):
    self.move_to(cell)
    if button == "left":
        self.on_key("space")
    elif button == "right" and self.phase == "playing":
        self.flag(cell)


@wrong(mistakes.skips_the_phase)
def calls_flag_itself(self, cell, button):
    self.move_to(cell)
    if button == "left":
        self.on_key("space")
    elif button == "right":
        self.flag(cell)
