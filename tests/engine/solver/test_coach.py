import random
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given

from minefield.engine.solver import (
    Deduction,
    Guess,
    Outlook,
    WorkLimitError,
    deductions,
    hint,
    outlook,
    review,
)
from tests.engine.solver import oracle


def certain(chances, value):
    return {cell for cell, chance in chances.items() if chance == value}


def hints_in_play(games):
    """(rows, mines, decrement, hint), following the coach from random positions."""
    for seed in range(games):
        rng = random.Random(seed)
        rows, mines, decrement = oracle.random_position(rng)
        layout = rng.choice(oracle.all_layouts(rows, mines, decrement))
        counted = layout | set(oracle.cells_showing(rows, "" if decrement else "D"))
        while True:
            advice = hint(rows, mines, decrement=decrement)
            yield rows, mines, decrement, advice
            if not isinstance(advice, Deduction):
                break
            grid = [list(row) for row in rows]
            for row, col in advice.safe:
                grid[row][col] = str(len(oracle.around((row, col)) & counted))
            for row, col in advice.mines:
                grid[row][col] = "F"
            before, rows = rows, ["".join(row) for row in grid]
            assert rows != before, "a hint must be news"


@pytest.fixture(scope="module")
def played():
    return list(hints_in_play(1200))


def test_no_hint_called_certain_is_ever_wrong(played):
    for rows, mines, decrement, advice in played:
        chances = oracle.chances(rows, oracle.all_layouts(rows, mines, decrement))
        safe, mined = certain(chances, 0), certain(chances, 1)
        if isinstance(advice, Deduction):
            assert set(advice.safe) <= safe, rows
            assert set(advice.mines) <= mined, rows
            continue
        assert not safe, rows
        assert mined <= set(oracle.cells_showing(rows, "F")), rows
        if advice is None:
            assert mined == set(chances), rows
        else:
            assert chances[advice.cell] < 1, rows
            assert advice.risk == float(chances[advice.cell]), rows


def test_a_deduction_follows_from_its_numbers_and_no_fewer_would_do(played):
    kinds = set()
    for rows, mines, decrement, advice in played:
        if not isinstance(advice, Deduction):
            continue
        kinds.add(advice.kind)
        chances = oracle.chances(rows, oracle.all_layouts(rows, mines, decrement))
        flagged = certain(chances, 1) & set(oracle.cells_showing(rows, "F"))
        defused = set(oracle.cells_showing(rows, "D"))
        known = flagged if decrement else flagged | defused
        unknown = set(chances) - known
        needs = {
            (row, col): int(rows[row][col]) - len(oracle.around((row, col)) & known)
            for row, col in oracle.cells_showing(rows, "012345678")
            if oracle.around((row, col)) & unknown
        }
        assert advice.needs == tuple(needs[number] for number in advice.numbers)
        assert set(advice.known) == known & beside(advice.numbers)
        assert advice.mines_left == mines - len(flagged | defused)

        uses_total = advice.kind in ("no_mines_left", "only_mines_left", "total")
        total = advice.mines_left if uses_total else None
        proved = proves(advice.numbers, needs, unknown, total)
        assert proved == (set(advice.safe), set(advice.mines)), rows

        if advice.kind == "total":
            assert not any(proves(needs, needs, unknown)), rows
            for rest in combinations(advice.numbers, len(advice.numbers) - 1):
                assert not any(proves(rest, needs, unknown, total)), rows
        else:
            fewer = 1 if uses_total else min(len(advice.numbers) - 1, 4)
            for some in combinations(needs, fewer):
                assert not any(proves(some, needs, unknown)), rows
    assert kinds == set(deductions.Kind.__args__)


def beside(numbers):
    return set().union(*map(oracle.around, numbers))


def proves(numbers, needs, unknown, total=None):
    cells = unknown & beside(numbers) if total is None else unknown
    return oracle.proved_by({cell: needs[cell] for cell in numbers}, cells, total)


def test_a_number_with_only_enough_cells_is_full():
    assert hint(["1##"], 1) == Deduction("full", (), ((0, 1),), ((0, 0),), (1,), (), 1)


def test_a_flag_that_can_be_proved_satisfies_a_number():
    assert hint(["1F1##"], 2) == Deduction(
        "satisfied", ((0, 3),), (), ((0, 2),), (0,), ((0, 1),), 1
    )


def test_a_flag_that_cannot_be_proved_satisfies_nothing():
    assert hint(["F1#"], 1) == Guess((0, 0), 0.5)


def test_a_wrong_flag_is_called_safe():
    assert hint(["0F##"], 1).safe == ((0, 1),)


def test_decrement_changes_what_a_number_beside_a_defused_bomb_means():
    assert hint(["D1##"], 2).safe == ((0, 2),)
    assert hint(["D1##"], 2, decrement=True).mines == ((0, 2),)


def test_a_subset_names_the_inner_number_first():
    advice = hint(["##11", "####", "####"], 3)
    assert (advice.kind, advice.numbers) == ("subset", ((0, 3), (0, 2)))
    assert advice.safe == ((0, 1), (1, 1))


def test_an_overlap_names_the_smaller_need_first():
    advice = hint(["#31#", "####", "####"], 4)
    assert (advice.kind, advice.numbers) == ("overlap", ((0, 2), (0, 1)))
    assert (advice.safe, advice.mines) == (((0, 3), (1, 3)), ((0, 0), (1, 0)))


def test_there_is_no_hint_once_every_mine_is_flagged():
    assert hint(["1F"], 1) is None


def test_a_search_cut_short_still_gives_a_true_deduction(played, monkeypatch):
    monkeypatch.setattr(deductions, "SEARCH_LIMIT", 0)
    hard = [p for p in played if getattr(p[3], "kind", "") in ("several", "total")]
    assert hard
    for rows, mines, decrement, shortest in hard:
        advice = hint(rows, mines, decrement=decrement)
        seen = outlook(rows, mines, decrement=decrement)
        assert advice.kind == shortest.kind
        assert advice.safe or advice.mines
        assert set(advice.safe) <= set(seen.safe)
        assert set(advice.mines) <= set(seen.mines)


def test_an_easy_hint_is_given_where_the_odds_are_too_much_work():
    tangle = ["#########", "#3#3#3#3#"] * 4 + ["#########"] * 2
    with pytest.raises(WorkLimitError):
        hint(tangle + ["#########"], 40, work_limit=1000)
    assert hint(tangle + ["0########"], 40, work_limit=1000).kind == "satisfied"


def test_outlook_guesses_past_unflagged_mines():
    assert outlook(["1###"], 2).mines == ((0, 1),)
    assert outlook(["1###"], 2).guess.risk == 0.5
    assert outlook(["1#"], 1) == Outlook((), ((0, 1),), None)


@oracle.seeded(600)
@given(oracle.randoms)
def test_a_review_agrees_with_brute_force(rng):
    rows, mines, decrement = oracle.random_position(rng)
    layouts = oracle.all_layouts(rows, mines, decrement)
    chances = oracle.chances(rows, layouts)
    cells = rng.sample(sorted(chances), min(len(chances), rng.randint(1, 3)))
    split = rng.randint(0, len(cells))
    dug, defused = set(cells[:split]), set(cells[split:])
    lost = sum(bool(dug & layout or defused - layout) for layout in layouts)

    judged = review(rows, mines, dug=dug, defused=defused, decrement=decrement)

    assert judged.risk == float(Fraction(lost, len(layouts)))
    assert set(judged.outlook.safe) == certain(chances, 0)
    assert set(judged.outlook.mines) == certain(chances, 1)
    forced = 0 < lost < len(layouts) and not certain(chances, 0)
    assert judged.down_to_luck == forced


@pytest.mark.parametrize(
    ("row", "mines", "move", "verdict", "risk"),
    [
        ("0#1#", 1, {"dug": [(0, 1)]}, "certain", 0),
        ("1###", 2, {"defused": [(0, 1)]}, "certain", 0),
        ("1###", 2, {"dug": [(0, 1)]}, "blunder", 1),
        ("#1#", 1, {"dug": [(0, 0), (0, 2)]}, "blunder", 1),
        ("0###", 1, {"dug": [(0, 2)]}, "needless_guess", 1 / 2),
        ("#1####", 2, {"dug": [(0, 0)]}, "risky_guess", 1 / 2),
        ("#1####", 2, {"dug": [(0, 4)]}, "best_guess", 1 / 3),
        ("####", 3, {"defused": [(0, 0)]}, "best_guess", 1 / 4),
    ],
)
def test_verdicts(row, mines, move, verdict, risk):
    judged = review([row], mines, **move)
    assert (judged.verdict, judged.risk) == (verdict, risk)


@pytest.mark.parametrize(
    ("cell", "message"),
    [((0, 1), "not covered"), ((0, 3), "not a"), ((-1, 0), "not a"), (0, "not a")],
)
def test_a_move_must_be_on_a_covered_cell(cell, message):
    with pytest.raises(ValueError, match=message):
        review(["#1#"], 1, dug=[cell])
