import os
from dataclasses import replace

import pytest

from minefield.course.checks.report import Report
from minefield.explaining.problems import Problem
from minefield.marking import runner
from minefield.marking.answers import Origin, answer_to, marked_tasks
from minefield.marking.outcomes import UPSET, read_outcome
from minefield.marking.process import running_apart
from minefield.running import guard
from minefield.running.console import MOST_PRINTED
from tests.marking.a_class import RIGHT, solution, submitted


@pytest.fixture(scope="module")
def run():
    with running_apart() as run:
        yield run


def answer(code, task="count_mines"):
    return answer_to(marked_tasks()[task], code, Origin.DRAFT)


def test_every_solution_passes_and_leaves_python_fit_for_the_next(run):
    checked = [name for name, task in marked_tasks().items() if task.traits.is_checked]
    outcomes = {task: run(answer(solution(task), task)) for task in checked}
    assert [task for task, o in outcomes.items() if o.spent or not o.passed] == []


@pytest.mark.parametrize(
    ("change", "is_undone"),
    [
        ("builtins.sum = 0", "sum([1]) == 1"),
        ("builtins.mine = 1", "not hasattr(builtins, 'mine')"),
        ("del random.choice", "random.choice([1])"),
        ("random.Random.shuffle = None", "random.Random.shuffle"),
        ("screen.App.score = 1", "not hasattr(screen.App, 'score')"),
        ("import colorsys as c; c.ONE_THIRD = 0", "__import__('colorsys').ONE_THIRD"),
        ("frame.PALETTE.clear()", "frame.PALETTE"),
        ("sys.path.clear()", "sys.path"),
        ("sys.modules['math'] = None", "__import__('math')"),
        ("sys.set_int_max_str_digits(700)", "str(10**800)"),
        ("os.environ['MINE'] = '1'", "'MINE' not in os.environ"),
        ("open('notes.txt', 'w').write('x')", "os.listdir() == []"),
        ("os.chdir('..')", "os.listdir() == []"),
        ("os.write(1, b'noise')", "True"),
        ("raise KeyboardInterrupt", "True"),
    ],
)
def test_what_one_answer_changes_is_gone_for_the_next(run, change, is_undone):
    imports = (
        "import builtins, os, random, sys\n"
        "from minefield import screen\nfrom minefield.screen import frame\n"
    )
    first = run(answer(f"{imports}{change}\nprint('changed')\n{RIGHT}"))
    assert first.printed == "changed\n" or first == UPSET
    assert run(answer(f"{imports}assert {is_undone}\n{RIGHT}")).passed


def test_an_answer_sees_neither_the_teachers_folder_nor_environment(monkeypatch):
    monkeypatch.setenv("TEACHERS_OWN", "1")
    code = "import os\nprint(os.getenv('TEACHERS_OWN'), os.getcwd(), end='')\n"
    with running_apart() as run:
        value, scratch = run(answer(code + RIGHT)).printed.split(" ", 1)
    assert value == "None"
    assert not os.path.exists(os.path.dirname(scratch))


def test_a_function_may_use_a_practice_exercise_as_its_helper(run):
    text = solution("value_at") + "\n" + RIGHT
    text = text.replace("if grid[r][c]", "if value_at(grid, (r, c))")
    assert [run(a).passed for a in submitted("a.py", text).answers] == [True, True]


def test_a_helper_of_their_own_may_have_the_name_of_an_exercise(run):
    text = (
        "def is_mine(number):\n    return number == 9\n"
        "def count_mines(grid, cell):\n"
        "    return sum(is_mine(grid[r][c]) for r, c in neighbours(grid, cell))\n"
    )
    marks = {a.task: run(a).passed for a in submitted("a.py", text).answers}
    assert marks == {"is_mine": False, "count_mines": True}


def test_a_crash_is_counted_under_its_error_and_not_under_the_test(run):
    assert "input() would wait" in run(answer("def count_mines(g, c): input()")).advice


def test_a_note_rests_on_what_happened_and_not_on_how_it_is_worded(run):
    code = "class SystemExitError(Exception): pass\nraise SystemExitError"
    assert run(answer(code)).runaway == ""
    assert run(answer("raise SystemExit")).runaway == "tried to end the program"
    reworded = Report("a", False, "", problem=Problem("Parou.", was_stopped=True))
    assert runner._outcome(reworded).runaway == "kept running, and was stopped"
    noisy = replace(reworded, printed="x" * (MOST_PRINTED + 1))
    assert runner._outcome(noisy).runaway == "kept printing, and was stopped"


def test_memory_eaten_in_small_bites_costs_only_that_answer(run):
    # Which gives out first, the time, the memory or Python, depends on the computer.
    assert run(answer("a = []\nwhile True:\n    a.append([0] * 1000)")).runaway
    assert run(answer(RIGHT)).passed


def test_an_answer_past_its_deadline_gives_no_more_signs_of_life(monkeypatch):
    monkeypatch.setattr(guard.state, "pulse", guard.state.pulse)
    # This runs inside pytest's own Python, which must not be put back.
    monkeypatch.setattr(runner.Snapshot, "restore", lambda self: True)

    def pulses(longest):
        monkeypatch.setattr(runner, "LONGEST_CHECK", longest)
        monkeypatch.setattr(guard.state, "last_pulse", 0)
        found = []
        runner.Runner(lambda: found.append(None)).run(answer(RIGHT))
        return len(found)

    assert pulses(30) > pulses(0) == 1


@pytest.mark.parametrize("message", [None, [], {}, vars(UPSET) | {"passed": "yes"}])
def test_a_reply_of_the_wrong_shape_is_no_pass(message):
    assert read_outcome(message) == UPSET
