"""The lesson page and the notebook, beside the floor and a stock JupyterLite.

python -m tests.benchmarks.lesson_page BUILT_SITE [ROUNDS]
"""

import gzip
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import expect, sync_playwright

from minefield.course.tasks import counted_tasks
from minefield.course.units import last_unit
from tests.benchmarks import causes
from tests.benchmarks.baselines import build_stock, write_floor
from tests.browser.chromium import hosting, launch
from tests.browser.lesson_page import exercise, open_unit, play, write

expect.set_options(timeout=30_000)

LESSON = "lessons/u05_neighbours/lesson.html"
FRAME = 1000 / 60
# The scripts run in the page, so that driving the browser is not part of the time.
FIRST_CHECK = """
const press = setInterval(() => {
  const box = document.querySelector("body[data-live] [data-exercise]");
  if (!box) return;
  clearInterval(press);
  new MutationObserver(() => {
    if (box.dataset.state) window.ready ??= performance.now();
  }).observe(box, {attributeFilter: ["data-state"]});
  box.querySelector(".button.main").click();
}, 5);"""
FIRST_CELLS = """
const press = setInterval(async () => {
  const panel = window.jupyterapp?.shell.currentWidget;
  if (!panel?.sessionContext?.session?.kernel || !panel.context.isReady) return;
  clearInterval(press);
  const cells = panel.content.widgets.filter((cell) => cell.model.type === "code");
  const check = cells.find((c) => /^%%check/.test(c.model.sharedModel.getSource()));
  for (const cell of check ? [cells[0], check] : cells) {
    panel.content.activeCellIndex = panel.content.widgets.indexOf(cell);
    await jupyterapp.commands.execute("notebook:run-cell");
    const { outputs } = cell.model;
    if (!outputs.length || outputs.get(0).type === "error") return;
  }
  window.ready = performance.now();
}, 20);"""
TIMED_CHECK = """(box) => new Promise((done) => {
  const began = performance.now();
  new MutationObserver(() => box.dataset.state && done(performance.now() - began))
    .observe(box, {attributeFilter: ["data-state"]});
  box.querySelector(".button.main").click();
})"""
# A message posted from an animation frame arrives once that frame has been painted.
WATCH_KEYS = """(glass) => {
  window.delays = [];
  let pressed = 0;
  addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
  new MutationObserver((changes) => {
    const since = pressed;
    pressed = 0;
    // Every key is answered in words, but only those that change the picture count.
    const isRedrawn = changes.some(({ target }) => glass.contains(target));
    if (since && isRedrawn) requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => delays.push(performance.now() - since);
      channel.port2.postMessage(0);
    });
  }).observe(glass.parentNode, {
    childList: true, characterData: true, attributes: true, subtree: true,
  });
}"""


def cold(browser, address, script=""):
    """Milliseconds from navigation to the first result, in a fresh profile."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(script)
        page.goto(address)
        ready = page.wait_for_function("window.ready", polling=250, timeout=180_000)
        return ready.json_value()


def later_checks(page, site):
    """Each task's time for its solution, and for its starter, once Python is up."""
    times = {}
    for unit in last_unit().chain:
        open_unit(page, site, unit.label)
        tasks = counted_tasks(unit)
        exercise(page, tasks[0].name).evaluate(TIMED_CHECK)
        for task in tasks:
            box = exercise(page, task.name)
            for label, code in [
                ("wrong", f"{task.starter}\n0"),
                ("right", task.solution),
            ]:
                write(box, code)
                times[f"{task.name}, {label}"] = box.evaluate(TIMED_CHECK)
    return times


def key_delays(page, site):
    game = play(open_unit(page, site, last_unit().label))
    game.get_by_role("application").evaluate(WATCH_KEYS)
    for key in ["2", *["a", "p", "Space", "p", "f", "a", "h", "Space", "q", "n"] * 20]:
        page.keyboard.press(key)
        page.wait_for_timeout(70)
    return page.evaluate("delays")


def weights(browser, site, folder):
    """Gzipped kilobytes of the heaviest lesson, before Python starts and with it."""
    with browser.new_context() as context:
        paths = set()
        context.on(
            "request", lambda r: paths.add(r.url.removeprefix(site).split("?")[0])
        )

        def weight():
            return (
                sum(len(gzip.compress((folder / p).read_bytes())) for p in paths) / 1e3
            )

        page = open_unit(context.new_page(), site, last_unit().label)
        page.wait_for_load_state("networkidle")
        before = weight()
        play(page)
        return before, weight()


def main(folder, rounds):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        mounts = {
            "/site/": folder,
            "/floor/": write_floor(Path(scratch, "floor")),
            "/stock/": build_stock(Path(scratch, "stock")),
        }
        browser = launch(playwright)
        with hosting(mounts) as origin:
            site = f"{origin}/site/"
            notebook = "lite/notebooks/index.html?path="
            runs = {
                "floor": (f"{origin}/floor/", ""),
                "page": (site + LESSON, FIRST_CHECK),
                "stock": (
                    f"{origin}/stock/lite/lab/index.html?path=one.ipynb",
                    FIRST_CELLS,
                ),
                "plain stock": (f"{origin}/stock/{notebook}one.ipynb", FIRST_CELLS),
                "notebook": (f"{site}{notebook}u05_neighbours.ipynb", FIRST_CELLS),
            }
            table = [
                [cold(browser, *run) for run in runs.values()] for _ in range(rounds)
            ]
            floor, first, stock, plain, ours = map(median, zip(*table, strict=True))
            print(f"{browser.version}: floor {floor:.0f} ms, stock {stock:.0f} ms")
            print(
                f"First check: {first:.0f} ms, {first / floor:.2f} x floor, "
                f"{first / stock:.2f} x stock"
            )
            print(
                f"Our notebook: {ours:.0f} ms, {ours / stock:.2f} x stock", flush=True
            )
            print(
                f"Stock in the lighter Notebook app: {plain:.0f} ms; first check "
                f"{first / plain:.2f} x that, our notebook {ours / plain:.2f} x"
            )
            page = browser.new_page()
            times = later_checks(page, site)
            slowest = max(times, key=times.get)
            for label, time in [
                ("median", median(times.values())),
                (slowest, times[slowest]),
            ]:
                print(
                    f"Later check ({label}): {time:.0f} ms, {time / floor:.3f} x floor"
                )
            causes.report_searches(page, site, first)
            delays = key_delays(page, site)
            p95 = quantiles(delays, n=20)[-1]
            print(f"Key to repaint, p95 of {len(delays)}: {p95 / FRAME:.2f} frames")
            before, after = weights(browser, site, folder)
            print(
                f"Gzipped: {before:.0f} KB before Python, {after / 1e3:.1f} MB with it"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 5)
