import re

from minefield.course.checks import mentions, words

FILE = "words.txt"


def play(game, word, *answers):
    return game.run(*answers, files={FILE: f"{word}\n"})


def closed_up(text):
    return text.lower().replace(" ", "")


def covers(game, call, wanted):
    # These answers bring the program of any stage to its end.
    talk = game.run("o", "x", "elk", files={FILE: "ox\n"}, then=call)
    spaced = " ".join(wanted)
    talk.require(
        isinstance(talk.value, str) and closed_up(talk.value) == wanted,
        f'{call} should return "{spaced}", but it returned {talk.value!r}.',
    )


def test_hidden_cover_hides_what_is_not_guessed(game):
    """`cover(word, guessed)` must return a string, with one sign for each letter."""
    covers(game, 'cover("owl", {"w"})', "_w_")
    covers(game, 'cover("owl", set())', "___")


def test_hidden_cover_shows_a_letter_in_all_its_places(game):
    """Go through the word, and ask of each letter whether it has been guessed."""
    covers(game, 'cover("banana", {"a", "z"})', "_a_a_a")
    covers(game, 'cover("kiwi", {"w", "i", "k"})', "kiwi")


def gaps_in(talk):
    """Return the length of each row of gaps that was shown before the first guess."""
    return {len(row) for row in re.findall("_+", closed_up(talk.replies[0]))}


def test_hidden_choose_covers_a_word_from_the_file(game):
    """Take the word from words.txt, and print one `_` for each of its letters."""
    for word in ("caterpillar", "ox"):
        talk = play(game, word)
        talk.require(
            len(word) in gaps_in(talk),
            f'The only word in the file is "{word}", so it needs {len(word)} gaps.',
        )
        talk.never_says(word)


def test_hidden_choose_takes_any_of_the_words(game):
    """Split the file's text into a list of words, and choose from it at random."""
    seen = set()
    for _ in range(20):
        talk = play(game, "ox\nhedgehog\ncaterpillar")
        found = gaps_in(talk) & {2, 8, 11}
        talk.require(found, "That is not ox, hedgehog or caterpillar, covered.")
        seen.add(frozenset(found))
    talk.require(len(seen) > 1, "It chose the same word in 20 games out of 20.")


def test_hidden_choose_manages_without_the_file(game):
    """When there is no file, catch the `FileNotFoundError`, and use your own words."""
    talk = game.run()
    talk.require(gaps_in(talk), "With no file, it did not show a covered word.")


def shows(talk, after, wanted):
    reply, spaced = "".join(talk.replies[after : after + 1]), " ".join(wanted)
    talk.require(
        wanted in closed_up(reply),
        f'After guess {after}, it should show "{spaced}".',
    )


def test_hidden_play_uncovers_each_guess(game):
    """After each guess, print the word with all the letters that are found so far."""
    talk = play(game, "banana", "a", "z", "n")
    shows(talk, 1, "_a_a_a")
    shows(talk, 2, "_a_a_a")
    shows(talk, 3, "_anana")
    talk.never_says("banana")


def test_hidden_play_takes_a_capital(game):
    """A capital counts as its small letter. `.lower()` gives you that letter."""
    shows(play(game, "banana", "A"), 1, "_a_a_a")


def test_hidden_play_is_won_by_the_last_letter(game):
    """Say "You win" when every letter of the word is guessed, and not before."""
    for word, guesses in [("owl", "lwo"), ("kiwi", "ikw"), ("owl", "xoozwl")]:
        talk = play(game, word, *guesses)
        for early in range(1, len(guesses)):
            talk.never_says(words("You win!"), after=early)
        talk.says(words("You win!"), after=len(guesses))


def test_hidden_play_stops_after_a_win(game):
    """When the player has won, leave the loop that asks for letters."""
    # A program at the last stage asks one more question.
    talk = play(game, "ox", "o", "x", "a", "b")
    talk.require(talk.has_ended, "It was still asking after the win.")


def has_lives(talk, after, lives):
    talk.require(
        mentions("".join(talk.replies[after : after + 1]), str(lives)),
        f"After guess {after}, the number of lives should be {lives}.",
    )


def test_hidden_lives_go_down_for_a_wrong_letter(game):
    """Start with 6 lives. Take one for a wrong letter, and show how many are left."""
    talk = play(game, "kiwi", "a", "b", "c")
    for guess, lives in [(1, 5), (2, 4), (3, 3)]:
        has_lives(talk, guess, lives)


def test_hidden_lives_are_kept_for_a_right_letter(game):
    """Only a letter that is not in the word costs a life."""
    has_lives(play(game, "kiwi", "k", "W", "a"), 3, 5)
    play(game, "kiwi", "k", "a").never_says("None")


def test_hidden_lives_are_kept_for_a_repeat(game):
    """A letter that has been tried before costs nothing. A new wrong one costs 1."""
    has_lives(play(game, "kiwi", "a", "a", "k", "k", "b"), 5, 4)


def test_hidden_lives_still_shows_the_word(game):
    """After a right letter, print the word with the letters that are found so far."""
    shows(play(game, "kiwi", "a", "k"), 2, "k___")


def test_hidden_lives_run_out_at_the_sixth_wrong_letter(game):
    """At the sixth wrong letter, say "You lose" and the word. Ask nothing more."""
    talk = play(game, "kiwi", *"abcdef")
    for early in range(1, 6):
        talk.never_says(words("You lose"), after=early)
    talk.says(words("You lose"), after=6).never_says(words("You win!"), after=6)
    shows(talk, 6, "kiwi")
    talk.ends()


def holds(talk, *wanted):
    lines = talk.files.get(FILE, "").splitlines()
    found = [line.strip() for line in lines if line.strip()]
    talk.require(
        sorted(found) == sorted(wanted),
        f"The lines of {FILE} should be {list(wanted)}, but they are {found}.",
    )


def test_hidden_learn_adds_the_winners_word(game):
    """After a win, ask for a word, and add it to the file. Ask nothing more."""
    talk = play(game, "stop", *"stop", "pots")
    holds(talk, "stop", "pots")
    talk.ends()


def test_hidden_learn_gives_each_word_its_own_line(game):
    """Each new word needs a line of its own. `.write` adds no newline for you."""
    # The same four guesses win, whichever word is chosen.
    first = play(game, "stop", *"stop", "pots")
    second = game.run(*"stop", "tops", files=dict(first.files))
    holds(second, "stop", "pots", "tops")


def test_hidden_learn_stores_small_letters(game):
    """Store the new word in small letters, or nobody will be able to guess it."""
    holds(play(game, "ox", "o", "x", "Paris"), "ox", "paris")
