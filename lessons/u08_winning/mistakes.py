"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u01_screen.game import print_centred
from lessons.u02_grid.game import all_cells
from lessons.u04_mines.game import safe_cells
from lessons.u07_boom.game import MESSAGE_ROW, hit_mine, play_tune
from lessons.u08_winning.game import STATUS_ROW, WINNING_TUNE, has_won, safe_left
from minefield import screen
from minefield.course.checks import (
    RETURNS_IN_LOOP,
    SAME_ANSWER,
    mistake,
    words,
)

MINE_AS_PROGRESS = (
    "An open mine has been counted as progress: `opened` can hold a mine, "
    "so its size does not tell you how many safe cells are open."
)


def safe_label(count=""):
    return words("Safe {safe_left(self.grid, self.opened)}", count).strip()


@mistake(
    "safe_left",
    MINE_AS_PROGRESS,
    fails="test_safe_left_takes_no_notice_of_an_open_mine",
    sign=lambda call: call.value == call.expected - 1,
)
def subtracts_every_open_cell(grid, opened):
    return len(safe_cells(grid)) - len(opened)


@mistake(
    "safe_left",
    "The covered mines are in your count: go through the safe cells only.",
)
def counts_covered_mines(grid, opened):
    return len(all_cells(grid)) - len(opened)


@mistake(
    "safe_left",
    "Every safe cell is in your count, open or not: skip those that are in `opened`.",
)
def ignores_opened(grid, opened):
    return len(safe_cells(grid))


@mistake(
    "safe_left",
    "The count never gets past 1: add to it with += 1, rather than setting it to 1.",
)
def sets_to_one(grid, opened):
    count = 0
    for cell in safe_cells(grid):
        if cell not in opened:
            count = 1
    return count


@mistake(
    "has_won",
    "Your code wants a mine opened too: a player wins with every mine still covered.",
)
def wants_every_cell(grid, opened):
    return len(opened) == len(all_cells(grid))


@mistake(
    "has_won",
    MINE_AS_PROGRESS,
    fails="test_has_won_never_takes_a_mine_for_a_safe_cell",
    sign=lambda call: call.value is True and not call.left_loop,
)
def counts_open_cells(grid, opened):
    return len(opened) == len(safe_cells(grid))


@mistake(
    "has_won",
    "Every safe cell is open here, but so is a mine: an open mine must make a win "
    "impossible.",
    fails="test_has_won_refuses_any_open_mine",
)
def forgets_the_mines(grid, opened):
    return safe_left(grid, opened) == 0


@mistake(
    "has_won",
    "One of your two tests is enough to win, but both must be true: "
    "join them with `and`, not `or`.",
)
def either_will_do(grid, opened):
    return safe_left(grid, opened) == 0 or not hit_mine(grid, opened)


@mistake(
    "has_won",
    "Missing the mines is only half of a win: there must be no safe cells left, too.",
)
def only_survives(grid, opened):
    return not hit_mine(grid, opened)


@mistake(
    "has_won",
    "Your function said False every time, even for a win: print each part of your "
    "test to find the one that is never true, and check that each call has brackets.",
)
def never_calls(grid, opened):
    return safe_left == 0 and not hit_mine


@mistake(
    "has_won",
    "One open safe cell is enough for your code: a win needs every one of them.",
)
def wins_with_any_cell(grid, opened):
    for cell in safe_cells(grid):
        if cell in opened:
            return True
    return False


@mistake("has_won", RETURNS_IN_LOOP)
def judges_by_the_first_cell(grid, opened):
    for cell in safe_cells(grid):
        return cell in opened


@mistake("has_won", SAME_ANSWER)
def always_wins(grid, opened):
    return True


@mistake(
    "percent_clear",
    "That is the percentage still covered: take `safe_left` away from the total first.",
)
def measures_what_is_left(grid, opened):
    return safe_left(grid, opened) * 100 // len(safe_cells(grid))


@mistake(
    "percent_clear",
    "Python multiplies and divides before it takes away: work out how many cells are "
    "open first, on a line of its own or in brackets.",
)
def subtracts_last(grid, opened):
    total = len(safe_cells(grid))
    return total - safe_left(grid, opened) * 100 // total


@mistake("percent_clear", MINE_AS_PROGRESS)
def credits_the_mine(grid, opened):
    return len(opened) * 100 // len(safe_cells(grid))


@mistake(
    "status_line",
    "`print` does not draw on the game's screen: use `screen.print_at`.",
    sign=lambda play: safe_label() in play.printed and safe_label() not in play.text,
)
def prints_elsewhere(self):
    print(f"Safe {safe_left(self.grid, self.opened)}")


@mistake(
    "status_line",
    "`screen.print_at` takes one piece of text, and reads the next value as a colour: "
    "put the number into the text with an f-string.",
    sign=lambda play: "5 is not a colour" in str(play.error),
)
def separates_with_a_comma(self):
    screen.print_at(STATUS_ROW, 2, "Safe", safe_left(self.grid, self.opened))


@mistake(
    "status_line",
    "54 is right only at the start of a full-sized game: get the number from "
    "`safe_left(self.grid, self.opened)`.",
    sign=lambda play: safe_label(54) in play.text,
)
def always_says_54(self):
    screen.print_at(STATUS_ROW, 2, "Safe 54")


@mistake(
    "crown_the_winner",
    "The first safe dig won the game: call `self.win()` only inside an `if` that "
    "calls `has_won(self.grid, self.opened)`, with its brackets.",
    fails="test_crown_the_winner_waits_for_the_end",
    sign=lambda play: play.state.phase == "won",
)
def wins_at_once(self, cell):
    self.describe(cell)
    screen.beep(0.03, 12)
    if hit_mine(self.grid, self.opened):
        self.lose()
    if has_won:
        self.win()


@mistake(
    "crown_the_winner",
    "The phase is right, but there was no tune: `self.win()` does the whole job.",
    fails="test_crown_the_winner_at_the_last_safe_cell",
    sign=lambda play: play.state.phase == "won" and len(play.notes) == 1,
)
def wins_in_silence(self, cell):
    self.describe(cell)
    screen.beep(0.03, 12)
    if hit_mine(self.grid, self.opened):
        self.lose()
    if has_won(self.grid, self.opened):
        self.phase = "won"


@mistake(
    "happy_ending",
    'The rest of the game knows this phase only as "won": check your spelling.',
    sign=lambda play: play.state.phase not in ("playing", "won"),
)
def invents_a_phase(self):
    self.phase = "win"
    play_tune(WINNING_TUNE)
    screen.say("You win!")


@mistake(
    "good_news",
    'Your message shows during play too: print it only when the phase is "won".',
    fails="test_good_news_waits_for_the_end",
)
def takes_not_lost_for_won(self):
    if self.phase == "lost":
        print_centred(MESSAGE_ROW, "BOOM! Press N to try again", "red")
    else:
        print_centred(MESSAGE_ROW, "CLEAR!", "green")


@mistake(
    "short_cut",
    "Every safe cell was opened, so no dig is left to win with: stop while one is "
    "still covered.",
    fails="test_short_cut_leaves_one_safe_cell",
    sign=lambda play: safe_left(play.state.grid, play.state.opened) == 0,
)
def opens_them_all(self):
    self.helped = True
    for cell in safe_cells(self.grid):
        self.opened.add(cell)


@mistake(
    "short_cut",
    "The cursor ended on a cell that the player had dug already: choose one that is "
    "not in `self.opened`.",
    fails="test_short_cut_works_in_the_middle_of_a_game",
    sign=lambda play: play.state.cursor in play.state.opened,
)
def stops_on_an_open_cell(self):
    self.helped = True
    for cell in safe_cells(self.grid):
        if safe_left(self.grid, self.opened) > 1:
            self.opened.add(cell)
        else:
            self.move_to(cell)
