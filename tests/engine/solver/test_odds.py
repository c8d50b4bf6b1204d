import random
from math import comb

import pytest
from hypothesis import given

from minefield.engine.solver import (
    ContradictionError,
    WorkLimitError,
    hint,
    outlook,
    probabilities,
    review,
)
from tests.engine.solver import oracle


def expected(rows, layouts):
    grid = [[1.0 if symbol == "D" else None for symbol in row] for row in rows]
    for (row, col), chance in oracle.chances(rows, layouts).items():
        grid[row][col] = float(chance)
    return grid


def lattice(side, density):
    """Numbers two cells apart, all linked and none enough alone: the worst case."""
    rng = random.Random(1)
    cells = [(row, col) for row in range(side) for col in range(side)]
    opened = {(row, col) for row, col in cells if row % 2 and col % 2}
    mines = {cell for cell in cells if cell not in opened and rng.random() < density}
    return oracle.show(side, side, mines, opened), len(mines)


@oracle.seeded(600)
@given(oracle.randoms)
def test_odds_equal_brute_force_to_the_last_digit(rng):
    rows, mines, decrement = oracle.random_position(rng, most_covered=14)
    layouts = oracle.all_layouts(rows, mines, decrement)
    assert probabilities(rows, mines, decrement=decrement) == expected(rows, layouts)


@oracle.seeded(800)
@given(oracle.randoms)
def test_a_tampered_position_is_refused_exactly_when_no_layout_fits(rng):
    rows, mines, decrement = oracle.random_position(rng)
    numbers = oracle.cells_showing(rows, "012345678")
    if numbers and rng.random() < 0.7:
        row, col = rng.choice(numbers)
        wrong = (int(rows[row][col]) + rng.choice([-1, 1])) % 9
        rows[row] = f"{rows[row][:col]}{wrong}{rows[row][col + 1 :]}"
    else:
        mines = max(0, mines + rng.randint(-3, 3))
    if layouts := oracle.all_layouts(rows, mines, decrement):
        odds = probabilities(rows, mines, decrement=decrement)
        assert odds == expected(rows, layouts)
    else:
        with pytest.raises(ContradictionError) as caught:
            probabilities(rows, mines, decrement=decrement)
        assert set(caught.value.cells) <= set(numbers)


@pytest.mark.parametrize("density", [0.2, 0.5])
def test_odds_too_many_to_list_add_up_to_every_number_and_the_total(density):
    rows, mines = lattice(11, density)
    odds = probabilities(rows, mines)
    covered = oracle.cells_showing(rows, "#")
    assert sum(odds[row][col] for row, col in covered) == pytest.approx(mines)
    for row, col in oracle.cells_showing(rows, "012345678"):
        beside = sum(odds[r][c] for r, c in oracle.around((row, col)))
        assert beside == pytest.approx(int(rows[row][col]))


def test_the_largest_field_weighs_a_patch_by_the_layouts_inland():
    rows = ["#1#1#" + "#" * 195] + ["#" * 200] * 199
    inland = 200 * 200 - 10
    shared, apart = 2 * comb(inland, 7999), 9 * comb(inland, 7998)
    assert probabilities(rows, 8000)[0][2] == shared / (2 * (shared + apart))


def test_the_mine_total_decides_between_layouts():
    assert probabilities(["#1#1#"], 1) == [[0, None, 1, None, 0]]
    assert probabilities(["#1#1#"], 2) == [[1, None, 0, None, 1]]


def test_flags_and_queries_are_only_covered_cells():
    assert probabilities(["F1?"], 1) == [[0.5, None, 0.5]]


def test_a_defused_bomb_counts_in_a_number_unless_there_is_decrement():
    assert probabilities(["D1##"], 2) == [[1, None, 0, 1]]
    assert probabilities(["D1##"], 2, decrement=True) == [[1, None, 1, 0]]


def test_a_lost_game_is_read_as_it_is_shown():
    assert probabilities(["!2*X#"], 2) == [[1, None, 1, 0, 0]]


def test_an_eight_is_read():
    assert probabilities(["####", "#8##", "####"], 9)[1] == [1, None, 1, 1 / 3]


@pytest.mark.parametrize(
    ("rows", "mines", "message", "cells"),
    [
        (["###", "##6"], 3, "the 6 at row 1, column 2", ((1, 2),)),
        (["001"], 1, "the 1 at row 0, column 2", ((0, 2),)),
        (["####", "#14#", "#DD#"], 5, "the 1 at row 1, column 1", ((1, 1),)),
        (["####", "#15#", "####"], 5, "row 1, column 1", ((1, 1), (1, 2))),
        (["#2#"], 1, "total of 1: the position needs at least 2", ()),
        (["#1#"], 2, "total of 2: the position has room for at most 1", ()),
        (["DD#"], 1, "total of 1: the position needs at least 2", ()),
    ],
)
def test_a_contradiction_says_where(rows, mines, message, cells):
    with pytest.raises(ContradictionError, match=message) as caught:
        probabilities(rows, mines)
    assert caught.value.cells == cells


@pytest.mark.parametrize("ask", [probabilities, hint, outlook, review])
@pytest.mark.parametrize(
    ("rows", "mines", "message"),
    [
        ([], 0, "at least one row"),
        ([""], 0, "at least one row"),
        ("1#", 1, "list of strings"),
        (None, 1, "list of strings"),
        ([["1", "#"]], 1, "row 0 must be a string"),
        (["1#", "#"], 1, "row 1 has 1 cells, but row 0 has 2"),
        (["##", "#9"], 1, "row 1, column 1 is '9'"),
        (["# #"], 1, "row 0, column 1 is ' '"),
        (["#é"], 1, "row 0, column 1 is 'é'"),
        (["##"], -1, "mines must be a whole number"),
        (["##"], 0.5, "mines must be a whole number"),
        (["##"], True, "mines must be a whole number"),
        (["#" * 201] * 200, 1, "up to 40,000 cells"),
    ],
)
def test_bad_input_is_named(ask, rows, mines, message):
    with pytest.raises(ValueError, match=message):
        ask(rows, mines)


def test_a_position_past_the_work_limit_is_refused():
    with pytest.raises(WorkLimitError, match="limit of 10,000,000 steps"):
        probabilities(*lattice(41, 0.4))


def test_the_work_limit_can_be_lowered():
    with pytest.raises(WorkLimitError, match="limit of 1,000 steps"):
        probabilities(*lattice(11, 0.4), work_limit=1000)
