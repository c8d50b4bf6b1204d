"""Seeded calls, games and conversations that show whether two answers differ.

They go beyond a task's tests, but start from what those do, so that the inputs are ones
which the task allows.
"""

import random
import re
from contextlib import suppress
from functools import partial

from minefield.course.boards import MINE, field, is_cell, is_grid
from minefield.course.checks.call import Call
from minefield.course.checks.evidence import FailureError
from minefield.course.checks.playthrough import Play
from minefield.course.checks.subject import Subject
from minefield.course.checks.suite import run_test, tests_of
from minefield.course.seeding import seeded

CALLS, MOVES, TALKS = 120, 8, 40
# Drawing is slow, so only so many games of so many tests are played on.
TESTS, GAMES = 5, 2
KEYS = ["up", "down", "left", "right", "space", "enter", "n", "f", "z"]


def experiments_for(task):
    """Return functions of a subject, each giving what was seen, by its aspect."""
    chance, model = random.Random(task.name), Subject.reference(task)
    runs = []
    if task.traits.is_whole:
        talk = model._talk
        model._talk = lambda *typed, **more: (
            runs.append((typed, more)) or talk(*typed, **more)
        )
    evidence = {test: run_test(test, model).evidence for test in tests_of(task)}
    every = [one for some in evidence.values() for one in some]
    calls = [c for c in every if isinstance(c, Call) and c.name == task.function]
    found = []
    if calls:
        inputs = [call.before for call in calls]
        inputs += [arguments_like(inputs[: len(calls)], chance) for _ in range(CALLS)]
        any_order = any(call.any_order for call in calls)
        found += [partial(_call, task.function, i, any_order) for i in inputs]
    keys = KEYS + 3 * re.findall(r"""["']([a-z0-9])["']""", task.solution)
    played = [t for t, some in evidence.items() if Play in map(type, some)]
    found += [partial(_play_on, test, keys) for test in played[:TESTS]]
    found += [partial(_talk, typed, more) for typed, more in _varied(runs, chance)]
    return found


def arguments_like(seen, chance):
    """Return new arguments: a game in progress, or values near those in the tests."""
    first = seen[0]
    grids = [call[name] for call in seen for name in first if is_grid(call[name])]
    world = _world(seen, grids, chance) if grids or "flags" in first else {}
    arguments = {}
    for name in first:
        values = [call[name] for call in seen]
        value = chance.choice(values)
        if name in world and type(world[name]) is type(value):
            value = world[name]
        elif all(type(v) is int for v in values):
            near = min(max(value + chance.randint(-2, 2), min(values)), max(values))
            value = chance.choice([near, chance.randint(min(values), max(values))])
        elif all(map(is_cell, values)):
            value = tuple(
                chance.randint(min(v), max(v)) for v in zip(*values, strict=True)
            )
        arguments[name] = value
    return arguments


def _world(seen, grids, chance):
    numbers = {number for grid in grids for row in grid for number in row}
    largest = min(max([5, *map(len, grids)]), 12)
    rows, cols = chance.randint(1, largest), chance.randint(1, largest)
    density = chance.choice([0.05, 0.2, 0.5, 0.9]) * (MINE in numbers)
    picture = " ".join(
        "".join(".*"[chance.random() < density] for _ in range(cols))
        for _ in range(rows)
    )
    grid = field(picture, numbers=bool(numbers - {0, MINE}))
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    mines = {(row, col) for row, col in cells if grid[row][col] == MINE}

    def some(of):
        share = chance.choice([0, 0.3, 0.7, 1])
        return {cell for cell in sorted(of) if chance.random() < share}

    opened = some(set(cells) - mines)
    if any(
        c["grid"][r][k] == MINE
        for c in seen
        if "grid" in c
        for r, k in c.get("opened", ())
    ):
        opened |= set(
            chance.sample(sorted(mines), bool(mines) * (chance.random() < 0.2))
        )
    covered = set(cells) - opened if "opened" in seen[0] else set(cells)
    flags = some(mines & covered) | some(some(covered))
    cell = chance.choice(cells)
    if any(
        not _is_on(call["grid"], call["cell"])
        for call in seen
        if {"grid", "cell"} <= set(call)
    ):
        cell = chance.randint(-2, rows + 1), chance.randint(-2, cols + 1)
    view = [
        [
            grid[r][c] if (r, c) in opened else min(numbers, default=0)
            for c in range(cols)
        ]
        for r in range(rows)
    ]
    return {
        **{"grid": grid, "view": view, "opened": opened, "flags": flags},
        **{"cell": cell, "first": chance.choice(sorted(set(cells) - flags) or cells)},
        **{"mines": some(mines - opened), "keep_clear": some(some(cells))},
        **{"defused": some(flags & mines), "queries": some(covered - flags)},
    }


def _is_on(grid, cell):
    return 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0])


def _call(name, arguments, any_order, subject):
    with seeded(name):
        call = getattr(subject, name)(*arguments.values())
    value = call.value
    if any_order and isinstance(value, list):
        value = sorted(value, key=repr)
    yield (
        f"{name}{tuple(arguments.values())}",
        {
            "error": call.error and type(call.error).__name__,
            "result": value,
            "arguments": call.after,
            **_drawn(call.machine.frame, call.machine.notes),
        },
    )


def _drawn(frame, notes):
    return {
        "text": frame.lines() if frame.calls else [],
        "colour": frame.visible() if frame.calls else [],
        "buttons": dict(frame.buttons),
        "sound": list(notes),
    }


def _play_on(test, keys, subject):
    """Run a test, and then carry on with each of its games."""
    plays = [e for e in run_test(test, subject).evidence if isinstance(e, Play)]
    for number, play in enumerate(plays[:GAMES]):
        seed = f"{test.__name__} {number}"
        chance, seen = random.Random(seed), []
        with seeded(seed):
            while len(seen) <= MOVES and not play.error:
                if seen:
                    with suppress(FailureError):
                        _move(play, keys, chance)
                seen.append(
                    (f"{test.__name__}: {', '.join(play._moves)}", _state_of(play))
                )
        yield from seen


def _move(play, keys, chance):
    grid = getattr(play.state, "grid", None)
    button = chance.choice(["left", "left", "right"])
    match chance.randrange(10):
        case 0:
            play.wait(chance.randint(1, 3))
        case 1:
            play.tap_at(chance.randrange(22), chance.randrange(32), button)
        case 2 | 3 | 4 if (
            is_grid(grid) and "CELL_WIDTH" in play._names and "TOP" in play._names
        ):
            play.tap(
                (chance.randrange(len(grid)), chance.randrange(len(grid[0]))), button
            )
        case _:
            play.press(chance.choice(keys))


def _state_of(play):
    return {
        "error": play.error and type(play.error).__name__,
        **_drawn(play._machine.frame, play.notes),
        "said": play.said,
        "memory": dict(play.memory),
    }


def _varied(runs, chance):
    """Yield each conversation of the tests, and then some with one answer changed."""
    yield from runs
    plain = [run for run in runs if run[0] and not any(map(callable, run[0]))]
    for _ in range(TALKS * bool(plain)):
        typed, more = chance.choice(plain)
        typed, place = list(typed), chance.randrange(len(typed))
        if re.fullmatch(r"\d+", str(typed[place])):
            typed[place] = max(int(typed[place]) + chance.choice([-1, 1]), 0)
        else:
            others = [other[place] for other, _ in plain if len(other) > place]
            typed[place] = chance.choice(others)
        yield tuple(typed), more


def _talk(typed, more, subject):
    with seeded("talk"):
        talk = subject.run(*typed, **more)
    yield (
        f"typing {talk.typed} {more or ''}",
        {
            "error": talk.error and type(talk.error).__name__,
            "ending": (len(talk.typed), talk.is_waiting),
            "result": talk.value
            if isinstance(talk.value, int | str | list | tuple)
            else None,
            "files": talk.files,
            "printed": talk._printed,
            "prompt": [
                r.removeprefix(p)
                for r, p in zip(talk.replies, talk._printed, strict=True)
            ],
            **_drawn(talk.frame, talk.machine.notes),
        },
    )
