"""A tab's memory through a long lesson. It needs Linux, for /proc.

python -m tests.benchmarks.memory BUILT_SITE
"""

import re
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from minefield.course.tasks import tasks_of
from minefield.course.units import find_unit
from tests.benchmarks.lesson_page import TIMED_CHECK
from tests.browser.chromium import hosting, launch, processes
from tests.browser.lesson_page import exercise, open_unit, play, press, write


def megabytes(page, pause=3000):
    """The tab's process, with its workers, after a pause and a collection."""
    page.request_gc()
    page.wait_for_timeout(pause)
    tabs = [p["id"] for p in processes(page.context.browser) if p["type"] == "renderer"]
    texts = [Path(f"/proc/{tab}/smaps_rollup").read_text() for tab in tabs]
    return round(max(int(re.search(r"Pss: +(\d+)", text)[1]) for text in texts) / 1e3)


def main(playwright, folder):
    with launch(playwright) as browser, hosting({"/": folder}) as origin:
        page = open_unit(browser.new_page(), f"{origin}/", "5")
        box, task = exercise(page, "neighbours"), tasks_of(find_unit("5"))["neighbours"]

        def check(count):
            write(box, f"{task.solution if count % 2 else task.starter}\n# {count}")
            box.evaluate(TIMED_CHECK)

        def restart_python(count):
            # Stop is hidden while Python is idle, but it still ends the worker.
            page.locator(".activity button").dispatch_event("click")
            check(count)

        def restart_game(count):
            press(game, "Restart")
            expect(game.get_by_role("application")).to_be_focused()

        def report(name, action, times):
            sizes = [megabytes(page)]
            for count in range(1, times + 1):
                action(count)
                if count % (times // 5) == 0:
                    sizes.append(megabytes(page))
            print(f"MB, from 0 to {times} {name}: {sizes}", flush=True)

        check(1)
        report("checks", check, 200)
        report("restarts of Python", restart_python, 50)
        game = play(page)
        report("restarts of the game", restart_game, 50)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        main(playwright, Path(sys.argv[1]).resolve())
