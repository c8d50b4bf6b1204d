"""Right answers that must pass."""

from minefield.course.checks import right


@right("places_to_change")
def with_a_loop(red, blue, closed):
    places = []
    for station in sorted(red):
        if station in blue and station not in closed:
            places.append(station)
    return places


@right("places_to_change")
def by_closing_first(red, blue, closed):
    return sorted((red - closed) & (blue - closed))


@right("arrival_time")
def in_minutes_after_midnight(hour, minutes):
    total = (hour * 60 + minutes) % (24 * 60)
    return f"{total // 60:02}:{total % 60:02}"


@right("arrival_time")
def an_hour_at_a_time(hour, minutes):
    while minutes >= 60:
        minutes -= 60
        hour += 1
        if hour == 24:
            hour = 0
    return str(hour).zfill(2) + ":" + str(minutes).zfill(2)


@right("shortest_wait")
def by_sorting(trains, now):
    for time in sorted(trains):
        if time >= now:
            return time - now


@right("shortest_wait")
def by_keeping_the_best(trains, now):
    best = None
    for time in trains:
        wait = time - now
        if wait >= 0 and (best is None or wait < best):
            best = wait
    return best


@right("stations_reached")
def by_recursion(tracks, start):
    found = set()

    def visit(station):
        if station not in found:
            found.add(station)
            for near in tracks[station]:
                visit(near)

    visit(start)
    return found


@right("stations_reached")
def by_growing_the_set(tracks, start):
    found = {start}
    for _ in tracks:
        for station in sorted(found):
            found = found | set(tracks[station])
    return found


@right("railway_gate")
def with_the_table_as_data():
    table = {
        ("locked", "coin"): ("Thanks", "open"),
        ("locked", "push"): ("Pay", "locked"),
        ("open", "coin"): ("Returned", "open"),
        ("open", "push"): ("Go", "locked"),
    }
    state = "locked"
    words = []
    while (event := input("coin, push or off: ")) != "off":
        word, state = table[state, event]
        words.append(word)
        print(word)
    print(words.count("Go"), "went through.")


@right("railway_gate")
def by_event_first():
    paid = False
    count = 0
    event = ""
    while event != "off":
        event = input()
        if event == "coin":
            print("Returned." if paid else "Thanks!")
            paid = True
        if event == "push":
            print("Go!" if paid else "Please pay.")
            count += paid
            paid = False
    print(count)
