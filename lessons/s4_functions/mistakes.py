"""Typical wrong answers, each with the advice that it must draw."""

from minefield.course.checks import NO_RETURN, PRINTS, SAME_ANSWER, mistake


@mistake(
    "draw_snake",
    "Your snake is always in the top row. Put `row` first in the brackets.",
)
def ignores_the_row(row, length):
    from minefield import screen

    for col in range(length):
        screen.print_at(0, col, "S", "green")


@mistake(
    "draw_snake",
    "There is only one S, and it is in column `length`. "
    "Draw inside a loop, and use the variable after `for` as the column.",
)
def draws_at_the_length(row, length):
    from minefield import screen

    for _ in range(length):
        screen.print_at(row, length, "S", "green")


@mistake(
    "draw_snake",
    "Your function always draws the snake from the example. "
    "Do not give `row` and `length` values of your own: the call does that.",
)
def sets_its_parameters(row, length):
    from minefield import screen

    row = 2
    length = 5
    for col in range(length):
        screen.print_at(row, col, "S", "green")


@mistake("count_legs", PRINTS)
def prints_the_legs(hens, sheep):
    print(hens * 2 + sheep * 4)


@mistake("count_legs", NO_RETURN)
def keeps_the_legs(hens, sheep):
    legs = hens * 2 + sheep * 4  # noqa: F841


@mistake("count_legs", SAME_ANSWER)
def suits_one_farm(hens, sheep):
    return 3 * 2 + 1 * 4


@mistake(
    "count_legs",
    "That is the number of animals. Multiply each kind by its number of legs first.",
)
def counts_the_animals(hens, sheep):
    return hens + sheep


@mistake(
    "zoo_tickets",
    "A visitor who is exactly 12 pays 9. Should your test use `<` or `<=`?",
)
def twelve_is_a_child():
    def ticket_price(age):
        if age <= 12:
            return 4
        return 9

    visitors = int(input("How many visitors? "))
    total = 0
    for _ in range(visitors):
        total += ticket_price(int(input("Age? ")))
    print("Total:", total)


@mistake(
    "zoo_tickets",
    "Your total adds up the ages. Call `ticket_price` for each age, "
    "and add what it returns.",
)
def adds_the_ages():
    def ticket_price(age):
        if age < 12:
            return 4
        return 9

    visitors = int(input("How many visitors? "))
    total = 0
    for _ in range(visitors):
        age = int(input("Age? "))
        ticket_price(age)
        total += age
    print("Total:", total)


@mistake(
    "zoo_tickets",
    "`ticket_price` gave back `None`, which cannot be added. "
    "It must `return` a price for every age. Printing the price is not enough.",
    sign=lambda talk: "and 'NoneType'" in str(talk.error),
)
def prints_the_price():
    def ticket_price(age):
        if age < 12:
            print(4)
        else:
            print(9)

    visitors = int(input("How many visitors? "))
    total = 0
    for _ in range(visitors):
        total += ticket_price(int(input("Age? ")))
    print("Total:", total)


@mistake(
    "zoo_tickets",
    "Your program never asks for an age. Write part 2 under the function. "
    "Its first line has no indent, because it is not part of the function.",
    fails="test_zoo_tickets_adds_up_the_prices",
    sign=lambda talk: not talk.typed and not talk.error,
)
def stops_after_the_function():
    def ticket_price(age):
        if age < 12:
            return 4
        return 9
