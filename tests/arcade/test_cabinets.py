"""Each line of docs/rules.md that the arcade answers for."""

import pytest

from minefield.arcade.cabinets import CABINETS
from minefield.arcade.link import invite
from tests.arcade.player import Player, on_board

every_cabinet = pytest.mark.parametrize("rules", CABINETS)
TWENTY = "*" * 20 + "..."


def at_title(rules):
    return Player().choose(rules)


@every_cabinet
def test_the_title_lists_the_keys_and_starts_the_first_level(rules):
    player = at_title(rules)
    assert len(player.view["keys"]) > 6
    player.keys("space")
    assert player.game.setup.level == CABINETS[rules].rules.levels[0]
    assert player.view["keys"]


@every_cabinet
def test_no_key_has_two_meanings_and_each_that_a_browser_keeps_has_another(rules):
    keys = CABINETS[rules].keys.values()
    assert len({key for group in keys for key in group}) == sum(map(len, keys))
    assert all(
        any(key.isalnum() or key in "?%" or "shift" in key for key in g) for g in keys
    )


@every_cabinet
def test_a_pause_hides_the_field_and_neither_runs_nor_resets_the_clock(rules):
    player = on_board(rules, ".*.").click(0, 0).wait(2)
    time = player.game.time
    player.do("command", name="pause").wait(9).click(0, 1)
    assert (player.panel, player.field) == ("pause", None)
    player.do("key", key="enter", seconds=3)
    assert (player.field, player.game.time) == ("1##", time)


@every_cabinet
def test_an_ended_game_stays_on_screen(rules):
    player = on_board(rules, "*.*").click(0, 0).click(0, 1).keys("right")
    assert player.view["screen"] == "end" and player.field[::2] == "!*"
    assert player.heard == ["lose"] and player.view["face"]["mood"] == "lost"


@every_cabinet
def test_the_gamepad_plays_and_works_the_menus(rules):
    player = on_board(rules, "*.*.").keys("pad_right pad_a pad_left pad_b")
    assert player.field in ("F2##", "D2##")
    assert player.keys("pad_start pad_down pad_a pad_up pad_a").field == "####"


def test_about_credits_all_four_originals():
    text = Player().keys("c").text
    for maker in "Code198x", "Paolo Fabrizio Pugno", "Chris Hennings", "TAG Software":
        assert maker in text


# Mouse and touch


@pytest.mark.parametrize("buttons", ["left right", "right left", "middle"])
def test_both_buttons_or_the_middle_one_chord(buttons):
    player = on_board("classic", "*..*.").click(0, 1).click(0, 0, "right")
    assert player.click(0, 3, *buttons.split()).field == "F1###"
    assert player.click(0, 1, *buttons.split()).field == "F11##"


@pytest.mark.parametrize("end", [[0, 1], None, [5, 5]])
@pytest.mark.parametrize("button", ["left", "right"])
def test_a_drag_does_nothing(button, end):
    player = on_board("classic", "..*").do("press", button=button, cell=[0, 0])
    assert player.do("release", button=button, cell=end).field == "###"


def test_a_long_press_flags_and_chords_only_with_enough_flags():
    player = on_board("classic", "*..*.").do("tap", cell=[0, 1])
    assert player.do("hold", cell=[0, 1]).field == "#1###"
    assert player.do("hold", cell=[0, 0]).do("tap", cell=[0, 1]).field == "F11##"


def test_the_switch_swaps_what_a_tap_and_a_long_press_do():
    player = on_board("classic", "*..*").do("command", name="tool")
    assert player.do("tap", cell=[0, 0]).do("hold", cell=[0, 1]).field == "F1##"


def test_a_held_key_moves_again_but_does_not_flag_again():
    player = on_board("classic", "...*").keys("f")
    player.do("key", key="f", repeat=True).do("key", key="right", repeat=True)
    assert (player.field, player.cursor) == ("F###", (0, 1))


def test_mute_silences_sounds_and_music_and_is_remembered():
    player = on_board("minefinder", ".*.").keys("v").again().click(0, 0)
    assert (player.heard, player.view["music"]) == ([], False)


# Spectrum


@pytest.mark.parametrize(("key", "mines"), [("1", "5"), ("2", "10"), ("3", "15")])
def test_spectrum_levels_are_on_1_2_3(key, mines):
    player = at_title("spectrum").keys(key)
    assert player.counters["Mines"] == mines and player.view["field"]["numbered"]


def test_spectrum_keys_in_either_case_with_status_and_sounds():
    player = on_board("spectrum", "*.. ...").keys("A p P q O space o F")
    assert (player.field, player.heard) == ("F1# ###", ["dig", "flag"])
    expected = {"Safe left": "4", "Flags": "1", "Mines": "1", "Moves": "1"}
    assert player.counters == expected


def test_spectrum_end_screen_shows_the_result_and_waits_for_a_fresh_key():
    player = Player(invite("spectrum", "medium", 3))
    field = player.game.field
    for cell in sorted(set(field.area.cells()) - field.mines, key=field.number):
        player.click(*cell)
    par = player.game.par
    assert f"Level: Medium. Moves: {par}. ★★★" in player.text
    assert player.do("key", key="space", repeat=True).panel == "end"
    assert player.keys("space").panel == "title"
    assert player.items["medium"]["detail"].endswith(f"Best: {par}")
    assert "Best" not in player.items["easy"]["detail"]


def test_spectrum_plays_again_and_has_no_rating_without_the_cascade():
    player = on_board("spectrum", ".*", cascade="off").keys("space")
    assert "You win" in player.text and "★" not in player.text
    assert player.keys("n").field == "##"


# Mine Finder


def test_minefinder_menu():
    assert at_title("minefinder").keys("down down up space").game.mines == 60
    assert at_title("minefinder").keys("f3").game.mines == 80
    player = at_title("minefinder").do("choose", id="hard", pointer=True)
    assert (player.view["panel"]["marker"], player.view["music"]) == ("hard", True)
    assert player.do("choose", id="hard", pointer=True).game.mines == 80


def test_minefinder_instructions_lead_to_the_credits_and_escape_leaves_both():
    player = at_title("minefinder")
    panels = [player.keys(key).panel for key in "i escape i z escape c".split()]
    assert panels == "instructions title instructions about title about".split()


@pytest.mark.parametrize("keys", ["ctrl right ctrl+space", "pad_b right pad_ab"])
def test_minefinder_flags_and_chords_by_key_or_pad(keys):
    assert (
        on_board("minefinder", "*..*").keys(f"right space left {keys}").field == "F11#"
    )


def test_minefinder_ctrl_can_be_left_to_a_screen_reader():
    assert on_board("minefinder", "*.", ctrl_flags="off").keys("ctrl").field == "##"


def test_minefinder_a_bad_chord_flashes_and_warns():
    player = on_board("minefinder", "*..*").keys("right space c")
    assert player.view["field"]["flash"] == [[0, 0], [0, 2]]
    assert player.heard[-1] == "warning" and "do not match" in player.view["message"]


def test_minefinder_escape_goes_back_before_the_first_dig_and_sweeps_after():
    assert on_board("minefinder", ".*.").keys("escape").panel == "title"
    assert "You win" in on_board("minefinder", ".*.").keys("space right f escape").text


def test_minefinder_counts_down_and_any_button_leaves_the_end_screen():
    player = on_board("minefinder", ".*.").keys("space").wait(115)
    assert player.counters["Time"] == "0:05"
    player.wait(4).do("key", key="space", seconds=2)
    assert "Out of time" in player.text
    assert player.wait(1).click(0, 0, "right").panel == "title"


def test_minefinder_pointer_follows_the_mouse():
    assert on_board("minefinder", "..*").do("hover", cell=[0, 2]).cursor == (0, 2)


# Psion


def psion(width=32, height=32, mines=1):
    player = at_title("psion").keys("1 ctrl+s")
    return player.fill(width=width, height=height, mines=mines)


def test_psion_window_scrolls_and_the_face_points_to_the_rest():
    player = psion()
    assert player.view["field"]["window"] == [0, 0, 7, 20]
    assert list(player.view["face"]["more"]) == ["down", "right"]
    player.keys("ctrl+right " + "down " * 7)
    assert player.view["field"]["window"] == [1, 12, 7, 20]
    assert list(player.view["face"]["more"]) == ["left", "up", "down"]
    assert player.options(cell_size="small").view["field"]["window"] == [1, 7, 9, 25]
    player.do("command", name="scroll_down")
    assert player.view["field"]["window"] == [5, 7, 9, 25]


def test_psion_beeps_at_the_edge():
    player = psion().keys("shift+down")
    assert (player.cursor, player.heard) == ((31, 0), [])
    assert player.keys("down").heard == ["edge"]


@pytest.mark.parametrize(("limited", "opened"), [("on", 20), ("off", 30)])
def test_psion_cascade_can_stop_at_the_window(limited, opened):
    player = on_board("psion", "." * 30 + "*", cascade_in_window=limited).keys("enter")
    assert player.again().game.rows()[0].index("#") == opened


def test_psion_setup_refuses_what_does_not_fit():
    assert "Width must be a whole number from 1 to 32" in psion(width=33).text
    assert "room for 3 at most" in psion(2, 2, 4).text
    assert psion(2, 2, 3).keys("n").field == "## ##"


@pytest.mark.parametrize("modifier", ["ctrl+", ""])
def test_psion_shortcuts(modifier):
    panels = [psion().keys(modifier + key).panel for key in "spthax"]
    assert panels == "setup pause idle instructions about confirm".split()
    assert set(psion().keys(f"space {modifier}n y").field) == {"#", " "}


@pytest.mark.parametrize("stop", ["m", "h", "s", "hide", "sleep"])
def test_psion_clock_stops_in_menus_in_the_background_and_in_sleep(stop):
    player = on_board("psion", ".*.").keys("enter").wait(3)
    if stop == "sleep":
        player.do("tick", seconds=3600)
    elif stop == "hide":
        assert player.do("hide").wait(5).field is None
        player.do("show", seconds=2)
    else:
        player.keys(stop).wait(5).keys("escape")
    assert player.wait(1).counters["Time"] == "4"


def test_psion_clock_stops_with_a_dialog_when_idle():
    player = on_board("psion", ".*.").keys("enter").wait(59).keys("right").wait(70)
    assert "clock has stopped" in player.text and player.game.time == 119
    player.keys("enter t").fill(idle="5").wait(9)
    assert (player.panel, player.game.time) == ("pause", 124)


def test_psion_cheat_sounds_over_a_mine_and_unranks_the_game_for_good():
    player = on_board("psion", ".*").keys("c")
    assert player.heard == []
    assert player.keys("right c").heard == ["cheat"]
    player = player.again().keys("space")
    assert "You win" in player.text and "not ranked" in player.text
    assert "No scores" in player.choose("scores").text


# KaBoom


def test_kaboom_number_pad():
    player = on_board("kaboom", "... .*. ..*")
    path = [player.keys(key).cursor for key in "391786622"]
    assert path[:4] == [(1, 1), (0, 2), (1, 1), (0, 0)] and path[-1] == (2, 2)
    assert player.keys("space 4 5 4 enter").field == "### ### 12D"


def test_kaboom_status():
    player = on_board("kaboom", TWENTY).keys("space right space")
    expected = {"Bombs left": "18", "Score": "5", "Next bomb": "4", "Rounds": "1"}
    assert player.counters == expected


def test_kaboom_scans_bomb_by_bomb():
    player = on_board("kaboom", "*.*", mode="scan", decrement="on")
    player.keys("space right enter right space s").heard.clear()
    seen = []
    for _ in range(3):
        seen.append((player.field, player.counters["Score"], player.panel))
        player.do("tick", seconds=0.1)
    assert seen == [("F2F", "0", None), ("D1F", "0", None), ("D0D", "1", "end")]
    assert player.heard == ["defuse", "win"]


def test_kaboom_fast_scan_applies_at_once_and_makes_one_sound():
    player = on_board("kaboom", "***.", mode="scan").options(fast_scan="on")
    assert player.keys("space right space s").field == "DD##"
    assert player.heard == ["flag", "flag", "scan"]


def test_kaboom_game_options_wait_for_the_next_game_and_the_rest_do_not():
    player = at_title("kaboom").keys("1").do("command", name="options")
    player.keys("right right right left").fill(tiles="contrast", sounds="chimes")
    assert player.game.mines == 50
    assert (player.view["tiles"], player.view["sound_set"]) == ("contrast", "chimes")
    assert player.again().keys("n").game.mines == 70


def test_cancel_and_a_refused_value_change_no_option():
    player = at_title("kaboom").keys("o").fill(mines="55", tiles="contrast")
    assert "Bombs must be from 50 to 400 in steps of 10, not 55" in player.text
    player.do("set", id="mines", value="60").choose("cancel").keys("1")
    assert (player.game.mines, player.view["tiles"]) == (50, "ember")


def test_kaboom_restoring_asks_first_and_brings_back_only_the_games_options():
    player = at_title("kaboom").keys("o").fill(mines="90", mode="scan").keys("1")
    field = player.save("Mine").field
    player.options(mines="50", mode="show", fast_scan="on", tiles="stone").keys("n m")
    save = next(iter(player.choose("restore").items))
    assert player.choose(save).keys("enter").game.mines == 50  # Cancel is the default.
    assert player.choose(save, "ok").field == field
    values = {
        n: i["value"] for n, i in player.keys("m").choose("options").items.items()
    }
    names = "mines", "mode", "fast_scan", "tiles"
    assert [values[name] for name in names] == ["90", "scan", "on", "stone"]


def test_saving_needs_a_game_in_play():
    assert "save" not in at_title("kaboom").items
    assert "save" not in on_board("kaboom", "*.").keys("enter m").items


def test_kaboom_keeps_the_top_ten_with_losses_and_erases_them():
    player = at_title("kaboom").keys("1")
    for defused in [*range(12), 0]:
        bombs = sorted(player.game.field.mines)
        for bomb in bombs[:defused]:
            player.click(*bomb, "right")
        player.click(*bombs[-1]).keys("n")
    [table] = player.keys("m").choose("scores").view["panel"]["tables"]
    expected = [str(sum(range(5, 5 + n))) for n in range(11, 1, -1)]
    assert [row[2] for row in table["rows"]] == expected
    assert player.choose("erase", "cancel").view["panel"]["tables"]
    assert "No scores" in player.choose("erase", "ok").text


def test_quit_asks_first():
    player = on_board("kaboom", "*.").keys("m").choose("quit")
    assert not player.choose("cancel").view["quit"]
    assert player.choose("quit", "ok").view["quit"]


# Classic


def test_classic_best_times_are_kept_by_size():
    player = at_title("classic").choose("setup").fill(width=200, height=200, mines=1)
    assert "Number 1" in player.click(99, 99).text
    player.choose("sign").fill(name=" Zoë ").choose("scores")
    [table] = player.view["panel"]["tables"]
    assert table["caption"] == "200\u00d7200, Mines: 1"
    assert table["rows"] == [["1", "Zoë", "0.00 s"]]


def test_a_pasted_board_is_played_and_a_bad_one_is_kept_for_mending():
    player = at_title("classic").choose("board")
    assert "empty" in player.choose("ok").text
    assert "200 by 200 at most" in player.fill(board="." * 201).text
    assert "ragged" in player.fill(board="..*\n.").text
    assert player.items["board"]["value"] == "..*\n."
    assert player.fill(board="..*\r\n. . .").keys("space").field == "01# 01#"
