from minefield.course.checks import words

RED = {"Port", "Hill", "Bay", "Mill"}
BLUE = {"Bay", "Farm", "Port", "Hill"}


def test_places_to_change_are_on_both_lines_and_open(game):
    """Keep the stations that are in both sets, and take out those that are closed."""
    game.places_to_change(RED, BLUE, {"Hill"}).returns(["Bay", "Port"])
    game.places_to_change(RED, BLUE, {"Farm", "Bay"}).returns(["Hill", "Port"])
    game.places_to_change(RED, {"Farm"}, set()).returns([])


def test_places_to_change_are_in_alphabetical_order(game):
    """A set has no order, so sort the result."""
    line = set("HCFADGBE")
    game.places_to_change(line, line | {"Z"}, set()).returns(list("ABCDEFGH"))


def test_arrival_time_has_two_digits_in_each_part(game):
    """Split the minutes into hours and minutes, and write two digits for each."""
    game.arrival_time(7, 125).returns("09:05")
    game.arrival_time(14, 59).returns("14:59")
    game.arrival_time(9, 60).returns("10:00")


def test_arrival_time_starts_again_at_midnight(game):
    """After 23:59 comes 00:00."""
    game.arrival_time(23, 90).returns("00:30")
    game.arrival_time(22, 120).returns("00:00")
    game.arrival_time(20, 615).returns("06:15")


def test_shortest_wait_is_for_the_next_train(game):
    """Find the earliest train that has not left. The list can be in any order."""
    game.shortest_wait([600, 480, 540], 500).returns(40)
    game.shortest_wait([300, 900, 700], 100).returns(200)
    game.shortest_wait([1430], 5).returns(1425)
    game.shortest_wait([499, 700], 500).returns(200)
    game.shortest_wait([100, 700], 500).returns(200)


def test_shortest_wait_is_0_for_a_train_that_leaves_now(game):
    """A train that leaves now has not left yet."""
    game.shortest_wait([480, 540, 600], 540).returns(0)


def test_shortest_wait_is_none_when_no_train_is_left(game):
    """Return None if every train has left, or if there are no trains."""
    game.shortest_wait([600, 480, 540], 700).returns(None)
    game.shortest_wait([], 0).returns(None)


def tracks(*lines):
    """Join the stations, one letter each, along some lines."""
    joined = {station: [] for line in lines for station in line}
    for line in lines:
        for index in range(len(line) - 1):
            joined[line[index]].append(line[index + 1])
            joined[line[index + 1]].append(line[index])
    return joined


def test_stations_reached_are_any_number_of_stops_away(game):
    """Keep following tracks from each station that you find."""
    game.stations_reached(tracks("ABC", "R"), "A").returns(set("ABC"))
    game.stations_reached(tracks("ABCDEFGH"), "H").returns(set("ABCDEFGH"))


def test_stations_reached_follow_every_branch_and_circle(game):
    """Follow all the tracks from a station, but visit each station only once."""
    island = tracks("ABCDA", "BEF", "DGH", "XYZ")
    game.stations_reached(island, "C").returns(set("ABCDEFGH"))
    game.stations_reached(island, "Y").returns(set("XYZ"))


def test_stations_reached_include_the_start(game):
    """A station with no tracks reaches only itself."""
    island = {"Bay": ["Hill"], "Hill": ["Bay"], "Rock": []}
    game.stations_reached(island, "Rock").returns({"Rock"})


def gate(game, events, replies, people):
    typed = {"push": words("push"), "coin": words("coin")}
    signs = {
        "Thanks": words("Thanks"),
        "Pay": words("Pay"),
        "Returned": words("Returned"),
        "Go": words("Go"),
    }
    talk = game.run(*map(typed.get, events.split()), words("off")).ends()
    for number, reply in enumerate(replies.split(), start=1):
        talk.says(signs[reply], after=number)
        for other, sign in signs.items():
            if other != reply:
                talk.never_says(sign, after=number)
    talk.says(str(people), after=len(events.split()) + 1)


def test_railway_gate_follows_one_row_of_the_table_for_each_event(game):
    """Remember whether the gate is locked, and print one word for each event."""
    gate(game, "push coin coin push", "Pay Thanks Returned Go", 1)


def test_railway_gate_locks_behind_each_person(game):
    """After `Go`, the gate is locked again. Count only the people who go through."""
    events = "coin push push coin push coin"
    gate(game, events, "Thanks Go Pay Thanks Go Thanks", 2)
    gate(game, "coin coin push push", "Thanks Returned Go Pay", 1)


def test_railway_gate_can_be_switched_off_at_once(game):
    """If the first event is `off`, nobody went through."""
    gate(game, "", "", 0)
