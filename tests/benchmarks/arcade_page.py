"""How soon is the Play page playable, and how soon does a click show?

python -m tests.benchmarks.arcade_page BUILT_SITE
"""

import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from minefield.arcade.link import read_link
from tests.benchmarks.baselines import write_floor
from tests.browser.chromium import hosting, launch

FRAME = 1000 / 60
LINKS = {
    "30x20": "?level=hard&seed=1&open=9-9&timed=off&rules=minefinder",
    "200x200": "?width=200&height=200&mines=8000&seed=1&open=9-9&rules=classic",
}
# A message posted from an animation frame arrives once that frame has been painted.
WATCH = """
    const afterPaint = (then) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => then(performance.now());
        channel.port2.postMessage(0);
    });
    window.delays = [];
    let clicked = 0;
    addEventListener("mouseup", (event) => { clicked = event.timeStamp; }, true);
    new MutationObserver((changes) => {
        if (changes.some((change) => change.attributeName === "data-screen")) {
            if (!window.ready) afterPaint((now) => { window.ready ??= now; });
        }
        if (clicked && changes.some((change) => change.attributeName === "data-tile")) {
            const since = clicked;
            clicked = 0;
            afterPaint((now) => delays.push(now - since));
        }
    }).observe(document, {subtree: true, attributes: true});
"""


def load(browser, address):
    """A page in a fresh profile, and the milliseconds until it was ready."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(WATCH)
    page.goto(address)
    return page, page.wait_for_function("window.ready", polling=100).json_value()


def click_delays(page, link, count=150):
    """Dig safe cells and flag mines, in the part of the field that is on screen."""
    game = read_link(link).game
    page.locator(".arcade").evaluate("e => e.scrollIntoView({behavior: 'instant'})")
    box = page.locator("[role=gridcell]").first.bounding_box()
    cells = [(row, col) for row in range(20) for col in range(30)]
    done = 0
    for row, col in Random(1).sample(cells, len(cells)):
        if done < count and game.field.can_dig((row, col)):
            is_mine = (row, col) in game.field.mines
            (game.mark if is_mine else game.dig)(row, col)
            x, y = box["x"] + (col + 0.5) * 24, box["y"] + (row + 0.5) * 24
            page.mouse.click(x, y, button="right" if is_mine else "left", delay=40)
            done += 1
            page.wait_for_function(f"delays.length === {done}", polling=20)
    return page.evaluate("delays")


def main(site):
    with tempfile.TemporaryDirectory() as floor, sync_playwright() as playwright:
        write_floor(Path(floor))
        browser = launch(playwright)
        with hosting({"/site/": site, "/floor/": floor}) as origin:
            play = f"{origin}/site/docs/play.html"
            times = {f"{origin}/floor/index.html": [], play + LINKS["30x20"]: []}
            for address in [*times] * 7:
                page, milliseconds = load(browser, address)
                times[address].append(milliseconds)
                page.close()
            bare, ours = map(median, times.values())
            print(f"Floor {bare:.0f} ms, playable {ours:.0f} ms: {ours / bare:.2f}")
            for size, link in LINKS.items():
                page, ready = load(browser, play + link)
                delays = click_delays(page, link)
                p95 = quantiles(delays, n=20)[-1]
                print(
                    f"{size}: ready in {ready:.0f} ms; {len(delays)} clicks, median "
                    f"{median(delays):.1f} ms, p95 {p95:.1f} ms "
                    f"= {p95 / FRAME:.2f} frames"
                )
                page.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
