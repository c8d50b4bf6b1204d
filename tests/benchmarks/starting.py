"""How soon Python is ready, beside the floor and earlier builds. It needs Linux.

python -m tests.benchmarks.starting BUILT_SITE [EARLIER_SITE...] [--only PART]
"""

import argparse
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks import slow_device
from tests.benchmarks.baselines import build_stock, write_floor
from tests.benchmarks.lesson_page import FIRST_CELLS, FIRST_CHECK, LESSON, cold
from tests.benchmarks.memory import megabytes
from tests.browser.chromium import QUIET, find_browser, hosting, launch

# Stop is hidden while Python is idle, but it still ends the worker.
STOP_AND_CHECK = """() => new Promise((done) => {
  const box = document.querySelector("[data-exercise]");
  const began = performance.now();
  new MutationObserver(() => box.dataset.state && done(performance.now() - began))
    .observe(box, {attributeFilter: ["data-state"]});
  document.querySelector(".activity button").click();
  box.querySelector(".button.main").click();
})"""
# A worker that never started also ends in a failed check, and sooner.
HAS_A_VERDICT = "!!document.querySelector('[data-exercise] .task-status .report')"
SETTLE = 1000
# A browser keeps compiled code by its address. The first floor has its own, and so is
# warmed by its own visits alone. The second is given what a lesson has compiled.
FLOORS = {"/floor/own/": "/copy/", "/floor/primed/": "/site/"}


@contextmanager
def new_profile(playwright):
    """A profile on disk: a private window's cache would not hold Pyodide."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=find_browser(playwright), args=QUIET
        ) as context,
    ):
        context.add_init_script(FIRST_CHECK)
        context.pages[0].wait_for_timeout(3 * SETTLE)  # for the browser's own start
        yield context


def visit(context, address):
    """Open a new tab in place of the last. Return it, and the time to its result."""
    page = context.new_page()
    for other in context.pages[:-1]:
        other.close()
    page.wait_for_timeout(SETTLE / 3)
    page.goto(address, wait_until="commit")
    ready = page.wait_for_function("window.ready", polling=250, timeout=120_000)
    assert "/floor/" in address or page.evaluate(HAS_A_VERDICT)
    page.wait_for_timeout(SETTLE)
    return page, ready.json_value()


def note(site, log, request):
    log.append((time.time(), request.url.removeprefix(site).split("?")[0]))


def bytes_before(moment, log, folder):
    """Gzipped megabytes of all that had been asked for by then."""
    paths = {folder / path for asked, path in log if asked < moment}
    return sum(len(slow_device.packed(p)) for p in paths if p.is_file()) / 1e6


def one_round(playwright, origin, sites, figures):
    floor, primed = (origin + mount for mount in FLOORS)
    with new_profile(playwright) as context:
        figures["floor", "first"].append(visit(context, floor)[1])
    for mount, folder in sites.items():
        site, log = origin + mount, []
        with new_profile(playwright) as context:
            context.on("request", partial(note, site, log))
            page, first = visit(context, site + LESSON)
            ready = (page.evaluate("performance.timeOrigin") + first) / 1000
            found = {
                "first": first,
                "bytes": bytes_before(ready, log, folder),
                "all bytes": bytes_before(time.time(), log, folder),
                "first memory": megabytes(page, SETTLE),
            }
            page, found["return"] = visit(context, site + LESSON)
            found["return memory"] = megabytes(page, SETTLE)
            found["stop"] = page.evaluate(STOP_AND_CHECK)
            assert page.evaluate(HAS_A_VERDICT)
            if mount == "/site/":
                visit(context, floor)
                figures["floor", "return"].append(visit(context, floor)[1])
                figures["floor", "primed"].append(visit(context, primed)[1])
        for name, figure in found.items():
            figures[mount, name].append(figure)


def report_quick(playwright, origin, sites, rounds):
    figures = defaultdict(list)
    for _ in range(rounds):
        one_round(playwright, origin, sites, figures)
    middle = {key: median(values) for key, values in figures.items()}
    cold_floor, warm_floor = middle["floor", "first"], middle["floor", "return"]
    print(
        f"The floor: {cold_floor:.0f} ms cold, {warm_floor:.0f} ms warm, "
        f"{middle['floor', 'primed']:.0f} ms with the code that a lesson compiled"
    )
    for mount, folder in sites.items():
        print(folder)
        for label, name, floor, limit in [
            ("First visit", "first", cold_floor, 1.3),
            ("Return visit", "return", warm_floor, 1),
            ("Stop to the next verdict", "stop", warm_floor, 0.5),
        ]:
            took, each = middle[mount, name], figures[mount, name]
            print(
                f"  {label}: {took:.0f} ms ({min(each):.0f} to {max(each):.0f}), "
                f"{took / floor:.2f} x the floor (at most {limit})"
            )
        print(
            f"  Gzipped: {middle[mount, 'bytes']:.2f} MB for a first check (at most "
            f"6.5), {middle[mount, 'all bytes']:.2f} MB with what follows\n"
            f"  Memory: {middle[mount, 'first memory']:.0f} MB on a first visit, "
            f"{middle[mount, 'return memory']:.0f} MB on a return",
            flush=True,
        )


def report_notebook(playwright, origin, rounds):
    addresses = [
        f"{origin}/stock/lite/lab/index.html?path=one.ipynb",
        f"{origin}/site/lite/notebooks/index.html?path=u05_neighbours.ipynb",
    ]
    with launch(playwright) as browser:
        table = [
            [cold(browser, address, FIRST_CELLS) for address in addresses]
            for _ in range(rounds)
        ]
    stock, ours = map(median, zip(*table, strict=True))
    print(f"Notebook: {ours:.0f} ms, {ours / stock:.2f} x stock (at most 0.4)")


def main(folders, rounds, parts):
    names = ["site", *(f"earlier-{n}" for n in range(1, len(folders)))]
    sites = {f"/{name}/": path for name, path in zip(names, folders, strict=True)}
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        mounts = sites | {"/copy/": folders[0]}
        for number, (mount, site) in enumerate(FLOORS.items()):
            mounts[mount] = write_floor(Path(scratch, f"floor-{number}"), site)
        if "notebook" in parts:
            mounts["/stock/"] = build_stock(Path(scratch, "stock"))
        with hosting(mounts) as origin:
            if "quick" in parts:
                report_quick(playwright, origin, sites, rounds)
            if "notebook" in parts:
                report_notebook(playwright, origin, (rounds + 1) // 2)
        if "slow" in parts:
            slow_device.report(playwright, folders[:2], max(rounds // 2, 1))


if __name__ == "__main__":
    PARTS = ["quick", "notebook", "slow"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", nargs="+", type=lambda name: Path(name).resolve())
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=PARTS, action="append")
    given = parser.parse_args()
    main(given.sites, given.rounds, given.only or PARTS)
