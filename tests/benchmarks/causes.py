"""What does the search for a failure's cause add to a check, and to marking?

    python -m tests.benchmarks.causes [SITE]

With a built site it times the page, and otherwise marking.
"""

import re
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import process_time
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from minefield.course.checks.samples import samples_in
from minefield.course.tasks import all_tasks
from minefield.marking import runner
from minefield.marking.answers import Origin, answer_to
from tests.benchmarks.baselines import write_floor
from tests.browser.chromium import hosting, launch
from tests.browser.lesson_page import exercise, open_unit, write

SLIPS = Path(__file__).parents[1] / "course" / "slips.txt"
UNITS = ("2", "5", "9", "14")
TIMED_SEARCH = """(box) => new Promise((done) => {
  let verdict = 0;
  new MutationObserver(() => {
    verdict ||= box.dataset.state ? performance.now() : 0;
    if (verdict && box.querySelector("[data-searched]")) {
      done(performance.now() - verdict);
    }
  }).observe(box, {attributeFilter: ["data-state", "data-searched"], subtree: true});
  box.querySelector(".button.main").click();
})"""


def wrong_answers():
    """Plain slips, and the known mistakes, most of which no small edit fixes."""
    tasks = {task.name: task for task in all_tasks() if task.function}
    slips = re.findall(
        r"(?ms)^=== (\w+) .*?\n(.*?)(?=^===|\Z)", SLIPS.read_text("utf-8")
    )
    return [(tasks[name], code) for name, code in slips] + [
        (task, sample.answer_to(task))
        for task in tasks.values()
        for sample in samples_in(task.unit, "mistakes")
        if sample.task == task.name
    ]


def report_searches(page, site, first_check):
    times = []
    for label in UNITS:
        open_unit(page, site, label)
        answers = [pair for pair in wrong_answers() if pair[0].unit.label == label]
        for task, code in answers[::2]:
            write(box := exercise(page, task.name), code)
            times.append(box.evaluate(TIMED_SEARCH))
    for label, time in [("median", median(times)), ("p95", quantiles(times, n=20)[-1])]:
        print(
            f"Search ({label} of {len(times)}): {time:.0f} ms, "
            f"{time / first_check:.2f} x first check"
        )


def on_the_page(folder):
    from tests.benchmarks.lesson_page import FIRST_CHECK, LESSON, cold

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        mounts = {"/site/": folder, "/floor/": write_floor(Path(scratch, "floor"))}
        browser = launch(playwright)
        with hosting(mounts) as origin:
            site = f"{origin}/site/"
            runs = [(f"{origin}/floor/", ""), (site + LESSON, FIRST_CHECK)]
            table = [[cold(browser, *run) for run in runs] for _ in range(3)]
            floor, first = map(median, zip(*table, strict=True))
            print(f"First check: {first:.0f} ms, {first / floor:.2f} x floor")
            report_searches(browser.new_page(), site, first)


def in_marking():
    """A fifth of the answers are wrong. Those that wait for the guard are left out."""
    luck, marker = Random(1), runner.Runner(lambda: None)
    wrong = [pair for pair in wrong_answers() if "while" not in pair[1]]
    answers = [
        answer_to(task, code if luck.random() < 0.2 else task.solution, Origin.DRAFT)
        for task, code in luck.choices(wrong, k=400)
    ]

    def mark():
        began = process_time()
        outcomes = [marker.run(answer) for answer in answers]
        return process_time() - began, outcomes

    with patch.object(runner, "diagnose", lambda task, code, report, *more: report):
        marker = runner.Runner(lambda: None)
        mark()
        without, _ = mark()
    marker = runner.Runner(lambda: None)
    mark()
    taken, outcomes = mark()
    failed = [outcome for outcome in outcomes if not outcome.passed]
    print(
        f"Marking: {without:.2f} s without the search, {taken:.2f} s with it, ratio "
        f"{taken / without:.2f}; {sum(bool(o.cause) for o in failed)} of "
        f"{len(failed)} failures proved"
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        on_the_page(Path(sys.argv[1]).resolve())
    else:
        in_marking()
