"""An answer that passes its check does the same in the learner's game."""

import io
import zipfile

import pytest

from minefield.course.boards import field
from minefield.course.checks.checker import NOT_IN_THE_GAME, check
from minefield.displays.web.download import game_zip
from tests.course.test_their_game import passed, started

NEIGHBOURS = """
def neighbours(grid, cell):
    near = [(cell[0] + down, cell[1] + across) for down, across in AROUND]
    return [other for other in near if other != cell and on_grid(grid, other)]
"""
ALL = "[(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]"
WAYS_TO_FILL = {
    "a call": f"def setup():\n    AROUND.extend({ALL})\nsetup()",
    "a global": f"def setup():\n    global AROUND\n    AROUND = {ALL}\nsetup()",
    "a parameter": f"def setup(items):\n    items.extend({ALL})\nsetup(AROUND)",
    "two calls deep": "def one(step):\n    AROUND.append(step)\n"
    f"def setup():\n    for step in {ALL}:\n        one(step)\nsetup()",
}


def in_unit_16(task, code):
    assert check(task("neighbours"), code).passed
    game, run, names = started(passed("neighbours", code))
    assert run.session.key("1").error is run.session.key("space").error is None
    assert len(names["neighbours"](field("... ... ..."), (1, 1))) == 8
    return game.text


@pytest.mark.parametrize("way", WAYS_TO_FILL)
def test_a_table_that_a_helper_fills_comes_along_filled(task, way):
    trial = "print(neighbours([[0]], (0, 0)))"
    code = f"AROUND = []\n{WAYS_TO_FILL[way]}\n{NEIGHBOURS}\n{trial}"
    assert trial not in in_unit_16(task, code)


def test_a_call_to_show_left_in_works_in_the_game_and_its_download(task):
    code = NEIGHBOURS.replace("AROUND", ALL).replace(
        "    ret", "    show(grid)\n    ret"
    )
    names = zipfile.ZipFile(io.BytesIO(game_zip(in_unit_16(task, code)))).namelist()
    assert "my_minefield/minefield/course/boards.py" in names


@pytest.mark.parametrize(
    "filling",
    [f"same = AROUND\nsame += {ALL}", f"if __name__ != '':\n    AROUND += {ALL}"],
)
def test_an_answer_that_would_not_work_in_the_game_does_not_pass(task, filling):
    report = check(task("neighbours"), f"AROUND = []\n{filling}\n{NEIGHBOURS}")
    assert (report.passed, report.advice) == (False, NOT_IN_THE_GAME)


def test_a_copied_constant_is_the_games_own(task):
    constant = (
        'INKS = {"#": "white", "F": "black", "*": "black", ".": "cyan", "1": "green"}'
    )
    code = f"{constant}\n{task('ink_for').solution}"
    assert check(task("ink_for"), code).passed
    assert started(passed("ink_for", code))[0].text.count("INKS = ") == 1
