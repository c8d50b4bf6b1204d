"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u01_screen.game import centre
from minefield import screen
from minefield.course.checks import PRINTS, SAME_ANSWER, mistake


def drawn(call):
    """Return each row of the screen that has text on it, by its number."""
    return {row: line for row, line in enumerate(call.machine.frame.lines()) if line}


def words(call):
    return [line.strip() for line in drawn(call).values()]


@mistake(
    "centre",
    "That puts every spare column on the left of the text: only half of them go there.",
)
def forgets_to_halve(text):
    return screen.COLS - len(text)


@mistake(
    "centre",
    "That is half of the text's length: halve the spare columns instead.",
)
def halves_the_text(text):
    return len(text) // 2


@mistake(
    "centre",
    "When one column is left over, you put it on the "
    "left. It belongs on the right. "
    "Work out the spare columns first, then halve them with //, which rounds down.",
)
def rounds_up(text):
    return screen.COLS // 2 - len(text) // 2


@mistake("centre", PRINTS)
def prints_the_column(text):
    print((screen.COLS - len(text)) // 2)


@mistake("centre", SAME_ANSWER)
def suits_one_word(text):
    return 28 // 2


@mistake(
    "print_centred",
    "The row and the column have changed places: the row comes first.",
)
def column_first(row, text, ink):
    screen.print_at(centre(text), row, text, ink)


@mistake(
    "banner",
    "Your banner is blank: put a name between the quotes.",
    sign=lambda call: not call.value.strip(),
)
def only_spaces():
    return "   "


@mistake(
    "banner",
    "The screen is 32 columns wide, so some of that name would be lost: "
    "shorten it, and remember that spaces count.",
    sign=lambda call: isinstance(call.value, str) and len(call.value) > 32,
)
def too_long():
    return "T H E   G R E A T   M I N E   H U N T"
