"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u01_screen.game import banner, centre, print_centred
from lessons.u03_cursor.game import STEPS, cell_at, on_grid
from lessons.u13_clock.game import clock_text, toggle_pause
from lessons.u15_title import mistakes
from lessons.u15_title.game import (
    HELP,
    HELP_TOP,
    LEVELS,
    MENU_TOP,
    draw_menu,
    menu_lines,
)
from minefield import screen
from minefield.course.checks import right, wrong


@right("menu_lines")
def by_enumerating_from_one(levels):
    return [f"{n} {name}: {mines} mines" for n, (name, mines) in enumerate(levels, 1)]


@right("menu_lines")
def by_joining_strings(levels):
    lines = []
    for name, mines in levels:
        lines.append(str(len(lines) + 1) + " " + name + ": " + str(mines) + " mines")
        print(lines)
    return lines


@wrong(mistakes.counts_from_zero)
def numbers_by_range(levels):
    lines = []
    for i in range(len(levels)):
        lines.append(f"{i} {levels[i][0]}: {levels[i][1]} mines")
    return lines


@right("draw_menu")
def by_marking_afterwards(lines, chosen):
    for index in range(len(lines)):
        print_centred(MENU_TOP + index, lines[index], "white")
    print_centred(MENU_TOP + chosen, "[" + lines[chosen] + "]", "green")


@right("draw_menu")
def by_counting_rows(lines, chosen):
    row = MENU_TOP
    for line in lines:
        ink = "white"
        if row - MENU_TOP == chosen:
            line, ink = f"[{line}]", "green"
        screen.print_at(row, centre(line), line, ink)
        row += 1


@wrong(mistakes.marks_the_line_above)
def counts_lines_from_one(lines, chosen):
    for number, line in enumerate(lines, 1):
        text, ink = (f"[{line}]", "green") if number == chosen else (line, "white")
        print_centred(MENU_TOP + number - 1, text, ink)


@right("title_takes_the_keys")
def as_one_chain(self, key):
    if self.phase == "title":
        self.on_title_key(key)
    elif key == "m":
        self.show_title()
    elif key == "t":
        self.phase = toggle_pause(self.phase)
        screen.say(f"{clock_text(self.seconds)}, {self.phase}.")
    elif key == "n":
        self.new_game()
    elif self.phase == "playing":
        self.on_play_key(key)


@right("title_takes_the_keys")
def with_m_first(self, key):
    if key == "m":
        return self.show_title()
    if self.phase == "title":
        return self.on_title_key(key)
    if key == "t":
        self.phase = toggle_pause(self.phase)
        screen.say(f"{clock_text(self.seconds)}, {self.phase}.")
    if key == "n":
        self.new_game()
    elif self.phase == "playing":
        self.on_play_key(key)


@wrong(mistakes.lets_the_key_through)
def asks_about_the_title_last(self, key):
    if key == "n":
        self.new_game()
    elif self.phase == "playing":
        self.on_play_key(key)
    elif self.phase == "title":
        self.on_title_key(key)


@right("tap_a_level")
def by_trying_each_row(self, row, col, button):
    if self.phase == "title":
        for index in range(len(LEVELS)):
            if row == MENU_TOP + index:
                self.start(index)
    elif on_grid(self.grid, cell_at(row, col)):
        self.tap_cell(cell_at(row, col), button)


@right("tap_a_level")
def with_the_field_first(self, row, col, button):
    cell = cell_at(row, col)
    if self.phase != "title":
        if on_grid(self.grid, cell):
            self.tap_cell(cell, button)
    elif row in range(MENU_TOP, MENU_TOP + len(LEVELS)):
        self.start(row - MENU_TOP)


@wrong(mistakes.allows_a_negative_index)
def checks_neither_end(self, row, col, button):
    if self.phase == "title":
        self.start(row - MENU_TOP)
        return
    self.tap_cell(cell_at(row, col), button)


@right("title_page")
def with_no_stripe(self):
    print_centred(2, banner(), "red")
    lines = menu_lines(LEVELS)
    draw_menu(lines, self.level)
    row = HELP_TOP
    for line in HELP:
        screen.print_at(row, 1, line)
        row += 1
    screen.button("Up", "up")
    screen.button("Down", "down")
    screen.button("Start", "space")


@right("title_page")
def with_buttons_from_a_list(self):
    for key in ["up", "down", "space"]:
        screen.button(key, key)
    for index in range(len(HELP)):
        print_centred(HELP_TOP + index, HELP[index], "white")
    draw_menu(menu_lines(LEVELS), self.level)
    print_centred(1, banner(), "green")
    print_centred(2, "*" * 20, "magenta")


@right("menu_keys")
def with_a_list_of_numbers(self, key):
    numbers = [str(index + 1) for index in range(len(LEVELS))]
    if key in numbers:
        self.start(numbers.index(key))
    if key in ["space", "enter"]:
        self.start(self.level)
    if key in STEPS:
        self.level = (self.level + STEPS[key][0]) % len(LEVELS)
        screen.say(menu_lines(LEVELS)[self.level])


@right("menu_keys")
def by_wrapping_with_ifs(self, key):
    if key.isdigit() and 1 <= int(key) <= len(LEVELS):
        self.start(int(key) - 1)
    elif key == "space" or key == "enter":
        self.start(self.level)
    elif key in STEPS and STEPS[key][0] != 0:
        self.level += STEPS[key][0]
        if self.level < 0:
            self.level = len(LEVELS) - 1
        if self.level == len(LEVELS):
            self.level = 0
        screen.say(menu_lines(LEVELS)[self.level])
