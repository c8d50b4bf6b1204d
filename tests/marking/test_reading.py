import json
import zipfile
from pathlib import Path
from textwrap import indent
from unittest.mock import Mock

import pytest

from minefield.course.listings.flatten import listing_of
from minefield.course.own_game.program import their_game
from minefield.course.units import find_unit
from minefield.displays.web.download import game_zip
from minefield.marking import python_files as programs
from minefield.marking import uploads
from minefield.marking.answers import marked_tasks
from minefield.marking.uploads import Upload, unpacked
from tests.marking.a_class import (
    MINUS_ONE,
    RIGHT,
    export,
    notebook,
    solution,
    submitted,
    zipped,
)


def code_in(path, content):
    return [(a.task, a.code.strip()) for a in submitted(path, content).answers]


def test_the_first_export_format_gives_both_the_draft_and_the_passed_code():
    sample = Path(__file__).parents[1] / "samples" / "work-1.json"
    found = submitted("x.json", sample.read_bytes())
    assert [(a.task, a.origin) for a in found.answers] == [
        ("banner", "draft"),
        ("banner", "passed"),
    ]
    assert found.facts.typed == "Zoë"
    assert "an_exercise_that_is_gone" in found.note


def test_the_second_format_is_marked_alike_and_a_bad_record_is_only_noted():
    sample = Path(__file__).parents[1] / "samples" / "work-2.json"
    found = submitted("x.json", sample.read_bytes().replace(b": 12,", b': "12",'))
    assert [(a.task, a.origin) for a in found.answers] == [
        ("banner", "draft"),
        ("banner", "passed"),
    ]
    assert found.facts.typed == "Zoë"
    assert found.note == "Damaged or repeated, so left out: record 5 (Easy)."


def test_a_learners_own_programs_are_neither_marked_nor_a_fault():
    sample = Path(__file__).parents[1] / "samples" / "work-2-programs.json"
    found = submitted("x.json", sample.read_bytes())
    assert (list(found.answers), found.note) == (
        [],
        "This export has no answers in it.",
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["a.py", "a.json", "a.ipynb"])
def test_a_file_from_windows_reads_like_a_clean_one_under_any_name(name, encoding):
    text = {
        "a.py": RIGHT,
        "a.json": export("Zoë", count_mines=RIGHT),
        "a.ipynb": notebook(f"%%check count_mines\n{RIGHT}"),
    }[name]
    data = f"\n{text}\n".replace("\n", "\r\n").encode(encoding)
    for path in (name, name.upper(), f"{name}.txt"):
        assert code_in(path, data) == [("count_mines", RIGHT.strip())]


@pytest.mark.slow
@pytest.mark.parametrize("unit", ["2", "9"])
def test_an_untouched_notebook_has_no_answers(unit, built_site):
    path = built_site / f"lite/files/{find_unit(unit).name}.ipynb"
    found = submitted("lesson.ipynb", path.read_text(encoding="utf-8"))
    assert (found.answers, found.note) == ([], "This notebook has no answers in it.")


def test_a_cell_without_its_check_line_counts_but_an_example_does_not():
    cells = [
        f"%%example\n{MINUS_ONE}",
        "%pip list",
        "def count_mines(",
        RIGHT,
        "    x = (",
        '"oops',
    ]
    assert code_in("a.ipynb", notebook(*cells)) == [
        ("count_mines", RIGHT.strip()),
        ("count_mines", "def count_mines("),
    ]


def test_a_check_line_is_read_with_any_space_and_an_unknown_task_is_named():
    cells = f"%%check\xa0count_mines\n{RIGHT}", f"%%check neighbors\n{MINUS_ONE}"
    found = submitted("a.ipynb", notebook(*cells))
    assert [answer.task for answer in found.answers] == ["count_mines"]
    assert found.note == "Not in this course, so not marked: neighbors."


def test_an_answer_keeps_its_helpers_and_line_numbers_and_nothing_else():
    text = (
        "import math\ninput()\n\ndef one():\n    return 1\ncentre = lambda t: one()\n"
    )
    [answer] = submitted("a.py", text).answers
    assert answer.code == "\n\n\ndef one():\n    return 1\ncentre = lambda t: one()\n"


@pytest.mark.parametrize(
    "broken",
    [
        "def neighbours(grid, cell)\n    return []",
        "def neighbours(grid, cell):\n    return [(0, 0)",
        'def neighbours(grid, cell):\n    """Never closed.\n    return []',
        "def neighbours(grid, cell):\nreturn []",
        "def neighbours(grid, cell):\n    return " + "1 + " * 5000 + "1",
    ],
    ids=["colon", "bracket", "quotes", "indent", "depth"],
)
def test_a_function_that_python_cannot_read_is_kept_from_the_others(broken):
    expected = [("neighbours", broken), ("count_mines", RIGHT.strip())]
    assert code_in("a.py", f"{broken}\n{RIGHT}") == expected
    assert code_in("a.py", f"{RIGHT}{broken}") == expected


def test_a_broken_function_does_not_take_the_constants_below_it():
    sound = 'ART = """\n#.#\nBOOM\n"""\ndef banner():\n    return ART'
    assert code_in("a.py", f"def half(n)\n    return n // 2\n{sound}") == [
        ("banner", sound)
    ]


@pytest.mark.parametrize(
    "junk",
    ["x = (\n" * 1000, "[\n" * 15 + " " + "1," * 30_000 + "\n" + "[\n" * 15],
    ids=["many short lines", "one long line"],
)
def test_a_file_of_open_brackets_is_not_parsed_over_and_over(monkeypatch, junk):
    submitted("a.py", RIGHT)
    parse = Mock(wraps=programs.parsed)
    monkeypatch.setattr(programs, "parsed", parse)
    assert code_in("a.py", junk + RIGHT) == [("count_mines", RIGHT.strip())]
    assert parse.call_count < 5000
    assert sum(len("".join(call.args[0])) for call in parse.call_args_list) < 1_500_000


def test_a_broken_helper_goes_with_the_function_that_calls_it():
    text = "def half(n)\n    return n // 2\ndef centre(text):\n    return half(32)"
    assert code_in("a.py", text) == [("centre", text)]


@pytest.mark.parametrize("unit", ["5", "16", "p4"])
def test_a_downloaded_game_earns_only_what_the_learner_wrote(unit):
    record = {"kind": "task", "name": "count_mines", "updated": 1, "passed": RIGHT}
    text = their_game(find_unit(unit), [record]).text
    # An older download has other words in it.
    found = submitted("my_game.py", text.replace('"""Return', '"""Give'))
    assert [answer.task for answer in found.answers] == ["count_mines"]
    assert "methods are not marked" in found.note


def test_a_downloaded_game_is_one_file_of_its_zip():
    game = game_zip(listing_of(find_unit("2")).text)
    [file] = unpacked(Upload("all.zip", zipped({"Kim/my_minefield (1).zip": game})))
    assert submitted(file.path, file.data).answers == []


@pytest.mark.parametrize("task", ["flags_stop_the_spade", "f_for_flag", "space_digs"])
@pytest.mark.parametrize("head", ["", "class Game:\n"])
def test_a_method_is_an_attempt_at_the_task_that_it_is_most_like(task, head):
    method = solution(task).strip()
    text = f"{head}{indent(method, '    ' * bool(head))}\n\n{RIGHT}"
    assert dict(code_in("a.py", text)) == {task: method, "count_mines": RIGHT.strip()}


def test_a_method_that_python_cannot_read_is_still_an_attempt():
    broken = solution("plant_a_flag").replace("None:", "None").strip()
    assert code_in("a.py", broken) == [("plant_a_flag", broken)]


def test_a_bug_hunt_below_an_answer_does_not_hide_it():
    hunt = marked_tasks()["haunted_corner"]
    mine = ("count_mines", RIGHT.strip())
    assert code_in("a.py", RIGHT + hunt.starter) == [mine]
    fixed = (hunt.name, hunt.solution.strip())
    assert code_in("a.py", RIGHT + hunt.solution) == [mine, fixed]
    assert (
        code_in("a.py", f"{RIGHT}def count_mines(grid, cell):\n    return (")[1] == mine
    )


def typed_in(first, rest):
    head, *body = RIGHT.splitlines()
    lines = [f"{first}{head}", *(f"{rest}{line}" for line in body), rest]
    return "\n".join(["Python 3.13", *lines, f"{first}count_mines", "<function>"])


CHECKED = f"%%check count_mines\n{RIGHT}"
WRAPPED = {
    "a shell": typed_in(">>> ", "... "),
    "an older IDLE": typed_in(">>> ", ""),
    "IPython": typed_in("In [1]: ", "   ...: "),
    "a script of a notebook": "# In[1]:\nx = 1\n# In[2]:\n"
    f"get_ipython().run_cell_magic('check', 'count_mines', {RIGHT!r})\n",
    "pasted cells": f"%%example\n{MINUS_ONE}\n{CHECKED}",
    "a text cell": notebook(CHECKED).replace('"code"', '"markdown"'),
    "a raw cell": notebook(CHECKED).replace('"code"', '"raw"'),
    "format 3": json.dumps(
        {"worksheets": [{"cells": [{"cell_type": "code", "input": [CHECKED]}]}]}
    ),
    "TextEdit": "{\\rtf1\\ansi{\\fonttbl\\f0 Menlo;}{\\*\\x y;}\n\\f0\\fs24 "
    + RIGHT.replace("\n", "\\\n").replace("é", "\\'e9")
    + "}",
    "WordPad": "{\\rtf1\\uc1\\pard "
    + RIGHT.replace("\n", "\\par\r\n").replace("é", "\\u233?")
    + "}\r\n\0",
    "Markdown": f"My answer:\n\n```python\n{RIGHT}```\n",
}


@pytest.mark.parametrize("wrapping", WRAPPED)
def test_an_answer_is_found_inside_whatever_wrapped_it(wrapping):
    assert code_in("a.py", WRAPPED[wrapping]) == [("count_mines", RIGHT.strip())]


def test_a_check_cell_brings_what_it_uses_from_other_cells_and_no_more():
    answer = "def count_mines(grid, cell):\n    return one(grid)"
    cells = "import math\ngrid = []\ninput()", "def one(g):\n    return math.floor(1)"
    [(_, code)] = code_in("a.ipynb", notebook(*cells, f"%%check count_mines\n{answer}"))
    assert code == f"import math\n\n{cells[1]}\n\n{answer}"


@pytest.mark.parametrize("encoding", ["cp850", "utf-8"])
def test_a_zip_that_does_not_say_how_its_names_are_written_keeps_them(encoding):
    name = "Álvaro Sørensen/João.py"
    written = name.encode(encoding)
    data = zipped({"x" * len(written): RIGHT}).replace(b"x" * len(written), written)
    assert [file.path for file in unpacked(Upload("a.zip", data))] == [f"a.zip/{name}"]


@pytest.mark.parametrize(
    ("path", "content", "words"),
    [
        ("a.py", RIGHT + "#" * 200_000, "over 200,000 characters"),
        ("a.py", RIGHT + "row = 1\n" * 5000, "5,000 lines"),
        ("a.py", b"\x89PNG\0\1\2\3", "not a text file"),
        ("a.ipynb", notebook(RIGHT)[:50], "notebook is damaged"),
        ("a.ipynb", json.dumps({"cells": [1, {"source": 2}]}), "no answers"),
        ("a.json", "[" * 100_000, "not a file of work"),
        ("a.json", export("Al"), "no answers"),
    ],
    ids=range(7),
)
def test_a_file_with_nothing_to_mark_says_why(path, content, words):
    found = submitted(path, content)
    assert (found.answers, words in found.note) == ([], True)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: zipped({f"{n}.py": "" for n in range(2001)}), "over 2,000 files"),
        (lambda: zipped({f"{n}.py": bytes(9_000_000) for n in range(7)}), "60 MB"),
        (lambda: zipped({"a.py": bytes(uploads.LARGEST_FILE + 1)}), "over 10 MB"),
        (lambda: zipped({"b.zip": zipped({"c.zip": zipped({})})}), "inside two"),
        (lambda: zipped({"a.py": RIGHT}, zipfile.ZIP_BZIP2), "unusual way"),
        (lambda: zipped({".DS_Store": ""}), "no work in it"),
    ],
)
def test_a_zip_past_a_limit_is_one_row_that_names_it(make, words):
    [file] = unpacked(Upload("a.zip", make()))
    assert (file.data, words in file.trouble) == (b"", True)


def test_one_damaged_file_in_a_zip_costs_only_itself():
    data = zipped({"a.py": "spoil me", "b.py": RIGHT}, zipfile.ZIP_STORED)
    first, second = unpacked(Upload("x.zip", data.replace(b"spoil", b"SPOIL")))
    assert ("damaged" in first.trouble, second.data) == (True, RIGHT.encode())
