"""Typical wrong answers, each with the advice that it must draw."""

from lessons.u01_screen.game import centre
from minefield import screen
from minefield.course.checks import NO_RETURN, PRINTS, SAME_ANSWER, mistake


def drawn(call):
    """Return each row of the screen that has text on it, by its number."""
    return {row: line for row, line in enumerate(call.machine.frame.lines()) if line}


def words(call):
    return [line.strip() for line in drawn(call).values()]


def inks(call):
    rows = call.machine.frame.visible()
    return {place.ink for row in rows for place in row if place.text != " "}


@mistake(
    "centre",
    "Your answer has a decimal point, and a column must be a whole number: "
    "divide with // in place of /.",
    sign=lambda call: isinstance(call.value, float),
)
def divides_with_one_slash(text):
    return (screen.COLS - len(text)) / 2


@mistake(
    "centre",
    "That puts every spare column on the left of the text: only half of them go there.",
)
def forgets_to_halve(text):
    return screen.COLS - len(text)


@mistake(
    "centre",
    "Only the length was halved, because Python divides before it takes away: "
    "work out the spare columns first, then halve them.",
)
def halves_the_length_alone(text):
    return screen.COLS - len(text) // 2


@mistake(
    "centre",
    "That is half of the text's length: halve the spare columns instead.",
)
def halves_the_text(text):
    return len(text) // 2


@mistake(
    "centre",
    "Nearly: your leftover column goes on the left, and it belongs on the right. "
    "Work out the spare columns first, then halve them with //, which rounds down.",
)
def rounds_up(text):
    return screen.COLS // 2 - len(text) // 2


@mistake(
    "centre",
    "Every answer is 1 too big: columns count from 0, so text with 14 spaces "
    "before it starts at column 14.",
)
def counts_from_one(text):
    return (screen.COLS - len(text)) // 2 + 1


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
    "print_centred",
    "Python's own `print` cannot reach the game's screen: use `screen.print_at`.",
    sign=lambda call: call.printed and not call.error and not call.machine.frame.calls,
)
def uses_print(row, text, ink):
    print(row, centre(text), text, ink)


@mistake(
    "print_centred",
    "`print_at` lives inside the screen module, so its full name is `screen.print_at`.",
    sign=lambda call: (
        isinstance(call.error, NameError) and "print_at" in str(call.error)
    ),
)
def leaves_out_the_module(row, text, ink):
    print_at(row, centre(text), text, ink)  # noqa: F821


@mistake(
    "print_centred",
    "A name in quotes is only a word: write `text` and `ink` without quotes, "
    "to use the values that were passed in.",
    sign=lambda call: words(call) == ["text"] or "'ink' is not" in str(call.error),
)
def quotes_the_names(row, text, ink):
    screen.print_at(row, centre(text), "text", "ink")


@mistake(
    "print_centred",
    "The colour is not the one that was asked for: "
    "pass `ink` on to `screen.print_at`, as its fourth argument.",
    sign=lambda call: (
        words(call) == [call.before["text"]] and inks(call) != {call.before["ink"]}
    ),
)
def drops_the_ink(row, text, ink):
    screen.print_at(row, centre(text), text)


@mistake(
    "print_centred",
    "The text is not on the row that was asked for: "
    "give `row` to `screen.print_at`, as its first argument.",
    sign=lambda call: (
        words(call) == [call.before["text"]] and call.before["row"] not in drawn(call)
    ),
)
def always_the_top_row(row, text, ink):
    screen.print_at(0, centre(text), text, ink)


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


@mistake(
    "banner",
    "Without quotes, Python takes your game's name for a variable: "
    "put a quote at each end of it.",
    sign=lambda call: isinstance(call.error, NameError),
)
def no_quotes():
    return TIPTOE  # noqa: F821


@mistake("banner", PRINTS)
def prints_the_name():
    print("TIPTOE")


@mistake("banner", NO_RETURN)
def keeps_the_name():
    name = "TIPTOE"  # noqa: F841


@mistake(
    "missing_digit",
    "Now the text stops one column short of the edge: it has moved left by 2, "
    "and 1 is enough.",
)
def mends_it_twice(row, text, ink):
    screen.print_at(row, 31 - len(text), text, ink)
