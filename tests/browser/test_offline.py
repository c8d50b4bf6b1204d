"""Keeping the course on the device, from a host that changes, falters and goes."""

import json
import math

import pytest
from playwright.sync_api import expect

from minefield.site.publishing import offline
from tests.browser.axe import PHONE, assert_accessible
from tests.browser.host import Host
from tests.browser.lesson_page import BANNER, code_in, open_unit, play, press, submit
from tests.browser.my_work import my_work
from tests.browser.test_arcade import Arcade
from tests.browser.test_notebooks import cell_with, open_notebook, run, start
from tests.browser.test_saved_work import SAMPLE

WASM = "runtime/pyodide/pyodide.asm.wasm"
WRONG = "def banner():\n    print('hello')\n"
STORED = """async () => {
  const names = (await caches.keys()).filter((name) => name.startsWith("minefield"));
  const keys = await Promise.all(names.map(async (n) => (await caches.open(n)).keys()));
  return keys.flat().map(({ url }) => url);
}"""


@pytest.fixture
def host(built_site, tmp_path):
    with Host(built_site, tmp_path) as host:
        yield host


def panel(page):
    return page.locator(".sidebar-my-work .keep-offline")


def keep(page, says="works offline"):
    panel(page).get_by_role("button", name="Keep offline").click()
    expect(panel(page)).to_contain_text(says, timeout=90_000)


def marks(page):
    """Return which version the page, its script and its Python each are."""
    example = page.locator(".cell:has([role=textbox])").first
    editor = example.get_by_role("textbox")
    editor.focus()
    editor.press("ControlOrMeta+a")
    page.keyboard.insert_text("import sys\nprint('mark' + '=' + sys.mark)")
    press(example, "Run")
    return [
        page.locator("h1").text_content().rstrip("¶").split()[-1],
        page.evaluate("window.mark"),
        example.get_by_text("mark=").text_content().strip().removeprefix("mark="),
    ]


def test_lessons_checks_and_the_arcade_work_with_the_server_gone(page, host):
    page.goto(host.site)
    offer = json.loads((host.folder / offline.OFFER).read_bytes())
    expect(panel(page)).to_have_text(
        f"Keep offline ({math.ceil(offer['pages'] / 1e6)} MB)", use_inner_text=True
    )
    keep(page)
    assert not [path for path in host.asked if path.endswith((".whl", ".ipynb"))]
    host.go_away()

    page.close()
    page = page.context.new_page()
    page.goto(host.site)
    expect(page.locator(".unit-card").first).to_be_visible()
    submit(open_unit(page, host.site, "1"), "banner", WRONG, "failed")
    submit(page, "banner", BANNER, "passed")
    expect(play(open_unit(page, host.site, "12"))).to_contain_text("banner")
    # Reading a file takes a part of Python that no page has yet asked for.
    my_work(page).locator("input[type=file]").set_input_files(SAMPLE)
    expect(page.get_by_role("dialog", name="Whose work")).to_contain_text("Zoë")
    arcade = Arcade(page, host.site)
    arcade.press("Classic")
    arcade.own_board("..*")
    arcade.keys("Space")
    expect(arcade.cell(0, 1)).to_have_attribute("data-tile", "1")
    page.goto(f"{host.site}search.html?q=%25")
    expect(page.locator("#search-results li").first).to_contain_text("Unit 13")

    open_unit(page, host.site, "1").get_by_role("link", name="JupyterLite").click()
    expect(page.locator("h1")).to_contain_text("That page needs the network")
    press(panel(page), "Offline copy")
    assert_accessible(page)


def use_a_notebook(page, host):
    start(page, host.site, "1")
    cell = cell_with(page, "%%check banner")
    expect(run(cell, f"%%check banner\n{BANNER}")).to_contain_text("Passed")
    # Only JupyterLite's part of the worker can list its files.
    expect(run(cell, "import os\nprint(os.listdir('/drive'))")).to_contain_text("u16_")


def test_a_notebook_works_under_our_worker_and_leaves_the_copy_alone(page, host):
    keep(open_unit(page, host.site, "1"))
    # JupyterLite would unregister every worker, on finding one that it did not expect.
    use_a_notebook(page, host)
    host.go_away()
    expect(code_in(open_unit(page, host.site, "1"), "banner")).to_contain_text("MY OWN")


@pytest.mark.thorough
def test_kept_notebooks_work_under_jupyterlites_worker_with_no_server(page, host):
    open_notebook(page, host.site, "1")
    keep(open_unit(page, host.site, "1"))
    press(panel(page), "Offline copy")
    page.get_by_role("button", name="Add the notebooks").click()
    expect(panel(page)).to_contain_text("its notebooks work", timeout=90_000)
    host.go_away()
    use_a_notebook(page, host)
    worker = page.evaluate("navigator.serviceWorker.controller.scriptURL")
    assert worker.startswith(f"{host.site}lite/")


def test_a_republished_site_is_picked_up_whole_and_python_is_not_fetched(page, host):
    host.republish("one")
    keep(open_unit(page, host.site, "1"))
    host.republish("two")
    host.faults["runtime/course.zip"] = "cut"
    expect(panel(open_unit(page, host.site, "1"))).to_contain_text("stopped at runtime")
    assert marks(open_unit(page, host.site, "1")) == ["one"] * 3

    expect(panel(open_unit(page, host.site, "1"))).to_contain_text("still works")
    host.faults.clear()
    host.asked.clear()
    press(panel(page), "Try again")
    expect(panel(page)).to_contain_text("newer version")
    assert [p for p in host.asked if p.startswith(("runtime", "lessons"))] == [
        "runtime/course.zip"
    ]
    host.republish("three")
    other = open_unit(page.context.new_page(), host.site, "1")
    expect(panel(other)).to_contain_text("newer version")
    notice = other.locator("article").get_by_text("newer version")
    expect(notice).to_be_hidden()
    other.set_viewport_size(PHONE)
    expect(notice).to_be_in_viewport()
    # The browser ends an idle service worker, which then remembers nothing.
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    assert marks(page) == ["one"] * 3
    assert marks(other) == ["two"] * 3
    host.go_away()
    press(panel(page), "Reload")
    expect(page.locator("h1")).to_contain_text("three")
    page.wait_for_selector("body[data-live]")
    assert marks(page) == ["three"] * 3


def test_a_copy_that_no_page_uses_is_cleared_away(page, host):
    keep(open_unit(page, host.site, "2"))
    for mark in ("one", "two"):
        host.republish(mark)
        expect(panel(open_unit(page, host.site, "2"))).to_contain_text("newer version")
    # An hour passes, for the pages that have been closed.
    page.context.service_workers[0].evaluate(
        "() => { const now = Date.now(); Date.now = () => now + 3_700_000; }"
    )
    # The first visit leaves the last page of an old copy, and the second sees it gone.
    for _ in range(2):
        expect(panel(open_unit(page, host.site, "2"))).to_contain_text("works offline")
    host.republish("three")
    expect(panel(open_unit(page, host.site, "2"))).to_contain_text("newer version")
    assert sum("course.zip" in url for url in page.evaluate(STORED)) == 2


@pytest.mark.parametrize(
    "fault, words", [("cut", "stopped at"), ("filtered", "did not arrive as")]
)
def test_a_failed_download_names_its_file_and_goes_on_from_there(
    page, host, fault, words
):
    host.faults[WASM] = fault
    keep(open_unit(page, host.site, "1"), says=words)
    expect(panel(page)).to_contain_text(WASM)
    assert_accessible(page, ".sidebar-my-work")
    host.faults.clear()
    host.asked.clear()
    panel(page).get_by_role("button", name="Try again").press("Enter")
    expect(panel(page)).to_contain_text("works offline")
    expect(panel(page).get_by_role("button", name="Offline copy")).to_be_focused()
    assert WASM in host.asked
    assert not [path for path in host.asked if path.startswith("lessons/")]


def test_a_download_shows_its_progress_and_the_next_page_finishes_it(page, host):
    host.faults[WASM] = "held"
    keep(open_unit(page, host.site, "1"), says="Downloading")
    bar = panel(page).get_by_role("progressbar")
    page.wait_for_function("bar => bar.value > 0.7", arg=bar.element_handle())
    assert bar.evaluate("bar => bar.value") < 0.9
    host.faults.clear()
    expect(panel(open_unit(page, host.site, "2"))).to_contain_text("works offline")


def test_cancelling_or_removing_frees_the_space_and_keeps_the_work(page, host):
    submit(open_unit(page, host.site, "1"), "banner", BANNER, "passed")
    host.faults[WASM] = "held"
    keep(page, says="Downloading")
    page.wait_for_function(
        "document.querySelector('.keep-offline progress').value > 0.5"
    )
    press(panel(page), "Cancel download")
    page.wait_for_function("!document.querySelector('.keep-offline p').textContent")
    host.faults.clear()
    keep(page)
    press(panel(page), "Offline copy")
    press(page, "Remove the copy")
    expect(panel(page)).to_contain_text("Keep offline")
    assert page.evaluate(STORED) == []
    expect(code_in(open_unit(page, host.site, "1"), "banner")).to_contain_text("MY OWN")
    assert page.evaluate("navigator.serviceWorker.controller") is None


@pytest.mark.parametrize(
    "refusal, words",
    [
        (
            "ServiceWorkerContainer.prototype.register = () => "
            "Promise.reject(new DOMException('', 'NotSupportedError'))",
            "does not let the course be kept",
        ),
        (
            "Cache.prototype.put = () => "
            "Promise.reject(new DOMException('', 'QuotaExceededError'))",
            "no room",
        ),
    ],
)
def test_a_browser_that_refuses_says_why(page, host, refusal, words):
    page.add_init_script(refusal)
    keep(open_unit(page, host.site, "1"), says=words)
    press(panel(page), "Give up")
    expect(panel(page)).to_contain_text("Keep offline")
