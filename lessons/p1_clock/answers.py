"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.p1_clock import mistakes
from lessons.p1_clock.game import HURRY, swept_cells
from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import is_mine
from lessons.u07_boom.game import hit_mine
from lessons.u08_winning.game import has_won
from lessons.u09_flags.game import mines_left, toggle_flag
from minefield import screen
from minefield.course.checks import right, wrong


@right("job_done")
def by_looking_for_a_fault(grid, opened, flags):
    for cell in all_cells(grid):
        if cell not in (flags if is_mine(grid, cell) else opened):
            return False
    return True


@right("job_done")
def by_adding_to_the_old_rule(grid, opened, flags):
    return has_won(grid, opened) and len(flags | opened) == len(all_cells(grid))


@wrong(mistakes.counts_the_cells)
def looks_for_bare_covers(grid, opened, flags):
    return opened | flags == set(all_cells(grid))


@right("swept_cells")
def by_a_loop(grid, opened, flags):
    swept = set()
    for cell in all_cells(grid):
        if cell not in opened and cell not in flags:
            swept.add(cell)
    return swept


@right("swept_cells")
def by_joining_first(grid, opened, flags):
    return set(all_cells(grid)) - (opened | flags)


@right("flags_run_out")
def by_taking_it_back(self, cell):
    toggle_flag(self.flags, self.opened, cell)
    if len(self.flags) > self.mines:
        self.flags.remove(cell)
        screen.say("No flags left!")
        return
    screen.beep(0.1, 5)
    self.describe(cell)
    self.settle()


@right("flags_run_out")
def by_asking_what_is_allowed(self, cell):
    if not self.can_dig(cell) or mines_left(self.mines, self.flags) > 0:
        toggle_flag(self.flags, self.opened, cell)
        self.describe(cell)
    else:
        screen.say("No flags left")
    screen.beep(0.03, 0)
    self.settle()


@right("final_countdown")
def by_leaving_early(self):
    if self.phase != "playing" or not self.opened:
        return
    self.seconds += 1
    if 1 <= self.time_left() <= HURRY:
        screen.beep(0.1, 12)
    if self.time_left() == 0:
        self.run_out()


@right("final_countdown")
def by_asking_once(self):
    if self.phase == "playing" and self.opened:
        self.seconds = self.seconds + 1
        left = self.time_left()
        if left < 1:
            self.run_out()
        elif left < 11:
            screen.beep(0.05, 30 - left)


@wrong(mistakes.gives_a_second_more)
def asks_before_counting(self):
    if self.phase == "playing" and self.opened:
        if self.time_left() == 0:
            self.run_out()
        self.seconds += 1


@right("big_sweep")
def by_adding_each_cell(self):
    if not self.opened:
        screen.say("Dig somewhere first.")
        return
    for cell in swept_cells(self.grid, self.opened, self.flags):
        self.opened.add(cell)
    self.settle()


@right("big_sweep")
def by_deciding_for_itself(self):
    if self.opened:
        self.opened = set(all_cells(self.grid)) - self.flags
        if hit_mine(self.grid, self.opened):
            self.lose()
        else:
            self.win()
    else:
        screen.say("Dig somewhere first!")
