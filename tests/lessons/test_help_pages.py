"""What must hold for the learner's help pages."""

import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

from minefield import screen
from minefield.course.authoring.constructs import PREREQUISITES, constructs, taught_by
from minefield.course.authoring.reader import lesson_of, parse_lesson
from minefield.course.checks.checker import check
from minefield.course.tasks import tasks_of
from minefield.course.units import all_units, find_unit, last_unit
from minefield.displays.html.reports import report_html
from minefield.site import results

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ["before-you-start", "errors", "glossary", "reference"]

# What the advice for each broken example says to change, and what to.
MENDS = {
    "A missing colon": ("> 0", "> 0:"),
    "One equals sign, or two": ("if left =", "if left =="),
    "A line that needs indenting": ("print", "    print"),
    "Lines that do not line up": ("\n cols", "\ncols"),
    "A bracket with no partner": (")", "))"),
    "Curly quotes": ("\u201cBOOM\u201d", '"BOOM"'),
    "NameError: a name that Python does not know": ("Score", "score"),
    "IndexError: past the end of a list": ("[cols]", "[cols - 1]"),
    "KeyError: not in the set or dictionary": (
        "flags.remove",
        "if (0, 0) in flags:\n    flags.remove",
    ),
    "TypeError: None, where you wanted a value": ("* 2", "* 2\n    return answer"),
    "TypeError: a decimal point": ("/", "//"),
    "TypeError: a cell as an index": (
        "print(grid[cell])",
        "row, col = cell\nprint(grid[row][col])",
    ),
    "TypeError: the wrong number of values": ("0, 2", "(0, 2)"),
    "AttributeError: the wrong word after a dot": ("{}", "set()"),
    "UnboundLocalError: no starting value": ("    for", "    count = 0\n    for"),
    "ValueError: too many values, or too few": ("= cells", "= cells[0]"),
    "A loop with no way out": ("[-1]", ".pop()"),
    "RecursionError: a function that keeps calling itself": (
        "    return",
        '    if number == 0:\n        return "BOOM"\n    return',
    ),
}


def text_of(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def parsed(text):
    return parse_lesson(text, DOCS)


def sections(name):
    """Return the text under each heading of a page."""
    parts = re.split(r"(?m)^#{2,3} (.+)\n", text_of(name))
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def definitions():
    body = parsed(text_of("glossary")).code("glossary")
    entries = (entry.partition("\n") for entry in body.strip().split("\n\n"))
    return {term: " ".join(words.split()) for term, _, words in entries}


def entry_names():
    entries = parsed(text_of("reference")).find("construct")
    return {name for entry in entries for name in entry.argument.split()}


def test_every_name_that_a_unit_teaches_has_an_entry_in_the_reference():
    taught = {n for unit in all_units() if not unit.is_project for n in taught_by(unit)}
    assert taught
    assert taught == entry_names()


def test_teachers_table_lists_the_names_of_the_entries():
    table = sections("writing-a-unit")["Names for teaches"]
    cells = re.findall(r"(?m) \| (`.+`) \|$", table)
    listed = " ".join(cells).replace("`", "").replace("\\", "").split()
    assert sorted(listed) == sorted(entry_names())


def test_reference_covers_all_of_the_screen():
    text = text_of("reference")
    assert [name for name in screen.__all__ if f"screen.{name}" not in text] == []
    assert f"{screen.ROWS} rows and {screen.COLS} columns" in text
    for owner, prefix in ((screen, "screen."), (screen.App, "")):
        for name, function in inspect.getmembers(owner, inspect.isfunction):
            if function.__module__.startswith(screen.__name__):
                parameters = ", ".join(inspect.signature(function).parameters)
                assert f"`{prefix}{name}({parameters})`" in text


def test_every_term_is_defined_in_one_to_three_sentences():
    assert definitions()
    for term, words in definitions().items():
        prose = re.sub(r"`[^`]*`", "code", words)
        assert len(prose.split()) >= 10, term
        assert 1 <= len(re.findall(r"[.?](?: |$)", prose)) <= 3, term


def test_glossary_is_in_alphabetical_order():
    assert list(definitions()) == sorted(definitions(), key=str.lower)


def test_every_term_that_is_linked_to_is_in_the_glossary():
    texts = [*(lesson_of(unit).body for unit in all_units()), *map(text_of, PAGES)]
    linked = set(re.findall(r"\{term\}`(?:[^`<]*<)?([^`>]+)>?`", "\n".join(texts)))
    assert linked
    assert {term.lower() for term in linked} <= {t.lower() for t in definitions()}


def test_before_you_start_uses_only_what_a_learner_arrives_with():
    examples = parsed(text_of("before-you-start")).find("example")
    assert set().union(*(constructs(e.body) for e in examples)) == PREREQUISITES


def test_every_broken_example_with_advice_has_its_mend_tried():
    advised = [title for title, text in sections("errors").items() if "<summ" in text]
    assert advised == list(MENDS)


@pytest.mark.parametrize("title", MENDS)
def test_broken_example_fails_as_its_title_says_and_can_be_mended(title):
    text = sections("errors")[title]
    code = parsed(text).code("example")
    problem = results.run_example(last_unit(), code, fails=True).problem
    if kind := re.match(r"\w+Error:", title):
        assert problem.real.startswith(kind[0])
    mended = results.run_example(last_unit(), code.replace(*MENDS[title]))
    promised = re.search(r"print <code[^>]*>(.+)</code>", text)[1]
    assert mended.printed.getvalue().split() == promised.split()


def test_failed_check_is_the_one_that_the_checker_gives():
    text = sections("errors")["The parts of a failed check"]
    answer = parsed(text).code("example").partition("\n\n")[0]
    report = check(tasks_of(find_unit("1"))["centre"], answer)
    assert str(report_html(report)) in text.replace("\n", "")


def test_traceback_is_the_one_that_python_prints(tmp_path):
    text = sections("errors")["On your own computer"]
    program = tmp_path / "peek.py"
    program.write_text(parsed(text).code("example"), encoding="utf-8")
    run = subprocess.run(
        [sys.executable, "-I", program], capture_output=True, text=True, check=False
    )
    printed = run.stderr.replace(str(program), program.name)
    shown = re.search(r"(?s)```text\n(.+?)```", text)[1]
    # The marks under a line differ between versions of Python.
    marks = re.compile(r"(?m)^ *[~^]+\n")
    assert marks.sub("", shown) == marks.sub("", printed)


@pytest.mark.parametrize("name", PAGES)
def test_page_never_talks_down_or_pastes_python(name):
    text = text_of(name)
    assert re.findall(r"(?i)\b(?:simply|just|obviously)\b|\N{EM DASH}", text) == []
    assert not re.search(r"(?m)^`{3,}\s*(python|py)\b", text)
