"""What a screen reader is given of a lesson's game."""

import pytest

from minefield.course.boards import field
from minefield.course.examples import run_code
from minefield.course.listings.flatten import listing_of
from minefield.course.units import all_units, find_unit
from minefield.displays.html import speech
from minefield.displays.html.updates import answer
from minefield.running.source import Source

ROWS = "*....... " + "........ " * 6 + ".......*"
WITH_A_LOSS = [u for u in all_units() if find_unit("7") in u.chain]


def start(unit):
    run = run_code(Source(listing_of(unit).text), {"__name__": "__main__"})
    answer(run, {"key": "1"})
    return run


def start_on(rows, label):
    run = start(find_unit(label))
    run.session.app.grid = field(rows)
    return run


def tap(row, col):
    return {"tap": [3 + row, 5 + 3 * col, "left"]}


@pytest.mark.parametrize(
    ("said", "spoken"),
    [
        ("Row 0, column 1: #", "Row 0, column 1: covered"),
        ("Row 12, column 30: .", "Row 12, column 30: empty"),
        ("Row 0, column 1: 2", "Row 0, column 1: 2"),
        ("Your grade: F", "Your grade: F"),
    ],
)
def test_only_a_cells_symbol_becomes_a_word(said, spoken):
    assert speech.saying(said) == spoken


@pytest.mark.parametrize("dig", [{"key": "space"}, tap(1, 0)])
def test_a_single_dig_is_not_counted_and_the_line_keeps_its_symbol(dig):
    run = start_on(ROWS, "10")
    moved = answer(run, {"key": "down"})
    assert moved["said"] == "Row 1, column 0: #"
    assert answer(run, dig)["spoken"] == "Row 1, column 0: 1"


def test_a_cascade_says_how_many_cells_it_opened():
    run = start_on(".*...... " + "**...... " + "........ " * 6, "10")
    spoken = answer(run, tap(7, 7))["spoken"]
    assert spoken == "Row 7, column 7: empty. 60 cells opened."


def test_the_picture_names_its_tiles():
    run = start_on(ROWS, "9")
    answer(run, {"key": "f"})
    picture = answer(run, {"key": "right"})["picture"]
    assert "0, flag, cursor on covered, covered 6 times. 1, covered 8 times." in picture


@pytest.mark.parametrize("unit", WITH_A_LOSS, ids=lambda unit: unit.name)
def test_a_click_after_a_loss_leaves_the_cursor_and_the_bad_news(unit):
    run = start(unit)
    game = run.session.app
    with run.machine.plugged_in():
        game.lose()
    cursor = game.cursor
    assert answer(run, tap(2, 2))["spoken"].startswith("Boom!")
    assert game.cursor == cursor
