"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.s2_choices import mistakes
from minefield.course.checks import right, wrong


@right("days_alive")
def in_one_line():
    print(365 * int(input()))


@right("days_alive")
def with_many_words():
    print("I can count your days!")
    years = int(input("Age: "))
    days = years * 365
    print(years, "years is about", days, "days!")


@wrong(mistakes.multiplies_the_text)
def does_not_keep_the_number():
    answer = input("How old are you? ")
    int(answer)
    print("Days:", answer * 365)


@right("secret_door")
def wrong_words_first():
    from minefield import screen

    guess = input("Password: ")
    screen.print_at(0, 0, "The door is", "white")
    if guess != "banana":
        screen.print_at(0, 12, "locked!", "red")
    else:
        screen.print_at(0, 12, "open!", "green")


@right("secret_door")
def draws_once():
    from minefield import screen

    sign = "LOCKED"
    if input("Say the word to open the door. ") == "banana":
        sign = "OPEN"
    screen.print_at(6, 13, sign)


@right("bath_water")
def with_three_tests():
    heat = int(input("Is it cold, perfect or hot? Give me the degrees: "))
    if heat >= 35 and heat <= 40:
        print("Perfect!")
    if heat > 40:
        print("Too hot!")
    if heat < 35:
        print("Too cold!")


@right("bath_water")
def from_the_top():
    answer = input()
    if int(answer) >= 41:
        word = "hot"
    elif int(answer) >= 35:
        word = "perfect"
    else:
        word = "cold"
    print("The water is", word)


@wrong(mistakes.leaves_out_both_ends)
def strictly_between():
    heat = int(input("Temperature? "))
    if heat > 35 and heat < 40:
        print("Perfect")
    elif heat > 35:
        print("Hot")
    else:
        print("Cold")


@wrong(mistakes.has_no_else)
def quotes_the_variable():
    from minefield import screen

    word = input("What is the secret word? ")  # noqa: F841
    if "word" == "banana":
        screen.print_at(5, 5, "OPEN", "green")
    else:
        screen.print_at(5, 5, "LOCKED", "red")
