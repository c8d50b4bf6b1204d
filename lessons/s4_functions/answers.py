"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.s4_functions import mistakes
from minefield.course.checks import right, wrong


@right("draw_snake")
def from_the_tail(row, length):
    from minefield import screen

    while length > 0:
        length = length - 1
        screen.print_at(row, length, "S", "green")


@right("draw_snake")
def by_repeating_the_text(row, length):
    from minefield import screen

    screen.print_at(row, 0, "S" * length, "green")


@right("count_legs")
def in_steps(hens, sheep):
    hen_legs = 2 * hens
    sheep_legs = 4 * sheep
    print(hen_legs, sheep_legs)
    return hen_legs + sheep_legs


@right("count_legs")
def in_pairs(hens, sheep):
    return (hens + sheep + sheep) * 2


@wrong(mistakes.counts_the_animals)
def one_leg_each(hens, sheep):
    legs = sheep
    legs += hens
    return legs


@right("zoo_tickets")
def by_counting_down():
    def ticket_price(years):
        if years >= 12:
            price = 9
        else:
            price = 4
        return price

    left = int(input("People: "))
    bill = 0
    while left > 0:
        bill = bill + ticket_price(int(input("Next age: ")))
        left = left - 1
    print(bill)


@right("zoo_tickets")
def with_a_second_function():
    def ticket_price(age):
        if age > 11:
            return 9
        return 4

    def ask():
        price = ticket_price(int(input("How old? ")))
        print("That ticket costs", price)
        return price

    total = 0
    for _ in range(int(input("How many of you? "))):
        total += ask()
    print("Please pay", total, "coins.")
