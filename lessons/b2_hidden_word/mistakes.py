"""Typical wrong programs, each with the advice that it must draw."""

from minefield.course.checks import mentions, mistake, words


@mistake(
    "hidden_cover",
    "A letter that is in the word more than once shows only in its first place. Go "
    "through the word, and ask of each letter whether it is in the set.",
    fails="test_hidden_cover_shows_a_letter_in_all_its_places",
    sign=lambda talk: talk.value.replace(" ", "") == "_a____",
)
def shows_only_the_first():
    def cover(word, guessed):
        shown = "_" * len(word)
        for letter in guessed:
            if letter in word:
                place = word.find(letter)
                shown = shown[:place] + letter + shown[place + 1 :]
        return shown


@mistake(
    "hidden_cover",
    "The letters that are not guessed have gone. Add a `_` for each of them.",
    fails="test_hidden_cover_hides_what_is_not_guessed",
    sign=lambda talk: talk.value.strip() == "w",
)
def leaves_no_gaps():
    def cover(word, guessed):
        shown = ""
        for letter in word:
            if letter in guessed:
                shown = shown + letter
        return shown


@mistake(
    "hidden_choose",
    "There is one gap too many. Each line of a file ends with a hidden newline, and "
    "`.split()` gives the words without it.",
    fails="test_hidden_choose_covers_a_word_from_the_file",
    sign=lambda talk: "_" * 12 in talk.replies[0].replace(" ", ""),
)
def keeps_the_newline():
    import random

    def cover(word, guessed):
        shown = ""
        for letter in word:
            shown += letter if letter in guessed else "_"
        return shown

    with open("words.txt") as file:
        word = random.choice(list(file))
    print(cover(word, set()))


@mistake(
    "hidden_choose",
    "Your program stops when there is no file. Open it under `try`, and use your own "
    "words under `except FileNotFoundError`.",
    fails="test_hidden_choose_manages_without_the_file",
    sign=lambda talk: isinstance(talk.error, FileNotFoundError),
)
def needs_the_file():
    import random

    def cover(word, guessed):
        shown = ""
        for letter in word:
            shown += letter if letter in guessed else "_"
        return shown

    with open("words.txt") as file:
        word = random.choice(file.read().split())
    print(cover(word, set()))


@mistake(
    "hidden_play",
    "Only the latest guess is shown. Make the set once, before the loop, and add each"
    " guess to it.",
    fails="test_hidden_play_uncovers_each_guess",
    sign=lambda talk: "__n_n_" in talk.replies[3].replace(" ", ""),
)
def forgets_each_guess():
    import random

    def cover(word, guessed):
        shown = ""
        for letter in word:
            shown += letter if letter in guessed else "_"
        return shown

    with open("words.txt") as file:
        word = random.choice(file.read().split())
    while True:
        guessed = set()
        guessed.add(input("Letter? ").lower())
        print(cover(word, guessed))
        if "_" not in cover(word, guessed):
            print("You win!")
            break


@mistake(
    "hidden_play",
    'The word "kiwi" has four letters, but three guesses find them all. Ask whether '
    "any letter is still covered, and do not count guesses.",
    fails="test_hidden_play_is_won_by_the_last_letter",
    sign=lambda talk: (
        "kiwi" in talk.replies[3].replace(" ", "")
        and not mentions("".join(talk.replies), words("You win!"))
    ),
)
def counts_the_guesses():
    import random

    def cover(word, guessed):
        shown = ""
        for letter in word:
            shown += letter if letter in guessed else "_"
        return shown

    with open("words.txt") as file:
        word = random.choice(file.read().split())
    guessed = set()
    while len(guessed) < len(word):
        guessed.add(input("Letter? ").lower())
        print(cover(word, guessed))
    print("You win!")


@mistake(
    "hidden_lives",
    "The same wrong letter cost two lives. Ask whether a letter is new before you "
    "take a life for it.",
    fails="test_hidden_lives_are_kept_for_a_repeat",
    sign=lambda talk: mentions(talk.replies[2], "4"),
)
def charges_twice():
    import random

    def cover(word, guessed):
        shown = ""
        for letter in word:
            shown += letter if letter in guessed else "_"
        return shown

    with open("words.txt") as file:
        word = random.choice(file.read().split())
    guessed = set()
    lives = 6
    while lives > 0:
        letter = input("Letter? ").lower()
        if letter not in word:
            lives = lives - 1
        guessed.add(letter)
        print(cover(word, guessed), "Lives:", lives)
    print("You lose. It was", word)


@mistake(
    "hidden_lives",
    'The lives reached 0, and it did not say "You lose". The game must end at 0, and '
    "not below it.",
    fails="test_hidden_lives_run_out_at_the_sixth_wrong_letter",
    sign=lambda talk: (
        mentions(talk.replies[6], "0")
        and talk.is_waiting
        and not mentions("".join(talk.replies), words("You lose"))
    ),
)
def has_a_seventh_life():
    import random

    def cover(word, guessed):
        shown = ""
        for letter in word:
            shown += letter if letter in guessed else "_"
        return shown

    with open("words.txt") as file:
        word = random.choice(file.read().split())
    guessed = set()
    lives = 6
    while lives >= 0:
        letter = input("Letter? ").lower()
        if letter not in word and letter not in guessed:
            lives = lives - 1
        guessed.add(letter)
        print(cover(word, guessed), "Lives:", lives)
    print("You lose. It was", word)


@mistake(
    "hidden_learn",
    'The old words have gone. `"w"` empties a file, and `"a"` adds to its end.',
    fails="test_hidden_learn_adds_the_winners_word",
    sign=lambda talk: talk.files["words.txt"].split() == ["pots"],
)
def empties_the_file():
    import random

    def cover(word, guessed):
        shown = ""
        for letter in word:
            shown += letter if letter in guessed else "_"
        return shown

    with open("words.txt") as file:
        word = random.choice(file.read().split())
    guessed = set()
    while "_" in cover(word, guessed):
        guessed.add(input("Letter? ").lower())
    new = input("You win! Add a word: ").lower()
    with open("words.txt", "w") as file:
        file.write(new + "\n")


@mistake(
    "hidden_learn",
    'Two words are joined on one line. Write `"\\n"` after each word.',
    fails="test_hidden_learn_gives_each_word_its_own_line",
    sign=lambda talk: "potstops" in talk.files["words.txt"],
)
def joins_the_words():
    import random

    def cover(word, guessed):
        shown = ""
        for letter in word:
            shown += letter if letter in guessed else "_"
        return shown

    with open("words.txt") as file:
        word = random.choice(file.read().split())
    guessed = set()
    while "_" in cover(word, guessed):
        guessed.add(input("Letter? ").lower())
    new = input("You win! Add a word: ").lower()
    with open("words.txt", "a") as file:
        file.write(new)
