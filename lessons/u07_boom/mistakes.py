"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import is_mine
from lessons.u06_cover.game import symbol_for
from lessons.u06_cover.mistakes import NEEDS_SELF, forgot_self
from lessons.u07_boom.game import LOSING_TUNE, hit_mine, play_tune
from minefield import screen
from minefield.course.checks import NO_RETURN, RETURNS_IN_LOOP, mistake


def pitches_heard(call):
    return [note.pitch for note in call.machine.notes]


@mistake("hit_mine", RETURNS_IN_LOOP)
def gives_up_after_one(grid, opened):
    for cell in opened:
        if is_mine(grid, cell):
            return True
        else:
            return False


@mistake(
    "hit_mine",
    "With quotes around them, True and False are only text: take the quotes off.",
)
def answers_in_text(grid, opened):
    return str(any(is_mine(grid, cell) for cell in opened))


@mistake("hit_mine", NO_RETURN)
def never_says_no(grid, opened):
    for cell in opened:
        if is_mine(grid, cell):
            return True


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
    "hit_mine",
    "A mine was missed among the safe cells, which must not cancel it out: "
    "return True as soon as you find one, and False only after the loop.",
    fails="test_hit_mine_looks_at_every_open_cell",
)
def remembers_only_the_last(grid, opened):
    found = False
    for cell in opened:
        found = is_mine(grid, cell)
    return found


@mistake(
    "play_tune",
    "The two numbers are the wrong way round: `screen.beep` takes the length first, "
    "and the pitch second.",
    sign=lambda call: 0.2 in pitches_heard(call),
)
def swaps_length_and_pitch(pitches):
    for pitch in pitches:
        screen.beep(pitch, 0.2)


@mistake(
    "play_tune",
    "That is the losing tune, whatever was asked for: play the list in `pitches`.",
)
def always_loses(pitches):
    for pitch in LOSING_TUNE:
        screen.beep(0.2, pitch)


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


@mistake(
    "play_tune",
    "The pitches are right, but each note should last 0.2 seconds.",
    sign=lambda call: (
        pitches_heard(call) == call.before["pitches"]
        and any(note.seconds != 0.2 for note in call.machine.notes)
    ),
)
def drags(pitches):
    for pitch in pitches:
        screen.beep(2, pitch)


@mistake(
    "play_tune",
    "`beep` lives inside the `screen` module, so its full name is `screen.beep`.",
    sign=lambda call: isinstance(call.error, NameError) and call.error.name == "beep",
)
def leaves_out_the_module(pitches):
    for pitch in pitches:
        beep(0.2, pitch)  # noqa: F821


@mistake("play_tune", RETURNS_IN_LOOP)
def returns_the_first_beep(pitches):
    for pitch in pitches:
        return screen.beep(0.2, pitch)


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
    "A safe dig lost the game: `self.lose()` belongs under "
    "`if hit_mine(self.grid, self.opened):`, brackets and all.",
    fails="test_live_mines_spare_a_safe_dig",
)
def never_calls_hit_mine(self, cell):
    self.describe(cell)
    screen.beep(0.03, 12)
    if hit_mine:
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
    "self.opened):`, write `self.lose()`, and do not leave off its empty brackets.",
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
    "hands_off",
    "No key gets through, even during play: pass it on when `self.phase` is "
    '"playing", in small letters, and keep that test outside the `if` for N.',
    fails="test_hands_off_lets_keys_through_during_play",
    sign=lambda play: not play.error and play.state.cursor == (0, 0),
)
def guards_inside_the_n(self, key):
    if key == "n":
        self.new_game()
        if self.phase == "playing":
            self.on_play_key(key)


@mistake(
    "sad_ending",
    "The game's phase did not change: store the new one in `self.phase`, with one `=`. "
    "Without `self.`, it is forgotten when the method ends.",
    sign=lambda play: not play.error and play.state.phase == "playing",
)
def sets_a_bare_phase(self):
    phase = "lost"  # noqa: F841
    play_tune(LOSING_TUNE)
    screen.say("Boom!")


@mistake(
    "sad_ending",
    "`print` does not reach the player: use `screen.say`.",
    fails="test_sad_ending_is_put_into_words",
    sign=lambda play: play.printed,
)
def prints_the_news(self):
    self.phase = "lost"
    play_tune(LOSING_TUNE)
    print("Boom!")


@mistake(
    "show_the_mines",
    "The secret is out while the game is still being played: show a star only when "
    "the game is lost `and` the cell is a mine.",
    fails="test_show_the_mines_never_during_play",
    sign=lambda play: not play.error and play.symbol((1, 2)) == "*",
)
def shows_them_all_along(self, cell):
    if self.phase == "lost" or is_mine(self.grid, cell):
        return "*"
    return symbol_for(self.grid, self.opened, cell)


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


@mistake(
    "mouse_off",
    "The dig came before the move, so it dug where the cursor used to be.",
    fails="test_mouse_off_still_digs_during_play",
    sign=lambda play: play.state.opened == {(2, 0)} and play.state.cursor == (0, 1),
)
def digs_before_moving(self, cell, button):
    if button == "left":
        self.on_key("space")
    if self.phase == "playing":
        self.move_to(cell)


@mistake(
    "mouse_off",
    "`dig` does not ask about the phase, so a click still digs after the boom: "
    "go through `on_key`, which does.",
    fails="test_mouse_off_a_lost_field",
    sign=lambda play: len(play.state.opened) > 1,
)
def goes_round_the_guard(self, cell, button):
    if self.phase == "playing":
        self.move_to(cell)
    if button == "left":
        self.dig(cell)
