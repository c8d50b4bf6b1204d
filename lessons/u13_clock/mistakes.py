"""Typical wrong answers, each with the advice that it must draw."""

import re

from lessons.u01_screen.game import print_centred
from lessons.u04_mines.game import is_mine
from lessons.u06_cover.game import symbol_for
from lessons.u07_boom.game import MESSAGE_ROW
from lessons.u08_winning.game import STATUS_ROW, safe_left
from lessons.u09_flags.game import mines_left
from lessons.u13_clock.game import clock_text, toggle_pause
from minefield import screen
from minefield.course.checks import NO_RETURN, PRINTS, mistake


@mistake(
    "clock_text",
    "Seconds below 10 have lost their zero: the format spec `:02` makes a number "
    "two digits wide.",
)
def never_pads(seconds):
    return f"{seconds // 60}:{seconds % 60}"


@mistake(
    "clock_text",
    "The seconds are filled out with a space: `:2` uses spaces, and `:02` uses zeros.",
)
def pads_with_a_space(seconds):
    return f"{seconds // 60}:{seconds % 60:2}"


@mistake(
    "clock_text",
    "The minutes have a zero in front: only the seconds need a format spec.",
    sign=lambda call: call.value == "0" + call.expected,
)
def pads_the_minutes(seconds):
    return f"{seconds // 60:02}:{seconds % 60:02}"


@mistake(
    "clock_text",
    "There is a decimal point in your time: `/` keeps the fraction, "
    "so use `//` for whole minutes.",
    sign=lambda call: call.value.startswith(f"{call.before['seconds'] / 60}:"),
)
def keeps_the_fraction(seconds):
    return f"{seconds / 60}:{seconds % 60:02}"


@mistake(
    "clock_text",
    "After the colon you show all the seconds, even those already counted as "
    "minutes: `% 60` gives the ones left over.",
)
def shows_every_second(seconds):
    return f"{seconds // 60}:{seconds:02}"


@mistake(
    "clock_text",
    "The two numbers have changed places: `//` gives the minutes, "
    "and `%` the seconds left over.",
)
def swaps_the_signs(seconds):
    return f"{seconds % 60}:{seconds // 60:02}"


@mistake(
    "clock_text",
    "The curly brackets came out as typed: put an f before the opening quote.",
    sign=lambda call: isinstance(call.value, str) and "{" in call.value,
)
def forgets_the_f(seconds):
    return "{seconds // 60}:{seconds % 60:02}"


@mistake(
    "clock_text",
    "The minute turns over one second late: exactly 60 seconds is already 1:00.",
    sign=lambda call: call.value == "0:60",
)
def turns_over_late(seconds):
    minutes = max(seconds - 1, 0) // 60
    return f"{minutes}:{seconds - minutes * 60:02}"


@mistake(
    "clock_text",
    "The seconds have three digits: they need a zero only when they are below 10, "
    "which is what the format spec `:02` does.",
    sign=lambda call: call.value == call.expected.replace(":", ":0"),
)
def always_adds_a_zero(seconds):
    return f"{seconds // 60}:0{seconds % 60}"


@mistake("clock_text", PRINTS)
def prints_the_time(seconds):
    print(f"{seconds // 60}:{seconds % 60:02}")


@mistake(
    "toggle_pause",
    "The pause key brings a finished game back to life: only `paused` leads to "
    "`playing`, and other phases stay as they are.",
    fails="test_toggle_pause_leaves_a_finished_game_alone",
    sign=lambda call: call.value == "playing",
)
def raises_the_dead(phase):
    if phase == "playing":
        return "paused"
    return "playing"


@mistake(
    "toggle_pause",
    "A finished game can be paused, and a second press would restart it: only "
    "`playing` leads to `paused`.",
    fails="test_toggle_pause_leaves_a_finished_game_alone",
    sign=lambda call: call.value == "paused",
)
def pauses_anything(phase):
    if phase == "paused":
        return "playing"
    return "paused"


@mistake(
    "toggle_pause",
    "The game is paused and then set playing again, as your second test sees what "
    "the first one did: use `elif`, or return at once.",
)
def undoes_itself(phase):
    if phase == "playing":
        phase = "paused"
    if phase == "paused":
        phase = "playing"
    return phase


@mistake("toggle_pause", NO_RETURN)
def forgets_other_phases(phase):
    if phase == "playing":
        return "paused"
    if phase == "paused":
        return "playing"


@mistake(
    "count_the_ticks",
    "The clock runs before the first dig: count only when `self.opened` has "
    "something in it.",
    fails="test_count_the_ticks_waits_for_the_first_dig",
)
def starts_at_once(self):
    if self.phase == "playing":
        self.seconds += 1


@mistake(
    "count_the_ticks",
    'The clock runs during a pause: count only when the phase is "playing".',
    fails="test_count_the_ticks_stops_in_a_pause",
    sign=lambda play: not play.error and play.state.seconds > 3,
)
def ignores_the_phase(self):
    if len(self.opened) > 0:
        self.seconds += 1


@mistake(
    "count_the_ticks",
    "A pause has wiped the time: when the clock is stopped, do nothing at all.",
    fails="test_count_the_ticks_stops_in_a_pause",
    sign=lambda play: not play.error and play.state.seconds == 0,
)
def starts_again(self):
    if self.phase == "playing" and len(self.opened) > 0:
        self.seconds += 1
    else:
        self.seconds = 0


@mistake(
    "count_the_ticks",
    'The clock runs on after the game is over: ask for "playing", as a pause is '
    "not the only way to stop.",
    fails="test_count_the_ticks_stops_at_the_end",
    sign=lambda play: not play.error and play.state.seconds > 2,
)
def runs_past_the_end(self):
    if self.phase != "paused" and len(self.opened) > 0:
        self.seconds += 1


@mistake(
    "hide_while_paused",
    "The flags still show in a pause: test for the pause first, "
    "before the line that returns F.",
    fails="test_hide_while_paused_covers_the_flags",
)
def lets_flags_through(self, cell):
    if cell in self.flags:
        return "F"
    if self.phase == "paused":
        return "#"
    if self.phase == "lost" and is_mine(self.grid, cell):
        return "*"
    return symbol_for(self.grid, self.opened, cell)


@mistake(
    "hide_while_paused",
    'The field is hidden when the game ends too: hide it only in the phase "paused".',
    fails="test_hide_while_paused_shows_a_finished_game",
    sign=lambda play: not play.error and play.symbol((1, 1)) == "#",
)
def hides_the_ending(self, cell):
    if self.phase != "playing":
        return "#"
    if cell in self.flags:
        return "F"
    return symbol_for(self.grid, self.opened, cell)


@mistake(
    "clock_text",
    "The `:02` came out as text: a format spec goes inside the curly brackets, "
    "straight after the value.",
    sign=lambda call: call.value.count(":") == 2 and call.value.endswith(":02"),
)
def leaves_the_spec_outside(seconds):
    return f"{seconds // 60}:{seconds % 60}:02"


@mistake(
    "clock_text",
    "There is a space after the colon: a space counts inside an f-string, even in a "
    "format spec, so write `:02` with no gap.",
    sign=lambda call: call.value == call.expected.replace(":", ": "),
)
def spaces_out_the_spec(seconds):
    return f"{seconds // 60}:{seconds % 60: 02}"


@mistake(
    "count_the_ticks",
    "`self.opened` is a set, which cannot be compared with a number: "
    "its size is `len(self.opened)`.",
    sign=lambda play: "instances of 'set' and 'int'" in str(play.error),
)
def compares_the_set_with_zero(self):
    if self.phase == "playing" and self.opened > 0:
        self.seconds += 1


@mistake(
    "clock_on_show",
    "That is only the count of seconds: turn it into a time with `clock_text`.",
    sign=lambda play: play.text.split("\n")[STATUS_ROW].split()[-1] == "75",
)
def shows_the_bare_count(self):
    screen.print_at(STATUS_ROW, 2, f"Safe {safe_left(self.grid, self.opened)}")
    screen.print_at(STATUS_ROW, 12, f"Mines {mines_left(self.mines, self.flags)}")
    screen.print_at(STATUS_ROW, 24, self.seconds)


@mistake(
    "clock_on_show",
    "The count belongs to the game, so inside a method it is `self.seconds`.",
    sign=lambda play: "name 'seconds' is not defined" in str(play.error),
)
def forgets_whose_seconds(self):
    screen.print_at(STATUS_ROW, 2, f"Safe {safe_left(self.grid, self.opened)}")
    screen.print_at(STATUS_ROW, 12, f"Mines {mines_left(self.mines, self.flags)}")
    screen.print_at(STATUS_ROW, 24, clock_text(seconds))  # noqa: F821


@mistake(
    "time_out_key",
    'T left the phase as it was: check that you ask for a small "t", and that you '
    "store what `toggle_pause` returns in `self.phase`.",
    fails="test_time_out_key_pauses",
    sign=lambda play: not play.error and play.state.phase == "playing",
)
def drops_the_new_phase(self, key):
    if key == "t":
        toggle_pause(self.phase)
        screen.say(f"{clock_text(self.seconds)}, {self.phase}.")
    if key == "n":
        self.new_game()
    elif self.phase == "playing":
        self.on_play_key(key)


@mistake(
    "time_out_key",
    "T starts a pause but cannot end one: it must be answered even when the phase is "
    'not "playing".',
    fails="test_time_out_key_carries_on",
)
def pauses_for_ever(self, key):
    if key == "n":
        self.new_game()
    elif self.phase == "playing":
        self.on_play_key(key)
        if key == "t":
            self.phase = toggle_pause(self.phase)
            screen.say(f"{clock_text(self.seconds)}, {self.phase}.")


@mistake(
    "time_out_sign",
    'The message shows during play too: print it only when the phase is "paused".',
    fails="test_time_out_sign_goes_when_play_goes_on",
)
def takes_else_for_paused(self):
    if self.phase == "lost":
        print_centred(MESSAGE_ROW, "BOOM! Press N to try again", "red")
    if self.phase == "won":
        print_centred(MESSAGE_ROW, "CLEAR! Press N to play again", "green")
    else:
        print_centred(MESSAGE_ROW, "Press T to go on", "cyan")


@mistake(
    "time_out_sign",
    "The pause message covers the end of a game: a pause is not the only phase in "
    "which play has stopped.",
    fails="test_time_out_sign_leaves_the_endings_alone",
    sign=lambda play: re.search(r"\b[Tt]\b", play.text.split("\n")[MESSAGE_ROW]),
)
def takes_stopped_for_paused(self):
    if self.phase == "lost":
        print_centred(MESSAGE_ROW, "BOOM! Press N to try again", "red")
    if self.phase == "won":
        print_centred(MESSAGE_ROW, "CLEAR! Press N to play again", "green")
    if self.phase != "playing":
        print_centred(MESSAGE_ROW, "Press T to go on", "cyan")
