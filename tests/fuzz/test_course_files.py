"""Whatever a learner or a teacher hands the course is read rightly, or refused."""

import csv
import io
import json
import os
import shutil
from pathlib import Path

from minefield.course.authoring.reader import parse_lesson
from minefield.course.own_game.program import their_game
from minefield.course.text import decode
from minefield.course.units import all_units, find_unit
from minefield.course.work import read_work
from minefield.errors import MinefieldError
from minefield.marking.book import Choices, book_of
from minefield.marking.outcomes import ENDED
from minefield.marking.roster import read_roster
from minefield.marking.rows import row_of
from minefield.marking.sheet import by_file
from minefield.marking.submissions import read_submission
from minefield.marking.uploads import Upload, unpacked
from minefield.screen.memory import FileMemory
from tests.fuzz.changes import (
    damaged,
    mistyped,
    relaid,
    resaved,
    resaved_json,
    spliced,
    spoiled,
    strictly,
)
from tests.fuzz.running import fuzzed, refused
from tests.marking.a_class import MINUS_ONE, RIGHT, notebook, submitted, zipped
from tests.marking.test_roster import LISTS

SAMPLES = Path(__file__).parents[1] / "samples"
EXPORTS = [json.loads((SAMPLES / f"work-{n}.json").read_bytes()) for n in (1, 2)]
NUMBERS = {"version": 1, "numbers": {"Easy": 12, "Difícil": 300}}
BANNER = 'ART = """\n#é#\n"""\n\ndef banner():\n    return ART\n'
PROGRAM = f"import math\n{BANNER}\n{MINUS_ONE}\n{RIGHT}\nprint(banner())\n"
NOTEBOOK = json.loads(notebook(f"%%check count_mines\n{RIGHT}", BANNER, "%pip list"))
LESSONS = [unit.read("lesson.md") for unit in all_units()]
BOTH = ("read", "refused")


@fuzzed(200)
def test_an_export_saved_another_way_is_the_same_work(luck):
    export = luck.choice(EXPORTS)
    work = read_work(resaved(luck, relaid(luck, export)), "a.json")
    assert (work.learner, work.records) == (export["learner"], export["records"])


@fuzzed(2500, meeting=BOTH)
def test_a_spoiled_export_is_refused_or_says_what_its_file_says(luck):
    export = luck.choice(EXPORTS)
    data = spoiled(luck, export)
    try:
        work = read_work(data, "a.json")
    except MinefieldError as error:
        return refused(error)
    assert work.skipped.isprintable()
    if said := strictly(data):
        assert bool(work.skipped) == (len(work.records) < len(said["records"]))
        written = [found for found in said["records"] if isinstance(found, dict)]
        for record in work.records:
            assert any(
                all(repr(found.get(part)) == repr(record[part]) for part in record)
                for found in written
            )
    # The browser keeps every number as a float, and its export must open again.
    again = json.dumps(export | {"records": work.records})
    assert json.loads(again, parse_int=float)["records"] == work.records
    assert read_work(again.encode(), "b.json").records == work.records
    compile(their_game(find_unit("1"), work.records).source.text, "game", "exec")
    return "read"


def numbers_file(data):
    home = Path(os.environ["MINEFIELD_HOME"])
    shutil.rmtree(home)
    home.mkdir()
    (home / "numbers.json").write_bytes(data)
    return home


@fuzzed(100)
def test_best_times_saved_another_way_are_the_same(luck):
    numbers_file(resaved_json(luck, NUMBERS))
    assert [FileMemory().get(name) for name in NUMBERS["numbers"]] == [12, 300]


@fuzzed(500, meeting=BOTH)
def test_spoiled_best_times_are_read_or_set_aside_whole(luck):
    data = spoiled(luck, NUMBERS)
    home, memory = numbers_file(data), FileMemory()
    easy = memory.get("Easy")
    memory["Hard"] = 5
    assert (memory.get("Easy"), memory.get("Hard")) == (easy, 5)
    if aside := list(home.glob("*.unreadable-1.json")):
        assert (easy, aside[0].read_bytes()) == (None, data)
        return "refused"
    if said := strictly(data):
        assert easy == said["numbers"].get("Easy")
    assert easy is None or (type(easy) is int and abs(easy) <= 10**15)
    return "read"


def codes(submission):
    return {answer.task: answer.code.strip() for answer in submission.answers}


def marked(submission):
    """Every file gets one row, which has answers or says why it has none."""
    row = row_of(submission, [ENDED] * len(submission.answers))
    book = book_of([row], Choices([]))
    sheet = by_file(book, [row]).encode().decode("utf-8-sig")
    assert len(list(csv.reader(io.StringIO(sheet)))) == 2
    assert (row.file + book.files[0].learner + row.note).isprintable()
    return "read" if submission.answers else refused(submission.note)


@fuzzed(100)
def test_a_program_or_notebook_saved_another_way_has_the_same_answers(luck):
    name, text = luck.choice([("a.py", PROGRAM), ("a.ipynb", relaid(luck, NOTEBOOK))])
    found = submitted(luck.choice([name, name.upper()]), resaved(luck, text))
    assert codes(found) == codes(submitted(name, text))
    assert {"banner", "count_mines"} <= codes(found).keys()


@fuzzed(600, meeting=BOTH)
def test_the_answers_in_a_damaged_program_are_its_own_lines_in_their_places(luck):
    data = damaged(luck, PROGRAM)
    found = submitted("a.py", data)
    for answer in found.answers:
        lines = decode(data, "a.py").split("\n")
        kept = enumerate(answer.code.split("\n"))
        assert all(line == lines[number] for number, line in kept if line)
    return marked(found)


@fuzzed(400)
def test_a_slip_in_one_function_never_costs_the_one_above(luck):
    head, _, body = MINUS_ONE.partition("\n")
    text = f"{RIGHT}{head}\n{mistyped(luck, body)}".replace("\0", "")
    found = submitted("a.py", text.encode(errors="replace"))
    assert codes(found)["count_mines"] == RIGHT.strip()


@fuzzed(1000, meeting=BOTH)
def test_a_spoiled_notebook_or_export_is_marked_or_explained(luck):
    name, content = luck.choice(
        [("a.ipynb", NOTEBOOK), ("a.json", luck.choice(EXPORTS))]
    )
    return marked(submitted(name, spoiled(luck, content)))


@fuzzed(1000, meeting=BOTH)
def test_a_damaged_zip_gives_its_files_whole_or_says_why_not(luck):
    name = mistyped(luck, "Zoë/week 1").encode(errors="replace").decode()[:200]
    data = zipped({f"a{name}/a.py": RIGHT, "b.zip": zipped({"b.py": MINUS_ONE})})
    files = unpacked(Upload("x.zip", spliced(luck, data, lambda: luck.randbytes(1))))
    assert {file.data for file in files} <= {b"", RIGHT.encode(), MINUS_ONE.encode()}
    return min(marked(read_submission(file)) for file in files)


@fuzzed(300, meeting=BOTH)
def test_a_damaged_class_list_has_plain_names_or_is_refused(luck):
    try:
        pupils = read_roster(damaged(luck, luck.choice([*LISTS.values()])), "list.csv")
    except MinefieldError as error:
        return refused(error)
    assert len({pupil.key for pupil in pupils}) == len(pupils)
    assert all(pupil.name.isprintable() for pupil in pupils)
    return "read"


def outline(block):
    return [block.name, block.argument, block.options, *map(outline, block.children)]


@fuzzed(50)
def test_a_lesson_saved_another_way_has_the_same_blocks(luck):
    text = luck.choice(LESSONS).encode("ascii", "replace").decode()
    data = resaved(luck, text.replace("\n", luck.choice(["\n", " \n"])))
    lesson = parse_lesson(decode(data, "lesson.md").lstrip("\n"), Path("lesson.md"))
    clean = parse_lesson(text, Path("lesson.md"))
    assert outline(lesson) == outline(clean)
    assert lesson.children[0].body.split() == clean.children[0].body.split()


@fuzzed(300, meeting=BOTH)
def test_a_damaged_lesson_is_refused_or_has_each_block_at_its_line(luck):
    try:
        text = decode(damaged(luck, luck.choice(LESSONS)), "lesson.md")
        lesson = parse_lesson(text, Path("lesson.md"))
    except MinefieldError as error:
        return refused(error)
    lines = text.split("\n")
    for block in lesson.find("exercise", "hint", "starter"):
        assert f"{{{block.name}}}" in lines[block.line - 1]
    return "read"
