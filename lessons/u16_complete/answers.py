"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u01_screen.game import banner, print_centred
from lessons.u04_mines.game import safe_cells
from lessons.u07_boom.game import play_tune
from lessons.u08_winning.game import WINNING_TUNE, safe_left
from lessons.u10_cascade.game import cascade
from lessons.u13_clock.game import clock_text
from lessons.u15_title.game import HELP, HELP_TOP, LEVELS, draw_menu, menu_lines
from lessons.u16_complete import mistakes
from lessons.u16_complete.game import par, rating
from minefield import screen
from minefield.course.checks import right, wrong


@right("par")
def by_digging_the_smallest_first(grid):
    digs = 0
    covered = set(safe_cells(grid))
    while covered:
        cell = min(covered, key=lambda cell: grid[cell[0]][cell[1]])
        print("digging", cell)
        covered -= cascade(grid, set(), cell)
        digs += 1
    return digs


@right("par")
def by_listing_the_patches(grid):
    patches = {
        frozenset(cascade(grid, set(), (r, c)))
        for r, c in safe_cells(grid)
        if grid[r][c] == 0
    }
    return len(patches) + safe_left(grid, set().union(*patches))


@wrong(mistakes.digs_in_reading_order)
def takes_the_first_cover(grid):
    digs = 0
    covered = set(safe_cells(grid))
    while covered:
        covered -= cascade(grid, set(), min(covered))
        digs += 1
    return digs


@right("rating")
def by_digs_over(digs, fewest):
    over = digs - fewest
    if over > 3:
        word = "Steady"
    elif over > 0:
        word = "Sharp"
    else:
        word = "Perfect"
    return word


@right("rating")
def by_looking_it_up(digs, fewest):
    words = {0: "Perfect", 1: "Sharp", 2: "Sharp", 3: "Sharp"}
    return words.get(digs - fewest, "Steady")


@right("record_time")
def by_leaving_early(self):
    name, _ = LEVELS[self.level]
    if screen.load(name) is not None and screen.load(name) <= self.seconds:
        return
    screen.save(name, self.seconds)
    screen.say("New record! " + clock_text(self.seconds))


@right("record_time")
def by_inventing_a_slow_record(self):
    best = screen.load(LEVELS[self.level][0])
    if best is None:
        best = self.seconds + 1
    if best > self.seconds:
        screen.say(f"{clock_text(self.seconds)} is the time to beat.")
    screen.save(LEVELS[self.level][0], min(best, self.seconds))


@wrong(mistakes.compares_with_none)
def takes_the_min_with_none(self):
    name = LEVELS[self.level][0]
    screen.save(name, min(self.seconds, screen.load(name)))


@right("stuck_rating")
def by_mending_the_thresholds(grid, digs):
    if digs <= par(grid):
        return "Perfect"
    if digs <= par(grid) + 3:
        return "Sharp"
    return "Steady"


@right("give_a_verdict")
def with_the_earned_win_first(self):
    self.phase = "won"
    play_tune(WINNING_TUNE)
    screen.say("The field is clear. You win!")
    if self.digs > 1 and not self.helped:
        word = rating(self.digs, par(self.grid))
        self.verdict = f"{word}! {self.digs} for par {par(self.grid)}"
        screen.say_more(self.verdict)
        self.keep_best_time()
    else:
        self.verdict = "Helped" if self.helped else "Fluke"
        screen.say_more(self.verdict)


@right("give_a_verdict")
def in_one_sentence(self):
    self.phase = "won"
    play_tune(WINNING_TUNE)
    fewest = par(self.grid)
    self.verdict = f"{self.digs}/{fewest} {rating(self.digs, fewest)}"
    if self.digs == 1:
        self.verdict = "Lucky!"
    if self.helped:
        self.verdict = "With a little help"
    screen.say(f"You win! {self.verdict}")
    if self.digs != 1 and not self.helped:
        self.keep_best_time()


@right("show_the_record")
def with_words_for_no_record(self):
    print_centred(1, banner(), "yellow")
    draw_menu(menu_lines(LEVELS), self.level)
    for index, line in enumerate(HELP):
        print_centred(HELP_TOP + index, line, "cyan")
    screen.button("Up", "up")
    screen.button("Down", "down")
    screen.button("Start", "space")
    name, _ = LEVELS[self.level]
    if screen.load(name) is None:
        print_centred(8, "No record yet", "white")
    else:
        print_centred(8, clock_text(screen.load(name)), "green")


@right("show_the_record")
def with_the_record_first(self):
    best = screen.load(LEVELS[self.level][0])
    if best is not None:
        screen.print_at(8, 2, "Beat " + clock_text(best))
    print_centred(1, banner(), "yellow")
    draw_menu(menu_lines(LEVELS), self.level)
    for index, line in enumerate(HELP):
        print_centred(HELP_TOP + index, line, "cyan")
    screen.button("Up", "up")
    screen.button("Down", "down")
    screen.button("Start", "space")
