"""A file that is cut short or never comes is named, and a second try works."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.lesson_page import BANNER, exercise, open_unit, press, submit, write
from tests.browser.test_marking import DROP, open_marking

WASM = "runtime/pyodide/pyodide.asm.wasm"
WORKER = "_static/minefield/worker.js"
DECODER = "runtime/charset_normalizer.zip"
LESSON = "lessons/u01_screen/lesson.html"
# Each page, its own script, and what shows that it has started.
PAGES = [
    (LESSON, "page.js", "body[data-live]"),
    ("docs/play.html", "play.js", ".arcade[data-screen=home]"),
    ("docs/marking.html", "marking.js", ".marking[data-state=ready]"),
]
WORK = Path(__file__).parents[1] / "samples/work-1.json"
A_SCRIPT = {"content-type": "text/javascript"}
# Only a stream that the browser itself feeds gives a "byob" reader.
WATCH_COMPILING = """{
  const { compileStreaming } = WebAssembly;
  WebAssembly.compileStreaming = async (coming) => {
    const response = await coming;
    response.clone().body.getReader({ mode: "byob" }).cancel();
    self.compiledFrom = response.url;
    return compileStreaming(response);
  };
}"""


@pytest.fixture(scope="module")
def hosted(browser, built_site, tmp_path_factory):
    with Host(built_site, tmp_path_factory.mktemp("host")) as host:
        yield host


@pytest.fixture
def host(hosted):
    hosted.faults.clear()
    hosted.asked.clear()
    return hosted


@pytest.fixture
def page(browser):
    """Unlike the usual one, this expects a broken script to fail."""
    with browser.new_context() as context:
        yield context.new_page()


def wait_out(page, place, words):
    """Run the page's clock on until it loses patience."""
    for _ in range(100):
        page.clock.fast_forward(31_000)
        if words in " ".join(place.all_text_contents()):
            return
        page.wait_for_timeout(200)
    expect(place).to_contain_text(words)


@pytest.mark.parametrize(
    ("address", "script", "started", "fault"),
    [
        *((*PAGES[0], fault) for fault in ("cut", "emptied", "held")),
        *((*page, "shortened") for page in PAGES),
    ],
)
def test_a_pages_script(page, host, address, script, started, fault):
    host.faults[f"_static/minefield/{script}"] = fault
    page.clock.install()
    page.goto(host.site + address, wait_until="commit")
    notice = page.locator(".missing-scripts")
    if fault == "held":
        page.wait_for_selector("article")
        wait_out(page, notice, script)
    expect(notice).to_contain_text(f"_static/minefield/{script}")
    host.faults.clear()
    press(notice, "Try again")
    page.wait_for_selector(started, state="attached")
    page.clock.fast_forward(60_000)
    expect(notice).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "fault"),
    [
        (WASM, "shortened"),
        (WORKER, "held"),
        (WORKER, "shortened"),
        ("runtime/course.zip", "cut"),
        ("runtime/pyodide/pyodide.asm.mjs", "emptied"),
    ],
)
def test_a_part_of_python(page, host, path, fault):
    host.faults[path] = fault
    page.clock.install()
    box = exercise(open_unit(page, host.site, "1"), "banner")
    write(box, BANNER)
    press(box, "Check")
    if fault == "held":
        wait_out(page, box.get_by_role("status"), "did not arrive")
    else:
        expect(box.get_by_role("status")).to_contain_text(path)
    host.faults.clear()
    submit(page, "banner", BANNER, "passed")


@pytest.mark.parametrize("fault", [None, "mistyped"])
def test_python_is_never_compiled_from_a_scripts_stream(page, host, fault):
    """Firefox can hang on a compilation that has to wait for a script's next bytes."""
    host.faults[WASM] = fault
    worker = WATCH_COMPILING + (host.folder / WORKER).read_text(encoding="utf-8")
    page.context.route(
        f"**/{WORKER}", lambda route: route.fulfill(body=worker, headers=A_SCRIPT)
    )
    submit(open_unit(page, host.site, "1"), "banner", BANNER, "passed")
    # Only the server's own response lets a browser keep the compiled code.
    assert page.workers[0].evaluate("compiledFrom") == (
        "" if fault else host.site + WASM
    )


def test_the_arcade_gives_up_on_a_stalled_python_and_can_be_reloaded(page, host):
    host.faults[WASM] = "held"
    page.clock.install()
    page.goto(f"{host.site}docs/play.html")
    arcade = page.locator(".arcade")
    wait_out(page, arcade, "did not arrive")
    host.faults.clear()
    press(arcade, "Reload")
    expect(arcade).to_have_attribute("data-screen", "home")


def test_marking_gives_up_on_a_stalled_python_and_takes_the_files_again(page, host):
    host.faults[WASM] = "held"
    page.clock.install()
    status = open_marking(page, host.site)
    page.evaluate(DROP, [["bob.py", BANNER]])
    wait_out(page, status, "did not arrive")
    host.faults.clear()
    page.evaluate(DROP, [["bob.py", BANNER]])
    expect(status).to_have_text("Marked 1 file.")


def test_the_decoder_comes_for_an_import_and_not_for_a_check(page, host):
    submit(open_unit(page, host.site, "1"), "banner", BANNER, "passed")
    assert not [path for path in host.asked if "charset" in path]
    data = WORK.read_text(encoding="utf-8").encode("cp1252")
    file = {"name": "work.json", "mimeType": "application/json", "buffer": data}
    page.get_by_role("button", name="My work").first.click()
    dialog = page.get_by_role("dialog", name="My work")
    host.faults[DECODER] = "cut"
    dialog.locator("input[type=file]").set_input_files(file)
    expect(dialog).to_contain_text(DECODER)
    host.faults.clear()
    dialog.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog", name="Whose work")).to_contain_text("Zoë")
