"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import MINE, is_mine, safe_cells
from lessons.u06_cover.game import symbol_for
from lessons.u07_boom import mistakes
from lessons.u07_boom.game import LOSING_TUNE, hit_mine, play_tune
from minefield import screen
from minefield.course.checks import right, wrong


@right("hit_mine")
def by_any(grid, opened):
    return any(grid[row][col] == MINE for row, col in opened)


@right("hit_mine")
def by_counting(grid, opened):
    hits = 0
    for cell in all_cells(grid):
        if cell in opened and is_mine(grid, cell):
            print("hit at", cell)
            hits += 1
    return hits > 0


@right("hit_mine")
def by_comparing_sets(grid, opened):
    return not opened <= set(safe_cells(grid))


@wrong(mistakes.gives_up_after_one)
def returns_the_first_verdict(grid, opened):
    for cell in sorted(opened):
        return is_mine(grid, cell)
    return False


@wrong(mistakes.searches_the_whole_field)
def reads_every_row(grid, opened):
    for row in grid:
        if MINE in row:
            return True
    return False


@right("play_tune")
def by_index(pitches):
    for place in range(len(pitches)):
        screen.beep(0.2, pitches[place])


@right("play_tune")
def by_using_up_a_copy(tune):
    left = list(tune)
    while left:
        print(left)
        screen.beep(1 / 5, left.pop(0))


@right("live_mines")
def by_asking_about_this_cell(self, cell):
    self.describe(cell)
    screen.beep(0.03, 12)
    if is_mine(self.grid, cell):
        self.lose()


@right("live_mines")
def by_leaving_early(self, cell):
    screen.beep(0.03, 12)
    if not hit_mine(self.grid, self.opened):
        self.describe(cell)
        return
    self.lose()


@right("hands_off")
def by_two_ifs(self, key):
    if key == "n":
        self.new_game()
    if self.phase == "playing":
        self.on_play_key(key)


@right("hands_off")
def by_turning_keys_away(self, key):
    if key == "n":
        self.new_game()
    if self.phase == "lost":
        return
    self.on_play_key(key)


@wrong(mistakes.locks_out_every_key)
def leaves_too_early(self, key):
    if self.phase == "lost":
        return
    if key == "n":
        self.new_game()
    self.on_play_key(key)


@right("sad_ending")
def words_first(self):
    screen.say("Boom! That was a mine. Press N for a new game.")
    play_tune(LOSING_TUNE)
    self.phase = "lost"


@right("sad_ending")
def by_beeping_here(self):
    self.phase = "lost"
    for pitch in LOSING_TUNE:
        screen.beep(0.2, pitch)
    news = "Boom! That was a mine."
    screen.say(f"{news} Press N for a new game.")


@right("show_the_mines")
def by_nesting(self, cell):
    if self.phase == "lost":
        if is_mine(self.grid, cell):
            return "*"
    return symbol_for(self.grid, self.opened, cell)


@right("show_the_mines")
def by_changing_the_symbol(self, cell):
    row, col = cell
    symbol = symbol_for(self.grid, self.opened, cell)
    if self.grid[row][col] == MINE and self.phase == "lost":
        symbol = "*"
    return symbol


@right("mouse_off")
def by_one_guard(self, cell, button):
    if self.phase == "playing":
        self.move_to(cell)
        if button == "left":
            self.on_key("space")


@right("mouse_off")
def by_one_branch_for_each_button(self, cell, button):
    is_playing = self.phase == "playing"
    if is_playing and button == "left":
        self.move_to(cell)
        self.on_key("space")
    elif is_playing:
        self.move_to(cell)
