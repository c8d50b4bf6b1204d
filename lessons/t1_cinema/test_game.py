from minefield.course.checks import words

PRICES = {"popcorn": 4, "juice": 3, "nuts": 10}


def test_tickets_for_rounds_down(game):
    """Divide the money by the price, and round down."""
    game.tickets_for(20, 6).returns(3)
    game.tickets_for(5, 8).returns(0)
    game.tickets_for(99, 10).returns(9)


def test_tickets_for_can_spend_all_the_money(game):
    """Exactly enough money buys the last ticket too."""
    game.tickets_for(21, 7).returns(3)
    game.tickets_for(0, 7).returns(0)


def label(row, seat):
    return words("Row {row + 1}, seat {col + 1}", row, seat)


def test_seat_label_counts_from_1(game):
    """Add 1 to the row and to the column, and write the text as in the examples."""
    game.seat_label((2, 9)).returns(label(3, 10))
    game.seat_label((0, 0)).returns(label(1, 1))
    game.seat_label((11, 4)).returns(label(12, 5))


def test_snack_bill_adds_every_snack_in_the_order(game):
    """Add a price for each item of the order, even when an item is there twice."""
    game.snack_bill(PRICES, ["juice", "popcorn", "juice"]).returns(10)
    game.snack_bill(PRICES, ["nuts", "juice"]).returns(13)
    game.snack_bill(PRICES, []).returns(0)


def test_snack_bill_uses_the_prices_that_it_is_given(game):
    """Look each price up in the dictionary. A price can be 0."""
    game.snack_bill({"juice": 7, "water": 0}, ["water", "juice"]).returns(7)


def test_snack_bill_refuses_an_unknown_snack(game):
    """Raise a ValueError if any snack in the order is not in the dictionary."""
    game.snack_bill(PRICES, ["soup"]).raises(ValueError)
    game.snack_bill(PRICES, ["juice", "soup", "nuts"]).raises(ValueError)


def test_has_free_pair_looks_in_every_row(game):
    """The pair can be in any row, and at either end of it."""
    game.has_free_pair([[1, 0, 1], [1, 0, 0]]).returns(True)
    game.has_free_pair([[0, 0, 1], [1, 1, 1]]).returns(True)
    game.has_free_pair([[1, 1], [1, 0], [0, 0]]).returns(True)
    game.has_free_pair([[1, 0, 1, 1, 0, 0]]).returns(True)


def test_has_free_pair_finds_none_in_a_full_hall(game):
    """When every seat is sold, return False."""
    game.has_free_pair([[1, 1], [1, 1]]).returns(False)


def test_has_free_pair_needs_the_seats_side_by_side(game):
    """The two ends of a row do not touch, and seats in different rows do not count."""
    game.has_free_pair([[1, 0, 1, 0, 1]]).returns(False)
    game.has_free_pair([[0, 1, 0], [0, 1, 1]]).returns(False)
    game.has_free_pair([[0], [0]]).returns(False)


def door(game, codes, replies, people):
    talk = game.run(*codes.split(), words("end")).ends()
    sign = {"Welcome": words("Welcome"), "Used": words("Used")}
    for number, reply in enumerate(replies.split(), start=1):
        other = "Used" if reply == "Welcome" else "Welcome"
        talk.says(sign[reply], after=number).never_says(sign[other], after=number)
    talk.says(str(people), after=len(codes.split()) + 1)


def test_cinema_door_lets_each_code_in_once(game):
    """Welcome a new code, refuse an old one, and print the count after `end`."""
    door(game, "k7 b2 k7", "Welcome Welcome Used", 2)


def test_cinema_door_remembers_every_code(game):
    """Keep all the codes that have been used, for as long as the program runs."""
    door(
        game, "aa aa a cc dd aa cc", "Welcome Used Welcome Welcome Welcome Used Used", 4
    )


def test_cinema_door_does_not_count_end_as_a_ticket(game):
    """If the first answer is `end`, nobody came in."""
    door(game, "", "", 0)
