import csv
import io
import json
from dataclasses import replace
from pathlib import Path

import pytest

from minefield.course.kinds import Kind
from minefield.displays.web.boot import _called
from minefield.marking import sheet
from minefield.marking.answers import marked_tasks
from minefield.marking.book import book_of
from minefield.marking.feedback import feedback_files
from minefield.marking.outcomes import Outcome
from minefield.marking.page import marker
from minefield.marking.room import room_of
from minefield.marking.roster import Pupil
from minefield.marking.rows import Row, attempts_of, row_of
from tests.marking.a_class import (
    MINUS_ONE,
    RIGHT,
    book_from,
    choices_of,
    pretend_outcomes,
    rows_of,
    saved_work,
    solution,
    struggle,
    submitted,
)
from tests.marking.test_roster import CANVAS, MOODLE

FILES = {
    "a.json": saved_work(
        "Ada Lovelace",
        "a",
        neighbours=MINUS_ONE,
        count_mines=RIGHT,
        flags_stop_the_spade=solution("flags_stop_the_spade"),
    ),
    "Zoë Müller_7_assignsubmission_file_/b.py": MINUS_ONE,
}


def table(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def test_only_lessons_that_were_tried_or_chosen_and_are_released_have_columns():
    def folders(book):
        return [part.lesson.folder for part in book.parts]

    assert folders(book_from(FILES)) == ["u05_neighbours", "u09_flags"]
    book = book_from(FILES, chosen=["u09_flags", "u01_screen"])
    assert folders(book) == ["u01_screen", "u09_flags"]
    assert (book.lines[0].total.points, book.mistakes) == (1, [])
    choices = choices_of()
    released = [lesson for lesson in choices.lessons if lesson.short != "Unit 9"]
    book = book_of(rows_of(FILES), replace(choices, lessons=released))
    assert folders(book) == ["u05_neighbours"]


def test_a_pupils_sheet_has_their_identifiers_and_the_lessons_names_for_tasks():
    head, ada, zoe, mary = table(sheet.by_pupil(book_from(FILES, MOODLE)))
    assert ada[:6] == ["Ada Lovelace", "ada@x.test", "0071", "2", "1", "1"]
    assert (zoe[3:6], set(mary[2:])) == (["0", "0", "0"], {""})
    points = dict(zip(head, ada, strict=True))
    assert points["Unit 9, Wire it up: can_dig"] == "1"
    assert (points["Unit 5, neighbours"], points["Unit 5, fill_counts"]) == ("0", "")


def test_canvas_gets_its_own_columns_in_order_and_the_points_possible():
    book = book_from(FILES, CANVAS)
    head, possible, *pupils = table(sheet.for_canvas(book))
    assert head[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    assert head[5].startswith("Unit 5: ")
    assert possible == [
        "Points Possible",
        *[""] * 4,
        *(str(p.most) for p in book.parts),
    ]
    assert pupils == [
        ["Lovelace, Ada", "4711", "0071", "ada", "9B", "1", "1"],
        ["Müller, Zoë", "4712", "0072", "zoe", "9B", "0", "0"],
        ["O'Neil, Mary", "4713", "", "mary", "9B", "", ""],
    ]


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
def test_a_name_stays_text_in_every_sheet(name, written):
    pupil = Pupil("key", name, {"ID": name, "Username": name})
    rows = [Row(name, {}, name)]
    book = book_of(rows, replace(choices_of(), roster=[pupil]))
    for kind in ("sheet", "moodle", "canvas"):
        assert table(sheet.sheet_of(kind, book, rows))[-1][:2] == [written] * 2
    assert table(sheet.by_file(book, rows))[1][0] == written


def letters(files, roster):
    found = [submitted(path, content) for path, content in files.items()]
    attempts = {s.facts.id: attempts_of(s, pretend_outcomes(s)) for s in found}
    made = feedback_files(book_from(files, roster), attempts)
    return {name: data.decode("utf-8-sig") for name, data in made.items()}


def test_each_pupil_gets_their_own_feedback_which_moodle_can_hand_back():
    ada, zoe, mary = (found := letters(FILES, MOODLE)).values()
    assert list(found)[1] == "Zoë Müller_7_assignsubmission_file_feedback.txt"
    assert "Points: 2 out of" in ada
    assert "Wire it up: can_dig - passed (1 out of 1)" in ada
    assert "    2 |     row, col = cell\r\n" in zoe
    assert "Ada" not in zoe
    assert "No work from you was found" in mary


def test_a_pupil_cannot_choose_where_their_feedback_goes_or_steer_a_terminal():
    code = MINUS_ONE + "# \x1b[2J"
    names = ["../../Up", "..\\..\\up", "a_1_assignsubmission_file_"]
    files = {
        f"{n}.json": saved_work(x, str(n), neighbours=code) for n, x in enumerate(names)
    }
    found = letters(files, "")
    assert {name.casefold() for name in found} == {
        "up - feedback.txt",
        "up - feedback (2).txt",
        "a 1 assignsubmission file - feedback.txt",
    }
    assert "\x1b" not in "".join(found.values())


@pytest.fixture
def essay(monkeypatch):
    """Unit 5's last task is a written one, worth 3, and count_mines is worth 2."""
    tasks = marked_tasks()
    written = replace(tasks["haunted_corner"], kind=Kind.WRITTEN, points=3, starter="")
    monkeypatch.setitem(tasks, "haunted_corner", written)
    monkeypatch.setitem(tasks, "count_mines", replace(tasks["count_mines"], points=2))

    def book(words, **decided):
        work = saved_work("Ada Lovelace", "a", count_mines=RIGHT, haunted_corner=words)
        return book_from({"a.json": work}, MOODLE, **decided)

    return book


def test_a_total_waits_for_a_written_answer_and_again_if_it_changes(essay):
    book = essay("It wraps.")
    [answer] = book.lines[0].written
    assert (book.lines[0].marks["haunted_corner"], book.mistakes) == ("unmarked", [])
    assert table(sheet.for_moodle(book))[1][-1] == "-"
    given = {answer.key: 2}
    assert table(sheet.for_moodle(essay("It wraps.\n", given=given)))[1][-1] == "4"
    assert essay("It loops.", given=given).lines[0].total.is_partial


def test_the_room_puts_the_stuck_first_and_goes_by_what_was_last_checked():
    def at(name, **tasks):
        return f"{name}.json", saved_work(name, name, **tasks)

    files = [
        at("Al", neighbours=struggle(MINUS_ONE, 1, draft="def half_typed(")),
        at("Bo", neighbours=struggle(MINUS_ONE, 3, hints=2)),
        at("Cy", neighbours=struggle("other", 1)),
        at("Di", neighbours=struggle(MINUS_ONE, 9), count_mines=struggle(RIGHT, 4)),
        at("Ed", neighbours=struggle(MINUS_ONE, 9)),
        at("Flo", neighbours={"hints": 1}),
    ]
    rows, choices = rows_of(files, True), choices_of("Al\nBo\nCy\nDi\nEd\nGus\n")
    quiet = dict(zip([row.facts.id for row in rows], [0, 0, 5, 9, 45, 0], strict=True))
    room = room_of(book_of(rows, choices), rows, quiet, choices.lessons)
    assert [(desk.name, desk.state) for desk in room.desks] == [
        *[("Bo", "stuck"), ("Cy", "stuck"), ("Al", "working"), ("Di", "passed")],
        *[("Ed", "away"), ("Flo", "working"), ("Gus", "away")],
    ]
    bo = room.desks[0]
    assert (bo.title, bo.failures, bo.hints) == ("Unit 5, neighbours", 3, 2)
    assert (room.mistake.advice, room.mistake.learners) == (MINUS_ONE, ["Al", "Bo"])


def test_a_sealed_answer_needs_the_key_and_has_not_failed(monkeypatch):
    tasks = marked_tasks()
    sealed = replace(tasks["neighbours"], is_secret=True, solution="")
    monkeypatch.setitem(tasks, "neighbours", sealed)
    book = book_from({"a.json": FILES["a.json"]})
    [line] = book.lines
    assert (line.marks["neighbours"], book.mistakes) == ("needs the key", [])
    assert [part.needs_key for part in book.parts] == [True, False]
    assert table(sheet.by_pupil(book))[1][1:5] == ["", "", "1", ""]


def test_what_the_page_first_kept_in_a_browser_still_gives_its_marks():
    sample = Path(__file__).parents[1] / "samples/marking-1.json"
    kept = json.loads(sample.read_text(encoding="utf-8"))
    choices = {
        "lessons": [vars(lesson) for lesson in choices_of().lessons],
        "roster": kept["settings"]["roster"]["pupils"],
        "chosen": kept["settings"]["chosen"],
        "matches": kept["matches"],
        "given": kept["given"],
    }
    marked = [{k: f[k] for k in ("row", "attempts")} for f in kept["files"].values()]
    rows = [file["row"] for file in marked]
    given = {"kind": "moodle", "rows": rows, "choices": choices}
    assert [row[-1] for row in table(_called(marker.sheet_text, given))[1:]] == [
        "1",
        "0",
        "-",
    ]
    assert _called(marker.feedback_zip, {"marked": marked, "choices": choices})


def test_mistakes_are_grouped_by_proved_cause_or_by_the_choice_that_was_made():
    choices = {"a": "x", "b": "x", "c": "y"}
    files = [
        submitted(
            f"{name}.json", saved_work(name, name, neighbours=name, cinema_seat_index=x)
        )
        for name, x in choices.items()
    ]
    rows = [
        row_of(file, [Outcome(False, file.file, "", cause="A wrong sign")] * 2)
        for file in files
    ]
    found = [(m.advice, m.learners) for m in book_of(rows, choices_of()).mistakes]
    assert found == [
        ("A wrong sign", ["a", "b", "c"]),
        ("They chose: x", ["a", "b"]),
        ("They chose: y", ["c"]),
    ]
