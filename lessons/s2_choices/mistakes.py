"""Typical wrong answers, each with the advice that it must draw."""

from minefield.course.checks import mistake, words


@mistake(
    "days_alive",
    "The answer is still text, so `*` repeated it 365 times. "
    "Multiply the number that `int` gives you.",
    sign=lambda talk: "10" * 365 in "".join(talk.lines),
)
def multiplies_the_text():
    answer = input("How old are you? ")
    print(answer * 365)


@mistake(
    "days_alive",
    "The calculation is inside quotes, so Python copied it. Put it outside them.",
    sign=lambda talk: "*365" in "".join(talk.lines).replace(" ", ""),
)
def quotes_the_calculation():
    age = int(input("How old are you? "))  # noqa: F841
    print("That is age * 365 days.")


@mistake(
    "secret_door",
    "Python is looking for a variable called `banana`. Text needs quotes.",
    sign=lambda talk: isinstance(talk.error, NameError) and talk.error.name == "banana",
)
def banana_without_quotes():
    from minefield import screen

    word = input("What is the secret word? ")
    if word == banana:  # noqa: F821
        screen.print_at(1, 2, "OPEN", "green")


@mistake(
    "secret_door",
    "`print` writes under your code. This task needs the word on the screen, "
    "so use `screen.print_at`.",
    sign=lambda talk: (
        words("OPEN") in "".join(talk.lines).upper() and not talk.frame.calls
    ),
)
def uses_print():
    word = input("What is the secret word? ")
    if word == "banana":
        print("OPEN")
    else:
        print("LOCKED")


@mistake(
    "bath_water",
    "Your program gives two words for one bath. Python tries every separate `if`. "
    "Join the tests with `elif`, so that it takes only one way.",
    sign=lambda talk: (
        [line.lower() for line in talk.lines]
        == [words("Cold").lower(), words("Perfect").lower()]
    ),
)
def separate_ifs():
    degrees = int(input("Temperature? "))
    if degrees < 35:
        print("Cold")
    if degrees > 40:
        print("Hot")
    else:
        print("Perfect")


@mistake(
    "bath_water",
    "Water at exactly 35 or exactly 40 is perfect. "
    "Look at where you need `<` or `>`, and where you need `<=` or `>=`.",
)
def leaves_out_both_ends():
    degrees = int(input("Temperature? "))
    if degrees <= 35:
        print("Cold")
    elif degrees >= 40:
        print("Hot")
    else:
        print("Perfect")


@mistake(
    "bath_water",
    "`input` gives text, and Python cannot compare text with a number. "
    "Turn the answer into a number with `int`, and put no quotes around 35 or 40.",
    sign=lambda talk: "not supported between" in str(talk.error),
)
def compares_text_with_a_number():
    degrees = input("Temperature? ")
    if degrees < 35:
        print("Cold")


@mistake(
    "days_alive",
    "To print words and a number together, put a comma between them, and not `+`.",
    sign=lambda talk: "can only concatenate str" in str(talk.error),
)
def joins_words_to_a_number():
    age = int(input("How old are you? "))
    print("Days: " + age * 365)


@mistake(
    "secret_door",
    "Your program draws LOCKED even for banana. Is that line indented under `else:`? "
    "If it is, look at the spelling and the quotes in your test.",
    fails="test_secret_door_opens_for_banana",
    sign=lambda talk: words("LOCKED") in "".join(talk.frame.lines()),
)
def has_no_else():
    from minefield import screen

    word = input("What is the secret word? ")
    if word == "banana":
        screen.print_at(1, 2, "OPEN", "green")
    screen.print_at(1, 2, "LOCKED", "red")
