"""Typical wrong answers, each with the advice that it must draw."""

from minefield.course.checks import mistake


@mistake(
    "places_to_change", "`and` joins tests. To find what is in both sets, use `&`."
)
def joins_sets_with_and(red, blue, closed):
    return sorted((red and blue) - closed)


@mistake("places_to_change", "The closed stations must be taken out.")
def keeps_closed_stations(red, blue, closed):
    return sorted(red & blue)


@mistake("arrival_time", "The hour goes past 23. `% 24` makes it start again.")
def passes_midnight(hour, minutes):
    return f"{hour + minutes // 60:02}:{minutes % 60:02}"


@mistake("arrival_time", "Each part needs two digits. The format spec `02` gives them.")
def has_no_zeros(hour, minutes):
    return f"{(hour + minutes // 60) % 24}:{minutes % 60}"


@mistake("shortest_wait", "The list is not in order, so look at every train.")
def takes_the_first_in_the_list(trains, now):
    for time in trains:
        if time >= now:
            return time - now
    return None


@mistake("shortest_wait", "A train that leaves now counts too, with a wait of 0.")
def misses_the_train_that_leaves_now(trains, now):
    for time in sorted(trains):
        if time > now:
            return time - now
    return None


@mistake(
    "stations_reached",
    "That finds only the stations one stop away. Follow their tracks too.",
)
def goes_one_stop(tracks, start):
    return {start} | set(tracks[start])


@mistake("stations_reached", "The start must be in the set, even if it has no tracks.")
def leaves_out_the_start(tracks, start):
    found = set()
    waiting = [start]
    while waiting:
        for near in tracks[waiting.pop()]:
            if near not in found:
                found.add(near)
                waiting.append(near)
    return found


@mistake(
    "railway_gate",
    "One event follows two rows of the table, because a later `if` sees the new state. "
    "Join the tests with `elif`.",
)
def separate_ifs():
    gate = "locked"
    people = 0
    event = input("Event? ")
    while event != "off":
        if gate == "locked" and event == "coin":
            print("Thanks")
            gate = "open"
        if gate == "locked" and event == "push":
            print("Pay")
        if gate == "open" and event == "coin":
            print("Returned")
        if gate == "open" and event == "push":
            print("Go")
            gate = "locked"
            people += 1
        event = input("Event? ")
    print("People:", people)


@mistake("railway_gate", "The gate must lock again after a person goes through.")
def stays_open():
    gate = "locked"
    people = 0
    event = input("Event? ")
    while event != "off":
        if gate == "locked" and event == "coin":
            print("Thanks")
            gate = "open"
        elif gate == "locked":
            print("Pay")
        elif event == "coin":
            print("Returned")
        else:
            print("Go")
            people += 1
        event = input("Event? ")
    print("People:", people)
