"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.u01_screen import mistakes
from lessons.u01_screen.game import centre
from minefield import screen
from minefield.course.checks import right, wrong


@right("centre")
def by_cutting_off_the_half(words):
    print("centring", words)
    return int((32 - len(words)) / 2)


@right("centre")
def by_stepping_in(text):
    col = 0
    while 2 * (col + 1) + len(text) <= screen.COLS:
        col += 1
    return col


@wrong(mistakes.rounds_up)
def keeps_the_bigger_half(text):
    spare = 32 - len(text)
    return spare - spare // 2


@wrong(mistakes.prints_the_column)
def returns_what_print_gives(text):
    spare = 32 - len(text)
    return print(spare // 2)


@wrong(mistakes.suits_one_word)
def middle_of_the_screen(text):
    return screen.COLS // 2


@right("print_centred")
def by_doing_the_sum_again(row, text, ink):
    col = (32 - len(text)) // 2
    screen.print_at(row, col, text, ink, "black")


@right("print_centred")
def letter_by_letter(row, text, colour):
    col = centre(text)
    for letter in text:
        screen.print_at(row, col, letter, colour)
        col += 1


@wrong(mistakes.column_first)
def x_then_y(y, text, ink):
    x = (32 - len(text)) // 2
    screen.print_at(x, y, text, ink)


@right("banner")
def one_letter():
    return "X"


@right("banner")
def a_full_row():
    stars = "*" * 12
    return stars + " TIPTOE " + stars


@wrong(mistakes.too_long)
def one_too_many():
    return "*" * 33


@wrong(mistakes.only_spaces)
def nothing_at_all():
    name = ""
    return name


@right("missing_digit")
def without_the_extra_one(row, text, ink):
    screen.print_at(row, 32 - len(text), text, ink)
