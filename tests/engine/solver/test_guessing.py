import random
from functools import cache

import pytest

from minefield.engine.solver import Guess, guessing, hint, outlook, review
from minefield.engine.solver.work import Work
from tests.engine.solver import oracle


@pytest.fixture(scope="module")
def stuck():
    """(rows, mines, decrement, layouts, chances), where a player has to guess."""
    positions = []
    for seed in range(1500):
        rows, mines, decrement = oracle.random_position(random.Random(seed))
        layouts = oracle.all_layouts(rows, mines, decrement)
        chances = oracle.chances(rows, layouts)
        if 0 < min(chances.values(), default=0) < 1 and len(layouts) <= 40:
            positions.append((rows, mines, decrement, layouts, chances))
    return positions


def wins_by_digging(layouts, covered):
    """For each cell, the layouts that are won by digging it and then playing best."""

    def dig(cell, among):
        by_number = {}
        for layout in among:
            if cell not in layout:
                number = len(oracle.around(cell) & layout)
                by_number.setdefault(number, []).append(layout)
        return [tuple(alike) for alike in by_number.values()]

    @cache
    def wins(among):
        splits = [parts for cell in covered if (parts := dig(cell, among)) != [among]]
        return max([1, *(sum(map(wins, parts)) for parts in splits)])

    return {cell: sum(map(wins, dig(cell, layouts))) for cell in covered}


@pytest.fixture(scope="module")
def solved(stuck):
    return [
        (
            rows,
            mines,
            decrement,
            chances,
            wins_by_digging(list(map(frozenset, layouts)), chances),
        )
        for rows, mines, decrement, layouts, chances in stuck
    ]


def test_in_an_endgame_no_dig_wins_more_often_than_the_guess(solved):
    bold = 0
    for rows, mines, decrement, chances, wins in solved:
        guess = outlook(rows, mines, decrement=decrement).guess
        assert wins[guess.cell] == max(wins.values()), rows
        assert guess.risk == float(chances[guess.cell]), rows
        bold += chances[guess.cell] > min(chances.values())
    assert bold, "some of the best digs should not be the safest"


def test_looking_one_dig_ahead_wins_more_than_the_safest_cell(solved, monkeypatch):
    def missed():
        return sum(
            max(wins.values()) - wins[outlook(rows, mines, decrement=less).guess.cell]
            for rows, mines, less, _, wins in solved
        )

    monkeypatch.setattr(guessing, "FEW_LAYOUTS", 0)
    looking_ahead = missed()
    monkeypatch.setattr(guessing, "LOOK_AHEAD_LIMIT", 0)
    assert looking_ahead < 0.75 * missed()


def test_with_no_steps_to_search_the_guess_is_the_safest_cell(stuck, monkeypatch):
    monkeypatch.setattr(guessing, "ENDGAME_LIMIT", 0)
    monkeypatch.setattr(guessing, "LOOK_AHEAD_LIMIT", 0)
    for rows, mines, decrement, _, chances in stuck:
        guess = outlook(rows, mines, decrement=decrement).guess
        assert guess.risk == float(min(chances.values())), rows


def test_a_review_accepts_the_guess_and_still_names_the_safest_cell(stuck):
    for rows, mines, decrement, _, chances in stuck:
        guess = outlook(rows, mines, decrement=decrement).guess
        judged = review(rows, mines, dug=[guess.cell], decrement=decrement)
        assert judged.verdict == "best_guess", rows
        assert judged.outlook.guess.risk == float(min(chances.values())), rows


def test_on_an_open_field_the_guess_is_a_corner():
    guess = hint(["1" + "#" * 29] + ["#" * 30] * 15, 99)
    assert guess.cell in [(0, 29), (15, 0), (15, 29)]
    assert guess.risk == 98 / 476


@pytest.mark.parametrize(
    ("corner", "cells"),
    [
        (["##D", "36D", "DDD"], [(0, 0), (0, 1)]),
        (["#4#D", "DDDD"], [(0, 0), (0, 2)]),
    ],
)
def test_a_fifty_fifty_that_nothing_can_settle_is_taken_first(corner, cells):
    rows = [row.ljust(12, "#") for row in corner] + ["#" * 12] * 8
    guess = outlook(rows, 25).guess
    assert guess.cell in cells and guess.risk == 0.5


def test_a_fifty_fifty_that_a_later_number_may_settle_is_left():
    rows = [row.ljust(12, "#") for row in ["#4#", "DDD"]] + ["#" * 12] * 8
    assert outlook(rows, 15).guess.risk < 0.2


@pytest.mark.parametrize("limit", [1000, 30_000])
@pytest.mark.parametrize("side", [4, 16])
def test_a_guess_takes_no_more_steps_than_the_hint_has(side, limit, monkeypatch):
    taken, spend = [], Work.spend

    def counted(work, steps):
        spend(work, steps)
        taken.append(steps)

    monkeypatch.setattr(Work, "spend", counted)
    rows = ["1".ljust(side, "#")] + ["#" * side] * (side - 1)
    assert isinstance(hint(rows, side, work_limit=limit), Guess)
    assert 0 < sum(taken) <= limit
