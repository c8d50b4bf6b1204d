import json
import os
import shutil
from pathlib import Path

import pytest

from minefield import screen
from minefield.screen.headless import Headless
from minefield.screen.machine import Machine
from minefield.screen.memory import FileMemory
from minefield.screen.session import Session

SAMPLES = Path(__file__).parent.parent / "samples"


def drawn(*arguments):
    machine = Machine()
    with machine.plugged_in():
        screen.print_at(*arguments)
    return machine.frame.lines()


def test_text_off_the_screen_is_lost_and_never_wraps():
    assert drawn(0, -2, "abcd")[0] == "cd"
    assert drawn(0, 30, "abcd")[:2] == [" " * 30 + "ab", ""]
    assert not any(drawn(-1, 0, "a") + drawn(screen.ROWS, 0, "a"))


@pytest.mark.parametrize(
    ("col", "text", "is_cut"),
    [
        (0, "=" * 32, False),
        (0, "=" * 33, True),
        (-1, "ab", True),
        (40, "ab", True),
        (-2, "  ab" + " " * 40, False),
    ],
)
def test_a_frame_knows_which_rows_lost_more_than_spaces(col, text, is_cut):
    frame = Machine().frame
    frame.print_at(3, col, text, "white", "black")
    assert frame.copy().cut_rows == ({3} if is_cut else set())


def test_control_characters_cannot_reach_a_terminal():
    assert drawn(0, 0, "a\x1b[2J\nb")[0] == "a [2J b"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [((0, 1.5, "a"), "//"), ((0, 0, "a", "purple"), "magenta"), (("a", 0, 0), "row")],
)
def test_a_bad_argument_is_named(arguments, words):
    with pytest.raises((TypeError, ValueError), match=words):
        drawn(*arguments)


def test_run_asks_for_the_brackets():
    with pytest.raises(TypeError, match=r"Game\(\)"):
        screen.run(screen.App)


class Fragile(screen.App):
    presses = 0

    def draw(self):
        screen.print_at(0, 0, self.presses)

    def on_key(self, key):
        self.presses += 1
        screen.beep(0.1, 12)
        if key == "x":
            raise SystemExit

    def on_tick(self):
        self.presses += 10


def test_an_error_is_handed_back_and_the_app_plays_on():
    session = Session(Fragile(), Machine())
    assert isinstance(session.key("x").error, SystemExit)
    assert not session.wants_ticks
    update = session.key("a")
    assert (update.error, update.frame.lines()[0]) == (None, "2")
    assert session.wants_ticks


def test_headless_hears_each_note_once():
    player = Headless(Fragile())
    player.press("a", "b")
    player.wait(1)
    assert player.text.strip() == "12"
    assert [round(note.hertz) for note in player.notes] == [523, 523]


def test_say_more_adds_to_the_line_and_say_starts_it_again():
    class Talker(screen.App):
        def on_key(self, key):
            (screen.say if key == "n" else screen.say_more)(key)

    player = Headless(Talker())
    player.press("a", "b")
    assert player.said == "a b"
    player.press("n", "c")
    assert player.said == "n c"
    player.press(*"x" * 200)
    assert len(player.said) == 300


@pytest.fixture
def numbers():
    return Path(os.environ["MINEFIELD_HOME"], "numbers.json")


def test_version_1_numbers_open(numbers):
    shutil.copy(SAMPLES / "numbers-1.json", numbers)
    screen.save("Hard", 99)
    assert [screen.load(n) for n in ("Easy", "Hard", "Other")] == [12, 99, None]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_numbers_saved_by_notepad_open(numbers, encoding):
    text = (SAMPLES / "numbers-1.json").read_text()
    numbers.write_text(text, encoding=encoding, newline="\r\n")
    assert FileMemory().get("Easy") == 12


def test_best_times_that_cannot_be_opened_do_not_stop_a_game(numbers):
    numbers.mkdir()
    assert FileMemory().get("Easy") is None
    FileMemory()["Easy"] = 5
    assert FileMemory().get("Easy") == 5


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"version": 2, "numbers": {"Easy": 1}}',
        '{"version": 1, "numbers": {"Easy": 1, "Easy": 2}}',
        '{"version": 1, "numbers": {"Easy": 10000000000000000}}',
    ],
)
def test_an_unreadable_file_is_set_aside_and_not_overwritten(numbers, text):
    numbers.write_text(text)
    assert screen.load("Easy") is None
    screen.save("Easy", 5)
    assert json.loads(numbers.read_text())["numbers"] == {"Easy": 5}
    assert numbers.with_suffix(".unreadable-1.json").read_text() == text
