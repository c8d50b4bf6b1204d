"""A notebook starts after the site is republished, or says which file did not come."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.lesson_page import BANNER, open_unit, press, submit
from tests.browser.test_missing_files import WASM, wait_out
from tests.browser.test_notebook_owners import UNIT_1
from tests.browser.test_notebooks import cell_with, run, wait_for_kernel

LOCK = "runtime/pyodide/pyodide-lock.json"


@pytest.fixture(scope="module")
def hosted(browser, built_site, tmp_path_factory):
    with Host(built_site, tmp_path_factory.mktemp("host")) as host:
        host.max_age = 600  # as on GitHub Pages
        yield host


@pytest.fixture
def host(hosted):
    hosted.faults.clear()
    return hosted


def test_a_second_try_finds_the_wheel_that_was_republished_meanwhile(page, host):
    submit(open_unit(page, host.site, "1"), "banner", BANNER, "passed")
    [wheel] = host.folder.glob("runtime/pyodide/ipython-*.whl")
    host.faults[f"runtime/pyodide/{wheel.name}"] = "shortened"
    page.goto(host.site + UNIT_1)
    notice = page.locator(".notebook-notice")
    expect(notice).to_contain_text(wheel.name, timeout=60_000)

    host.faults.clear()
    [ours] = host.folder.glob("runtime/pyodide/minefield-*/")
    newer = ours.rename(ours.with_name(re.sub(r"\w(?=\w*$)", "0", ours.name)))
    lock = (host.folder / LOCK).read_text("utf-8").replace(ours.name, newer.name)
    host.write(LOCK, lock.encode())
    press(notice, "Try again")
    wait_for_kernel(page)
    expect(run(cell_with(page, "%%check banner"))).to_contain_text("Passed")
    expect(notice).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "fault"),
    [
        (WASM, "held"),
        ("_static/minefield/notebook-python.js", "cut"),
        ("lite/build/notebooks/bundle.js", "cut"),
    ],
)
def test_a_file_that_does_not_come_is_named(browser, host, path, fault):
    host.faults[path] = fault
    # Unlike the usual one, this page expects a broken script to fail.
    with browser.new_page() as page:
        page.clock.install()
        page.goto(host.site + UNIT_1, wait_until="commit")
        notice = page.locator(".notebook-notice")
        if fault == "held":
            wait_out(page, notice, path)
        expect(notice).to_contain_text("did not arrive")
        expect(notice.get_by_role("button", name="Try again")).to_be_visible()
