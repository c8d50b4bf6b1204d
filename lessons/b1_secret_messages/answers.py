"""Right answers that must pass. Each must also pass the stages before its own."""

from lessons.b1_secret_messages import mistakes
from minefield.course.checks import right, wrong


@right("secret_crack")
def with_a_dictionary():
    letters = "abcdefghijklmnopqrstuvwxyz"

    def table_for(steps):
        return dict(zip(letters, letters[steps:] + letters[:steps], strict=True))

    def encode(text, steps):
        table = table_for(steps)
        return "".join(table.get(sign, sign) for sign in text)

    print("*** SPY SCHOOL ***")
    steps = int(input("Agent, what is your number (1-25)? "))
    print("Your alphabet:", " ".join(table_for(steps).values()).upper())
    text = input("Type a message, crack or quit: ")
    while text != "quit":
        if text == "crack":
            text = input("What did you find? ")
            for number in range(26):
                print(f"Key {number}: {encode(text, number)}")
        else:
            print("Send this:", encode(text.lower(), steps).upper())
        text = input("Type a message, crack or quit: ")
    print("Goodbye, agent.")


@right("secret_crack")
def with_sums_and_a_main_function():
    def move(letter, key):
        for first in (ord("a"), ord("A")):
            if 0 <= ord(letter) - first < 26:
                return chr(first + (ord(letter) - first + key) % 26)
        return letter

    def encode(message: str, key: int) -> str:
        return "".join([move(letter, key) for letter in message])

    def main():
        print("Key, please.")
        key = int(input())
        for index in range(26):
            print(move(chr(ord("a") + index), key), end="")
        print()
        while True:
            message = input()
            if message.lower() == "quit":
                return
            elif message.lower() == "crack":
                found = input()
                print([encode(found, -back) for back in range(1, 26)])
            else:
                print(message, "->", encode(message, key))

    if __name__ == "__main__":
        main()


@right("secret_crack")
def with_two_alphabets_and_a_flag():
    twice = "abcdefghijklmnopqrstuvwxyz" * 2
    answer = input("key")
    key = int(answer)
    print(twice[:26])
    print(twice[key : key + 26])

    def encode(m, k):
        out = ""
        for i in range(len(m)):
            place = twice.find(m[i])
            out += m[i] if place == -1 else twice[place + k]
        return out

    print(encode("bad", 3))
    going = True
    while going:
        m = input("message").lower()
        if m == "crack":
            m = input("secret")
            for _ in range(25):
                m = encode(m, 1)
                print(m)
        elif m == "quit":
            going = False
        else:
            print(encode(m, key))


@right("secret_machine")
def with_the_question_in_two_places():
    abc = "abcdefghijklmnopqrstuvwxyz"

    def encode(words, shift):
        done = ""
        for one in words.lower():
            done += abc[abc.find(one) + shift - 26] if one in abc else one
        return done

    shift = int(input("Shift by: "))
    print(f"{abc} becomes {encode(abc, shift)}.")
    words = input("First message: ")
    while words != "quit":
        print(f'"{encode(words, shift)}"')
        words = input("Next message: ")


@right("secret_encode")
def with_the_function_at_the_end():
    abc = "abcdefghijklmnopqrstuvwxyz"
    key = int(input("Key: "))
    print(abc[key:], abc[:key])

    def encode(message, key):
        return message.translate(str.maketrans(abc, abc[key:] + abc[:key]))

    print(encode(input("Try a message: "), key))


@right("secret_alphabet")
def one_letter_on_each_line():
    print("Hello! I make secret codes.")
    letters = list("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    for _ in range(int(input("Pick a number"))):
        letters.append(letters.pop(0))
    for letter in letters:
        print(letter)


@wrong(mistakes.loses_the_first_letters)
def stops_at_z():
    print("Welcome!")
    number = int(input("Your number: "))
    print("Your alphabet is", "abcdefghijklmnopqrstuvwxyz"[number:])
