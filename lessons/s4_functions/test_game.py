def test_draw_snake_has_one_letter_in_each_column(game):
    """Use a loop with `length` turns. On each turn, draw a green S in the row `row`."""
    game.draw_snake(2, 5).draws((2, 0, "SSSSS", "green"))


def test_draw_snake_takes_any_row_and_length(game):
    """Use both parameters, because each call can bring different values."""
    game.draw_snake(7, 12).draws((7, 0, "S" * 12, "green"))
    game.draw_snake(0, 1).draws((0, 0, "S", "green"))


def test_count_legs_adds_both_kinds_of_animal(game):
    """Multiply the hens by 2 and the sheep by 4. Return the two results added."""
    game.count_legs(3, 1).returns(10)
    game.count_legs(10, 7).returns(48)


def test_count_legs_allows_for_no_animals(game):
    """A farm can have no hens, or no sheep."""
    game.count_legs(0, 5).returns(20)
    game.count_legs(1, 0).returns(2)


def price(game, age):
    return game.run("3", "35", "12", "7", then=f"ticket_price({age})")


def test_zoo_tickets_has_a_function_for_the_price(game):
    """Define `ticket_price(age)`. It must return 4 for a child, and 9 for an adult."""
    price(game, 7).gives(4)
    price(game, 35).gives(9)


def test_zoo_tickets_cost_more_from_the_age_of_12(game):
    """Only a child who is younger than 12 pays 4."""
    price(game, 12).gives(9)
    price(game, 11).gives(4)


def test_zoo_tickets_adds_up_the_prices(game):
    """Ask how many visitors. Add the price for each age to a total, and print it."""
    game.run("3", "35", "12", "7").ends().says("22", after=4)
    game.run("3", "5", "11", "60").says("17", after=4)


def test_zoo_tickets_takes_any_number_of_visitors(game):
    """The first answer says how many turns the loop needs."""
    game.run("2", "40", "41").ends().says("18", after=3)
    game.run("11", *["8"] * 11).ends().says("44", after=12)
