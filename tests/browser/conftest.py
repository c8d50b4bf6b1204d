import re
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_browser, hosting, launch_for_tests

OUTSIDE = re.compile(r"^(https?|wss?)://(?!127\.0\.0\.1[:/])")
# The one script error that is JupyterLite's own. Where service workers are blocked, it
# rejects its promise of one with no reason, and leaves that unhandled.
NO_SERVICE_WORKER = "undefined"

expect.set_options(timeout=30_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if find_browser(playwright) is None:
            pytest.skip(
                "NO BROWSER, so the site is untested. Install Chromium, or set "
                "MINEFIELD_BROWSER to its path."
            )
        yield (chromium := launch_for_tests(playwright))
        chromium.close()


@pytest.fixture(scope="package")
def site(browser, built_site):
    """The site's address, ending in a slash. A second copy is at /other/course/."""
    mounts = {"/school/course/": built_site, "/other/course/": built_site}
    with hosting(mounts) as origin:
        yield f"{origin}/school/course/"


@contextmanager
def watched_contexts(browser):
    """Makes fresh profiles. A request to another host, or a script error, fails."""
    contexts, faults = [], []

    def watch(request):
        # The browser cannot resolve it. A route would also turn off the cache.
        if OUTSIDE.match(request.url):
            faults.append(f"a request left the site: {request.url}")

    def note(error, allowed):
        in_lite = error.page and "/lite/" in error.page.url
        if not (in_lite and str(error.error) in allowed):
            faults.append(f"a script failed: {error.error}\n{error.error.stack}")

    def make(**options):
        context = browser.new_context(**{"reduced_motion": "reduce"} | options)
        context.on("request", watch)
        allowed = [NO_SERVICE_WORKER] * (options.get("service_workers") == "block")
        context.on("weberror", lambda error: note(error, allowed))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def new_context(browser):
    with watched_contexts(browser) as make:
        yield make


@pytest.fixture(scope="module")
def module_context(browser):
    with watched_contexts(browser) as make:
        yield make()


@pytest.fixture
def page(new_context):
    return new_context().new_page()
