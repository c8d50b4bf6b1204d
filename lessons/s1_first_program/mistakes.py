"""Typical wrong answers, each with the advice that it must draw."""

from minefield.course.checks import mistake, words


@mistake(
    "traffic_lights",
    "All three words are in the same row, so each one covers the one before it. "
    "The first number in the brackets is the row.",
)
def keeps_the_row():
    from minefield import screen

    screen.print_at(1, 4, "STOP", "red")
    screen.print_at(1, 4, "WAIT", "yellow")
    screen.print_at(1, 4, "GO", "green")


@mistake(
    "traffic_lights",
    "The row and the column have changed places. The row comes first.",
)
def column_first():
    from minefield import screen

    screen.print_at(1, 4, "STOP", "red")
    screen.print_at(4, 2, "WAIT", "yellow")
    screen.print_at(4, 3, "GO", "green")


@mistake(
    "traffic_lights",
    "The words are right, but they are all red. The last detail is the colour.",
)
def all_red():
    from minefield import screen

    screen.print_at(1, 4, "STOP", "red")
    screen.print_at(2, 4, "WAIT", "red")
    screen.print_at(3, 4, "GO", "red")


@mistake(
    "traffic_lights",
    "Small letters and capital letters are different. Write the words in capitals.",
    sign=lambda talk: any(
        line != line.upper()
        and line.strip().upper() in (words("STOP"), words("WAIT"), words("GO"))
        for line in talk.frame.lines()
    ),
)
def small_letters():
    from minefield import screen

    screen.print_at(1, 4, "STOP", "red")
    screen.print_at(2, 4, "wait", "yellow")
    screen.print_at(3, 4, "go", "green")


@mistake(
    "treasure_score",
    "That is how many things were found. Multiply each kind by its points first.",
)
def counts_the_things():
    from minefield import screen

    coins = 17
    stars = 6
    score = coins + stars
    screen.print_at(1, 2, "SCORE", "white")
    screen.print_at(1, 8, score, "yellow")


@mistake("treasure_score", "The coins are right. Now add the points for the stars.")
def forgets_the_stars():
    from minefield import screen

    coins = 17
    score = coins * 25
    screen.print_at(1, 2, "SCORE", "white")
    screen.print_at(1, 8, score, "yellow")


@mistake(
    "treasure_score",
    "`score` holds text, because of the quotes. A calculation has no quotes in it.",
    sign=lambda talk: isinstance(talk.value, str),
)
def quotes_the_calculation():
    from minefield import screen

    score = "coins * 25 + stars * 140"
    screen.print_at(1, 2, "SCORE", "white")
    screen.print_at(1, 8, score, "yellow")


@mistake(
    "own_picture",
    "`print` writes under your code, and not on the screen. Use `screen.print_at`.",
    sign=lambda talk: talk.lines and not talk.error and not talk.frame.calls,
)
def uses_print():
    print("o o")
    print(" - ")
    print("---")


@mistake(
    "own_picture",
    "Python does not know the screen yet. "
    "Start with the line `from minefield import screen`.",
    sign=lambda talk: isinstance(talk.error, NameError) and talk.error.name == "screen",
)
def forgets_the_first_line():
    screen.print_at(1, 4, "o o", "red")  # noqa: F821


@mistake(
    "treasure_score",
    "That is right only for 17 coins and 6 stars. "
    "Use the names `coins` and `stars` in your calculation, in place of those numbers.",
    fails="test_treasure_score_follows_the_variables",
    sign=lambda talk: talk.value == 1265,
)
def types_the_total():
    from minefield import screen

    score = 1265
    screen.print_at(1, 8, score, "yellow")


@mistake(
    "traffic_lights",
    "A colour's name is on the screen. Put a comma between the text and its colour.",
    sign=lambda talk: any(
        line.strip()
        in (words("STOP") + "red", words("WAIT") + "yellow", words("GO") + "green")
        for line in talk.frame.lines()
    ),
)
def forgets_a_comma():
    from minefield import screen

    screen.print_at(1, 4, "STOP", "red")
    screen.print_at(2, 4, "WAIT" "yellow")  # fmt: skip
    screen.print_at(3, 4, "GO", "green")
