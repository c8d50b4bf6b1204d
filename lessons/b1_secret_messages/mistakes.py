"""Typical wrong programs, each with the advice that it must draw."""

from string import ascii_lowercase

from minefield.course.checks import mistake, words


def moved_by_3(word):
    letters = ascii_lowercase
    return word.translate(str.maketrans(letters, letters[3:] + letters[:3]))


@mistake(
    "secret_alphabet",
    "`input` gives a string, and a slice needs a number: put the answer through `int`.",
    sign=lambda talk: "slice indices must be integers" in str(talk.error),
)
def slices_with_a_string():
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    key = input("Key? ")
    print(alphabet[key:] + alphabet[:key])


@mistake(
    "secret_alphabet",
    "Your secret alphabet stops at z. Join the letters before the key on to its end.",
    fails="test_secret_alphabet_starts_at_the_key",
    sign=lambda talk: "defghijklmnopqrstuvwxyz" in talk.replies[1].split(),
)
def loses_the_first_letters():
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    key = int(input("Key? "))
    print(alphabet[key:])


@mistake(
    "secret_encode",
    "Only the first letter came back. Put `return` after the loop, and not inside it.",
    fails="test_secret_encode_moves_every_letter",
    sign=lambda talk: talk.value == "e",
)
def returns_too_soon():
    alphabet = "abcdefghijklmnopqrstuvwxyz"

    def encode(message, key):
        secret = alphabet[key:] + alphabet[:key]
        result = ""
        for letter in message:
            result = result + secret[alphabet.find(letter)]
            return result


@mistake(
    "secret_encode",
    "Spaces and signs became letters. `.find` gives -1 for them, and that index means "
    "the last letter. Ask with `in` first.",
    fails="test_secret_encode_keeps_what_is_not_a_letter",
    sign=lambda talk: talk.value == "appabuaaa",
)
def trusts_minus_one():
    alphabet = "abcdefghijklmnopqrstuvwxyz"

    def encode(message, key):
        secret = alphabet[key:] + alphabet[:key]
        result = ""
        for letter in message:
            result = result + secret[alphabet.find(letter)]
        return result


@mistake(
    "secret_encode",
    "Your function used the key that was typed, and not the key that it was given. "
    "Make the secret alphabet inside the function, from its own parameter.",
    fails="test_secret_encode_uses_the_key_that_it_is_given",
    sign=lambda talk: talk.value == "khoor",
)
def one_alphabet_for_every_key():
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    key = int(input("Key? "))
    secret = alphabet[key:] + alphabet[:key]

    def encode(message, key):
        result = ""
        for letter in message:
            if letter in alphabet:
                letter = secret[alphabet.find(letter)]
            result = result + letter
        return result


@mistake(
    "secret_machine",
    "The capitals were not changed. Use `.lower()` before you encode, and keep what it "
    "gives: `message = message.lower()`.",
    fails="test_secret_machine_changes_capitals",
    sign=lambda talk: "Mhhw ME" in talk.replies[2],
)
def drops_the_small_letters():
    alphabet = "abcdefghijklmnopqrstuvwxyz"

    def encode(message, key):
        secret = alphabet[key:] + alphabet[:key]
        result = ""
        for letter in message:
            if letter in alphabet:
                letter = secret[alphabet.find(letter)]
            result = result + letter
        return result

    key = int(input("Key? "))
    while True:
        message = input("Message? ")
        message.lower()
        if message == "quit":
            break
        print(encode(message, key))


@mistake(
    "secret_machine",
    'Your program went on after "quit". Compare the message with "quit" before you '
    "encode it, and use `break` to leave the loop.",
    fails="test_secret_machine_ends_at_quit",
    sign=lambda talk: moved_by_3(words("quit")) in talk.replies[-1],
)
def looks_for_quit_in_code():
    alphabet = "abcdefghijklmnopqrstuvwxyz"

    def encode(message, key):
        secret = alphabet[key:] + alphabet[:key]
        result = ""
        for letter in message:
            if letter in alphabet:
                letter = secret[alphabet.find(letter)]
            result = result + letter
        return result

    key = int(input("Key? "))
    while True:
        message = encode(input("Message? ").lower(), key)
        if message == "quit":
            break
        print(message)


@mistake(
    "secret_crack",
    "The key 25 was never tried. `range` stops before its last number.",
    fails="test_secret_crack_tries_every_key",
    sign=lambda talk: "yyy" in talk.replies[3] and "zzz" not in talk.replies[3],
)
def one_key_short():
    alphabet = "abcdefghijklmnopqrstuvwxyz"

    def encode(message, key):
        secret = alphabet[key:] + alphabet[:key]
        result = ""
        for letter in message:
            if letter in alphabet:
                letter = secret[alphabet.find(letter)]
            result = result + letter
        return result

    key = int(input("Key? "))
    while True:
        message = input("Message? ").lower()
        if message == "quit":
            break
        if message == "crack":
            found = input("Secret message? ")
            for guess in range(1, 25):
                print(encode(found, guess))
        else:
            print(encode(message, key))


@mistake(
    "secret_crack",
    "After a crack, your key has changed to 25. Give the variable of the `for` loop a "
    "name of its own, so that it does not replace the key.",
    fails="test_secret_crack_goes_back_to_messages",
    sign=lambda talk: "ydaqz" in talk.replies[4],
)
def loop_replaces_the_key():
    alphabet = "abcdefghijklmnopqrstuvwxyz"

    def encode(message, key):
        secret = alphabet[key:] + alphabet[:key]
        result = ""
        for letter in message:
            if letter in alphabet:
                letter = secret[alphabet.find(letter)]
            result = result + letter
        return result

    key = int(input("Key? "))
    while True:
        message = input("Message? ").lower()
        if message == "quit":
            break
        if message == "crack":
            found = input("Secret message? ")
            for key in range(1, 26):
                print(encode(found, key))
        else:
            print(encode(message, key))
