from minefield.course.examples import run_code
from minefield.course.listings.flatten import listing_of
from minefield.course.own_game.program import their_game
from minefield.course.units import find_unit, last_unit
from minefield.displays.html.changes import summary
from minefield.explaining.problems import explain


def passed(name, code, **more):
    return {"kind": "task", "name": name, "draft": code, "passed": code} | more


def started(*records, unit="16"):
    game = their_game(find_unit(unit), records)
    names = {"__name__": "__main__"}
    run = run_code(game.source, names)
    assert run.problem is None, run.problem.text
    return game, run, names


BANNER = "def banner():\n    return 'MINE'"


def test_with_no_work_the_game_is_the_listing():
    assert their_game(last_unit(), []).text == listing_of(last_unit()).text


def test_only_exercises_that_the_unit_has_go_in():
    later = passed("par", "def par(grid):\n    return 1")
    other = passed("haunted_corner", "def count_mines(grid, cell):\n    return 1")
    game, _, _ = started(passed("banner", BANNER), later, other, unit="5")
    assert game.functions == ["banner"]


def test_the_learner_chooses_the_passed_code_the_draft_or_the_reference():
    draft = BANNER.replace("MINE", "DRAFT")
    shown = [
        started(passed("banner", BANNER, draft=draft, use=use))[2]["banner"]()
        for use in ("passed", "draft", "reference")
    ]
    assert shown == ["MINE", "DRAFT", "M I N E F I E L D"]


def test_a_draft_that_python_cannot_read_is_left_out_and_named():
    game, _, _ = started(passed("banner", "def banner(:", use="draft"))
    assert "banner</code> is left out" in summary(game)


def test_helpers_never_collide_with_the_course_each_other_or_python():
    first = (
        "SIZE = 2\nlen = 3\ndef par():\n    return 'A'\ndef word():\n    return 'B'\n"
    )
    first += "def banner():\n    return par() * SIZE + word() * len"
    second = "def word():\n    return 7\ndef centre(text):\n    return word()"
    _, _, names = started(passed("banner", first), passed("centre", second))
    assert (names["banner"](), names["centre"]("")) == ("AABBB", 7)
    assert (names["SIZE"], names["par"]([[0]])) == (8, 1)


def test_a_star_import_does_not_hide_the_random_module():
    code = "from random import *\ndef centre(text):\n"
    code += "    return int(random()) + randint(4, 4)"
    _, _, names = started(passed("centre", code))
    assert names["centre"]("") == 4
    assert names["random"].__name__ == "random" and hasattr(names["random"], "sample")


def test_trial_calls_stay_behind_but_a_table_built_by_a_loop_comes_along():
    code = (
        "WORDS = []\nfor n in range(2):\n    WORDS.append('HI')\n"
        "def banner():\n    return ' '.join(WORDS)\nprint(banner())\nrandom.seed(1)"
    )
    game, run, names = started(passed("banner", code))
    assert (names["banner"](), run.printed.getvalue()) == ("HI HI", "")
    assert "random.seed" not in game.text


def test_an_error_in_play_names_their_function_and_their_line():
    code = "import math\n\ndef clock_text(seconds):\n    return math.pie"
    game, run, _ = started(passed("clock_text", code))
    problem = explain(run.session.key("1").error, game.source)
    assert problem.place == "Line 4 of your clock_text"
    assert run.session.key("m").error is None
