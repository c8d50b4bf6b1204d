"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.s1_first_program import mistakes
from minefield.course.checks import right, wrong


@right("traffic_lights")
def from_the_bottom():
    from minefield import screen

    screen.print_at(3, 4, "GO", "green")
    screen.print_at(2, 4, "WAIT", "yellow")
    screen.print_at(1, 4, "STOP", "red")
    print("Finished")


@right("traffic_lights")
def with_spaces_for_the_column():
    from minefield import screen

    screen.print_at(1, 4, "STOP", "red")
    screen.print_at(2, 0, "    WAIT", "yellow")
    screen.print_at(3, 0, "    GO", "green")


@wrong(mistakes.small_letters)
def one_capital():
    from minefield import screen

    screen.print_at(1, 4, "STOP", "red")
    screen.print_at(2, 4, "Wait", "yellow")


@right("treasure_score")
def in_two_steps():
    from minefield import screen

    coins = 17
    stars = 6
    score = 25 * coins
    score = score + 140 * stars
    screen.print_at(1, 2, "SCORE", "white")
    screen.print_at(1, 8, score, "yellow")


@right("treasure_score")
def with_brackets_and_another_place():
    from minefield import screen

    stars = 6
    coins = 17
    score = (stars * 140) + (coins * 25)
    screen.print_at(5, 5, score, "green")


@wrong(mistakes.types_the_total)
def calculates_with_no_names():
    from minefield import screen

    score = 17 * 25 + 6 * 140
    screen.print_at(1, 8, score, "yellow")


@wrong(mistakes.quotes_the_calculation)
def quotes_the_names():
    score = "coins" * 25 + "stars" * 140
    print(score)


@right("own_picture")
def a_face():
    from minefield import screen

    screen.print_at(11, 20, "o   o")
    screen.print_at(12, 22, "L")
    screen.print_at(13, 20, "=====", "red")


@right("own_picture")
def a_flag_of_coloured_spaces():
    from minefield import screen

    screen.print_at(0, 0, "      ", "white", "red")
    screen.print_at(1, 0, "      ", "white", "white")
    screen.print_at(2, 0, "      ", "white", "blue")
