"""What a screen reader is given of a lesson's game."""

import pytest

from minefield.course.boards import field
from minefield.course.examples import run_code
from minefield.course.listings.flatten import listing_of
from minefield.course.units import all_units, find_unit
from minefield.displays.html.updates import answer
from minefield.running.source import Source
from minefield.screen.cells import in_words
from minefield.screen.frame import Frame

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
    ("cursor", "said", "words"),
    [
        ("#", "Row 0, column 1: #", "Row 0, column 1: covered"),
        (".", "Linha 12, coluna 30: .", "Linha 12, coluna 30: empty"),
        (".", "I see '.' at (0, 1).", "I see 'empty' at (0, 1)."),
        ("F", "F at B3", "flag at B3"),
        ("?", "Is B3 safe? It shows ?.", "Is B3 safe? It shows query."),
        ("#", "\u7b2c1\u884c\uff1a#", "\u7b2c1\u884c\uff1acovered"),
        ("2", "Row 0, column 1: 2, next to #", "Row 0, column 1: 2, next to covered"),
        ("#", "Press F to flag. You are #1 ...", None),
        ("#", "3 * 4", None),
    ],
)
def test_a_cells_symbol_becomes_a_word_however_the_line_is_worded(cursor, said, words):
    frame = Frame()
    for place, tile in enumerate([f"[{cursor}]", " # ", " F ", " . "]):
        frame.print_at(3, 3 * place, tile, "white", "blue")
    assert in_words(said, frame) == (words or said)


def test_a_reworded_game_with_another_key_to_dig_is_spoken_as_well():
    text = listing_of(find_unit("10")).text.replace('"space"', '"d"')
    text = text.replace("Row {row}, column {col}: ", "Case {col}/{row} = ")
    run = run_code(Source(text), {"__name__": "__main__"})
    answer(run, {})
    run.session.app.grid = field(ROWS)
    for _ in range(3):
        spoken = answer(run, {"key": "down"})["spoken"]
    assert spoken == "Case 0/3 = covered"
    assert answer(run, {"key": "d"})["spoken"].endswith(". 62 cells opened.")


def test_a_loss_opens_no_cells():
    run = start_on(ROWS, "10")
    assert "opened" not in answer(run, {"key": "space"})["spoken"]


@pytest.mark.parametrize("dig", [{"key": "space"}, tap(1, 0)])
def test_a_single_dig_is_not_counted_and_the_line_is_in_words(dig):
    run = start_on(ROWS, "10")
    moved = answer(run, {"key": "down"})
    assert moved["said"] == "Row 1, column 0: covered"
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
