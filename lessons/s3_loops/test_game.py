def stairs(game, count):
    talk = game.run(str(count)).ends()
    drawn = {
        (row, col)
        for row, line in enumerate(talk.frame.lines())
        for col, sign in enumerate(line)
        if sign == "#"
    }
    wanted = {(step, step) for step in range(count)}
    for row, col in sorted(wanted - drawn):
        talk.require(False, f"There is no # in row {row}, column {col}.")
    for row, col in sorted(drawn - wanted):
        talk.require(False, f"There is an extra # in row {row}, column {col}.")


def test_long_stairs_go_down_and_to_the_right(game):
    """Draw one # on each turn of a loop. Its row and its column both start at 0."""
    stairs(game, 4)


def test_long_stairs_are_as_many_as_were_asked_for(game):
    """The number that was typed says how many turns the loop needs."""
    stairs(game, 11)
    stairs(game, 1)


def test_five_throws_asks_once_for_each_throw(game):
    """Ask how many throws. Then ask for the points in a loop with that many turns."""
    game.run("5", "3", "10", "0", "7", "4").ends()


def test_five_throws_prints_the_total(game):
    """Start a total at 0, add each answer to it, and print it after the loop."""
    game.run("5", "3", "10", "0", "7", "4").says("24", after=6)
    game.run("5", "50", "20", "20", "1", "8").says("99", after=6)


def test_five_throws_takes_any_number_of_throws(game):
    """The first answer says how many turns the loop needs."""
    game.run("2", "6", "9").ends().says("15", after=3)
    game.run("12", *["3"] * 12).ends().says("36", after=13)


def test_money_box_asks_until_there_is_enough(game):
    """Ask inside a `while` loop. Add each answer to a total, and print it last."""
    game.run("8", "5", "9").ends().says("22", after=3)


def test_money_box_stops_at_exactly_20(game):
    """20 coins are enough, so ask again only while there are fewer than 20."""
    game.run("12", "8").ends().says("20", after=2)


def test_money_box_takes_any_number_of_turns(game):
    """The total decides when to stop. It may take one answer, or many."""
    game.run("50").ends().says("50", after=1)
    game.run("19").waits()
    game.run(*["3"] * 7).ends().says("21", after=7)
