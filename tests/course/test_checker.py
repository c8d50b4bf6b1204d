import random

import pytest

from minefield.course import checks
from minefield.course.checks import trace
from minefield.course.checks.checker import check
from minefield.course.tasks import all_tasks
from minefield.displays.html.reports import report_html

NO_DIAGONALS = """
def neighbours(grid, cell):
    r, c = cell
    return [n for n in [(r-1, c), (r+1, c), (r, c-1), (r, c+1)] if on_grid(grid, n)]
"""
COUNTS = "def count_mines(grid, cell):\n"
SUM = "sum(grid[r][c] == MINE for r, c in neighbours(grid, cell))"


def test_a_failure_shows_the_call_both_boards_and_the_advice(task):
    assert check(task("neighbours"), NO_DIAGONALS).text.split("\n")[5:] == [
        "It returned: [(0, 1), (2, 1), (1, 0), (1, 2)]",
        "     0 ![0]  0 ! 0",
        "    [0]  0  [0]  0",
        "     0 ![0]  0 ! 0",
        "It should return: [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), "
        "(2, 2)]",
        "    [0]![0] [0]! 0",
        "    [0]  0  [0]  0",
        "    [0]![0] [0]! 0",
        "The diagonals are missing: cells that touch at a corner count too.",
    ]


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        (f"    print({SUM})", checks.PRINTS),
        (f"    {SUM}", checks.NO_RETURN),
        ("    return 3", checks.SAME_ANSWER),
        (f"    n = {SUM}\n    grid[0][0] = n\n    return n", checks.CHANGES_ARGUMENT),
        (
            "    n = 0\n    for c in neighbours(grid, cell):\n"
            "        n += is_mine(grid, c)\n        return n",
            checks.RETURNS_IN_LOOP,
        ),
    ],
)
def test_the_general_mistakes_are_named(task, body, advice):
    assert check(task("count_mines"), COUNTS + body).advice == advice


@pytest.mark.parametrize(
    "task", [t for t in all_tasks() if t.function], ids=lambda t: t.name
)
def test_no_constant_passes_and_no_odd_result_breaks_the_checker(task):
    constants = [
        "None",
        "True",
        "False",
        "0",
        "[]",
        "set()",
        "[[0]]",
        "object()",
        "1.5",
    ]
    for constant in constants + ["'x'"] * (task.name != "banner"):
        report = check(task, f"def {task.function}(*given):\n    return {constant}")
        assert not report.passed, constant
        assert not any(word in report.text for word in ("Traceback", "pytest", ".py"))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("", "no function named `count_mines`"),
        ("def count_mine(grid, cell):\n    return 1", "no function named"),
        ("def count_mines(grid, row, col):\n    return 1", "count_mines(grid, cell):"),
        ("count_mines = 3", "no function named"),
        ("#" * 100_001, "at most 100,000"),
        ("\0", "null bytes"),
    ],
    ids=range(6),
)
def test_code_that_is_not_the_function_is_told_so(task, code, words):
    report = check(task("count_mines"), code)
    assert not report.passed
    assert words in report.text


def test_a_helper_may_share_a_name_with_the_course(task):
    code = (
        "def is_mine(number):\n    return number == 9\n"
        "def on_grid():\n    raise ValueError\n"
        f"{COUNTS}    near = neighbours(grid, cell)\n"
        "    return sum(is_mine(grid[r][c]) for r, c in near)"
    )
    assert check(task("count_mines"), code).passed


def test_an_answer_that_would_call_itself_through_the_game_fails(task):
    code = "def safe_left(grid, opened):\n    return 0 if has_won(grid, opened) else 1"
    assert "called itself" in check(task("safe_left"), code).text


def test_a_check_leaves_random_as_it_found_it(task):
    before, seed = random.getstate(), random.seed
    assert not check(
        task("lay_mines"), "def lay_mines(g, n):\n  random.seed = n"
    ).passed
    assert (random.getstate(), random.seed) == (before, seed)


def test_an_endless_answer_names_its_loop(task, impatient):
    report = check(
        task("count_mines"), COUNTS + "    n = 0\n    while n < 9:\n        1"
    )
    assert report.problem.line == 3


def test_a_learners_text_stays_text_in_a_report(task):
    code = COUNTS + "    print('<img src=x>')\n    return '<script>'"
    html = report_html(check(task("count_mines"), code))
    assert "&lt;img" in html
    assert "<img" not in html and "<script" not in html


def test_a_trace_shows_minus_one_landing_on_the_far_edge(task):
    code = COUNTS + "    row, col = cell\n    n = grid[row - 1][col]\n    return n"
    case = "test_count_mines_ignores_the_far_edges", 0
    steps = trace.watch(task("count_mines"), code, case).steps
    step = next(step for step in steps if step.line == 3)
    assert "negative index" in step.words
    assert step.variables[0].board.marked == {(2, 0)}
    assert steps[-1].words == "`count_mines` returns `9`."


def test_a_trace_shows_a_cascade_spreading(task):
    cascade = task("cascade")
    sizes = [
        [
            len(panel.board.chosen)
            for step in trace.watch(cascade, cascade.solution, case).steps
            for panel in step.variables
            if panel.label == "found"
        ]
        for case in trace.cases_of(cascade)
    ]
    assert all(found == sorted(found) for found in sizes)
    assert max(len(set(found)) for found in sizes) > 5


def test_a_trace_of_an_endless_loop_is_bounded(task):
    code = COUNTS + "    while True:\n        cell = cell"
    case = next(iter(trace.cases_of(task("count_mines"))))
    recorded = trace.watch(task("count_mines"), code, case)
    assert (len(recorded.steps), recorded.cut_short) == (trace.MOST_STEPS, True)


@pytest.mark.parametrize(
    "task",
    [t for t in all_tasks() if t.traits.is_checked and t.traits.is_code],
    ids=lambda t: t.name,
)
def test_every_task_can_be_watched(task):
    recorded = trace.watch(task, task.solution, next(iter(trace.cases_of(task))))
    assert recorded.steps
    assert recorded.problem is None
