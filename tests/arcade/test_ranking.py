"""Which games reach the high scores, and under what name."""

import json

import pytest

from minefield.arcade import seen
from minefield.displays.arcade.page import MirrorStore
from tests.arcade.player import Player, on_board
from tests.arcade.test_keeping import VERSION_1

LINK = "?level=beginner&seed=7&open=4-4&rules=classic"


def win(player):
    field = player.game.field
    for cell in sorted(set(field.area.cells()) - field.mines):
        player.click(*cell)
    assert "You win" in player.text
    return player


def lose(player):
    return player.click(*min(player.game.field.mines))


def dig_once(player):
    field = player.game.field
    covered = filter(field.can_dig, field.area.cells())
    return player.click(*min(set(covered) - field.mines))


def restore(player):
    save = next(iter(player.do("command", name="restore").items))
    player.choose(save)
    return player.choose("ok") if player.panel == "confirm" else player


def tables(player):
    shown = player.do("command", name="scores").view["panel"]["tables"]
    player.choose("close")
    return {table["caption"]: [row[1] for row in table["rows"]] for table in shown}


LOOKS = {
    "a hint": lambda player: player.keys("?"),
    "the odds": lambda player: player.keys("%"),
    "a loss": lose,
    "another dig": dig_once,
}


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
def test_a_save_is_not_ranked_once_more_of_its_field_has_been_seen(look):
    player = restore(look(Player(LINK).save("Before")))
    assert "seen more of this field" in player.view["message"]
    assert "not ranked" in win(player).text and tables(player) == {}


def test_the_cheat_key_spoils_a_save_too():
    player = restore(on_board("psion", ".*").save("Before").keys("c"))
    assert "not ranked" in player.keys("right space").text


@pytest.mark.parametrize("look", [*LOOKS.values(), win], ids=[*LOOKS, "a win"])
@pytest.mark.parametrize("link", [LINK, LINK.replace("4-4", "0-0")])
def test_nor_is_a_link(look, link):
    player = look(Player(LINK)).keys("n y").again(link)
    assert "not ranked" in win(player).text


def test_a_loss_in_another_tab_gives_the_field_away():
    player = Player(LINK)
    lose(player.again().keys("enter"))
    assert "not ranked" in win(player).text


def test_a_game_that_is_taken_up_where_it_was_left_is_ranked():
    player = dig_once(Player(LINK)).save("Lunch").keys("f n y")
    assert "Number 1" in win(restore(lose(player.keys("space")))).text
    assert "Number 2" in win(player.keys("n space")).text


def test_only_so_many_fields_are_remembered(monkeypatch):
    monkeypatch.setattr(seen, "MOST_FIELDS", 2)
    player = Player()
    for seed in "789":
        player = lose(player.again(LINK.replace("7", seed)))
    levels = [player.again(LINK.replace("7", seed)).view["level"] for seed in "87"]
    assert levels == ["Beginner · Not ranked", "Beginner"]


def test_an_erased_score_cannot_be_signed():
    player = on_board("classic", ".*").keys("space")
    player.choose("scores", "erase", "ok", "close")
    assert "sign" not in player.items and "Number 1" not in player.text
    player.keys("n space").choose("sign")
    player.again("rules=classic").choose("scores", "erase", "ok")
    assert "no longer in the high scores" in player.fill(name="Ada").text
    assert tables(player.choose("cancel")) == {}


def test_a_score_has_a_name_only_if_it_is_signed():
    player = on_board("classic", ".*").keys("space").choose("sign").fill(name="Ada")
    assert list(tables(player.keys("n space")).values()) == [["Ada", "Player"]]


def test_a_boards_table_is_headed_with_its_size():
    player = Player("rules=classic")
    for board in ".*", "*.", "..*\n...":
        player.choose("board").fill(board=board)
        win(player).choose("title")
    assert sorted(tables(player.choose("beginner"))) == [
        "Own board, 2\u00d71, Mines: 1 (1)",
        "Own board, 2\u00d71, Mines: 1 (2)",
        "Own board, 3\u00d72, Mines: 1",
    ]


def test_a_version_1_score_shares_its_boards_table_with_later_ones():
    player = Player("", MirrorStore(json.loads(VERSION_1.read_text())), 5).keys("enter")
    assert tables(player) == {"Own board": ["Ada"]}
    player.keys("m").choose("board").fill(board=".*").keys("y enter").wait(2)
    player.keys("right space")
    assert tables(player) == {"Own board, 2\u00d71, Mines: 1": ["Ada", "Player"]}
