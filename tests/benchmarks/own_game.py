"""Make a learner's unit 16 program in the browser, beside a first check.

python -m tests.benchmarks.own_game BUILT_SITE [ROUNDS]
"""

import contextlib
import io
import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import expect, sync_playwright

from minefield.course.tasks import counted_tasks
from minefield.course.units import last_unit
from tests.benchmarks.lesson_page import FIRST_CHECK, LESSON, cold
from tests.browser.chromium import hosting, launch
from tests.browser.lesson_page import open_unit, press, submit
from tests.browser.my_work import my_work
from tests.course.test_any_learners_game import a_learner

# From the page's message to the worker's answer, for each call that makes the program.
TIMING = """
window.times = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...more) {
  const began = performance.now();
  const end = ({ data }) => {
    if (!data.result) return;
    times.push(performance.now() - began);
    this.removeEventListener("message", end);
  };
  if (message.name === "listing") this.addEventListener("message", end);
  post.call(this, message, ...more);
};"""


def made(browser, site, export):
    """Milliseconds for the first time in a fresh Python, and for the second."""
    with browser.new_context() as context:
        context.add_init_script(TIMING)
        dialog = my_work(page := open_unit(context.new_page(), site, "16"))
        dialog.locator("[type=file]").set_input_files(export)
        expect(dialog).to_contain_text("Imported", timeout=60_000)
        task = counted_tasks(last_unit())[0]
        submit(open_unit(page, site, "16"), task.name, task.starter, "failed")
        for count in (1, 2):
            press(page.locator(".listing"), "Next change")
            page.wait_for_function(f"times.length === {count}")
        return page.evaluate("times")


def main(folder, rounds):
    with contextlib.redirect_stdout(io.StringIO()):
        me, _ = a_learner(0, with_tries=True)
    past = {"written": "sam:1", "descent": ["sam:1"]}
    records = [record | past for record in me.records]
    work = {"format": "minefield-work", "version": 2, "learner": "Sam"}
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        export = Path(scratch, "work.json")
        export.write_text(json.dumps(work | {"records": records}), encoding="utf-8")
        browser = launch(playwright)
        with hosting({"/site/": folder}) as origin:
            site = f"{origin}/site/"
            table = [
                [
                    cold(browser, site + LESSON, FIRST_CHECK),
                    *made(browser, site, export),
                ]
                for _ in range(rounds)
            ]
    check, first, second = map(median, zip(*table, strict=True))
    print(f"{len(me.game().work.changes)} changes. First check: {check:.0f} ms")
    for label, taken in [("The first time", first), ("Again", second)]:
        print(f"{label}: {taken:.0f} ms, {taken / check:.2f} x")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 5)
