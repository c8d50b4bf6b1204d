"""A failure's cause is proved by an edit, and nothing more is claimed than is known."""

import re
import time
from pathlib import Path

import pytest

from minefield.course.checks.advising import lent_to
from minefield.course.checks.checker import check
from minefield.course.checks.diagnosis import diagnose
from minefield.course.checks.differences import difference
from minefield.course.checks.known import symptom_in
from minefield.course.checks.own_lines import own_lines
from minefield.course.checks.repair.edits import edits_of
from minefield.course.checks.repair.ideas import ideas
from minefield.course.checks.repair.rehearsal import only_answering
from minefield.course.checks.repair.search import QUICK
from minefield.course.checks.repair.shortcuts import Shortcuts
from minefield.course.checks.repair.trial import Trials, failing_first
from minefield.course.checks.trace import watch
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.splice import with_edits
from minefield.displays.html.reports import help_html
from minefield.running import guard
from minefield.running.source import Source

SLIPS = re.findall(
    r"^=== (\w+) (\S+) (\d+)\n(.*?)(?=^===|\Z)",
    Path(__file__).with_name("slips.txt").read_text(encoding="utf-8"),
    re.MULTILINE | re.DOTALL,
)
COUNTS = """\
def count_mines(grid, cell):
    count = 0
    for near in neighbours(grid, cell):
        if is_mine(grid, near):
            count += 1
    return count
"""


def diagnosed(task, code, **options):
    return diagnose(task, code, check(task, code), **options)


def spoilt(code, old, new):
    """Return the code with one slip, and the line that has it."""
    assert old in code
    return code.replace(old, new, 1), code[: code.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("name", "kind", "line", "code"), SLIPS, ids=[s[1] for s in SLIPS]
)
def test_each_kind_of_slip_is_proved_at_its_line(task, name, kind, line, code):
    proof = diagnosed(task(name), code).proof
    assert (proof.kinds, proof.line) == ((kind,), int(line))
    assert proof.after.strip() not in proof.words or not proof.after.strip()


def test_every_edit_has_words_and_leaves_the_other_lines_as_typed(task):
    code = COUNTS.replace("count = 0", "count = 0  # «none» yet") + "é = 'ü' + 'x'\n"
    edits = edits_of(code, task("count_mines").solution)
    assert len({edit.text for edit in edits}) == len(edits) > 100
    assert all(edit.idea.endswith((".", "?")) for edit in edits)
    assert "é = 'x' + 'ü'" in [edit.corrected for edit in edits]


def test_every_kind_has_a_label_and_no_words_that_belittle():
    for idea in ideas().values():
        assert idea.label and not re.search(r"\b(simply|just|obviously)\b", idea.words)


def test_two_slips_are_both_named(task):
    code = COUNTS.replace("count += 1", "count =+ 1").replace(
        "    return", "        return"
    )
    proof = diagnosed(task("count_mines"), code).proof
    assert dict(zip(proof.kinds, [c.line for c in proof.causes], strict=True)) == {
        "equals-plus": 5,
        "return-in-loop": 6,
    }


def test_a_known_mistake_with_the_same_symptom_but_another_cause_is_not_named(task):
    code = COUNTS.replace("    count = 0\n", "").replace(
        "        if", "        count = 0\n        if"
    )
    report = diagnosed(task("count_mines"), code)
    assert (report.proof.kinds, report.line, report.advice) == (
        ("reset-in-loop",),
        3,
        "",
    )


def test_a_known_mistake_with_the_same_cause_keeps_its_advice(task):
    report = diagnosed(task("count_mines"), COUNTS.replace("+= 1", "= 1"))
    assert report.line == 5
    assert report.advice.startswith("The count never gets past 1")


def test_an_edit_that_passes_by_disabling_its_line_is_told_as_that(task):
    code = """\
def mines_left(mines, flags):
    left = mines - len(flags)
    if left < 0:
        left = 0
    return left
"""
    assert diagnosed(task("mines_left"), code).proof.kinds == ("extra-case",)


def test_a_piece_of_the_model_is_not_shown_on_a_site_without_solutions(task):
    code = "def centre(text):\n    return len(text) // 2\n"
    report = diagnosed(task("centre"), code)
    assert "screen.COLS - len(text)" in help_html(report, may_borrow=True)
    assert "screen.COLS - len(text)" not in help_html(report) + report.text


def test_a_bug_hunt_gives_nothing_away_until_it_is_attempted(task):
    hunt = task("missing_digit")
    for code in (hunt.starter, hunt.starter + "    print(text)  # to see\n"):
        report = diagnosed(hunt, code)
        assert (report.line, report.proof) == (None, None)
    code, line = spoilt(hunt.solution, "len(text)", "text")
    assert diagnosed(hunt, code).proof.line == line


def test_a_hunt_through_a_program_says_nothing_of_a_part_that_is_untouched(task):
    hunt = task("missing_coins")
    code = hunt.starter + "unused = 1\n"
    assert own_lines(hunt, Source(code), None) == {code.count("\n")}


def test_a_whole_program_has_its_cause_proved(task):
    code = 'years = input("How old are you? ")\nprint("Days:", years * 365)\n'
    proof = diagnosed(task("days_alive"), code).proof
    assert (proof.kinds, proof.line) == (("needs-int",), 1)


def test_in_a_whole_game_only_the_learners_own_lines_are_edited(task):
    goal = task("starry_walls")
    game = with_edits(listing_of(goal.unit), goal.solution)
    code, line = spoilt(game, "screen.COLS - 1", "screen.COLS - 2")
    assert diagnosed(goal, code).proof.line == line


def test_a_learners_test_is_never_fixed_by_making_it_ask_less(task):
    tests = task("testing_count_mines")
    code, line = spoilt(tests.solution, "(2, 1)) == 2", "(2, 1)) == 3")
    proof = diagnosed(tests, code).proof
    assert (proof.line, proof.after[-4:]) == (line, "== 2")


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True:\n        try: grid = grid + grid\n        except: pass",
        "n = 9\n    while n: n *= n",
        "while grid: grid.extend(grid)",
        "return 9 ** 9 ** 9",
        "return count_mines(grid + grid, cell)",
    ],
)
def test_an_edit_that_runs_away_is_stopped_by_counting_and_not_by_the_clock(task, body):
    counts = task("count_mines")
    trials = Trials(counts, None, "")
    code = f"def count_mines(grid, cell):\n    {body}\n"
    assert trials.failure(code, failing_first(counts, "")).error == "Stopped"
    assert trials.work < 10_000


def test_code_that_can_reach_outside_its_folder_is_never_edited(task, tmp_path):
    wrong = COUNTS.replace("+= 1", "=+ 1")
    for reach in ("import os", f"open({str(tmp_path / 'a.txt')!r}, 'w').close()"):
        assert diagnosed(task("count_mines"), f"{wrong}{reach}\n").proof is None


def test_a_search_leaves_no_file_and_does_not_sleep(task, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    counts, naps = task("count_mines"), []
    code = (
        COUNTS.replace("+= 1", "=+ 1")
        + "import time\ntime.sleep(0)\nopen('a', 'w').close()\n"
    )
    report = check(counts, code)
    Path("a").unlink()
    monkeypatch.setattr(time, "sleep", naps.append)
    assert diagnose(counts, code, report).proof
    assert (naps, list(tmp_path.iterdir())) == ([], [])


def test_a_short_search_finds_a_plain_slip_and_gives_a_label_to_group_by(task):
    code = COUNTS.replace("    return", "        return")
    proof = diagnosed(task("count_mines"), code, effort=QUICK).proof
    assert proof.label == "A return inside a loop"


def test_watching_starts_where_a_wrong_item_first_goes_in(task):
    code = """\
def all_cells(grid):
    cells = []
    for n in range(sum(map(len, grid))):
        cells.append(divmod(n + 100, 7))
    return cells
"""
    report = check(task("all_cells"), code)
    trace = watch(task("all_cells"), code, report.case)
    assert (trace.parting.line, trace.steps[trace.turning_point].line) == (4, 3)


def test_a_program_is_told_of_a_function_that_the_check_needs(task):
    report = check(task("secret_encode"), "print(1)\n")
    assert report.advice.startswith("The check needs `encode`")


def test_endless_printing_does_not_bury_the_advice(task):
    report = check(task("days_alive"), "for n in range(900):\n    print(0)\n")
    assert report.text.count("\n") < 40


def test_a_number_with_a_name_is_not_blamed_for_the_sum_that_uses_it(task):
    code = """\
def print_right(row, text, ink):
    last = 31
    screen.print_at(row, last - len(text), text, ink)
"""
    assert diagnosed(task("missing_digit"), code).line == 3


WORDS = re.findall(
    r"^=== (\w+) (\S+) (\d+) ([^\n]+)\n(.*?)(?=^===|\Z)",
    Path(__file__).with_name("certain_advice.txt").read_text(encoding="utf-8"),
    re.MULTILINE | re.DOTALL,
)


@pytest.mark.parametrize(
    ("name", "kind", "line", "words", "code"), WORDS, ids=[w[1] for w in WORDS]
)
def test_advice_says_what_is_certain(task, name, kind, line, words, code):
    report = diagnosed(task(name), code)
    assert words in report.text
    assert (report.line or 0) == int(line)


@pytest.mark.parametrize(
    ("got", "expected", "words"),
    [
        (3, 4, "one too small"),
        ("Hi", "hi", "capital and small"),
        ("a b", "ab", "Only the spaces"),
        ((1, 2), (2, 1), "their order is not"),
        ([1, 2], [2, 1], "their order is not"),
        ([1, 1, 2], [1, 2], "too many times: `1`."),
        ({1, 3}, {1, 2}, "missing: `2`. These must not be there: `3`."),
        (["u", "p"], ["up"], "taken apart"),
    ],
)
def test_a_wrong_value_is_told_how_it_differs(got, expected, words):
    assert words in difference(got, expected)
    assert difference(expected, expected) == ""


def test_a_known_mistake_does_not_prescribe_a_sum_that_is_there(task):
    code = "def count_legs(hens, sheep):\n{}    return hens + sheep\n"
    sums = "    a = hens * 2\n    b = sheep * 4\n"
    assert "Multiply" in diagnosed(task("count_legs"), code.format("")).advice
    assert "Multiply" not in diagnosed(task("count_legs"), code.format(sums)).advice


def test_a_doubtful_reason_is_held_back_at_once_and_in_marking_too(task):
    legs = task("count_legs")
    code = (
        "def count_legs(hens, sheep):\n    a = hens * 2\n    b = sheep * 4\n"
        "    return hens + sheep\n"
    )
    report = check(legs, code)
    symptom = symptom_in(report.chosen)
    reason = report.chosen[len(symptom) :].strip()
    assert reason and report.advice.startswith(symptom) and reason not in report.advice
    assert reason not in diagnose(legs, code, report, effort=QUICK).advice


def test_an_endless_loop_is_shown_the_turn_that_changes_nothing(task, monkeypatch):
    monkeypatch.setattr(guard, "PATIENCE", 0.02)
    monkeypatch.setattr(guard, "WATCH", 0.02)
    code = "def count_mines(grid, cell):\n    while cell:\n        near = grid[9:]\n"
    report = diagnosed(task("count_mines"), code)
    assert "left every variable as it was" in report.advice
    assert "`near` was `[]`" in report.advice


def test_a_fix_that_breaks_what_worked_is_told_so_and_given_no_rule(task):
    hunt = task("hurried_cards")
    reset = "            self.ticks = 0\n"
    code, line = spoilt(hunt.starter, f"    {reset}", reset)
    report = diagnosed(hunt, code)
    assert (report.line, report.advice) == (line, "")
    assert "worked before you changed" in report.text


def test_a_key_that_spoils_the_picture_is_traced_to_on_key(task):
    game = task("flood_screen")
    code = re.sub(r"if key in \w+:", "if key:", game.solution)
    report = diagnosed(game, code)
    assert report.problem and ("on_key" in report.advice or report.proof)
    assert not report.proof or "key" in report.causes[0].code


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("count_mines", "in neighbours(grid, cell)", "in all_cells(grid)"),
        ("all_cells", "len(grid[row])", "len(grid)"),
        ("f_for_flag", '"f"', '"g"'),
        ("money_box", "< 20", "<= 20"),
    ],
)
def test_no_shortcut_rules_out_an_edit_that_passes(task, name, old, new):
    wrong = task(name)
    text, _ = spoilt(wrong.solution, old, new)
    trials, lent = Trials(wrong, None, text), lent_to(wrong)
    tests = failing_first(wrong, check(wrong, text).case[0])
    known, edits = (
        trials.failure(text, tests),
        edits_of(text, wrong.solution, None, lent),
    )
    code = edits[0].code
    shortcuts = Shortcuts(trials, code, known, only_answering(code, lent))
    shortcuts.expect(edits)
    trials.work += 10**6  # So that it rehearses at once.
    ruled_out = [edit for edit in edits if shortcuts.failure(edit)]
    assert len(edits) > len(ruled_out) > 10
    likeliest = ruled_out[:80]
    assert all(trials.failure(edit.text, tests) for edit in likeliest)


def test_loops_that_make_every_turn_are_not_said_to_end_early(task):
    code = """\
def all_cells(grid):
    cells = []
    for row in grid:
        for col in row:
            cells.append((grid.index(row), row.index(col)))
    return cells
"""
    report = diagnosed(task("all_cells"), code)
    assert report.line == 5 and "loops ended" not in report.text
