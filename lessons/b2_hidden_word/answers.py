"""Right answers that must pass. Each must also pass the stages before its own."""

from minefield.course.checks import right


@right("hidden_learn")
def with_a_counter_and_a_picture():
    import random

    def cover(word, guessed):
        return "".join(letter if letter in guessed else "_" for letter in word)

    print("=== SAVE THE SNOWMAN: find the word and you win ===")
    try:
        words = [line.strip() for line in open("words.txt")]
    except OSError:
        words = ["winter", "carrot"]
    secret = words[random.randint(0, len(words) - 1)]
    tried, lives = set(), 6
    while lives > 0 and "_" in cover(secret, tried):
        print(cover(secret, tried).upper(), "  Snow:", "*" * lives, f"({lives}/6)")
        letter = input("Your guess: ").strip().lower()
        if letter in tried:
            print("You have tried that.")
        elif letter not in secret:
            lives -= 1
        tried.add(letter)
    if lives:
        print(f"{secret.upper()}! YOU WIN!")
        words.append(input("Teach me a word: ").lower())
        with open("words.txt", "w") as file:
            print("\n".join(words), file=file)
    else:
        print("It was", cover(secret, set(secret)), "so you lose")


@right("hidden_learn")
def with_a_phase_and_a_class():
    import random
    from pathlib import Path

    def cover(text, letters):
        for letter in set(text) - letters:
            text = text.replace(letter, "_")
        return " ".join(text)

    class Round:
        def __init__(self, word):
            self.word, self.right, self.wrong = word, set(), set()

        def guess(self, letter):
            (self.right if letter in self.word else self.wrong).add(letter)

        def phase(self):
            if self.right == set(self.word):
                return "won"
            return "lost" if len(self.wrong) == 6 else "playing"

    path = Path("words.txt")
    words = path.read_text().splitlines() if path.exists() else ["python"]
    random.shuffle(words)
    game = Round(words[0])
    while game.phase() == "playing":
        state = f"[{cover(game.word, game.right)}] {6 - len(game.wrong)} left > "
        game.guess(input(state).lower())
    if game.phase() == "won":
        word = input("You win. New word? ")
        path.write_text("\n".join([word.lower(), *words]))
    else:
        print("You lose:", game.word)


@right("hidden_learn")
def with_functions_that_return():
    import random

    def cover(word, guessed):
        signs = ["_"] * len(word)
        for index in range(len(word)):
            if word[index] in guessed:
                signs[index] = word[index]
        return "  ".join(signs)

    def play(word):
        guessed = set()
        for lives in range(5, -1, -1):
            while True:
                print(cover(word, guessed))
                if set(word) <= guessed:
                    return True
                print("Type a letter")
                letter = input().lower()
                is_new = letter not in guessed
                guessed.add(letter)
                if is_new and letter not in word:
                    break
            print(f"No! Lives left: {lives}.")
        return False

    try:
        file = open("words.txt")
        word = random.sample(file.readlines(), 1)[0][:-1]
        file.close()
    except FileNotFoundError:
        print("I have no file, so I will use my own word.")
        word = "lemon"
    if play(word):
        print("Well done, you win")
        file = open("words.txt", "a")
        file.write(input().lower())
        file.write("\n")
        file.close()
    else:
        print("You lose")
        print(word)


@right("hidden_play")
def by_crossing_letters_off():
    import random

    def cover(word, guessed):
        return " ".join([c if c in guessed else "_" for c in word])

    try:
        with open("words.txt") as file:
            word = random.choice(file.read().split())
    except FileNotFoundError:
        word = "apple"
    missing = set(word)
    while missing:
        print("The word:", cover(word, set(word) - missing))
        missing.discard(input("Guess a letter to win: ").lower())
    print("You win")


@right("hidden_choose")
def with_the_trial_call_left_in():
    import random

    def cover(word, guessed):
        return "".join([c if c in guessed else "_" for c in word])

    print(cover("banana", {"a"}))
    words = ["tiger"]
    try:
        with open("words.txt") as file:
            words = file.read().split()
    except FileNotFoundError:
        pass
    print("My word is", "_" * len(random.choice(words)))


@right("hidden_cover")
def by_calling_itself():
    def cover(word, guessed):
        if not word:
            return ""
        return (word[0] if word[0] in guessed else "_") + cover(word[1:], guessed)
