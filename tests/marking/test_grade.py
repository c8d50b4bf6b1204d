import os
import subprocess
import sys
from functools import partial

import pytest

from minefield.cli import main
from minefield.marking.answers import marked_tasks
from tests.checkout import ROOT
from tests.marking.a_class import (
    MINUS_ONE,
    RIGHT,
    graded_class,
    marks_in,
    rows_in,
    saved_work,
    thirty,
)


@pytest.fixture
def graded(tmp_path_factory):
    return graded_class(tmp_path_factory.getbasetemp())


@pytest.mark.parametrize("path", thirty())
def test_each_file_gets_its_own_name_marks_and_note(graded, path):
    _, learner, marks, note = thirty()[path]
    row = rows_in(graded[1])[f"class/{path}"]
    assert (row["learner"], marks_in(row)) == (learner, marks)
    assert int(row["passed"]) == list(marks.values()).count("pass")
    assert note in row["note"] if note else row["note"] == ""


def test_the_csv_has_a_row_a_file_and_a_column_a_task_as_excel_likes_them(graded):
    header, *rows, end = graded[1].split(b"\r\n")
    assert (
        header.decode() == f"\ufefffile,learner,passed,note,{','.join(marked_tasks())}"
    )
    assert (len(rows), end) == (30, b"")


def test_a_zip_writes_nothing(graded):
    assert not list(graded[0].parents[1].rglob("escape.py"))


def test_the_commonest_mistake_comes_first_with_those_who_made_it(graded):
    first, names = graded[2].split("The most common mistakes\n")[1].split("\n")[:2]
    assert first.startswith("   4  Unit 5, neighbours: ")
    assert names.strip() == "escape; Fay; José; Sam"


def test_details_give_code_and_messages_that_cannot_steer_a_terminal(graded):
    assert "    2 |     return sum(range(10**15))" in graded[2]
    assert "needs a colon" in graded[2]
    assert "\x1b" not in graded[2]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "amy.py").write_text(RIGHT, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_marking_inside_the_class_folder_twice_changes_nothing(folder):
    (folder / "random.py").write_text("raise SystemExit")
    (folder / "marks.csv").write_text("from last time")
    assert main(["grade", ".", "amy.py", "--csv", "marks.csv"]) == 0
    rows = rows_in((folder / "marks.csv").read_bytes()).values()
    passes = [(row["learner"], row["passed"]) for row in rows]
    assert passes == [("amy", "1"), ("random", "0")]


def test_a_pattern_that_the_shell_left_alone_is_expanded(folder, capsys):
    (year := folder / "Year 9 [B]").mkdir()
    for name in ("bo.py", "cy.py", "notes.txt"):
        (year / name).write_text(RIGHT, encoding="utf-8")
    assert main(["grade", "Year 9 [B]/*.py", "am?.py", "--csv", "marks.csv"]) == 0
    rows = rows_in((folder / "marks.csv").read_bytes()).values()
    assert [row["learner"] for row in rows] == ["amy", "bo", "cy"]
    assert main(["grade", "*.json"]) == 2
    assert "no file or folder named *.json" in capsys.readouterr().err


@pytest.mark.posix
def test_a_pipe_or_a_dead_link_costs_only_its_row(folder, capsys):
    os.mkfifo(folder / "pipe.py")
    (folder / "dead.py").symlink_to("nowhere")
    (folder / "circle").symlink_to(".")
    assert main(["grade", "."]) == 0
    printed = capsys.readouterr().out
    assert "pipe.py: This is not an ordinary file" in printed
    assert "dead.py: This file cannot be read" in printed
    assert "Marked 4 files" in printed


def test_a_terminal_gets_a_progress_bar(folder, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["grade", "amy.py"]) == 0
    assert capsys.readouterr().err.endswith("#] 1 of 1 files\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["amy.py", "bob.py", "--csv", "m.csv"], "no file or folder named bob.py"),
        (["amy.py", "--csv", "amy.py"], "could be a learner's work"),
        (["amy.py", "--csv", "no/m.csv"], "cannot save"),
        (["bare", "--csv", "m.csv", "--feedback", "back"], "no files to mark"),
        (["amy.py", "--sheet", "m.csv", "--csv", "m.csv"], "both name m.csv"),
        (["amy.py", "--moodle", "m.csv"], "no class list with any"),
        (["amy.py", "--canvas", "m.csv"], "open Grades and choose Export"),
        (["amy.py", "--feedback", "amy.py"], "cannot make amy.py"),
        (["amy.py", "--roster", "list.csv"], "cannot read list.csv"),
        (["amy.py", "--units", "5-2"], "backwards"),
        (["amy.py", "--units", "1,99"], "no unit '99'"),
        (["amy.py", "--match", "amy.py"], "FILE=PUPIL"),
        (["amy.py", "--match", "bo.py=Amy"], "is named bo.py"),
    ],
)
def test_an_error_is_one_line_and_nothing_is_lost(folder, capsys, arguments, words):
    (folder / "bare").mkdir()
    assert main(["grade", *arguments]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), words in error) == ("", 1, True)
    assert sorted(os.listdir()) == ["amy.py", "bare"]
    assert (folder / "amy.py").read_text(encoding="utf-8") == RIGHT


def test_a_doubt_is_listed_with_its_answer_and_all_is_saved_by_pupil(folder, capsys):
    (folder / "bo.json").write_text(saved_work("Bo Diaz", "b", neighbours=MINUS_ONE))
    roster = "Name,Email\nAmy Lee,al@x.test\nBo Diaz,bd@x.test\nCy Ng,cn@x.test\n"
    (folder / "list.csv").write_text(roster)
    command = ["grade", ".", "--roster", "list.csv", "--units", "4 - 5"]
    command += ["--moodle", "moodle.csv", "--feedback", "back"]
    assert main(command) == 0
    printed = capsys.readouterr().out
    assert "Nothing handed in or matched\n  Amy Lee\n  Cy Ng\n" in printed
    reply = printed.split('If it is from Amy Lee: --match "')[1].split('"')[0]
    assert main([*command, "--match", reply]) == 0
    printed = capsys.readouterr().out
    assert ("Whose" in printed, "Marked 2 files." in printed) == (False, True)
    assert (folder / "moodle.csv").read_text("utf-8-sig").splitlines()[1:] == [
        "Amy Lee,al@x.test,0,1,1",
        "Bo Diaz,bd@x.test,0,0,0",
        "Cy Ng,cn@x.test,-,-,-",
    ]
    assert "of -1" in (folder / "back/Bo Diaz - feedback.txt").read_text("utf-8-sig")
    assert main([*command, "--match", "amy.py=Amy"]) == 2
    assert "Amy is not on the class list" in capsys.readouterr().err
    assert main(["grade", ".", "--roster", "list.csv", "--sheet", "list.csv"]) == 2
    assert (folder / "list.csv").read_text() == roster


def test_a_key_marks_its_test_by_points_and_one_that_is_handed_in_does_not(folder):
    key = ROOT / "tests/samples/key-1.html"
    (folder / "amy.py").unlink()
    (folder / "mine.key.html").write_bytes(key.read_bytes())
    answers = {
        "tickets_question": "Text",
        "tickets_price": "def tickets_price(count):\n    return 4",
    }
    (folder / "bo.json").write_text(
        saved_work("Bo", "b", **answers, tickets_why="Text.")
    )
    trial = "def tickets_price(count):\n    return 4 * count\ntickets_price(None)"
    (folder / "di.json").write_text(saved_work("Di", "d", tickets_price=trial))
    (folder / "Cy tickets_program.py").write_text("print(int(input()) + 1)")
    # A key changes its Python for good, so this has one of its own.
    command = [sys.executable, "-m", "minefield", "grade", ".", "--details"]
    run = partial(subprocess.run, capture_output=True, text=True, check=True)
    printed = run(command).stdout
    assert "mine.key.html: This is a key." in printed
    assert "pass" not in printed
    printed = run([*command, "--key", key, "--sheet", "points.csv"]).stdout
    assert "tickets_why: unmarked (latest draft)\n    1 | Text." in printed
    assert "Written answers left unmarked: 1." in printed
    sheet = (folder / "points.csv").read_text("utf-8-sig").splitlines()
    assert sheet[0].startswith("Name,Total (out of 8),")
    assert sheet[1:4] == ["Bo,,,1,0,,", "Cy,3,3,,,3,", "Di,2,2,,2,,"]
