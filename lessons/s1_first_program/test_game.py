from minefield.course.checks import words


def test_traffic_lights_are_all_in_their_places(game):
    """Give each light its own line: the row, the column, the text, then the colour."""
    game.run().draws(
        (1, 4, words("STOP"), "red"),
        (2, 4, words("WAIT"), "yellow"),
        (3, 4, words("GO"), "green"),
    )


def test_treasure_score_counts_coins_and_stars(game):
    """Multiply the coins by 25 and the stars by 140. Add the two results."""
    game.run(then="score").gives(1265)


def test_treasure_score_follows_the_variables(game):
    """Calculate with the names `coins` and `stars`, because their values can change."""
    game.run(starts={"coins": 3, "stars": 10}, then="score").gives(1475)


def test_treasure_score_is_on_the_screen(game):
    """Keep the last line, which draws `score` on the screen."""
    game.run().shows("1265")


def marks(talk):
    """Return the row and the colour of everything that can be seen."""
    return [
        (row, place.ink if place.paper == "black" else place.paper)
        for row, places in enumerate(talk.frame.visible())
        for place in places
        if place.text != " " or place.paper != "black"
    ]


def test_own_picture_has_three_rows(game):
    """Use `screen.print_at` at least three times, with a different row each time."""
    talk = game.run().ends()
    rows = {row for row, _ in marks(talk)}
    talk.require(rows, "There is nothing on the screen.")
    talk.require(len(rows) >= 3, "Your picture has fewer than three rows.")


def test_own_picture_has_two_colours(game):
    """The colour is the last detail in the brackets. Change it in one of your lines."""
    talk = game.run()
    colours = {colour for _, colour in marks(talk)}
    talk.require(len(colours) >= 2, "Your picture has only one colour.")
