"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.p3_defuser import mistakes
from lessons.p3_defuser.game import round_score, scan_outcome
from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import is_mine, safe_cells
from lessons.u09_flags.game import toggle_flag
from minefield import screen
from minefield.course.checks import right, wrong


@right("round_score")
def by_algebra(mines, count):
    return count * (mines // 10) + count * (count - 1) // 2


@right("round_score")
def by_a_rising_price(mines, count):
    score, worth = 0, mines // 10
    for _ in range(count):
        score += worth
        worth += 1
    return score


@wrong(mistakes.raises_the_price_first)
def adds_one_too_soon(mines, count):
    score, worth = 0, mines // 10
    for _ in range(count):
        worth += 1
        score += worth
    return score


@right("scan_outcome")
def by_loops(grid, flags, defused):
    if flags == defused:
        return "empty"
    for cell in flags:
        if not is_mine(grid, cell):
            return "wrong"
    for cell in all_cells(grid):
        if is_mine(grid, cell) and cell not in flags:
            return "good"
    return "last"


@right("scan_outcome")
def by_counting(grid, flags, defused):
    safe = set(safe_cells(grid))
    if flags & safe:
        return "wrong"
    if len(flags) == len(defused):
        return "empty"
    return "last" if len(flags) + len(safe) == len(all_cells(grid)) else "good"


@right("run_the_scan")
def by_one_branch_each(self):
    outcome = scan_outcome(self.grid, self.flags, self.defused)
    if not self.opened:
        outcome = "empty"
    if outcome == "empty":
        screen.say("Nothing to scan.")
    if outcome == "wrong":
        self.lose()
    if outcome == "good":
        self.bank()
    if outcome == "last":
        self.bank()
        self.win()


@right("run_the_scan")
def by_counting_the_defused(self):
    if not self.opened or self.flags == self.defused:
        screen.say("Not yet!")
    elif scan_outcome(self.grid, self.flags, self.defused) == "wrong":
        self.lose()
    else:
        self.bank()
        if len(self.defused) == self.mines:
            self.win()


@right("hands_off_the_defused")
def by_else(self, cell):
    if cell not in self.defused:
        toggle_flag(self.flags, self.opened, cell)
        screen.beep(0.03, 0)
        self.describe(cell)
    else:
        screen.say("Defused already!")


@right("hands_off_the_defused")
def by_putting_it_back(self, cell):
    toggle_flag(self.flags, self.opened, cell)
    self.flags |= self.defused
    screen.beep(0.03, 0)
    self.describe(cell)
    if cell in self.defused:
        screen.say("It is defused.")


@right("should_bank")
def by_averages(mines, held, later, percent):
    chance = percent / 100
    bank = round_score(mines, held) + chance * round_score(mines, later)
    return bank > chance * round_score(mines, held + later)


@right("should_bank")
def by_what_is_at_stake(mines, held, later, percent):
    return (100 - percent) * round_score(mines, held) > percent * held * later
