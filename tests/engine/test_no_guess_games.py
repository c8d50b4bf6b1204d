import subprocess
import sys

import pytest

from minefield.engine import new_game, probabilities, restore_game, save_game
from minefield.engine.rule_sets import RULE_SETS


def dig_only_what_is_certain(game):
    while game.status == "playing" and game.field.safe_left:
        odds = probabilities(game.rows(), game.mines)
        safe = [(r, c) for r, c in game.field.area.cells() if odds[r][c] == 0]
        if not safe:
            return False
        for cell in safe:
            game.dig(*cell)
    return game.status != "lost"


def started(rules, seed, **options):
    game = new_game(rules, RULE_SETS[rules].levels[-1].name, seed=seed, **options)
    if not game.is_dealt:
        game.dig(3, 3)
    return game


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_no_guess_game_is_cleared_by_logic_and_restored(rules):
    for seed in range(5):
        game = started(rules, seed, no_guess=True)
        assert dig_only_what_is_certain(game)
        assert restore_game(save_game(game)).field.mines == game.field.mines


def test_an_ordinary_game_often_is_not():
    assert not all(dig_only_what_is_certain(started("classic", s)) for s in range(5))


def test_kaboom_opens_a_zero_rather_than_start_with_a_guess():
    game = new_game("kaboom", seed=1, mines=150, start_on_zero=False, no_guess=True)
    assert dig_only_what_is_certain(game)


def test_spectrum_deals_again_if_the_opening_would_clear_the_field():
    games = [new_game("spectrum", seed=seed, no_guess=True) for seed in range(200)]
    assert all(game.field.safe_left for game in games)
    assert any(game._no_guess_deals > 1 for game in games)


def test_where_no_field_is_found_the_dig_is_refused_and_nothing_changes():
    game = new_game("classic", width=2, height=2, mines=1, seed=0, no_guess=True)
    with pytest.raises(ValueError, match="No field of 2 by 2"):
        game.dig(0, 0)
    assert (game.rows(), game.moves, game.actions) == (["##", "##"], 0, [])


def test_a_given_board_cannot_be_promised_to_need_no_guess():
    with pytest.raises(ValueError, match="no_guess"):
        new_game("classic", layout="*.\n..", no_guess=True)


def test_the_arcade_starts_without_the_solver():
    code = "import sys, minefield.displays.arcade.page; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "minefield.arcade.coach" in loaded
    assert "minefield.engine.solver" not in loaded
