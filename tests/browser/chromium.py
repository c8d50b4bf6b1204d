"""Find a Chromium, and serve a built site under a sub-path, as plain hosting would."""

import os
import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from minefield.site.publishing.hosting import Handler, Server

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
QUIET = ["--disable-background-networking", "--disable-quic", "--no-first-run"]
# Most Pythons in a test live for seconds, and optimising each costs more than it saves.
THRIFTY = ["--disable-gpu", "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def find_browser(playwright, names=NAMES):
    candidates = [os.environ.get("MINEFIELD_BROWSER"), *map(shutil.which, names)]
    candidates.append(playwright.chromium.executable_path)
    return next((path for path in candidates if path and Path(path).is_file()), None)


def has_browser():
    with sync_playwright() as playwright:
        return find_browser(playwright) is not None


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=find_browser(playwright), args=QUIET
    )


def launch_for_tests(playwright):
    """Use less of the processor than a learner's browser, which benchmarks need."""
    path = find_browser(playwright, ["chromium-headless-shell", *NAMES])
    return playwright.chromium.launch(
        executable_path=path, args=[*QUIET, *THRIFTY, NO_OTHER_HOST]
    )


def processes(browser):
    session = browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return found


@contextmanager
def hosting(mounts):
    """Serve each folder at its sub-path, and nothing elsewhere. Gives the origin."""

    class Mounted(Handler):
        def translate_path(self, path):
            for prefix, folder in mounts.items():
                if path.startswith(prefix):
                    self.directory = str(folder)
                    return super().translate_path(path[len(prefix) - 1 :])
            return ""

    with Server(("127.0.0.1", 0), Mounted) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
