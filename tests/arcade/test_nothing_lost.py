"""No slip of the finger costs a player their game, or a board that they typed."""

import pytest

from minefield.arcade.archive import seal
from minefield.arcade.cabinets import CABINETS
from minefield.arcade.link import invite
from minefield.displays.arcade.page import MirrorStore
from minefield.engine import new_game
from tests.arcade.player import Player, on_board

LINK = "?level=beginner&seed={}&open=0-0&rules=classic"
WAYS_TO_START = {
    "the key": lambda player: player.keys("n"),
    "the button": lambda player: player.do("command", name="new"),
    "the menu": lambda player: player.keys("m").choose("new"),
    "a level": lambda player: player.keys("m").choose("title", "expert"),
    "a size": lambda player: player.keys("m").choose("setup").fill(width=12),
    "a board": lambda player: player.keys("m").choose("board").fill(board="*..."),
}


def saves(player):
    items = player.do("command", name="restore").items
    return {item["label"]: key for key, item in items.items() if "save-" in key}


@pytest.mark.parametrize("way", WAYS_TO_START.values(), ids=WAYS_TO_START)
def test_a_new_game_asks_before_it_takes_the_place_of_one_in_progress(way):
    player = way(on_board("classic", ".*.").keys("space"))
    assert "Give up the game in progress?" in player.text
    after_cancel = player.keys("enter").again()
    assert after_cancel.game.rows() == ["1##"]
    assert "options-classic" not in player.store.records
    assert set(way(after_cancel.keys("enter")).choose("ok").field) <= {"#", " "}


@pytest.mark.parametrize("rules", CABINETS)
def test_nothing_is_asked_before_the_first_move_or_after_the_last(rules):
    assert Player().choose(rules).keys("1 n").panel is None
    assert on_board(rules, "*.").click(0, 0).keys("n").field == "##"


def test_each_interrupted_game_has_a_save_of_its_own():
    player = on_board("classic", ".*.").keys("space").again(LINK.format(1))
    assert player.view["message"] == "Your last game is saved as “Interrupted game”."
    second = player.game.rows()
    player = player.again(LINK.format(2)).again("?seed=3&rules=psion").keys("enter")
    player = player.again("?seed=4&rules=psion")
    found = saves(player)
    assert list(found) == [f"Interrupted game{n}" for n in ("", " 2", " 3")]
    assert player.choose(found["Interrupted game"], "ok").field == "1##"
    assert (
        player.choose(saves(player)["Interrupted game 2"], "ok").game.rows() == second
    )


def test_a_display_can_shelve_a_game_and_begin_one_of_its_own():
    player = on_board("classic", ".*.").keys("space")
    player.arcade.shelve(CABINETS["classic"])
    player.arcade.begin(game=new_game("classic", layout="..*."))
    assert player.do("show").field == "####"
    assert player.choose(saves(player)["Interrupted game"], "ok").field == "1##"


def test_with_no_room_for_another_save_a_link_leaves_the_game_alone():
    player = on_board("classic", ".*.").keys("space")
    for number in range(100):
        player.save(str(number))
    player = player.again(LINK.format(1))
    assert "Delete one first" in player.text and player.game.rows() == ["1##"]


def test_a_typed_board_is_a_game_in_progress_before_its_first_move():
    player = Player("rules=classic").choose("board").fill(board="..*")
    assert "Give up" in player.keys("m").choose("title", "expert").text
    assert player.choose("cancel", "continue").field == "###"
    player = player.again(LINK.format(1))
    assert player.choose(saves(player)["Interrupted game"], "ok").field == "###"


def test_what_was_typed_as_a_board_outlasts_escape_a_reload_and_its_game():
    player = Player("rules=classic").choose("board").do("set", id="board", value=".*")
    player = player.keys("escape").again().choose("board")
    assert "You win" in player.choose("ok").keys("space").text
    assert player.choose("title", "board").items["board"]["value"] == ".*"


def test_a_board_of_nothing_but_mines_is_refused_but_a_stored_one_opens():
    with pytest.raises(ValueError, match="all mines"):
        invite("classic", board="**\n**")
    assert "all mines" in Player("rules=psion").choose("board").fill(board="*").text
    setup = {"seed": 0, "layout": "**"}
    game = {"version": 1, "rules": "psion", "setup": setup, "actions": ["mark 0 0"]}
    record = seal({"name": "", "ranked": True, "cursor": [0, 0], "game": game})
    store = MirrorStore({"game-psion": record.decode()})
    assert Player("rules=psion", store).field == "F#"


@pytest.mark.parametrize("opening", ["m", "p", "i", "n", "m down down enter"])
def test_escape_after_the_one_that_closes_a_dialog_does_not_sweep(opening):
    player = on_board("minefinder", ".*.").keys(f"space {opening} escape escape")
    player.wait(3).do("hover", cell=[0, 2]).keys("escape escape")
    assert (player.field, player.view["message"]) == ("1##", "To sweep now, press W.")
    assert "You win" in player.keys("left f escape").text


@pytest.mark.parametrize("key", ["enter", "space", "pad_a", "pad_b"])
def test_a_double_press_that_closes_a_dialog_makes_no_move(key):
    player = on_board("classic", "*.").keys(f"m {key}")
    assert player.do("key", key=key, seconds=0.2).field == "##"
    assert player.do("key", key=key, seconds=1).field != "##"


def test_play_again_keeps_the_size_and_options_of_a_link():
    player = Player("?width=12&height=5&mines=7&queries=on&seed=1&rules=classic")
    setup = player.again().keys("n n").game.setup
    assert (setup.level[1:4], setup.options["queries"]) == ((12, 5, 7), True)
    assert setup.seed != 1
    assert player.keys("m").choose("title", "setup").items["width"]["value"] == "9"


def test_an_option_that_is_changed_afterwards_overrules_the_links():
    player = Player("?mines=80&mode=scan&decrement=on&seed=1&rules=kaboom")
    game = player.options(mines="60", mode="show").keys("n").game
    assert (game.mines, game.options["mode"]) == (60, "show")
    assert game.options["decrement"]
