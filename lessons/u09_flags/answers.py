"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u03_cursor.game import STEPS
from lessons.u04_mines.game import MINE, is_mine, safe_cells
from lessons.u06_cover.game import symbol_for
from lessons.u08_winning.game import STATUS_ROW, safe_left
from lessons.u09_flags import mistakes
from lessons.u09_flags.game import mines_left, toggle_flag
from minefield import screen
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


@right("plant_a_flag")
def beep_first(self, cell):
    screen.beep(0.03, 0)
    toggle_flag(self.flags, self.opened, cell)
    self.describe(cell)


@right("plant_a_flag")
def by_toggling_here(self, cell):
    if cell in self.flags:
        self.flags.remove(cell)
    elif cell not in self.opened:
        self.flags.add(cell)
    self.describe(cell)
    screen.beep(0.03, 0)


@right("f_for_flag")
def as_one_choice(self, key):
    if key in STEPS:
        row, col = self.cursor
        down, across = STEPS[key]
        self.move_to((row + down, col + across))
    elif key == "space":
        self.dig(self.cursor)
    elif key == "c":
        self.cheat()
    elif key == "f":
        self.flag(self.cursor)


@right("f_for_flag")
def by_unpacking_once(self, key):
    row, col = self.cursor
    if key == "f":
        self.flag((row, col))
    if key == "space":
        self.dig((row, col))
    if key == "c":
        self.cheat()
    if key in STEPS:
        self.move_to((row + STEPS[key][0], col + STEPS[key][1]))


@right("fly_the_flag")
def with_a_branch_for_each_layer(self, cell):
    if cell in self.flags:
        return "F"
    elif self.phase == "lost" and is_mine(self.grid, cell):
        return "*"
    else:
        return symbol_for(self.grid, self.opened, cell)


@right("fly_the_flag")
def from_the_bottom_up(self, cell):
    symbol = symbol_for(self.grid, self.opened, cell)
    if self.phase == "lost" and is_mine(self.grid, cell):
        symbol = "*"
    if cell in self.flags:
        symbol = "F"
    return symbol


@right("mine_counter")
def by_naming_both_numbers(self):
    safe = safe_left(self.grid, self.opened)
    mines = mines_left(self.mines, self.flags)
    screen.print_at(STATUS_ROW, 2, f"Safe {safe}")
    screen.print_at(STATUS_ROW, 12, f"Mines {mines}")


@right("mine_counter")
def by_joining_text(self):
    screen.print_at(STATUS_ROW, 12, "Mines " + str(self.mines - len(self.flags)))
    screen.print_at(STATUS_ROW, 2, "Safe " + str(safe_left(self.grid, self.opened)))


@right("tidy_cheat")
def by_keeping_the_right_flags(self):
    self.helped = True
    for cell in safe_cells(self.grid):
        if cell in self.flags:
            self.flags.remove(cell)
        if safe_left(self.grid, self.opened) > 1:
            self.opened.add(cell)
        elif cell not in self.opened:
            self.move_to(cell)


@right("tidy_cheat")
def by_clearing_the_set(self):
    self.flags.clear()
    self.helped = True
    covered = [cell for cell in safe_cells(self.grid) if cell not in self.opened]
    self.move_to(covered.pop())
    self.opened.update(covered)
