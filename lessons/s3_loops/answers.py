"""Right answers that must pass, and known mistakes written in other ways."""

from lessons.s3_loops import mistakes
from minefield.course.checks import right, wrong


@right("long_stairs")
def from_the_bottom():
    from minefield import screen

    left = int(input("Stairs: "))
    while left > 0:
        left = left - 1
        screen.print_at(left, left, "#")


@right("long_stairs")
def with_a_column_of_its_own():
    from minefield import screen

    stairs = int(input("How many stairs? "))
    col = 0
    for row in range(stairs):
        screen.print_at(row, col, "#", "red")
        col += 1
    screen.print_at(0, 20, "My stairs", "cyan")


@right("five_throws")
def with_a_total_so_far():
    throws = int(input("How many throws? "))
    score = 0
    for throw in range(1, throws + 1):
        print("Throw", throw)
        score = score + int(input())
        print("So far:", score)


@right("five_throws")
def by_counting_down():
    left = int(input("Throws: "))
    score = 0
    while left != 0:
        answer = input("Next throw: ")
        score += int(answer)
        left = left - 1
    print(score)


@wrong(mistakes.always_five)
def copies_the_line():
    input("How many throws? ")
    total = int(input("Points? "))
    total += int(input("Points? "))
    total += int(input("Points? "))
    total += int(input("Points? "))
    total += int(input("Points? "))
    print("Total:", total)


@wrong(mistakes.starts_again_each_turn)
def stores_and_does_not_add():
    throws = int(input("How many throws? "))
    total = 0
    for _ in range(throws):
        total = int(input("Points? "))
    print("Total:", total)


@right("money_box")
def asks_once_first():
    box = int(input("Coins: "))
    while not box >= 20:
        print("You need", 20 - box, "more.")
        box = box + int(input("More coins: "))
    print(box)


@right("money_box")
def by_what_is_missing():
    missing = 20
    while missing > 0:
        missing = missing - int(input("A kite costs 20. Put in: "))
    print("Buy the kite! The box holds", 20 - missing)
