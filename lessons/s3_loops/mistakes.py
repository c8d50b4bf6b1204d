"""Typical wrong answers, each with the advice that it must draw."""

from minefield.course.checks import mistake


@mistake(
    "long_stairs",
    "Every # is drawn in the same place, because `stairs` never changes. "
    "Use the variable after `for` as the row and the column.",
)
def draws_at_the_answer():
    from minefield import screen

    stairs = int(input("How many stairs? "))
    for _ in range(stairs):
        screen.print_at(stairs, stairs, "#", "yellow")


@mistake(
    "long_stairs",
    "That is a flat fence. For stairs, the row must change on each turn too.",
)
def stays_in_one_row():
    from minefield import screen

    stairs = int(input("How many stairs? "))
    for col in range(stairs):
        screen.print_at(0, col, "#", "yellow")


@mistake(
    "long_stairs",
    "Your program always draws four stairs. Give `range` the number that was typed.",
)
def always_four():
    from minefield import screen

    input("How many stairs? ")
    for step in range(4):
        screen.print_at(step, step, "#", "yellow")


@mistake(
    "five_throws",
    "Your total is only the last answer. "
    "Set it to 0 once, before the loop, and add to it with `+=` inside the loop.",
)
def starts_again_each_turn():
    throws = int(input("How many throws? "))
    for _ in range(throws):
        total = 0
        total += int(input("Points? "))
    print("Total:", total)


@mistake(
    "five_throws",
    "Your program asks for one throw too few. `range` stops before its last number.",
)
def one_turn_short():
    throws = int(input("How many throws? "))
    total = 0
    for _ in range(1, throws):
        total += int(input("Points? "))
    print("Total:", total)


@mistake(
    "five_throws",
    "Your program counts the throws. Add the points of each throw, and not 1.",
)
def counts_the_throws():
    throws = int(input("How many throws? "))
    total = 0
    for _ in range(throws):
        int(input("Points? "))
        total += 1
    print("Total:", total)


@mistake(
    "money_box",
    "Your program asks again when the box holds exactly 20. That is already enough.",
)
def wants_more_than_20():
    saved = 0
    while saved <= 20:
        saved += int(input("How many coins? "))
    print("You have", saved, "coins.")


@mistake(
    "money_box",
    "Your program stops only at exactly 20, but the total can jump over 20. "
    "Continue while it is less than 20.",
)
def wants_exactly_20():
    saved = 0
    while saved != 20:
        saved += int(input("How many coins? "))
    print("You have", saved, "coins.")


@mistake(
    "money_box",
    "The box forgets the coins that it had. Add each answer to the total with `+=`.",
)
def forgets_earlier_coins():
    saved = 0
    while saved < 20:
        saved = int(input("How many coins? "))
    print("You have", saved, "coins.")


@mistake(
    "five_throws",
    "Your program asks for the points only once. That line must run on every turn, "
    "so it goes inside the loop.",
    sign=lambda talk: len(talk.typed) == 2 and not talk.error,
)
def asks_before_the_loop():
    throws = int(input("How many throws? "))
    total = 0
    points = int(input("Points? "))
    for _ in range(throws):
        total += points
    print("Total:", total)


@mistake(
    "five_throws",
    "A total needs a value before you can add to it. Set it to 0 before the loop.",
    sign=lambda talk: isinstance(talk.error, NameError) and talk.error.name == "total",
)
def never_starts_the_total():
    throws = int(input("How many throws? "))
    for _ in range(throws):
        total += int(input("Points? "))  # noqa: F821
    print("Total:", total)


@mistake(
    "five_throws",
    "Your program always asks for five throws. Give `range` the number that was typed.",
)
def always_five():
    input("How many throws? ")
    total = 0
    for _ in range(5):
        total += int(input("Points? "))
    print("Total:", total)
