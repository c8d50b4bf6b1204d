"""Typical wrong answers, each with the advice that it must draw."""

import re

from lessons.u01_screen.game import print_centred
from lessons.u06_cover.game import symbol_for
from lessons.u07_boom.game import MESSAGE_ROW
from lessons.u08_winning.game import STATUS_ROW, safe_left
from lessons.u09_flags.game import mines_left
from minefield import screen
from minefield.course.checks import mistake


@mistake(
    "clock_text",
    "Seconds below 10 have lost their zero: `:02` makes a number two digits wide.",
)
def never_pads(seconds):
    return f"{seconds // 60}:{seconds % 60}"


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
    "The seconds have three digits: they need a zero only when they are below 10, "
    "which is what `:02` does.",
    sign=lambda call: call.value == call.expected.replace(":", ":0"),
)
def always_adds_a_zero(seconds):
    return f"{seconds // 60}:0{seconds % 60}"


@mistake(
    "toggle_pause",
    "The pause key starts a finished game again: only `paused` leads to `playing`, "
    "and other phases stay as they are.",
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
    "count_the_ticks",
    "The clock runs before the first dig: count only when at least one cell is open.",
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
    "The `:02` came out as text: it goes inside the curly brackets, straight after "
    "the value.",
    sign=lambda call: call.value.count(":") == 2 and call.value.endswith(":02"),
)
def leaves_the_spec_outside(seconds):
    return f"{seconds // 60}:{seconds % 60}:02"


@mistake(
    "clock_on_show",
    "That is only the number of seconds: turn it into a time with `clock_text`.",
    sign=lambda play: play.text.split("\n")[STATUS_ROW].split()[-1] == "75",
)
def shows_the_bare_count(self):
    screen.print_at(STATUS_ROW, 2, f"Safe {safe_left(self.grid, self.opened)}")
    screen.print_at(STATUS_ROW, 12, f"Mines {mines_left(self.mines, self.flags)}")
    screen.print_at(STATUS_ROW, 24, self.seconds)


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
