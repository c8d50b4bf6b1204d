"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u01_screen.game import print_centred
from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import MINE, is_mine, safe_cells
from lessons.u07_boom.game import MESSAGE_ROW, hit_mine, play_tune
from lessons.u08_winning import mistakes
from lessons.u08_winning.game import STATUS_ROW, WINNING_TUNE, has_won, safe_left
from minefield import screen
from minefield.course.checks import right, wrong


@right("safe_left")
def by_set_difference(grid, opened):
    return len(set(safe_cells(grid)) - opened)


@right("safe_left")
def by_counting_down(grid, opened):
    left = len(safe_cells(grid))
    for row, col in opened:
        if grid[row][col] != MINE:
            left -= 1
    print(left)
    return left


@wrong(mistakes.subtracts_every_open_cell)
def takes_off_mines_and_digs(grid, opened):
    mines = sum(row.count(MINE) for row in grid)
    return len(grid) * len(grid[0]) - mines - len(opened)


@wrong(mistakes.counts_covered_mines)
def loops_over_every_cell(grid, opened):
    return len([cell for cell in all_cells(grid) if cell not in opened])


@right("has_won")
def by_comparing_sets(grid, opened):
    return opened == set(safe_cells(grid))


@right("has_won")
def by_looking_for_a_fault(grid, opened):
    for cell in all_cells(grid):
        if is_mine(grid, cell) == (cell in opened):
            return False
    return True


@wrong(mistakes.wants_every_cell)
def refuses_any_cover(grid, opened):
    for cell in all_cells(grid):
        if cell not in opened:
            return False
    return True


@wrong(mistakes.wants_every_cell)
def forgets_the_not(grid, opened):
    return safe_left(grid, opened) == 0 and hit_mine(grid, opened)


@wrong(mistakes.counts_open_cells)
def compares_covers_with_mines(grid, opened):
    covered = len(all_cells(grid)) - len(opened)
    return covered <= sum(row.count(MINE) for row in grid)


@wrong(mistakes.forgets_the_mines)
def skips_the_mine(grid, opened):
    to_go = len(safe_cells(grid))
    for cell in opened:
        if not is_mine(grid, cell):
            to_go = to_go - 1
    return to_go == 0


@right("percent_clear")
def by_a_hundred_for_each(grid, opened):
    points = 0
    for cell in safe_cells(grid):
        if cell in opened:
            points += 100
    return points // len(safe_cells(grid))


@right("percent_clear")
def by_cutting_off_the_fraction(grid, opened):
    safe = set(safe_cells(grid))
    return int(100 * len(safe & opened) / len(safe))


@right("status_line")
def by_joining_text(self):
    left = safe_left(self.grid, self.opened)
    screen.print_at(1, 2, "Safe " + str(left), "cyan")


@right("status_line")
def in_two_pieces(self):
    screen.print_at(STATUS_ROW, 2, "Safe")
    screen.print_at(STATUS_ROW, 7, safe_left(self.grid, self.opened), "yellow")


@right("crown_the_winner")
def with_elif(self, cell):
    self.describe(cell)
    screen.beep(0.03, 12)
    if hit_mine(self.grid, self.opened):
        self.lose()
    elif safe_left(self.grid, self.opened) == 0:
        self.win()


@right("crown_the_winner")
def good_news_first(self, cell):
    self.describe(cell)
    screen.beep(0.03, 12)
    if has_won(self.grid, self.opened):
        self.win()
    if hit_mine(self.grid, self.opened):
        self.lose()


@wrong(mistakes.wins_at_once)
def wins_by_surviving(self, cell):
    self.describe(cell)
    screen.beep(0.03, 12)
    if hit_mine(self.grid, self.opened):
        self.lose()
    else:
        self.win()


@right("happy_ending")
def words_first(self):
    screen.say("The field is clear. You win! Press N for a new game.")
    play_tune(WINNING_TUNE)
    self.phase = "won"


@right("happy_ending")
def by_beeping_here(self):
    self.phase = "won"
    for pitch in WINNING_TUNE:
        screen.beep(0.2, pitch)
    screen.say("The field is clear. You win! Press N for a new game.")


@right("good_news")
def as_one_choice(self):
    if self.phase == "won":
        print_centred(MESSAGE_ROW, "CLEAR! Press N to play again", "green")
    elif self.phase == "lost":
        print_centred(MESSAGE_ROW, "BOOM! Press N to try again", "red")


@right("good_news")
def from_a_table(self):
    messages = {
        "lost": ("BOOM! Press N to try again", "red"),
        "won": ("CLEAR! Press N to play again", "green"),
    }
    if self.phase in messages:
        words, ink = messages[self.phase]
        print_centred(MESSAGE_ROW, words, ink)


@right("short_cut")
def by_listing_the_covered_cells(self):
    covered = [cell for cell in safe_cells(self.grid) if cell not in self.opened]
    for cell in covered[:-1]:
        self.opened.add(cell)
    self.move_to(covered[-1])
    self.helped = True


@right("short_cut")
def by_choosing_the_last_one_first(self):
    self.helped = True
    for cell in safe_cells(self.grid):
        if cell not in self.opened:
            last = cell
    for cell in safe_cells(self.grid):
        if cell != last:
            self.opened.add(cell)
    self.move_to(last)
