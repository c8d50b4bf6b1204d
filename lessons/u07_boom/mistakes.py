"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import is_mine
from lessons.u06_cover.game import symbol_for
from lessons.u06_cover.mistakes import NEEDS_SELF, forgot_self
from lessons.u07_boom.game import hit_mine
from minefield import screen
from minefield.course.checks import RETURNS_IN_LOOP, mistake


@mistake("hit_mine", RETURNS_IN_LOOP)
def gives_up_after_one(grid, opened):
    for cell in opened:
        if is_mine(grid, cell):
            return True
        else:
            return False


@mistake(
    "hit_mine",
    "You say True even when every mine is still covered: go through the cells in "
    "`opened` only, and ask `is_mine(grid, cell)` about each.",
)
def searches_the_whole_field(grid, opened):
    return any(is_mine(grid, cell) for cell in all_cells(grid))


@mistake(
    "hit_mine",
    'You never find a mine: ask `is_mine(grid, cell)`, since the grid holds no "*", '
    "and return True when it says yes.",
)
def looks_for_a_star(grid, opened):
    return any(grid[row][col] == "*" for row, col in opened)


@mistake(
    "play_tune",
    "You played 0, 1, 2, which are the places in the list: "
    "play the pitches that are stored there.",
)
def plays_the_indexes(pitches):
    for pitch in range(len(pitches)):
        screen.beep(0.2, pitch)


@mistake(
    "play_tune",
    "`screen.beep` was given the whole list: it plays one pitch at a time, "
    "so give it your loop's variable.",
    sign=lambda call: str(call.before["pitches"]) in str(call.error),
)
def beeps_the_whole_list(pitches):
    screen.beep(0.2, pitches)


@mistake("live_mines", NEEDS_SELF, sign=forgot_self)
def passes_bare_layers(self, cell):
    if hit_mine(grid, opened):  # noqa: F821
        self.lose()


@mistake(
    "live_mines",
    "`hit_mine` is a plain function, not a method: call it with no `self.` in front.",
    sign=lambda play: (
        isinstance(play.error, AttributeError) and play.error.name == "hit_mine"
    ),
)
def takes_it_for_a_method(self, cell):
    if self.hit_mine(self.grid, self.opened):
        self.lose()


@mistake(
    "live_mines",
    "The phase changed, but the losing tune did not play: call `self.lose()`, "
    "which does both.",
    fails="test_live_mines_play_the_tune_after_the_blip",
    sign=lambda play: not play.error and len(play.notes) < 2,
)
def sets_the_phase_itself(self, cell):
    self.describe(cell)
    screen.beep(0.03, 12)
    if hit_mine(self.grid, self.opened):
        self.phase = "lost"


@mistake(
    "live_mines",
    "A mine was dug, but `lose` never ran: under `if hit_mine(self.grid, "
    "self.opened):`, write `self.lose()`, and do not forget its empty brackets.",
    fails="test_live_mines_end_the_game",
)
def names_lose_without_calling(self, cell):
    self.describe(cell)
    screen.beep(0.03, 12)
    if hit_mine(self.grid, self.opened):
        self.lose  # noqa: B018


@mistake("hands_off", NEEDS_SELF, sign=forgot_self)
def asks_a_bare_phase(self, key):
    if phase == "playing":  # noqa: F821
        self.on_play_key(key)


@mistake(
    "hands_off",
    "After a loss there is no way back: N must start a new game whatever the phase, "
    "so keep it outside your guard.",
    fails="test_hands_off_leaves_a_way_out",
)
def locks_out_every_key(self, key):
    if self.phase == "playing":
        if key == "n":
            self.new_game()
        self.on_play_key(key)


@mistake(
    "hands_off",
    "One press moved the cursor twice: `self.on_play_key(key)` should appear once, "
    "under your guard.",
    fails="test_hands_off_lets_keys_through_during_play",
    sign=lambda play: play.state.cursor == (0, 2),
)
def keeps_the_old_line(self, key):
    if key == "n":
        self.new_game()
    if self.phase == "playing":
        self.on_play_key(key)
    self.on_play_key(key)


@mistake(
    "show_the_mines",
    "Safe cells turned into stars too: ask whether this cell is a mine.",
    fails="test_show_the_mines_and_nothing_else",
    sign=lambda play: not play.error and play.symbol((1, 1)) == "*",
)
def shows_stars_everywhere(self, cell):
    if self.phase == "lost":
        return "*"
    return symbol_for(self.grid, self.opened, cell)
