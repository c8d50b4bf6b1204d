"""The tasks that are not one function: programs, hunts through one, and tests."""

import pytest

from minefield.course.authoring.gates import faults
from minefield.course.checks import mentions
from minefield.course.checks.checker import check
from minefield.course.checks.samples import samples_in
from minefield.course.checks.talk import Talk
from minefield.course.tasks import counted_tasks, marked_in, tasks_of
from minefield.displays.html.reports import report_html

TOTAL = """\
print("Hello", input())
numbers = []
while True:
    try:
        numbers.append(int(input()))
    except{caught}:
        {then}
print(sum(numbers))
open("totals.txt", "{mode}").write(str(sum(numbers)))
"""


@pytest.fixture
def judge(kinds):
    return lambda name, code: check(tasks_of(kinds)[f"kinds_{name}"], code)


def test_every_starter_fails_and_every_model_passes(kinds):
    assert [f for task in tasks_of(kinds).values() for f in faults(task)] == []


def test_recall_is_not_marked_and_writing_is_not_counted(kinds):
    marked = {task.name: task.points for task in marked_in(kinds)}
    assert "kinds_first" not in marked
    assert (marked["kinds_why"], marked["kinds_greet"]) == (3, 2)
    assert marked.keys() - {task.name for task in counted_tasks(kinds)} == {"kinds_why"}


@pytest.mark.parametrize(
    ("text", "phrases", "is_found"),
    [
        ("HELLO,ada!", ["Hello Ada"], True),
        ("Ada, hello", ["hello", "Ada"], False),
        ("incorrect", ["correct"], False),
        ("Total: 12", [2], False),
        ("Total:-2", [2], False),
        ("Total: 2.5", [2], False),
        ("It is 2.", [2], True),
        ("2.0 points", [2], True),
        ("won 3-5", [3, 5], True),
        ("Olá, JOÃO", ["joão"], True),
    ],
)
def test_words_are_found_whole_and_in_order(text, phrases, is_found):
    assert mentions(text, *phrases) == is_found


@pytest.mark.parametrize(
    "code",
    [
        'print("Who are you?")\nprint(f"HELLO {input()}!!!")',
        'who = input("> ")\ninput("hello " + who + ". Press Enter.")',
        'print("Hello", input())\nraise SystemExit',
        'def main():\n print("Hello", input())\nif __name__ == "__main__":\n main()',
    ],
)
def test_any_wording_of_a_prompt_passes(judge, code):
    assert judge("greet", code).passed


def test_what_was_typed_is_not_something_that_the_program_said(judge):
    assert not judge("greet", 'input("Hello ")').passed


def test_a_failure_shows_both_conversations_as_text(judge):
    report = judge("greet", 'input("<b>Who? ")\nprint("Hi")')
    assert [panel.talk for panel in report.finding.compared] == [
        ("<b>Who? ", "Ada", "Hi\n"),
        ("Name? ", "Ada", "Hello, Ada\n"),
    ]
    assert "should say `hello`" in report.finding.observation
    assert "&lt;b&gt;Who? <kbd" in report_html(report)


@pytest.mark.parametrize(
    ("name", "code", "seen"),
    [
        ("greet", 'print("Hello Ada")', "before it asked"),
        ("total", "input()\ninput()", "ended too soon"),
        ("total", "while True: print(input(), -2)", "should end here"),
        ("total", TOTAL.format(caught=" ValueError", then="break", mode="w"), "needs"),
        ("stuck", "pass", "never calls `screen.run`"),
    ],
)
def test_a_failure_says_what_was_seen(judge, name, code, seen):
    assert seen in judge(name, code).finding.observation


def test_an_error_has_its_line(judge):
    assert judge("total", "input()\nprint(1 + input())").problem.line == 2


@pytest.mark.parametrize("caught", [" ValueError", " Exception", ""])
def test_no_except_hides_the_end_of_the_answers(judge, caught):
    code = TOTAL.format(caught=caught, then="break", mode="a")
    assert judge("total", code).passed


def test_a_program_leaves_no_file_behind(judge, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    judge("greet", 'open("left.txt", "w").close()')
    assert list(tmp_path.iterdir()) == []


def test_a_sample_program_is_the_body_of_its_function(kinds, judge):
    sample = samples_in(kinds, "mistakes")[-1]
    assert sample.source("").startswith('input("Name? ")\nprint')
    assert judge("greet", sample.source("")).advice == "The name is in quotes."


def test_a_hunt_s_model_replaces_one_method_of_the_whole_program(kinds):
    hunt = tasks_of(kinds)["kinds_stuck"]
    assert hunt.solution == hunt.starter.replace('"left": 1', '"left": -1')


@pytest.mark.parametrize(
    "code",
    [
        "assert kinds_larger(1, 2) == 2\nassert kinds_larger(-1, -3) < 0",
        "def test_both():\n    assert kinds_larger(-5, -4) == -4",
    ],
)
def test_tests_that_catch_every_wrong_version_pass(judge, code):
    assert judge("tests", code).passed


def test_the_wrong_versions_that_get_through_are_told_by_their_symptoms(judge):
    text = judge("tests", "assert kinds_larger(1, 2) == 2").text
    assert "caught 1 of the 2" in text
    assert ("below zero" in text, "the order" in text) == (True, False)


@pytest.mark.parametrize(
    ("code", "seen"),
    [
        ("assert False", "assert False"),
        ("assert kinds_larger(1, 2) == 1", "kinds_larger(1, 2) returned: 2"),
        ("assert 1 + 1 == 2", "never call"),
        ("def kinds_larger(a, b): return 1", "Take it out"),
        ("kinds_larger(-1, -2) == -1", "caught 0 of the 2"),
    ],
)
def test_tests_that_prove_nothing_fail(judge, code, seen):
    report = judge("tests", code)
    assert (report.passed, seen in report.text) == (False, True)


def test_a_check_can_replace_the_first_value_of_a_variable():
    program = "def worth(): return coins * 2\ncoins = 17\ncoins += 1\nprint(worth())"
    talk = Talk({}, starts={"coins": 3}).hold(compile(program, "", "exec"), [])
    assert talk.lines == ["8"]
    assert ("coins = 3",) in [panel.talk for panel in talk.finding("", []).given]
