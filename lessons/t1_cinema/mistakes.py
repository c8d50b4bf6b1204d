"""Typical wrong answers, each with the advice that it must draw."""

from minefield.course.checks import PRINTS, mistake


@mistake("tickets_for", "That gives part of a ticket. Use `//`, which rounds down.")
def keeps_the_fraction(money, price):
    return money / price


@mistake("tickets_for", PRINTS)
def prints_the_tickets(money, price):
    print(money // price)


@mistake("seat_label", "People count from 1, so add 1 to the row and to the column.")
def counts_from_0(seat):
    row, col = seat
    return f"Row {row}, seat {col}"


@mistake("seat_label", "The row is the first item of the tuple.")
def column_first(seat):
    col, row = seat
    return f"Row {row + 1}, seat {col + 1}"


@mistake("snack_bill", "An unknown snack must raise a ValueError. It is not free.")
def unknown_snacks_are_free(prices, order):
    total = 0
    for snack in order:
        total += prices.get(snack, 0)
    return total


@mistake(
    "snack_bill",
    "A snack that is ordered twice is paid for once. Go through the order, "
    "and not through the prices.",
)
def goes_through_the_prices(prices, order):
    total = 0
    for snack in prices:
        if snack in order:
            total += prices[snack]
    return total


@mistake(
    "has_free_pair",
    "An index of -1 reaches the far end of the row, so the two ends count as a pair.",
)
def joins_the_ends(hall):
    for row in hall:
        for col in range(len(row)):
            if row[col - 1] == 0 and row[col] == 0:
                return True
    return False


@mistake("has_free_pair", "Two free seats in a row are not always next to each other.")
def counts_free_seats(hall):
    for row in hall:
        if row.count(0) >= 2:
            return True
    return False


@mistake("cinema_door", "Only the last code is remembered. Keep them all, in a set.")
def remembers_one_code():
    last = ""
    people = 0
    code = input("Ticket? ")
    while code != "end":
        if code == last:
            print("Used")
        else:
            print("Welcome")
            people += 1
        last = code
        code = input("Ticket? ")
    print("People inside:", people)


@mistake("cinema_door", "`end` is counted as a ticket. Test for it before you count.")
def welcomes_end():
    used = set()
    code = ""
    while code != "end":
        code = input("Ticket? ")
        if code in used:
            print("Used")
        else:
            print("Welcome")
            used.add(code)
    print("People inside:", len(used))
