"""The first check, on a slow link and a slow processor. It needs POSIX signals.

python -m tests.benchmarks.slow_device BUILT_SITE [EARLIER_SITE]
"""

import gzip
import os
import signal
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from minefield.site.publishing.hosting import Handler, Server
from tests.benchmarks.lesson_page import FIRST_CHECK, LESSON
from tests.browser.chromium import QUIET, find_browser, launch, processes

BYTES_A_SECOND = 10e6 / 8
ROUND_TRIP = 0.02
SLOWER = 4
SPIN = """() => new Promise((done) => {
  const code = `const began = performance.now(); let x = 1;
    for (let i = 0; i < 1e8; i++) x = (x * 31 + i) | 0;
    postMessage([performance.now() - began, x]);`;
  const worker = new Worker(URL.createObjectURL(new Blob([code])));
  worker.onmessage = ({ data }) => done(data[0]);
})"""


@cache
def packed(path):
    return gzip.compress(path.read_bytes(), 6)


class SlowLink(Handler):
    """All connections share one link, and it compresses as most hosts do."""

    free_at, turn = 0.0, threading.Lock()

    def do_GET(self):  # noqa: N802
        time.sleep(ROUND_TRIP)
        path = Path(self.translate_path(self.path))
        if not path.is_file() or "If-Modified-Since" in self.headers:
            return super().do_GET()
        data = packed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Last-Modified", self.date_time_string(path.stat().st_mtime))
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(data), 16384):
            part = data[start : start + 16384]
            with self.turn:
                begins = max(SlowLink.free_at, time.monotonic() - 0.005)
                ends = SlowLink.free_at = begins + len(part) / BYTES_A_SECOND
            time.sleep(max(0, ends - time.monotonic()))
            self.wfile.write(part)


@contextmanager
def slowed(browser):
    """Let the browser run for a quarter of the time.

    Chromium's own throttle slows only a page's main thread, and Python is in a worker.
    """
    [leader] = [each["id"] for each in processes(browser) if each["type"] == "browser"]
    assert os.getpgid(leader) == leader != os.getpgrp()
    done = threading.Event()

    def throttle():
        while not done.is_set():
            began = time.monotonic()
            time.sleep(0.015)
            os.killpg(leader, signal.SIGSTOP)
            time.sleep((time.monotonic() - began) * (SLOWER - 1))
            os.killpg(leader, signal.SIGCONT)

    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def slow_visit(playwright, profile, site):
    """Start a browser. Return the seconds to a first check."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=find_browser(playwright), args=QUIET
    ) as context:
        page = context.new_page()
        page.add_init_script(FIRST_CHECK)
        page.wait_for_timeout(1500)  # The browser's own start is not the course's.
        with slowed(context.browser):
            page.goto(site + LESSON, timeout=120_000)
            ready = page.wait_for_function("window.ready", polling=500, timeout=180_000)
        page.wait_for_timeout(1000)  # A learner stays for at least this long.
        return ready.json_value() / 1000


def cold_and_warm(playwright, folder):
    for path in [*folder.glob("runtime/**/*.*"), *folder.glob("_static/**/*.*")]:
        if path.is_file() and path.suffix != ".whl":
            packed(path)
    with (
        Server(("127.0.0.1", 0), partial(SlowLink, directory=str(folder))) as server,
        tempfile.TemporaryDirectory() as profile,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}/"
        times = [slow_visit(playwright, profile, site) for _ in ("cold", "warm")]
        server.shutdown()
    return times


def report(playwright, folders, rounds):
    """The first folder is compared with the last."""
    with launch(playwright) as browser:
        page = browser.new_page()
        quick = page.evaluate(SPIN)
        with slowed(browser):
            print(f"A loop in a worker is slowed {page.evaluate(SPIN) / quick:.1f} x")
    table = [[cold_and_warm(playwright, f) for f in folders] for _ in range(rounds)]
    for place, label in enumerate(["first visit", "return visit (at most 0.5)"]):
        ours, theirs = (median(row[n][place] for row in table) for n in (0, -1))
        print(
            f"Slow device, {label}: {ours:.1f} s against {theirs:.1f} s, "
            f"{ours / theirs:.2f} x",
            flush=True,
        )


if __name__ == "__main__":
    with sync_playwright() as playwright:
        report(playwright, [Path(name).resolve() for name in sys.argv[1:]], 3)
