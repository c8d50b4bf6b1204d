"""Right answers that must pass."""

from minefield.course.checks import right


@right("tickets_for")
def by_buying_one_at_a_time(money, price):
    tickets = 0
    while money >= price:
        money = money - price
        tickets += 1
    return tickets


@right("tickets_for")
def by_cutting_off_the_fraction(money, price):
    return int(money / price)


@right("seat_label")
def by_joining(seat):
    return "Row " + str(seat[0] + 1) + ", seat " + str(seat[1] + 1)


@right("seat_label")
def by_adding_first(seat):
    row, col = seat
    row += 1
    col += 1
    return f"Row {row}, seat {col}"


@right("snack_bill")
def by_checking_first(prices, order):
    if set(order) - set(prices):
        raise ValueError
    return sum(prices[snack] for snack in order)


@right("snack_bill")
def with_a_spare_answer(prices, order):
    bill = 0
    for index in range(len(order)):
        price = prices.get(order[index], -1)
        if price == -1:
            raise ValueError("No such snack")
        bill = bill + price
    return bill


@right("has_free_pair")
def by_counting_a_run(hall):
    found = False
    for row in hall:
        run = 0
        for seat in row:
            run = run + 1 if seat == 0 else 0
            found = found or run == 2
    return found


@right("has_free_pair")
def by_looking_left(hall):
    for row in range(len(hall)):
        for col in range(1, len(hall[0])):
            if hall[row][col - 1] + hall[row][col] == 0:
                return True
    return False


@right("cinema_door")
def with_a_list_and_a_count():
    codes = []
    people = 0
    while True:
        code = input("Type a code, or end: ")
        if code == "end":
            break
        if code not in codes:
            people += 1
            print("Welcome to the film!")
        else:
            print("Sorry, that ticket is used.")
        codes.append(code)
    print(f"{people} people were welcomed.")


@right("cinema_door")
def with_a_phase():
    print("Welcome to the cinema")
    inside = {}
    phase = "open"
    while phase == "open":
        code = input()
        if code == "end":
            phase = "shut"
        else:
            print(inside.get(code, "WELCOME"))
            inside[code] = "USED"
    print(len(inside))
