"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u01_screen.game import banner, print_centred
from lessons.u03_cursor.game import STEPS, cell_at, on_grid
from lessons.u13_clock.game import toggle_pause
from lessons.u15_title.game import (
    HELP,
    HELP_TOP,
    LEVELS,
    MENU_TOP,
    draw_menu,
    menu_lines,
)
from minefield.course.checks import (
    CHANGES_ARGUMENT,
    PRINTS,
    mistake,
    words,
)


@mistake(
    "menu_lines",
    "Your menu starts at 0, as `enumerate` does: add 1 to the number that you show.",
    sign=lambda call: call.value[0].startswith("0"),
)
def counts_from_zero(levels):
    return [f"{i} {name}: {mines} mines" for i, (name, mines) in enumerate(levels)]


@mistake(
    "menu_lines",
    "Your lines come from the constant `LEVELS`: use the parameter, `levels`, in small "
    "letters.",
    sign=lambda call: len(call.value) == 3 and "Hard" in call.value[2],
)
def reads_the_constant(levels):
    return [f"{i + 1} {name}: {mines} mines" for i, (name, mines) in enumerate(LEVELS)]


@mistake(
    "menu_lines",
    "A whole level went into the text, with its "
    "brackets: take it apart first, with "
    "`name, mines = level`.",
    sign=lambda call: isinstance(call.value[0], str) and "('Easy', 5)" in call.value[0],
)
def shows_the_tuple(levels):
    return [f"{index + 1} {level} mines" for index, level in enumerate(levels)]


@mistake(
    "menu_lines",
    "`enumerate` gives two things each time, an index and a level: unpack those two, "
    "and then take the level apart on a line of its own.",
    sign=lambda call: "expected 3, got 2" in str(call.error),
)
def unpacks_three(levels):
    return [f"{i + 1} {name}: {mines} mines" for i, name, mines in enumerate(levels)]


@mistake(
    "menu_lines",
    "The curly brackets were left in the text: put an `f` before the opening quote.",
    sign=lambda call: isinstance(call.value[0], str) and "{" in call.value[0],
)
def forgets_the_f(levels):
    return ["{index + 1} {name}: {mines} mines" for _ in levels]


@mistake("menu_lines", PRINTS)
def prints_the_lines(levels):
    for index, (name, mines) in enumerate(levels):
        print(f"{index + 1} {name}: {mines} mines")


def rows_used(call):
    return [row for row, text in enumerate(call.machine.frame.lines()) if text]


@mistake(
    "draw_menu",
    "Every line was printed on the same row: add the line's index to `MENU_TOP`.",
    sign=lambda call: rows_used(call) == [MENU_TOP] and call.machine.frame.calls > 2,
)
def stays_on_one_row(lines, chosen):
    for line in lines:
        print_centred(MENU_TOP, line, "white")


@mistake(
    "draw_menu",
    "The menu starts on the wrong row: the line with index 0 goes on row `MENU_TOP`.",
    sign=lambda call: len(rows_used(call)) == 3 and rows_used(call)[0] != MENU_TOP,
)
def starts_at_the_top(lines, chosen):
    for index, line in enumerate(lines):
        print_centred(index, line, "white")


@mistake(
    "draw_menu",
    "The marker is one line too high: `chosen` is an index, so it counts from 0.",
)
def marks_the_line_above(lines, chosen):
    for index, line in enumerate(lines):
        if index + 1 == chosen:
            print_centred(MENU_TOP + index, f"[{line}]", "green")
        else:
            print_centred(MENU_TOP + index, line, "white")


@mistake(
    "draw_menu",
    "The chosen line is green, but it needs square brackets around it too.",
)
def marks_by_colour_alone(lines, chosen):
    for index, line in enumerate(lines):
        print_centred(MENU_TOP + index, line, "green" if index == chosen else "white")


@mistake("draw_menu", CHANGES_ARGUMENT)
def brackets_the_list(lines, chosen):
    lines[chosen] = f"[{lines[chosen]}]"
    for index, line in enumerate(lines):
        print_centred(MENU_TOP + index, line, "green" if index == chosen else "white")


@mistake(
    "title_takes_the_keys",
    "The title screen's key went on to the game's own lines as well: `return` straight "
    "after `self.on_title_key(key)`.",
    fails="test_title_takes_the_keys_and_nothing_else_does",
    sign=lambda play: not play.error and play.state.phase != "title",
)
def lets_the_key_through(self, key):
    if self.phase == "title":
        self.on_title_key(key)
    if key == "m":
        self.show_title()
    if key == "t":
        self.phase = toggle_pause(self.phase)
    if key == "n":
        self.new_game()
    elif self.phase == "playing":
        self.on_play_key(key)


@mistake(
    "title_takes_the_keys",
    "M works during play, but it must also lead to the title from a pause, a win and "
    "a loss.",
    fails="test_title_takes_the_keys_after_m_in_any_phase",
    sign=lambda play: play.state.phase in ["paused", "won", "lost"],
)
def leaves_only_from_play(self, key):
    if self.phase == "title":
        self.on_title_key(key)
    elif key == "t":
        self.phase = toggle_pause(self.phase)
    elif key == "n":
        self.new_game()
    elif self.phase == "playing":
        if key == "m":
            self.show_title()
        self.on_play_key(key)


@mistake(
    "title_takes_the_keys",
    "M did not lead to the title: call `self.show_title()`, with its brackets, and "
    "check that the `return` above it is indented under its `if`.",
    fails="test_title_takes_the_keys_after_m_in_any_phase",
    sign=lambda play: not play.error and play.state.phase == "playing",
)
def always_returns(self, key):
    if self.phase == "title":
        self.on_title_key(key)
    return


@mistake(
    "tap_a_level",
    "The tap started a game and then dug a cell in it: `return` before the lines that "
    "deal with the field.",
    fails="test_tap_a_level_starts_that_level",
    sign=lambda play: play.state.phase != "title" and play.state.opened,
)
def lets_the_tap_through(self, row, col, button):
    if self.phase == "title" and 0 <= row - MENU_TOP < len(LEVELS):
        self.start(row - MENU_TOP)
    if on_grid(self.grid, cell_at(row, col)):
        self.tap_cell(cell_at(row, col), button)


@mistake(
    "tap_a_level",
    "A tap above the menu started a game, because a negative index counts from the end "
    "of the list: check that the index is at least 0.",
    fails="test_tap_a_level_ignores_other_rows",
    sign=lambda play: play.state.level < 0,
)
def allows_a_negative_index(self, row, col, button):
    if self.phase == "title":
        if row - MENU_TOP < len(LEVELS):
            self.start(row - MENU_TOP)
    elif on_grid(self.grid, cell_at(row, col)):
        self.tap_cell(cell_at(row, col), button)


@mistake(
    "tap_a_level",
    "A tap that missed the menu started Easy, as it does if it goes on to the hidden "
    "field: on the title screen, `return` whether or not you started a game.",
    fails="test_tap_a_level_ignores_other_rows",
    sign=lambda play: not play.error and play.state.level == 0,
)
def returns_only_after_starting(self, row, col, button):
    if self.phase == "title" and 0 <= row - MENU_TOP < len(LEVELS):
        self.start(row - MENU_TOP)
        return
    if on_grid(self.grid, cell_at(row, col)):
        self.tap_cell(cell_at(row, col), button)


@mistake(
    "draw_menu",
    "`[line]` makes a list, which prints with quotes: the brackets have to be part of "
    'the text, as in `f"[{line}]"`.',
)
def puts_the_line_in_a_list(lines, chosen):
    for index, line in enumerate(lines):
        if index == chosen:
            print_centred(MENU_TOP + index, [line], "green")
        else:
            print_centred(MENU_TOP + index, line, "white")


@mistake(
    "title_page",
    "The marker stays on the first line: the game keeps its place in `self.level`.",
    fails="test_title_page_marks_the_chosen_level",
    sign=lambda play: play.state.level == 2 and "[1 " in play.text,
)
def always_marks_easy(self):
    print_centred(1, banner(), "yellow")
    draw_menu(menu_lines(LEVELS), 0)


@mistake(
    "title_page",
    "The lines of help are printed on top of each other: each needs a row of its own.",
    fails="test_title_page_has_the_help",
    sign=lambda play: words(HELP[-1]) in play.text.split("\n")[HELP_TOP],
)
def piles_up_the_help(self):
    print_centred(1, banner(), "yellow")
    draw_menu(menu_lines(LEVELS), self.level)
    for line in HELP:
        print_centred(HELP_TOP, line, "cyan")


@mistake(
    "menu_keys",
    "The marker left the menu: add the step first, in brackets, and then take the "
    "remainder of all of that.",
    sign=lambda play: not 0 <= play.state.level < len(LEVELS),
    fails="test_menu_keys_move_the_marker",
)
def wraps_only_the_step(self, key):
    if key in STEPS:
        self.level = self.level + STEPS[key][0] % len(LEVELS)
