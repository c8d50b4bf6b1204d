"""Does marking 300 files take at most eleven times as long as 30?

    python -m tests.benchmarks.marking [SITE]

With a built site it times the page, and otherwise the command.
"""

import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from minefield.marking.answers import marked_tasks
from tests.browser.chromium import hosting, launch
from tests.marking.a_class import export

TASKS = 20
ROUNDS = 3


def write_class(folder, size):
    """Exports of the first tasks, a fifth of them wrong. No two answers are alike."""
    folder.mkdir()
    for number in range(size):
        luck = Random(number % 30)
        answers = {
            task.name: f"{task.starter if luck.random() < 0.2 else task.solution}\n"
            f"learner = {number}\n"
            for task in list(marked_tasks().values())[:TASKS]
        }
        (folder / f"{number}.json").write_text(export(f"Learner {number}", **answers))
    return folder


def at_the_command_line(folder):
    command = [sys.executable, "-m", "minefield", "grade", folder]
    began = perf_counter()
    subprocess.run(
        [*command, "--csv", f"{folder}.csv"], check=True, capture_output=True
    )
    return perf_counter() - began


def on_the_page(browser, origin, folder):
    # A profile of its own, since the page keeps the class before.
    page = browser.new_page()
    page.goto(f"{origin}/docs/marking.html")
    page.wait_for_selector(".marking[data-state=ready]")
    began = perf_counter()
    page.set_input_files("input[name=folder]", folder)
    count = len(list(folder.iterdir()))
    page.get_by_text(f"Marked {count} files.").wait_for(timeout=900_000)
    taken = perf_counter() - began
    page.close()
    return taken


def compare(label, measure, classes, rounds):
    times = [[measure(folder) for folder in classes] for _ in range(rounds)]
    small, large = map(median, zip(*times, strict=True))
    print(
        f"{label}: {small:.1f} s, {large:.1f} s, ratio {large / small:.1f}", flush=True
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        classes = [write_class(Path(scratch, str(size)), size) for size in (30, 300)]
        if len(sys.argv) == 1:
            compare("Command, 30 and 300 files", at_the_command_line, classes, ROUNDS)
        else:
            with sync_playwright() as playwright, hosting({"/": sys.argv[1]}) as origin:
                measure = partial(on_the_page, launch(playwright), origin)
                compare("Page, 30 and 300 files", measure, classes, rounds=1)
