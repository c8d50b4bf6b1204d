"""A lesson outside the game, from the command that makes it to its marks."""

import csv
import json

import pytest

from tests.checkout import copy_checkout, edit, python_in

START = "def ovens_fahrenheit(c):\n    "


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    clone = copy_checkout(tmp_path_factory.mktemp("alone") / "course")
    assert minefield(clone, "new-unit", "Ovens", "--alone").returncode == 0
    return clone


def minefield(clone, *words):
    return python_in(clone, "minefield", *words)


def export(name, **drafts):
    records = [
        {"kind": "task", "name": task, "updated": 1, "draft": draft, "passed": None}
        for task, draft in drafts.items()
    ]
    work = {"format": "minefield-work", "version": 1, "learner": name}
    return json.dumps(work | {"records": records})


def test_it_has_no_game_and_changes_no_unit(clone):
    assert not (clone / "lessons/ovens/game.py").exists()
    assert "ovens" not in minefield(clone, "listing", "16").stdout
    assert "has no game.py" in minefield(clone, "listing", "ovens").stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("ovens --alone", "used that name"),
        ("u03_x --alone", "like a unit"),
        ("x", "--after"),
    ],
)
def test_a_second_one_needs_a_name_of_its_own(clone, words, cause):
    refused = minefield(clone, "new-unit", *words.split())
    assert (refused.returncode, cause in refused.stderr) == (2, True)


def test_its_answers_are_marked_and_no_message_speaks_of_a_game(clone, tmp_path):
    wrong = ["print(c)", "return str(c)", "return c.a", "return [c]", "return 212"]
    for number, body in enumerate(wrong):
        (tmp_path / f"{number}.py").write_text(START + body)
    (tmp_path / "5.py").write_text("def ovens_fahrenheit(): pass")
    right = START + "return c * 1.8 + 32"
    for name, choice in [
        ("A", "A number with a decimal point"),
        ("B", "A whole number"),
    ]:
        work = export(name, ovens_fahrenheit=right, ovens_question=choice)
        (tmp_path / f"{name}.json").write_text(work)
    done = minefield(
        clone, "grade", tmp_path, "--details", "--csv", clone / "marks.csv"
    )
    with (clone / "marks.csv").open(encoding="utf-8-sig", newline="") as marks:
        rows = [
            (r["ovens_fahrenheit"], r["ovens_question"]) for r in csv.DictReader(marks)
        ]
    assert rows == [*[("fail", "")] * 6, ("pass", "pass"), ("pass", "fail")]
    assert "prints its answer" in done.stdout
    assert "game" not in done.stdout.lower()


@pytest.mark.slow
def test_a_name_that_another_lesson_has_stops_the_build(clone):
    edit(clone / "lessons/ovens/lesson.md", "ovens_question", "neighbours")
    refused = minefield(clone, "build")
    edit(clone / "lessons/ovens/lesson.md", "neighbours", "ovens_question")
    assert "u05_neighbours also has a task named neighbours" in refused.stderr
