"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u01_screen.game import banner, print_centred
from lessons.u04_mines.game import safe_cells
from lessons.u07_boom.game import play_tune
from lessons.u08_winning.game import WINNING_TUNE, safe_left
from lessons.u10_cascade.game import cascade
from lessons.u13_clock.game import clock_text
from lessons.u15_title.game import HELP, HELP_TOP, LEVELS, draw_menu, menu_lines
from lessons.u16_complete.game import par, rating
from minefield import screen
from minefield.course.checks import RETURNS_IN_LOOP, mistake, words


@mistake(
    "par",
    "Your code digs numbers that a later cascade would open without a dig: dig all "
    "the zeros first, and then count what is left.",
)
def digs_in_reading_order(grid):
    digs, opened = 0, set()
    for cell in safe_cells(grid):
        if cell not in opened:
            digs += 1
            opened |= cascade(grid, set(), cell)
    return digs


@mistake(
    "par",
    "Only the patches of zeros are counted: add a dig for each safe cell that is still "
    "covered after them.",
)
def forgets_the_leftovers(grid):
    digs, opened = 0, set()
    for row, col in safe_cells(grid):
        if grid[row][col] == 0 and (row, col) not in opened:
            digs += 1
            opened |= cascade(grid, set(), (row, col))
    return digs


@mistake(
    "par",
    "Every 0 was counted as a dig: skip a 0 that an earlier cascade has opened.",
)
def digs_every_zero(grid):
    digs, opened = 0, set()
    for row, col in safe_cells(grid):
        if grid[row][col] == 0:
            digs += 1
            opened |= cascade(grid, set(), (row, col))
    return digs + safe_left(grid, opened)


@mistake(
    "par",
    "That is one dig for every safe cell, as if nothing cascaded: keep each cascade, "
    "with `opened = opened | cascade(...)`, and count no dig for those cells.",
)
def never_cascades(grid):
    return len(safe_cells(grid))


@mistake(
    "par",
    "Each cascade is worked out and then thrown away: keep it, with "
    "`opened = opened | cascade(...)`.",
)
def drops_each_cascade(grid):
    digs, opened = 0, set()
    for row, col in safe_cells(grid):
        if grid[row][col] == 0 and (row, col) not in opened:
            digs += 1
            cascade(grid, set(), (row, col))
    return digs + safe_left(grid, opened)


@mistake("par", RETURNS_IN_LOOP)
def stops_after_one_patch(grid):
    for row, col in safe_cells(grid):
        if grid[row][col] == 0:
            return 1 + safe_left(grid, cascade(grid, set(), (row, col)))
    return len(safe_cells(grid))


@mistake(
    "rating",
    "A win at par came out as Sharp: ask about Perfect first, and let `digs` equal to "
    "`fewest` count.",
    fails="test_rating_is_perfect_at_par",
    sign=lambda call: call.value == words("Sharp"),
)
def asks_about_sharp_first(digs, fewest):
    if digs <= fewest + 3:
        return "Sharp"
    return "Perfect" if digs <= fewest else "Steady"


@mistake(
    "record_time",
    "On a first win the record is None, which cannot be compared with a number: ask "
    "`best is None` first.",
    sign=lambda play: (
        isinstance(play.error, TypeError)
        and "not supported between" in str(play.error)
        and "NoneType" in str(play.error)
    ),
)
def compares_with_none(self):
    name = LEVELS[self.level][0]
    best = screen.load(name)
    if self.seconds < best or best is None:
        screen.save(name, self.seconds)


@mistake(
    "record_time",
    "A faster win was not saved: the best time is the smallest, so save when "
    "`self.seconds` is less than the record.",
    fails="test_record_time_saves_a_faster_win",
    sign=lambda play: not play.error and play.memory == {words("Easy"): 76},
)
def keeps_the_slowest(self):
    name = LEVELS[self.level][0]
    best = screen.load(name)
    if best is None or self.seconds > best:
        screen.save(name, self.seconds)


@mistake(
    "record_time",
    "A record of 0 seconds was treated as no record: test with `is None`.",
    fails="test_record_time_keeps_a_record_of_zero",
)
def takes_zero_for_none(self):
    name = LEVELS[self.level][0]
    best = screen.load(name)
    if not best or self.seconds < best:
        screen.save(name, self.seconds)


@mistake(
    "record_time",
    "A slower win replaced the record: load the old "
    "time, and save only if there is "
    "none or this one is less.",
    fails="test_record_time_keeps_a_better_record",
    sign=lambda play: not play.error and play.memory == {words("Easy"): 75},
)
def always_saves(self):
    screen.save(LEVELS[self.level][0], self.seconds)
    screen.say(f"Best time: {clock_text(self.seconds)}")


@mistake(
    "give_a_verdict",
    "A time was saved for a win that was not earned: `keep_best_time` belongs in the "
    "same branch as the rating.",
    fails="test_give_a_verdict_keeps_no_time_for_help_or_luck",
)
def keeps_every_time(self):
    self.phase = "won"
    play_tune(WINNING_TUNE)
    screen.say("The field is clear. You win!")
    fewest = par(self.grid)
    self.verdict = f"{self.digs} digs, par {fewest}: {rating(self.digs, fewest)}"
    if self.helped or self.digs == 1:
        self.verdict = "No rating"
    self.keep_best_time()


@mistake(
    "show_the_record",
    "`clock_text` was given None: check that a record was found, under the level's "
    "name, before you show it.",
    sign=lambda play: "for //: 'NoneType'" in str(play.error),
)
def shows_a_missing_record(self):
    best = screen.load(LEVELS[self.level][0])
    print_centred(8, clock_text(best), "yellow")


@mistake(
    "show_the_record",
    "A record of 0 seconds was treated as no record: test with `is not None`.",
    fails="test_show_the_record_of_zero",
)
def hides_a_record_of_zero(self):
    print_centred(1, banner(), "yellow")
    draw_menu(menu_lines(LEVELS), self.level)
    for index, line in enumerate(HELP):
        print_centred(HELP_TOP + index, line, "cyan")
    screen.button("Up", "up")
    screen.button("Down", "down")
    screen.button("Start", "space")
    best = screen.load(LEVELS[self.level][0])
    if best:
        print_centred(8, clock_text(best), "yellow")
