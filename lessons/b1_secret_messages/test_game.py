import re
from string import ascii_lowercase

from minefield.course.checks import words


def letters_of(text):
    return re.sub("[^a-z]", "", text.lower())


def shows_alphabet(game, key):
    wanted = ascii_lowercase[key:] + ascii_lowercase[:key]
    talk = game.run(str(key))
    talk.require(
        wanted in letters_of("".join(talk.replies[1:])),
        f"With the key {key}, it should print {wanted}.",
    )
    # The plain alphabet may be shown too, so only a word that is too long is wrong.
    shown = re.findall("[a-z]+", "".join(talk.replies[1:]).lower())
    talk.require(
        wanted in shown or not any(wanted in word for word in shown),
        "The secret alphabet should have exactly 26 letters.",
    )


def test_secret_alphabet_starts_at_the_key(game):
    """Ask for the key first. Print the letters from the key on, then those before."""
    shows_alphabet(game, 3)


def test_secret_alphabet_follows_any_key(game):
    """Cut the alphabet at the number that was typed, which may be from 1 to 25."""
    for key in (1, 13, 25):
        shows_alphabet(game, key)


def encodes(game, message, key, wanted, typed=None):
    # "quit" brings the program of any stage to its end.
    answers = str(typed or key), words("quit")
    game.run(*answers, then=f'encode("{message}", {key})').gives(wanted)


def test_secret_encode_moves_every_letter(game):
    """`encode(message, key)` must return a string, with every letter moved along."""
    encodes(game, "bad", 3, "edg")


def test_secret_encode_goes_round_after_z(game):
    """After z comes a. The secret alphabet from stage 1 already has that order."""
    encodes(game, "wxyz", 3, "zabc")


def test_secret_encode_keeps_what_is_not_a_letter(game):
    """If something is not `in` the alphabet, add it to the result as it is."""
    encodes(game, "zoo at 9!", 1, "app bu 9!")


def test_secret_encode_uses_the_key_that_it_is_given(game):
    """Make the secret alphabet inside `encode`, from the key in its brackets."""
    encodes(game, "hello", 13, "uryyb", typed=3)
    encodes(game, "abc", 25, "zab", typed=3)


def test_secret_machine_prints_a_message_in_code(game):
    """Ask for the key, and then for a message. Print what `encode` returns for it."""
    game.run("3", "hello").says("khoor", after=2)
    game.run("1", "good luck").says("hppe mvdl", after=2)


def test_secret_machine_asks_again(game):
    """Ask for the key once, before the loop. Ask for each message inside the loop."""
    talk = game.run("3", "hello", "zebra", "hello")
    talk.says("cheud", after=3).says("khoor", after=4).waits()


def test_secret_machine_changes_capitals(game):
    """Capitals must be changed too. `.lower()` gives a new string for you to keep."""
    game.run("3", "Meet ME").says("phhw ph", after=2)
    game.run("3", "hello", "Meet ME").says("phhw ph", after=3)


def test_secret_machine_ends_at_quit(game):
    """When the message that was typed is "quit", leave the loop."""
    last = words("quit")
    game.run("3", "hello", last).ends()
    game.run("3", last).ends()
    secret = str.maketrans(ascii_lowercase, ascii_lowercase[3:] + ascii_lowercase[:3])
    game.run("3", last).never_says(last.translate(secret), after=2)


def test_secret_crack_finds_the_real_message(game):
    """After "crack", ask for a secret message, and print it with each key."""
    game.run("3", words("crack"), "mjqqt ymjwj").says("hello there", after=3)


def test_secret_crack_tries_every_key(game):
    """Try every key from 1 to 25. `range` stops before its last number."""
    talk = game.run("3", words("crack"), "aaa")
    for letter in ascii_lowercase[1:]:
        talk.says(letter * 3, after=3)


def test_secret_crack_goes_back_to_messages(game):
    """After a crack, messages must work as before, with the key from the start."""
    talk = game.run("3", words("crack"), "ifmmp", "zebra", words("quit"))
    talk.says("cheud", after=4).ends()
