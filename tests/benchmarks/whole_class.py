"""Thirty cold downloads at once from `minefield serve`, which builds in FOLDER first.

python -m tests.benchmarks.whole_class FOLDER
"""

import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.benchmarks.lesson_page import FIRST_CHECK, LESSON
from tests.browser.chromium import launch


def visit(site, sizes):
    """Fetch the files on six connections, as a browser does. Return the seconds."""
    began, paths = time.monotonic(), list(sizes)

    def lane(some):
        connection = HTTPConnection(urlsplit(site).netloc, timeout=60)
        for path in some:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            response = connection.getresponse()
            assert (response.status, len(response.read())) == (200, sizes[path]), path
        connection.close()

    with ThreadPoolExecutor(6) as lanes:
        list(lanes.map(lane, [paths[n::6] for n in range(6)]))
    return time.monotonic() - began


def main(playwright, folder):
    command = [
        sys.executable,
        "-m",
        "minefield",
        "serve",
        "--port",
        "0",
        "--out",
        folder,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            lines = (re.search(r"http://\S+", line) for line in server.stdout)
            site = next(filter(None, lines))[0]
            with launch(playwright) as browser, browser.new_context() as context:
                responses = []
                context.on("response", lambda response: responses.append(response))
                page = context.new_page()
                page.add_init_script(FIRST_CHECK)
                page.goto(site + LESSON)
                page.wait_for_function("window.ready")
                page.wait_for_timeout(2000)  # The rest of Python's library follows.
                sizes = {
                    urlsplit(each.url).path: int(each.headers["content-length"])
                    for each in responses
                }
            alone = median(visit(site, sizes) for _ in range(5))
            with ThreadPoolExecutor(30) as pupils:
                times = list(pupils.map(visit, [site] * 30, [sizes] * 30))
        finally:
            server.terminate()
    print(
        f"{len(sizes)} files, {sum(sizes.values()) / 1e6:.1f} MB each: {alone:.2f} s "
        f"alone; thirty at once, median {median(times):.2f} s, last {max(times):.2f} s"
    )


if __name__ == "__main__":
    with sync_playwright() as playwright:
        main(playwright, Path(sys.argv[1]).resolve())
