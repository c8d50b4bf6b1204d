"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u01_screen.game import print_centred
from lessons.u04_mines.game import is_mine
from lessons.u06_cover.game import symbol_for
from lessons.u07_boom.game import MESSAGE_ROW
from lessons.u08_winning.game import STATUS_ROW, safe_left
from lessons.u09_flags.game import mines_left
from lessons.u13_clock import mistakes
from lessons.u13_clock.game import clock_text, toggle_pause
from minefield import screen
from minefield.course.checks import right, wrong


@right("clock_text")
def by_adding_the_zero(seconds):
    minutes = seconds // 60
    spare = seconds - minutes * 60
    if spare < 10:
        return str(minutes) + ":0" + str(spare)
    return str(minutes) + ":" + str(spare)


@right("clock_text")
def by_divmod(seconds):
    minutes, seconds = divmod(seconds, 60)
    print(minutes, seconds)
    return f"{minutes}:{str(seconds).zfill(2)}"


@wrong(mistakes.never_pads)
def joins_two_strings(seconds):
    return str(int(seconds / 60)) + ":" + str(seconds % 60)


@right("toggle_pause")
def by_a_dictionary(phase):
    return {"playing": "paused", "paused": "playing"}.get(phase, phase)


@right("toggle_pause")
def with_elif(phase):
    if phase == "paused":
        phase = "playing"
    elif phase == "playing":
        phase = "paused"
    return phase


@wrong(mistakes.raises_the_dead)
def defaults_to_playing(phase):
    return {"playing": "paused"}.get(phase, "playing")


@right("count_the_ticks")
def by_leaving_early(self):
    if self.phase in ["paused", "won", "lost"] or self.opened == set():
        return
    self.seconds = self.seconds + 1


@right("count_the_ticks")
def by_nesting(self):
    if self.opened:
        if self.phase == "playing":
            self.seconds += 1


@wrong(mistakes.starts_at_once)
def joins_with_or(self):
    if self.phase == "playing" or len(self.opened) > 0:
        self.seconds += 1


@right("hide_while_paused")
def by_pretending_nothing_is_open(self, cell):
    if self.phase == "paused":
        return symbol_for(self.grid, set(), cell)
    if cell in self.flags:
        return "F"
    if self.phase == "lost" and is_mine(self.grid, cell):
        return "*"
    return symbol_for(self.grid, self.opened, cell)


@right("hide_while_paused")
def by_deciding_last(self, cell):
    symbol = symbol_for(self.grid, self.opened, cell)
    if self.phase == "lost" and is_mine(self.grid, cell):
        symbol = "*"
    if cell in self.flags:
        symbol = "F"
    return "#" if self.phase == "paused" else symbol


@right("clock_on_show")
def in_colour(self):
    time = clock_text(self.seconds)
    screen.print_at(STATUS_ROW, 24, time, "yellow")
    screen.print_at(STATUS_ROW, 2, f"Safe {safe_left(self.grid, self.opened)}")
    screen.print_at(STATUS_ROW, 12, f"Mines {mines_left(self.mines, self.flags)}")


@right("clock_on_show")
def as_one_line(self):
    safe = safe_left(self.grid, self.opened)
    mines = mines_left(self.mines, self.flags)
    line = f"Safe {safe:<5}Mines {mines:<6}{clock_text(self.seconds)}"
    screen.print_at(STATUS_ROW, 2, line)


@right("time_out_key")
def in_the_chain(self, key):
    if key == "n":
        self.new_game()
    elif key == "t":
        self.phase = toggle_pause(self.phase)
        screen.say("Now " + self.phase + " at " + clock_text(self.seconds))
    elif self.phase == "playing":
        self.on_play_key(key)


@right("time_out_key")
def with_a_branch_each_way(self, key):
    if key == "t" and self.phase == "playing":
        self.phase = "paused"
        screen.say(f"Stopped at {clock_text(self.seconds)}.")
    elif key == "t" and self.phase == "paused":
        self.phase = "playing"
        screen.say(f"Off we go, from {clock_text(self.seconds)}.")
    if key == "n":
        self.new_game()
    elif self.phase == "playing":
        self.on_play_key(key)


@right("time_out_sign")
def at_the_left_edge(self):
    if self.phase == "paused":
        screen.print_at(MESSAGE_ROW, 0, "Tea break (t)")
    if self.phase == "lost":
        print_centred(MESSAGE_ROW, "BOOM! Press N to try again", "red")
    if self.phase == "won":
        print_centred(MESSAGE_ROW, "CLEAR! Press N to play again", "green")


@right("time_out_sign")
def from_a_dictionary(self):
    messages = {"lost": "BOOM!", "won": "CLEAR!", "paused": "Zzz. T wakes me"}
    print_centred(MESSAGE_ROW, messages.get(self.phase, ""), "white")
