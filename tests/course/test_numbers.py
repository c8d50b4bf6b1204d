import pytest

from minefield.course.checks.call import Call


@pytest.mark.parametrize(
    ("got", "expected", "in_the_game", "alone"),
    [
        (37 * 1.8 + 32, 98.6, True, True),
        (0.1 + 0.2 - 0.3, 0.0, True, True),
        (212, 212.0, True, True),
        (212.0, 212, False, True),
        ([(0.1 + 0.2, 1.0)], [(0.3, 1)], False, True),
        ({"a": 0.1 + 0.2}, {"a": 0.3}, True, True),
        (98.6001, 98.6, False, False),
        (10**15 + 1, 10**15, False, False),
        (float("nan"), 1.0, False, False),
        ("212", 212, False, False),
        ({"a": 0.3, "b": 1}, {"a": 0.3}, False, False),
    ],
)
def test_numbers_are_the_same_but_for_rounding(got, expected, in_the_game, alone):
    assert Call("f", {}, {}).same(got, expected) == in_the_game
    assert Call("f", {}, {}, is_exact=False).same(got, expected) == alone
