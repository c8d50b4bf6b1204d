import pytest

from minefield.course.authoring.translating.tables import own_table
from minefield.course.listings.flatten import listing_of
from minefield.course.phrases import reworded
from minefield.course.seeding import seeded
from minefield.course.units import game_units
from minefield.screen.frame import COLS, Frame
from minefield.screen.headless import Headless

# Each ends in another message: a win, a pause, a hint, a loss, a record, a race.
GAMES = ["3 space c", "m 3 space t", "t h f enter", "n space c h space", "m", "r"]


def crowded_lines(code, monkeypatch):
    """Play, and return what is printed off the screen, or touching other words."""
    printed, faults = {}, set()
    print_at = Frame.print_at

    def watched(frame, row, col, text, ink, paper):
        if sum(map(str.isalpha, text)) > 2:
            others = printed.setdefault((frame, row), [])
            touches = any(
                col <= end and start <= col + len(text) for start, end in others
            )
            if col < 0 or col + len(text) > COLS or touches:
                faults.add((row, text))
            others.append((col, col + len(text)))
        print_at(frame, row, col, text, ink, paper)

    names = {"__name__": "listing"}
    with monkeypatch.context() as patch, seeded("crowded"):
        patch.setattr(Frame, "print_at", watched)
        exec(code, names)
        game = Headless(names["Game"]())
        sweep = " ".join(["space right"] * 8 + ["down"] + ["space left"] * 8 + ["down"])
        for keys in [*GAMES[:-1], "3", f"{sweep} " * 4, "m", GAMES[-1]]:
            game.press(*keys.split())
            game.wait(1)
    assert printed
    return faults


@pytest.mark.parametrize("unit", game_units(), ids=lambda unit: unit.name)
def test_the_games_words_fit_its_columns(unit, monkeypatch):
    code = reworded(listing_of(unit).text, own_table("pt_BR", "game"))
    assert code != listing_of(unit).text
    assert crowded_lines(code, monkeypatch) == set()


def test_longer_words_would_be_noticed(monkeypatch):
    code = listing_of(game_units()[8]).text.replace('f"Safe ', 'f"Seguras ')
    assert crowded_lines(code, monkeypatch)
