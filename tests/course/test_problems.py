import pytest

from minefield.course.checks.checker import check
from minefield.course.examples import example_names, run_code
from minefield.course.tasks import tasks_of
from minefield.course.units import find_unit
from minefield.displays.html.reports import report_html
from minefield.running import guard
from minefield.running.console import MOST_PRINTED
from minefield.running.source import Source


def run(code):
    return run_code(Source(code), example_names(find_unit("5")))


PROBLEMS = [
    ("if 1:\nprint(1)", 2, "four spaces"),
    ("a = 1\n  b = 2", 2, "too far"),
    ("if 1:\n    a = 1\n  b = 2", 3, "matches none"),
    ("a = 1\nfor x in [a]\n    pass", 2, "colon"),
    ("def f()\n    pass", 1, "colon"),
    ("a = 1\nif a = 1:\n    pass", 2, "=="),
    ("a = [1]\nwhile a[0] = 1 and a:\n    pass", 2, "=="),
    ("a = 1\nprint(\u201chi\u201d)", 2, "curly quote"),
    ("if 1:\n\u00a0   pass", 2, "no-break space"),
    ("if 1:\n    a = 1\n\tb = 2", 3, "tabs"),
    ("if 1:\n    pass\nelse if 2:\n    pass", 3, "elif"),
    ("print((1, 2)\nprint(3)", 1, "never closes"),
    ("grid = make_grid(2, 2)\nneighbors(grid, (0, 0))", 2, "`neighbours`"),
    ("print_at(0, 0, 1)", 1, "`screen.print_at`"),
    ("for a in neighbours:\n    pass", 1, "Call it"),
    ("10 - {1}", 1, "between a whole number and a set"),
    ("screen.print_at(0, 0, 'a', 'Yellow')", 1, "'Yellow' is not a colour"),
    ("a = true", 1, "`True`"),
    ("grid = make_grid(2, 3)\nrow = 1\ngrid[row + 1][0]", 3, "row 2, but its rows"),
    ("grid = make_grid(2, 3)\ngrid[0][3] = 1", 2, "column 3"),
    ("is_mine(make_grid(2, 2), (5, 5))", 1, "past the end"),
    ("def f():\n    1\nfor x in f():\n    pass", 3, "missing return"),
    ("def f():\n    f()\nf()", 2, "called itself"),
    ("a = 1\nname = input('Name? ')", 2, "nobody can type"),
    ("import sys\nsys.exit()", 2, "ends the whole program"),
    ("[].append[1]", 1, "round brackets"),
    ("class A:\n    b = 1\n    def f(self):\n        b\nA().f()", 4, "`self.b`"),
]


@pytest.mark.parametrize(("code", "line", "words"), PROBLEMS)
def test_an_error_is_explained_at_the_learners_line(code, line, words):
    problem = run(code).problem
    assert (problem.line, words in problem.words) == (line, True), problem.text
    assert problem.text.index(problem.words) < problem.text.index(problem.real)
    assert "minefield" not in problem.text


@pytest.mark.parametrize(
    "code",
    [
        "print(\u2018hi\u2019)",
        "if 1:\n\u00a0\u00a0\u00a0\u00a0print('hi')",
        "if 1:\n    a = 1\n\tprint('hi')",
    ],
)
def test_the_offered_mend_runs(code):
    assert run(run(code).problem.mended).printed.getvalue() == "hi\n"


LOOPS = [
    ("a = 0\nwhile True:\n    for b in range(50):\n        a += 1", 2),
    ("for a in range(3):\n    while True:\n        pass", 2),
    ("a = [1]\nfor b in a:\n    a.append(b)", 2),
    ("import itertools\na = {0 for _ in itertools.count()}", 2),
    ("def f():\n    for a in range(9):\n        pass\nwhile True:\n    f()", 4),
    ("while 1:\n    try:\n        while 1:\n            1\n    except:\n        1", 1),
]


@pytest.mark.parametrize(("code", "line"), LOOPS)
def test_an_endless_loop_is_stopped_and_named(impatient, code, line):
    problem = run(code).problem
    assert (problem.line, "never seems to end" in problem.words) == (line, True)


def test_endless_branching_with_no_loop_is_stopped(impatient):
    code = "def f(n):\n    return n and f(n - 1) + f(n - 1)\nf(90)"
    assert "stopped" in run(code).problem.words


def test_a_slow_device_gets_longer(monkeypatch):
    clock = iter(range(10**9))
    monkeypatch.setattr(guard, "monotonic", lambda: next(clock) / 100)
    code = "for a in range(600):\n    pass"
    monkeypatch.setattr(guard, "_slowness", lambda: 1)
    assert "stopped" in run(code).problem.words
    monkeypatch.setattr(guard, "_slowness", lambda: 4)
    assert run(code).problem is None


def test_endless_printing_is_cut_short(impatient):
    printed = run("while True:\n    print('more')").printed.getvalue()
    assert "cut short" in printed
    assert len(printed) < MOST_PRINTED + 100


def test_a_last_line_that_is_a_value_is_shown():
    assert run("a = 2\n[a, a]").printed.getvalue() == "[2, 2]\n"


def test_slow_steps_after_quick_ones_are_still_stopped_soon(monkeypatch):
    slept = []
    monkeypatch.setattr(guard, "monotonic", lambda: sum(slept))
    monkeypatch.setattr(guard, "_slowness", lambda: 1)
    code = "for a in range(1000):\n    pass\nwhile True:\n    sleep(1)"
    assert run_code(Source(code), {"sleep": slept.append}).problem.line == 3
    assert sum(slept) <= 6


@pytest.mark.parametrize(
    "making",
    [
        "v = []; v.append(v)",
        "v = [(0, 0)]; v += [v, (v,)]",
        "v = {}; v[1] = v",
        "v = []\n    for _ in range(5000): v = [v]",
    ],
)
@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("neighbours", "def neighbours(grid, cell):\n    {}\n    return v"),
        ("fill_counts", "def fill_counts(grid):\n    {}\n    grid[0][0] = v"),
    ],
)
def test_a_value_that_holds_itself_fails_the_check_in_words(name, code, making):
    report = check(tasks_of(find_unit("5"))[name], code.format(making))
    assert not report.passed
    assert "holds itself" in report_html(report)
