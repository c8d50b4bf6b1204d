import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minefield.engine import new_game, restore_game, save_game
from minefield.engine.rule_sets import RULE_SETS

VERSION_1 = {
    "version": 1,
    "rules": "psion",
    "setup": {
        "level": "standard",
        "seed": 0,
        "no_guess": False,
        "layout": "....*\n....*",
    },
    "actions": ["dig 0 0 0 0 2 2", "tick 2.500000", "mark 0 4"],
}


def facts(game):
    names = "status moves score rounds next_worth time mines_left opening ending"
    return game.rows(), [getattr(game, name) for name in names.split()]


def test_a_version_1_record_is_still_read_and_written():
    game = restore_game(VERSION_1)
    assert (game.rows(), game.time) == (["00##F", "00###"], 2.5)
    assert save_game(game) == VERSION_1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer version"),
        ({"setup": {}}, "not a record"),
        ({"setup": {"seed": 1, "rules": "psion"}}, "not a record"),
        ({"rules": "chess"}, "rules must be"),
        ({"actions": ["dig 0 0", "dig 0 0"]}, "Action 2"),
        ({"actions": ["lose 1 1"]}, "Action 1"),
        ({"actions": ["tick 1.0"]}, "Action 1"),
        ({"actions": ["dig 9 9"]}, "not on this field"),
    ],
)
def test_a_bad_record_names_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        restore_game(VERSION_1 | change)


@st.composite
def games(draw, rules):
    options = {
        option.name: draw(st.sampled_from(option.choices))
        for option in RULE_SETS[rules].options
        if not isinstance(option.choices, range)
    }
    if draw(st.booleans()):
        options["no_guess"] = False
        width = draw(st.integers(1, 5))
        row = st.text("...*", min_size=width, max_size=width)
        options["layout"] = "\n".join(draw(st.lists(row, min_size=1, max_size=5)))
    return new_game(rules, seed=draw(st.integers(0, 2**32)), **options)


def check_invariants(game):
    mines = game.field.mines
    symbols = {
        (r, c): symbol
        for r, row in enumerate(game.rows())
        for c, symbol in enumerate(row)
    }
    where = {s: {c for c in symbols if symbols[c] == s} for s in "#F?D*!X"}
    counted = mines - where["D"] if game.options.get("decrement") else mines
    opened = {cell for cell in symbols if symbols[cell].isdigit()}
    for row, col in opened:
        block = {(row + r, col + c) for r in (-1, 0, 1) for c in (-1, 0, 1)}
        assert symbols[row, col] == str(len(block & counted))
    assert not opened & mines and not where["X"] & mines
    assert where["D"] | where["*"] | where["!"] <= mines
    assert len(mines) == (game.mines if game.is_dealt else 0)
    assert game.mines_left == game.mines - len(where["F"]) - len(where["D"])
    if game.status == "lost":
        assert not (where["#"] | where["?"]) & mines and len(where["!"]) <= 1
        return
    assert not where["*"] | where["!"] | where["X"]
    cleared = len(opened) == len(symbols) - game.mines
    assert cleared == (game.field.safe_left == 0)
    won = {
        "spectrum": cleared and bool(opened),
        "classic": cleared and bool(opened),
        "minefinder": cleared and where["F"] == mines,
        "psion": where["F"] == mines,
        "kaboom": where["D"] == mines,
    }[game.rules.name]
    assert (game.status == "won") == (won and game.is_dealt and bool(game.actions))


STEPS = "safe safe safe right right dig mark chord chord sweep scan tick save".split()


@pytest.mark.parametrize("rules", RULE_SETS)
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_random_play_keeps_the_invariants_and_survives_restoring(rules, data):
    game = data.draw(games(rules))
    twin = restore_game(save_game(game))
    steps = st.tuples(st.sampled_from(STEPS), st.integers(0, 599))
    for step, number in data.draw(st.lists(steps, min_size=10, max_size=40)):
        cells, mines = list(game.field.area.cells()), game.field.mines
        # Purely random play would lose within a few moves.
        wise = [cell for cell in cells if (cell in mines) == (step == "right")]
        pool = wise if step in ("safe", "right") and wise else cells
        name = {"safe": "dig", "right": "mark"}.get(step, step)
        if name == "save":
            twin = restore_game(json.loads(json.dumps(save_game(twin))))
            continue
        arguments = {"tick": [number / 7], "sweep": [], "scan": []}.get(
            name, pool[number % len(pool)]
        )
        before = game.rows()
        effect = getattr(game, name)(*arguments)
        getattr(twin, name)(*arguments)
        changed = {(r, c) for r, c in cells if before[r][c] != game.field[r, c]}
        assert changed == set(effect.changed)
        assert facts(twin) == facts(game)
        check_invariants(game)
