import json

import pytest

from minefield.cli import main
from minefield.course.listings.flatten import listing_of
from minefield.course.units import find_unit
from minefield.marking.python_files import exercises

RIGHT = "def count_mines(grid, cell):\n    # café\n    return sum(grid[r][c] == MINE for r, c in neighbours(grid, cell))\n"  # noqa: E501
WRONG = "def neighbours(grid, cell):\n    return []\n"


@pytest.fixture
def checked(tmp_path, capsys):
    def run(text, encoding="utf-8"):
        path = tmp_path / "mine.py"
        path.write_bytes(text.encode(encoding))
        status = main(["check", str(path), "--json"])
        return status, json.loads(capsys.readouterr().out)

    return run


def test_listing_prints_the_program(capsys):
    assert main(["listing", "9"]) == 0
    assert capsys.readouterr().out == listing_of(find_unit("9")).text


def test_the_last_listing_passes_every_exercise_in_it(checked):
    listing = listing_of(find_unit("16"))
    status, results = checked(listing.text)
    assert status == 0
    assert set(results) == {task.name for task in exercises()} & listing.names


def test_each_function_is_checked_with_the_reference_for_the_others(checked):
    status, results = checked(WRONG + RIGHT)
    assert status == 1
    assert {name: result["passed"] for name, result in results.items()} == {
        "neighbours": False,
        "count_mines": True,
    }
    assert "neighbours(grid, (1, 1))" in results["neighbours"]["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows_reads_like_a_clean_one(checked, encoding):
    assert checked(f"\n{RIGHT}\n".replace("\n", "\r\n"), encoding)[0] == 0


def test_the_rest_of_a_file_is_not_run(checked):
    trials = "centre = (4, 4)\nprint('hello')\ninput()\nwhile True:\n    pass\n"
    status, results = checked(RIGHT + trials)
    assert (status, list(results)) == (0, ["count_mines"])


def test_a_syntax_error_is_explained(checked):
    status, results = checked(WRONG.replace(":", ""))
    assert status == 1
    assert "needs a colon" in results["neighbours"]["message"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("while True:\n        pass", "Line 2: while True"),
        ("return sum(range(10**15))", "stuck on one step"),
        ("return [0] * 10**11", "more memory"),
        ("import os\n    os._exit(0)", "ended Python"),
    ],
)
def test_a_runaway_function_costs_only_itself(checked, body, words):
    _, results = checked(f"def neighbours(grid, cell):\n    {body}\n{RIGHT}")
    assert words in results["neighbours"]["message"]
    assert results["count_mines"]["passed"]


def test_a_learners_text_cannot_steer_the_terminal(tmp_path, capsys):
    path = tmp_path / "mine.py"
    path.write_text("def neighbours(grid, cell):\n    raise ValueError('\\x1b[2J')")
    assert main(["check", str(path)]) == 1
    printed = capsys.readouterr().out
    assert "0 of 1 passed" in printed
    assert "\x1b" not in printed


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["listing", "17"], "no unit '17'"),
        (["unit", "16"], "needs a terminal"),
        (["check", "missing.py"], "cannot read missing.py"),
        (["check", "."], "cannot read"),
        (["check", "LICENSE"], "defines none"),
        (["serve", "--port", "70000"], "port 70000"),
        (["build", "--out", "LICENSE"], "cannot build in LICENSE"),
        (["dance"], "invalid choice"),
        ([], "COMMAND"),
    ],
)
def test_an_error_is_one_plain_line(capsys, arguments, words):
    assert main(arguments) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), words in error) == ("", 1, True)
