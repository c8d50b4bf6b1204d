import os
import sys

import pytest

from minefield.cli import main
from minefield.marking.answers import marked_tasks
from minefield.marking.sheet import Row, csv_of
from tests.marking.a_class import RIGHT, graded_class, marks_in, rows_in, thirty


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
    assert first.startswith("   4  neighbours: A row or column of -1")
    assert names.strip() == "escape, Fay, José, Sam"


def test_details_give_code_and_messages_that_cannot_steer_a_terminal(graded):
    assert "    2 |     return sum(range(10**15))" in graded[2]
    assert "needs a colon" in graded[2]
    assert "\x1b" not in graded[2]


@pytest.mark.parametrize(
    ("name", "written"),
    [
        *((start + "1", f"'{start}1") for start in "=+-@"),
        ("\t=1", "' =1"),
        ("a;=1", "a;'=1"),
        ('O\'Neil, "Mary-Jo"', 'O\'Neil, "Mary-Jo"'),
        ("half \ud83d", "half  "),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, written):
    [row] = rows_in(csv_of([Row(name, name, {}, {}, name)]).encode()).values()
    assert [row["file"], row["learner"], row["note"]] == [written] * 3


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
        (["bare", "--csv", "m.csv"], "no files to mark"),
    ],
)
def test_an_error_is_one_line_and_nothing_is_lost(folder, capsys, arguments, words):
    (folder / "bare").mkdir()
    assert main(["grade", *arguments]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n"), words in error) == ("", 1, True)
    assert sorted(os.listdir()) == ["amy.py", "bare"]
    assert (folder / "amy.py").read_text(encoding="utf-8") == RIGHT
