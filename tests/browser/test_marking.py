import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from minefield.course.tasks import marked_in
from minefield.course.units import find_unit
from tests.browser.a_folder import save_in_folder, watch
from tests.marking.a_class import (
    MARKUP,
    MINUS_ONE,
    RIGHT,
    export,
    graded_class,
    neighbours_that,
    rows_in,
    saved_work,
    struggle,
)
from tests.marking.test_roster import MOODLE

DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
COUNT_CHECKS = """() => {
  window.checks = 0;
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message) {
    window.checks += message.name === "run";
    return postMessage.call(this, message);
  };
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
    marked.get_by_label("Show each task").check()
    row = marked.locator('[data-file="class/loops.py"]')
    expect(row.locator("[data-mark=fail]")).to_have_attribute("data-task", "neighbours")
    expect(marked.locator(".marking-notes")).to_contain_text(
        "empty.py This file is empty"
    )
    first = marked.locator(".marking-mistakes li").first
    expect(first).to_contain_text("Unit 5, neighbours")
    expect(first).to_contain_text("escape, Fay, José, Sam")


def test_a_learners_name_code_and_message_stay_text(marked):
    marked.get_by_role("button", name="<b>Bo</b>").click()
    dialog = marked.get_by_role("dialog")
    expect(dialog.get_by_role("heading")).to_have_text("<b>Bo</b>")
    expect(dialog.locator(".marking-code")).to_contain_text(f"print('{MARKUP}')")
    expect(dialog.locator(".marking-message")).to_contain_text(f"Error: {MARKUP}")
    expect(marked.locator(".marking img, dialog img")).to_have_count(0)
    dialog.get_by_role("button", name="Close").click()


def test_every_column_is_printed_within_the_page(marked):
    marked.get_by_label("Show each task").check()
    columns = marked.locator(".marking-grid .marking-task").count()
    size = marked.viewport_size
    marked.evaluate("dispatchEvent(new Event('beforeprint'))")
    marked.emulate_media(media="print")
    marked.set_viewport_size({"width": 700, "height": 1000})
    expect(marked.locator(".marking-task:visible")).to_have_count(columns)
    tables = marked.locator(".marking-table table")
    edges = tables.evaluate_all(
        "all => all.map((t) => t.getBoundingClientRect().right)"
    )
    marked.emulate_media(media="screen")
    marked.set_viewport_size(size)
    assert (columns > 18, max(edges) <= 700) == (True, True)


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


def saved_by(page, button):
    with page.expect_download() as saving:
        page.get_by_role("button", name=button).click()
    return saving.value.path()


def test_a_lesson_is_watched_and_its_marks_go_back_to_the_class(page, site):
    status = open_marking(page, site)
    page.on("dialog", lambda leaving: leaving.accept())
    stuck = struggle(MINUS_ONE, 3, hints=2)
    ada = saved_work("Ada Lovelace", "a", neighbours=stuck)
    watch(page, {"a.json": ada, "z.json": saved_work("Zoe", "z", neighbours=stuck)})
    expect(status).to_have_text("Marked 2 files.")
    desk = page.locator("[data-desk]", has_text="Ada Lovelace")
    expect(desk).to_contain_text("StuckUnit 5, neighbours3 failed checks, 2 hints")
    expect(page.locator("[data-part=room] .marking-mistakes")).to_contain_text("Zoe")

    save_in_folder(page, "a.json", ada[:100])
    expect(page.locator(".marking-watching")).to_contain_text("last marks: 9B/a.json")
    expect(desk).to_have_attribute("data-desk", "stuck")
    page.evaluate(COUNT_CHECKS)
    later = saved_work("Ada Lovelace", "a", neighbours=stuck, count_mines=RIGHT)
    save_in_folder(page, "a.json", later)
    expect(desk).to_contain_text("PassedUnit 5, count_mines")
    assert page.evaluate("checks") == 1

    page.evaluate(DROP, [["9B.csv", MOODLE]])
    expect(page.locator(".marking-missing")).to_have_text("Zoë Müller, Mary O'Neil")
    page.locator(".marking-questions").get_by_role("button", name="Zoë Müller").click()
    expect(page.locator(".marking-missing")).to_have_text("Mary O'Neil")
    page.reload()
    expect(page.locator(".marking-missing")).to_have_text("Mary O'Neil")
    assert saved_by(page, "Save for Moodle").read_text("utf-8-sig").split("\n")[
        1:4
    ] == [
        "Ada Lovelace,ada@x.test,0071,1,1",
        "Zoë Müller,zoe@x.test,0072,0,0",
        "Mary O'Neil,mary@x.test,,-,-",
    ]
    with zipfile.ZipFile(saved_by(page, "Save the feedback")) as feedback:
        assert b"of -1" in feedback.read("Zoë Müller - feedback.txt")

    page.get_by_role("button", name="Clear the marks").click()
    page.get_by_role("button", name="Clear everything").click()
    expect(page.locator(".marking-kept")).to_be_hidden()
    open_marking(page, site)
    expect(
        page.locator(".marking-results, .marking-kept").locator("visible=true")
    ).to_have_count(0)


def test_a_blocked_python_is_named_and_fails_nobody(page, site):
    page.context.route("**/marking.zip*", lambda route: route.abort())
    status = open_marking(page, site)
    page.evaluate(DROP, [["bob.py", RIGHT]])
    expect(status).to_contain_text("runtime/marking.zip")
    expect(page.locator(".marking-results")).to_be_hidden()


def test_a_sealed_test_waits_for_its_key_and_a_written_answer_for_the_teacher(
    page, site
):
    unit = find_unit("t1_cinema")
    tasks = marked_in(unit)
    answers = {task.name: task.solution for task in tasks if task.traits.is_checked}
    essay = next(task for task in tasks if task.traits.is_written)
    work = saved_work("Amy", "a", **answers, **{essay.name: MARKUP})
    open_marking(page, site)
    page.evaluate(DROP, [["amy.json", work]])
    expect(page.locator("td[data-mark='needs the key']")).to_have_count(len(answers))
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Add a key").click()
    choosing.value.set_files(unit.folder / "t1_cinema.key.html")
    points = sum(task.points for task in tasks if task.name in answers)
    expect(page.locator("td.marking-total")).to_have_text(f"{points}+")
    page.get_by_role("button", name="Mark 1 answer").click()
    expect(page.get_by_role("group", name="Mark scheme")).to_contain_text("point")
    expect(page.get_by_role("group", name="Amy")).to_contain_text(MARKUP)
    page.get_by_role("radio", name="1").check()
    expect(page.locator("td.marking-total")).to_have_text(str(points + 1))
