from minefield.course.checks import mentions, words


def test_days_alive_multiplies_the_age(game):
    """Turn the answer into a number with `int`. Then print that number times 365."""
    game.run("10").says("3650", after=1).ends()


def test_days_alive_works_for_any_age(game):
    """Calculate with the age that was typed, because it is different each time."""
    game.run("14").says("5110", after=1)
    game.run("1").says("365", after=1)


def door(game, word, sign, other):
    talk = game.run(word).shows(sign).ends()
    drawn = " ".join(talk.frame.lines())
    talk.require(not mentions(drawn, other), f"The screen also says {other}.")


def test_secret_door_opens_for_banana(game):
    """When `word` is equal to "banana", draw OPEN on the screen, and not LOCKED."""
    door(game, words("banana"), words("OPEN"), words("LOCKED"))


def test_secret_door_stays_locked_for_other_words(game):
    """For every other word, draw LOCKED and not OPEN. `else` can do that."""
    for word in ("apple", "please", "ban"):
        door(game, word, words("LOCKED"), words("OPEN"))


def bath(game, degrees, verdict):
    talk = game.run(str(degrees)).says(verdict, after=1).ends()
    for other in (words("Cold"), words("Perfect"), words("Hot")):
        if other != verdict:
            talk.never_says(other, after=1)


def test_bath_water_gives_one_word_of_three(game):
    """Ask once, and use `if`, `elif` and `else` to print only one of the words."""
    bath(game, 20, words("Cold"))
    bath(game, 38, words("Perfect"))
    bath(game, 50, words("Hot"))


def test_bath_water_is_perfect_from_35_to_40(game):
    """35 and 40 are both perfect. 34 is cold, and 41 is hot."""
    bath(game, 35, words("Perfect"))
    bath(game, 40, words("Perfect"))
    bath(game, 34, words("Cold"))
    bath(game, 41, words("Hot"))


def test_bath_water_compares_numbers_and_not_text(game):
    """Turn the answer into a number with `int`, and write 35 and 40 with no quotes."""
    bath(game, 5, words("Cold"))
    bath(game, 100, words("Hot"))
