"""Typical wrong answers, each with the advice that it must draw."""

from lessons.p1_clock.game import HURRY, swept_cells
from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import safe_cells
from lessons.u08_winning.game import has_won
from lessons.u09_flags.game import toggle_flag
from minefield import screen
from minefield.course.checks import mistake, words


@mistake("job_done", "That is the old rule for winning: each mine needs a flag too.")
def forgets_the_flags(grid, opened, flags):
    return has_won(grid, opened)


@mistake("job_done", "The flags are only half of the job: check the safe cells too.")
def forgets_the_covers(grid, opened, flags):
    return flags == set(all_cells(grid)) - set(safe_cells(grid))


@mistake(
    "job_done",
    "Every cell is open or flagged, but are they the right way round? Check which "
    "cells are mines.",
)
def counts_the_cells(grid, opened, flags):
    return len(opened) + len(flags) == len(all_cells(grid))


@mistake(
    "job_done",
    "It never says True. If you compare a set with `safe_cells` or `all_cells`, turn "
    "that list into a set first: a list never equals a set.",
)
def compares_a_set_with_a_list(grid, opened, flags):
    return opened == safe_cells(grid) and opened | flags == all_cells(grid)


@mistake("swept_cells", "An open cell has no cover to take off: leave those out too.")
def sweeps_open_cells(grid, opened, flags):
    return set(all_cells(grid)) - flags


@mistake(
    "flags_run_out",
    "With no flags left, the player cannot pull one up: refuse only a cell that is "
    "covered and has no flag.",
)
def refuses_everything(self, cell):
    if len(self.flags) == self.mines:
        screen.say("No flags left.")
        return
    toggle_flag(self.flags, self.opened, cell)
    screen.beep(0.03, 0)
    self.describe(cell)
    self.settle()


@mistake(
    "flags_run_out",
    "The last flag finished the job, but nothing noticed: call `self.settle()` after "
    "the flag is planted.",
)
def never_settles(self, cell):
    if len(self.flags) == self.mines and cell not in self.flags | self.opened:
        screen.say("No flags left.")
        return
    toggle_flag(self.flags, self.opened, cell)
    screen.beep(0.03, 0)
    self.describe(cell)


@mistake(
    "final_countdown",
    "`self.seconds` is the time that has gone, so it still counts up: `time_left` "
    "turns it into a countdown.",
    sign=lambda play: play.state.seconds < 0,
)
def counts_down(self):
    if self.phase == "playing" and len(self.opened) > 0:
        self.seconds -= 1


@mistake(
    "final_countdown",
    "The clock reached 0:00 and the game went on: count the second first, and end "
    "the game when the time left is 0.",
    fails="test_final_countdown_ends_the_game_at_zero",
    sign=lambda play: (
        not play.error
        and "0:00" in play.text
        and words("BOOM! Press N to try again") not in play.text
    ),
)
def gives_a_second_more(self):
    if self.phase == "playing" and len(self.opened) > 0:
        self.seconds += 1
        if self.time_left() < 0:
            self.run_out()
        elif self.time_left() <= HURRY:
            screen.beep(0.05, 24)


@mistake(
    "big_sweep",
    "The cells are open, but the game has not ended: call `self.settle()` afterwards.",
)
def leaves_the_game_running(self):
    if len(self.opened) == 0:
        screen.say("Dig somewhere first.")
        return
    self.opened |= swept_cells(self.grid, self.opened, self.flags)
