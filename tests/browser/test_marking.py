import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.marking.a_class import (
    MARKUP,
    RIGHT,
    export,
    graded_class,
    neighbours_that,
    rows_in,
)

DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def open_marking(page, site):
    page.goto(f"{site}docs/marking.html")
    page.wait_for_selector(".marking[data-state=ready]")
    return page.locator(".marking-status")


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    return graded_class(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="module")
def marked(module_context, site, graded):
    page = module_context.new_page()
    status = open_marking(page, site)
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Choose a folder").click()
    choosing.value.set_files(graded[0])
    expect(page.get_by_role("progressbar", name="Marking")).to_be_visible()
    expect(status).to_have_text("Marked 30 files.", timeout=180_000)
    return page


def test_a_class_of_thirty_gets_the_same_csv_as_at_the_command_line(marked, graded):
    with marked.expect_download() as saving:
        marked.get_by_role("button", name="Save as CSV").click()
    saved = saving.value.path().read_bytes()
    assert saved.split(b"\r\n")[0] == graded[1].split(b"\r\n")[0]
    here, there = rows_in(saved), rows_in(graded[1])
    # A Python with no memory left may or may not live to say so.
    for rows in (here, there):
        assert "memory" in rows["class/eats.py"].pop("note")
    assert list(here.items()) == list(there.items())


def test_the_page_has_the_grid_the_reasons_and_the_commonest_mistake(marked):
    expect(marked.locator(".marking-grid tbody tr")).to_have_count(30)
    row = marked.locator('[data-file="class/loops.py"]')
    expect(row.locator("[data-mark=fail]")).to_have_attribute("data-task", "neighbours")
    expect(marked.locator('[data-file="class/empty.py"]')).to_contain_text("is empty")
    first = marked.locator(".marking-mistakes li").first
    expect(first).to_contain_text("A row or column of -1")
    expect(first).to_contain_text("escape, Fay, José, Sam")


def test_a_learners_name_code_and_message_stay_text(marked):
    marked.get_by_role("button", name="<b>Bo</b>").click()
    dialog = marked.get_by_role("dialog")
    expect(dialog.get_by_role("heading")).to_have_text("<b>Bo</b>")
    expect(dialog.locator(".marking-code")).to_contain_text(f"print('{MARKUP}')")
    expect(dialog.locator(".marking-message")).to_contain_text(f"Error: {MARKUP}")
    expect(marked.locator(".marking img, dialog img")).to_have_count(0)
    dialog.get_by_role("button", name="Close").click()


def test_the_marks_have_no_fault_of_accessibility(marked):
    found = Axe().run(marked, context=".marking")
    assert found.violations_count == 0, found.generate_report()


def test_dropped_files_add_up_and_stop_keeps_those_already_marked(page, site):
    status = open_marking(page, site)
    amy = ["amy.json", export("Amy", count_mines=RIGHT)]
    stuck = ["stuck.py", neighbours_that("return sum(range(10**15))")]
    page.evaluate(DROP, [amy, amy, stuck])
    expect(page.locator(".marking-doing")).to_have_text("File 3 of 3")
    page.get_by_role("button", name="Stop").click()
    expect(status).to_have_text("Stopped before the end, with 1 file marked.")
    page.evaluate(DROP, [["bob.py", RIGHT]])
    expect(status).to_have_text("Marked 2 files.")
    expect(page.locator("td[data-mark=pass]")).to_have_count(2)


def test_a_blocked_python_is_named_and_fails_nobody(page, site):
    page.context.route("**/marking.zip*", lambda route: route.abort())
    status = open_marking(page, site)
    page.evaluate(DROP, [["bob.py", RIGHT]])
    expect(status).to_contain_text("runtime/marking.zip")
    expect(page.locator(".marking-results")).to_be_hidden()
