import hashlib

import pytest
from hypothesis import given

from minefield.engine.solver import (
    Deduction,
    NoFieldError,
    hint,
    needs_guess,
    no_guess_layout,
)
from tests.engine.solver import oracle


def brute_force_clears(layout, start):
    width, height = len(layout[0]), len(layout)
    mines = set(oracle.cells_showing(layout, "*"))
    opened = {start}
    while len(opened) + len(mines) < width * height:
        rows = oracle.show(width, height, mines, opened)
        chances = oracle.chances(rows, oracle.all_layouts(rows, len(mines)))
        safe = {cell for cell, chance in chances.items() if chance == 0}
        if not safe:
            return False
        opened |= safe
    return True


@oracle.seeded(200)
@given(oracle.randoms)
def test_needs_guess_agrees_with_brute_force(rng):
    width, height = rng.randint(1, 5), rng.randint(1, 3)
    grid = [rng.choices("*.", [1, 4], k=width) for _ in range(height)]
    row, col = start = rng.randrange(height), rng.randrange(width)
    grid[row][col] = "."
    layout = ["".join(row) for row in grid]
    assert needs_guess(layout, start) != brute_force_clears(layout, start)


@oracle.seeded(100)
@given(oracle.randoms)
def test_brute_force_clears_a_small_field(rng):
    start = rng.randrange(4), rng.randrange(5)
    mines = rng.choice([0, 1, 2, 3, 4, 5, 10, 11])
    layout = no_guess_layout(5, 4, mines, start, rng.randrange(1000))
    assert "".join(layout).count("*") == mines
    assert brute_force_clears(layout, start)


@pytest.mark.parametrize(
    ("width", "height", "mines"),
    [
        (8, 8, 15),
        (9, 9, 35),
        (9, 9, 72),
        (20, 7, 24),
        (30, 16, 99),
        (30, 16, 170),
        (30, 20, 400),
        (1, 30, 5),
        (100, 100, 2000),
    ],
)
@pytest.mark.parametrize("seed", range(4))
def test_a_field_starts_on_a_zero_and_needs_no_guess(width, height, mines, seed):
    start = seed * 5 % height, seed * 7 % width
    layout = no_guess_layout(width, height, mines, start, seed)
    laid = set(oracle.cells_showing(layout, "*"))
    assert [len(row) for row in layout] == [width] * height
    assert len(laid) == mines
    assert not laid & (oracle.around(start) | {start})
    assert not needs_guess(layout, start)


@pytest.mark.parametrize("seed", range(5))
def test_hints_alone_clear_a_field_and_rest_on_two_numbers_at_most(seed):
    layout = no_guess_layout(9, 9, 25, (4, 4), seed)
    mines = set(oracle.cells_showing(layout, "*"))
    grid = [list(row) for row in oracle.show(9, 9, mines, {(4, 4)})]
    while advice := hint(["".join(row) for row in grid], 25):
        assert isinstance(advice, Deduction)
        assert len(advice.numbers) <= 2
        for row, col in advice.safe:
            grid[row][col] = str(len(oracle.around((row, col)) & mines))
        for row, col in advice.mines:
            grid[row][col] = "F"
    assert set(oracle.cells_showing(grid, "#F")) == mines


def test_a_seed_gives_the_same_field_for_ever():
    """Links and saved games hold only the seed, so these values must never change."""
    assert no_guess_layout(8, 4, 10, (0, 0), 7) == [
        "..**...*",
        "...*...*",
        "..**..**",
        ".......*",
    ]
    fields = [
        no_guess_layout(30, 16, mines, (8, 15), seed)
        for mines in (99, 170, 300)
        for seed in (0, 1, 2**70)
    ]
    text = "".join(row for field in fields for row in field)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "c885e65ad6870001"


def test_seeds_give_different_fields():
    assert len({tuple(no_guess_layout(9, 9, 10, (4, 4), s)) for s in range(50)}) == 50


def test_a_field_with_one_safe_cell_is_won_by_the_first_dig():
    assert no_guess_layout(3, 2, 5, (0, 1), 0) == ["*.*", "***"]


@pytest.mark.parametrize(("side", "mines"), [(2, 1), (9, 79)])
def test_where_every_field_needs_a_guess_none_is_served(side, mines):
    with pytest.raises(NoFieldError, match=f"{side} high with {mines} mines"):
        no_guess_layout(side, side, mines, (1, 1), 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((0, 3, 1, (0, 0), 0), "at least one row"),
        ((3.0, 3, 1, (0, 0), 0), "width must be a whole number"),
        ((201, 200, 1, (0, 0), 0), "up to 40,000 cells"),
        ((3, 3, 9, (0, 0), 0), "no safe cell"),
        ((3, 3, -1, (0, 0), 0), "mines must be a whole number"),
        ((3, 3, 1, (3, 0), 0), r"\(3, 0\) is not a \(row, col\)"),
        ((3, 3, 1, (0, 0), None), "seed must be a whole number"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        no_guess_layout(*arguments)


@pytest.mark.parametrize(
    ("layout", "message"), [(["*."], "is a mine"), ([".#"], "column 1 is '#'")]
)
def test_needs_guess_names_a_bad_layout(layout, message):
    with pytest.raises(ValueError, match=message):
        needs_guess(layout, (0, 0))
