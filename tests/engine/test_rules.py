"""Each line of docs/rules.md that the engine answers for."""

import pytest

from minefield.engine import new_game
from minefield.engine.rule_sets import RULE_SETS

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


def board(rules, rows, **options):
    return new_game(rules, layout=rows.replace(" ", "\n"), **options)


def shown(game):
    return " ".join(game.rows())


def flagging(rules, rows):
    """A game in which `mark` sets a flag."""
    return board(rules, rows, **({"mode": "scan"} if rules == "kaboom" else {}))


def safe_cells(game):
    return [cell for cell in game.field.area.cells() if cell not in game.field.mines]


# All five


@every_rule_set
def test_a_number_counts_all_eight_neighbours(rules):
    game = board(rules, "***. *.*. ***.")
    game.dig(1, 1)
    assert shown(game) == "#### #8## ####"


@every_rule_set
def test_a_flag_stops_digs_and_cascades_and_the_count_holds(rules):
    game = flagging(rules, "....*")
    game.mark(0, 2)
    game.dig(0, 2)
    game.dig(0, 0)
    assert (shown(game), game.moves, game.field.safe_left) == ("00F##", 1, 2)


@every_rule_set
def test_a_long_cascade_finishes(rules):
    game = board(rules, "." * 5000 + "*")
    game.dig(0, 0)
    assert shown(game) == "0" * 4999 + "1#"


@every_rule_set
def test_a_loss_shows_mines_the_hit_and_wrong_flags_and_then_nothing_changes(rules):
    game = flagging(rules, "***.")
    game.mark(0, 0)
    game.mark(0, 3)
    game.dig(0, 1)
    for action in game.dig, game.mark, game.chord:
        action(0, 0)
    game.sweep(), game.scan(), game.tick(5)
    assert (shown(game), game.status, game.moves, game.time) == ("F!*X", "lost", 1, 0)


@every_rule_set
def test_only_a_dig_that_opens_something_is_a_move(rules):
    game = board(rules, ".*.*.")
    game.dig(0, 0)
    game.dig(0, 0)
    game.mark(0, 1)
    game.dig(0, 1)
    assert game.moves == 1


@every_rule_set
def test_the_clock_starts_at_the_first_dig_where_there_is_one(rules):
    game = board(rules, ".*.*.")
    game.mark(0, 1)
    game.tick(9)
    game.dig(0, 0)
    game.tick(1.5)
    assert game.time == (0 if rules in ("spectrum", "kaboom") else 1.5)


@pytest.mark.parametrize(
    ("rules", "lacks"),
    [
        ("spectrum", "chord sweep scan"),
        ("minefinder", "scan"),
        ("psion", "chord sweep scan"),
        ("kaboom", "chord sweep"),
        ("classic", "sweep scan"),
    ],
)
def test_an_action_that_a_rule_set_lacks_does_nothing(rules, lacks):
    game = flagging(rules, "*..*")
    game.dig(0, 1)
    game.mark(0, 0)
    for name in lacks.split():
        getattr(game, name)(*((0, 1) if name == "chord" else ()))
    assert (shown(game), game.status) == ("F1##", "playing")


@pytest.mark.parametrize("rules", ["spectrum", "minefinder", "psion", "classic"])
def test_flagging_everything_does_not_win(rules):
    game = board(rules, "..**")
    for col in range(4):
        game.mark(0, col)
    assert game.status == "playing"


@every_rule_set
def test_a_layout_is_played_as_it_is(rules):
    game = board(rules, "*. ..")
    assert shown(game) == "## ##"
    game.dig(0, 0)
    assert game.status == "lost"


def test_a_seed_gives_the_same_field_for_ever():
    game = new_game("classic", seed=7)
    game.dig(4, 4)
    assert sorted(game.field.mines) == [
        (0, 7),
        (1, 0),
        (1, 1),
        (1, 2),
        (2, 5),
        (3, 2),
        (4, 6),
        (5, 0),
        (5, 1),
        (6, 2),
    ]
    assert new_game("kaboom", seed=7).opening == (6, 4)


@pytest.mark.parametrize(
    ("rules", "level", "expected"),
    [
        ("spectrum", None, (8, 8, 5, None)),
        ("spectrum", "medium", (8, 8, 10, None)),
        ("spectrum", "hard", (8, 8, 15, None)),
        ("minefinder", None, (30, 20, 40, 120)),
        ("minefinder", "medium", (30, 20, 60, 150)),
        ("minefinder", "hard", (30, 20, 80, 210)),
        ("psion", None, (20, 7, 24, None)),
        ("kaboom", None, (30, 20, 50, None)),
        ("classic", None, (9, 9, 10, None)),
        ("classic", "intermediate", (16, 16, 40, None)),
        ("Classic", " Expert", (30, 16, 99, None)),
    ],
)
def test_levels(rules, level, expected):
    game = new_game(rules, level=level)
    game.dig(3, 3)
    assert (game.width, game.height, len(game.field.mines), game.time_left) == expected


@pytest.mark.parametrize(
    ("rules", "options", "cause"),
    [
        ("chess", {}, "rules must be one of spectrum"),
        ("classic", {"level": "easy"}, "level must be one of beginner"),
        ("classic", {"width": 201}, "width must be a whole number from 1 to 200"),
        ("classic", {"height": 0}, "height must be"),
        ("classic", {"width": 9.0}, "width must be"),
        ("classic", {"mines": True}, "mines must be"),
        ("classic", {"mines": 10**5000}, "mines must be"),
        ("classic", {"mines": 81}, "room for 80 at most"),
        ("classic", {"queries": "no"}, "queries must be"),
        ("classic", {"seed": -1}, "seed must be"),
        ("classic", {"seed": "7"}, "seed must be"),
        ("classic", {"decrement": True}, "no option 'decrement'"),
        ("classic", {"layout": "*.", "mines": 2}, "sets mines to 1"),
        ("classic", {"layout": ["*."]}, "must be text"),
        ("spectrum", {"width": 9}, "no option 'width'"),
        ("psion", {"width": 33}, "from 1 to 32"),
        ("kaboom", {"mines": 55}, "from 50 to 400 in steps of 10"),
        ("kaboom", {"mines": 410}, "from 50 to 400"),
        ("kaboom", {"mode": "fast"}, "one of show, scan"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_choice_names_its_cause(rules, options, cause):
    with pytest.raises(ValueError, match=cause):
        new_game(rules, **options)


@pytest.mark.parametrize("cell", [(-1, 0), (0, 9), (0.0, 0), ("1", 1), (True, 0)])
def test_a_cell_off_the_field_is_refused(cell):
    with pytest.raises(ValueError, match="not on this field"):
        new_game("classic").dig(*cell)


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), "1"])
def test_impossible_time_is_refused(seconds):
    with pytest.raises(ValueError, match="Seconds"):
        new_game("classic").tick(seconds)


# Spectrum


def test_spectrum_opens_the_corner_but_never_the_whole_field():
    for seed in range(300):
        game = new_game("spectrum", seed=seed)
        assert game.rows()[0][0].isdigit()
        assert (game.moves, game.status) == (0, "playing")
        assert game.field.safe_left >= game.par > 0
        assert game.rows()[0][0] != "0" or game.rows()[1][1].isdigit()


def test_spectrum_without_the_cascade_opens_one_cell_a_dig_and_has_no_rating():
    assert shown(new_game("spectrum", seed=1, cascade=False)).count("#") == 63
    game = board("spectrum", "...*", cascade=False)
    for col in range(3):
        game.dig(0, col)
    assert (game.status, game.moves, game.rating) == ("won", 3, None)


def test_spectrum_flags_toggle_with_no_limit():
    game = board("spectrum", "..*")
    for col in 0, 1, 2, 1:
        game.mark(0, col)
    assert shown(game) == "F#F"


def test_spectrum_loss_uncovers_the_whole_field():
    game = board("spectrum", "*...*")
    game.dig(0, 0)
    assert (shown(game), game.field.safe_left) == ("!101*", 3)


@pytest.mark.parametrize(("wasted", "rating"), [(0, 3), (1, 2), (3, 2), (4, 1)])
def test_spectrum_rating_compares_moves_with_par(wasted, rating):
    game = board("spectrum", "**** .... ....")
    for col in range(wasted):
        game.dig(1, col)
    game.dig(2, 0)
    assert (game.status, game.par, game.rating) == ("won", 1, rating)


def test_spectrum_par_counts_only_what_the_opening_left():
    for seed in range(20):
        game = new_game("spectrum", "medium", seed=seed)
        for cell in sorted(safe_cells(game), key=game.field.number):
            game.dig(*cell)
        assert (game.status, game.moves) == ("won", game.par)


# Mine Finder


def test_minefinder_is_lost_at_zero():
    game = board("minefinder", ".*.")
    game.dig(0, 0)
    for _ in range(1199):
        game.tick(0.1)
    assert game.status == "playing"
    game.tick(0.1)
    assert (game.status, game.time_left, shown(game)) == ("lost", 0, "1*#")


def test_minefinder_untimed_never_runs_out():
    game = board("minefinder", ".*.", timed=False)
    game.dig(0, 0)
    game.tick(9999)
    assert (game.status, game.time_left) == ("playing", None)


def test_minefinder_refuses_one_flag_too_many():
    game = board("minefinder", ".*.")
    game.mark(0, 0)
    assert game.mark(0, 2).event == "no_flags"
    game.mark(0, 0)
    game.mark(0, 2)
    assert shown(game) == "##F"


@pytest.mark.parametrize("order", [1, -1])
def test_minefinder_needs_both_flags_and_open_cells(order):
    game = board("minefinder", ".*")
    statuses = []
    for action, col in [(game.dig, 0), (game.mark, 1)][::order]:
        action(0, col)
        statuses.append(game.status)
    assert statuses == ["playing", "won"]


@pytest.mark.parametrize(
    ("flags", "event", "expected"),
    [
        ([0], "dig", "F11#"),
        ([2], "dig", "!1X*"),
        ([], "wrong_count", "#1##"),
        ([0, 2], "wrong_count", "F1F#"),
    ],
)
def test_minefinder_chord(flags, event, expected):
    game = board("minefinder", "*..*")
    game.dig(0, 1)
    for col in flags:
        game.mark(0, col)
    effect = game.chord(0, 1)
    # With both neighbours flagged there is nothing left to open, and so no warning.
    assert effect.event == ("" if len(flags) == 2 else event)
    assert shown(game) == expected


def test_minefinder_chord_warns_of_too_many_flags():
    game = board("minefinder", "*..* ....")
    game.dig(0, 1), game.mark(0, 0), game.mark(1, 0)
    assert game.chord(0, 1) == ("wrong_count", ())


def test_minefinder_chord_on_a_blank_or_a_cover_does_nothing():
    game = board("minefinder", "...*")
    game.mark(0, 1), game.dig(0, 0), game.mark(0, 1)
    assert [game.chord(0, 0).event, game.chord(0, 2).event] == ["", ""]
    assert shown(game) == "0###"


@pytest.mark.parametrize(
    ("flags", "status", "expected"),
    [([1, 3], "won", "1F2F1"), ([1], "lost", "1F2!1"), ([1, 2], "lost", "1FX!1")],
)
def test_minefinder_sweep(flags, status, expected):
    game = board("minefinder", ".*.*.")
    for col in flags:
        game.mark(0, col)
    assert not game.sweep().changed
    game.dig(0, 0)
    game.sweep()
    assert (game.status, shown(game)) == (status, expected)


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("minefinder", {"level": "hard"}),
        ("psion", {"width": 32, "height": 32, "mines": 1023}),
        ("classic", {"mines": 80}),
    ],
)
def test_the_first_dig_is_safe_however_crowded(rules, options):
    for seed in range(40):
        game = new_game(rules, seed=seed, **options)
        game.dig(2, 2)
        assert game.rows()[2][2].isdigit()


# Psion


def test_psion_lays_its_mines_at_the_first_dig_not_the_first_mark():
    game = new_game("psion", width=2, height=1, mines=1)
    game.mark(0, 1)
    assert (game.is_dealt, game.status) == (False, "playing")
    game.dig(0, 0)
    assert game.status == "won"


def test_psion_marks_go_flag_query_clear_and_only_flags_count():
    game = board("psion", "..*")
    seen = []
    for _ in range(3):
        game.mark(0, 0)
        seen.append((shown(game), game.mines_left))
    assert seen == [("F##", 0), ("?##", 1), ("###", 1)]


def test_psion_queries_are_dug_and_cascaded():
    game = board("psion", "...*")
    for col in 0, 0, 1, 1:
        game.mark(0, col)
    game.dig(0, 0)
    assert (shown(game), game.status) == ("001#", "playing")


def test_psion_is_won_by_flags_on_the_mines_and_nothing_else():
    game = board("psion", ".*.")
    game.mark(0, 0), game.mark(0, 1)
    assert (game.status, game.mines_left) == ("playing", -1)
    game.mark(0, 0)
    assert game.status == "won"


def test_a_cascade_can_be_kept_within_a_window():
    game = board("psion", "......*")
    game.dig(0, 2, within=(0, 1, 1, 3))
    assert shown(game) == "#000###"


# KaBoom

TWENTY = "*" * 20 + "..."


def test_kaboom_defuser_on_an_empty_cell_loses():
    game = board("kaboom", ".*")
    game.mark(0, 0)
    assert (game.status, shown(game)) == ("lost", "X*")


@pytest.mark.parametrize("mode", ["show", "scan"])
def test_kaboom_200_bombs_in_one_round_score_23900(mode):
    game = new_game("kaboom", mines=200, mode=mode, seed=3)
    for bomb in game.field.mines:
        game.mark(*bomb)
    game.scan()
    assert (game.status, game.score, game.rounds) == ("won", 23_900, 1)


def test_kaboom_a_detection_ends_a_round_but_an_idle_action_does_not():
    game = board("kaboom", TWENTY)
    game.dig(0, 20), game.mark(0, 0)
    game.dig(0, 20), game.mark(0, 20), game.dig(0, 0), game.mark(0, 0), game.scan()
    game.mark(0, 1)
    assert (game.score, game.next_worth, game.rounds) == (2 + 3, 4, 1)
    game.dig(0, 22)
    assert (game.next_worth, game.status) == (2, "playing")
    game.mark(0, 2)
    assert (game.score, game.rounds, game.mines_left) == (7, 2, 17)


def test_kaboom_each_scan_is_a_round_and_a_failed_one_scores_nothing():
    game = board("kaboom", TWENTY, mode="scan")
    game.scan()
    for col in 0, 1, 22, 22:
        game.mark(0, col)
    assert (game.score, game.rounds) == (0, 0)
    game.scan(), game.mark(0, 2), game.scan()
    assert (game.score, game.rounds) == (2 + 3 + 2, 2)
    game.mark(0, 3), game.mark(0, 22), game.scan()
    assert (game.status, game.score) == ("lost", 7)
    assert shown(game) == "DDDF" + "*" * 16 + "##X"


@pytest.mark.parametrize(("decrement", "expected"), [(True, "D0##"), (False, "D1##")])
def test_kaboom_decrement_lowers_numbers_and_starts_no_cascade(decrement, expected):
    game = board("kaboom", "*..*", decrement=decrement)
    game.dig(0, 1), game.mark(0, 0)
    assert shown(game) == expected


def test_kaboom_a_decremented_zero_cascades_when_it_is_dug():
    game = board("kaboom", "*..*", decrement=True)
    game.mark(0, 0), game.dig(0, 1)
    assert shown(game) == "D01#"


def test_kaboom_starts_on_a_zero_even_with_400_bombs():
    games = [new_game("kaboom", mines=400, seed=seed) for seed in range(30)]
    assert all(game.field[game.opening] == "0" and game.moves == 0 for game in games)
    assert len({game.opening for game in games}) > 20


def test_kaboom_without_start_on_zero_can_lose_at_once():
    game = new_game("kaboom", start_on_zero=False, seed=1)
    assert set("".join(game.rows())) == {"#"}
    game.dig(*min(game.field.mines))
    assert game.status == "lost"


def test_kaboom_defaults():
    assert new_game("kaboom").options == {
        "mode": "show",
        "start_on_zero": True,
        "decrement": False,
        "fast_scan": False,
        "no_guess": False,
    }


# Classic


@pytest.mark.parametrize(("cell", "mines"), [((4, 4), 72), ((0, 0), 77)])
def test_classic_first_dig_opens_a_zero_whenever_there_is_room(cell, mines):
    game = new_game("classic", mines=mines)
    game.dig(*cell)
    assert game.field[cell] == "0"


@pytest.mark.parametrize(("queries", "expected"), [(False, "##"), (True, "?#")])
def test_classic_queries_are_optional(queries, expected):
    game = board("classic", ".*", queries=queries)
    game.mark(0, 0), game.mark(0, 0)
    assert shown(game) == expected


def test_classic_chord_on_a_zero_opens_what_lifted_flags_left():
    game = board("classic", "...*")
    game.mark(0, 1), game.dig(0, 0), game.mark(0, 1), game.chord(0, 0)
    assert (shown(game), game.status, game.moves) == ("001#", "won", 2)


def test_classic_chord_counts_the_cells_still_covered_at_their_turn():
    game = board("classic", "*.. ... ...")
    game.dig(1, 1)
    assert not game.chord(1, 1).changed
    game.mark(0, 0), game.chord(1, 1)
    assert (game.status, game.moves) == ("won", 3)


def test_classic_chord_stops_at_the_mine():
    game = board("classic", "*.. ... ...")
    game.dig(1, 1), game.mark(2, 2), game.chord(1, 1)
    assert (shown(game), game.moves) == ("!## #1# ##X", 2)


def test_classic_goes_up_to_200_by_200():
    game = new_game("classic", "custom", width=200, height=200, mines=1, seed=1)
    assert len(game.dig(0, 0).changed) == 39_999
    assert game.status == "won"
