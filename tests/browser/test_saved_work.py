import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.axe import PHONE, assert_accessible
from tests.browser.chromium import hosting
from tests.browser.lesson_page import (
    BANNER,
    code_in,
    exercise,
    open_unit,
    play,
    press,
    republish_unit_1,
    submit,
    write,
)
from tests.browser.my_work import choose, exported, my_work, name_the_learner

SAMPLE = Path(__file__).parent.parent / "samples" / "work-1.json"
BLOCKED = """
for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, {
    get() { throw new DOMException("Denied", "SecurityError"); },
  });
}"""
FULL = """
IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
  throw new DOMException("Full", "QuotaExceededError");
};"""
DROPPABLE = """
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  window.connection = this;
  return transaction.apply(this, given);
};"""
PASTE = """(editor, size) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", "x = 12345\\n".repeat(size / 10));
  editor.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
}"""


def test_a_reload_in_mid_edit_loses_nothing(page, site):
    open_unit(page, site, "1")
    write(exercise(page, "banner"), "half = ")
    page.keyboard.type("finis")
    page.reload()
    expect(code_in(page, "banner")).to_have_text("half = finis")


def test_an_edit_that_never_reached_the_database_is_recovered(page, site):
    open_unit(page, site, "1")
    page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw 0; }; }")
    write(exercise(page, "banner"), "last_words = 1")
    page.reload()
    expect(code_in(page, "banner")).to_have_text("last_words = 1")


def test_a_pass_carries_forward_and_shows_as_progress(page, site):
    submit(open_unit(page, site, "1"), "banner", BANNER, "passed")
    write(exercise(page, "banner"), "broken(")
    game = play(open_unit(page, site, "12"))
    expect(game).to_contain_text("MY OWN GAME")
    expect(page.locator(".sidebar-tree a", has_text="1. The")).to_have_count(1)
    progress = page.locator(".sidebar-tree a[href*=u01_screen] .progress")
    expect(progress).to_contain_text("1/")
    page.get_by_text("Choose whose functions run").click()
    page.locator("select[name=banner]").select_option("reference")
    expect(game).to_contain_text("M I N E F I E L D")
    page.goto(site)
    page.get_by_role("link", name="Continue: unit 1").click()
    press(exercise(page, "banner"), "Bring it back")
    expect(exercise(page, "banner")).to_have_attribute("data-state", "passed")


def test_two_tabs_do_not_undo_each_other(page, site):
    other = open_unit(page.context.new_page(), site, "1")
    open_unit(page, site, "1")
    write(exercise(page, "banner"), "first = 1")
    write(exercise(other, "centre"), "second = 2")
    expect(code_in(other, "banner")).to_have_text("first = 1")
    expect(code_in(page, "centre")).to_have_text("second = 2")
    other.close()
    page.reload()
    expect(code_in(page, "banner")).to_have_text("first = 1")
    expect(code_in(page, "centre")).to_have_text("second = 2")


def test_two_courses_on_one_origin_keep_apart(page, site):
    write(exercise(open_unit(page, site, "1"), "banner"), "ours = 1")
    open_unit(page, site.replace("/school/", "/other/"), "1")
    expect(code_in(page, "banner")).to_contain_text("def banner")
    open_unit(page, site, "1")
    expect(code_in(page, "banner")).to_have_text("ours = 1")


def test_learners_share_a_machine(page, site):
    write(exercise(open_unit(page, site, "1"), "banner"), "first = 1")
    dialog = my_work(page)
    name_the_learner(dialog, "<b>One")
    press(dialog, "New learner")
    expect(code_in(page, "banner")).to_contain_text("def banner")
    name_the_learner(dialog, "Two")
    page.reload()
    expect(page.locator("article .my-work")).to_have_text("My work: Two")
    dialog = my_work(page)
    page.once("dialog", lambda question: question.accept())
    dialog.get_by_label("Switch learner").select_option(label="<b>One")
    expect(code_in(page, "banner")).to_have_text("first = 1")
    press(dialog, "Erase this learner")
    expect(page.locator("article .my-work")).to_have_text("My work: Two")
    expect(code_in(page, "banner")).to_contain_text("def banner")


def test_a_name_typed_for_a_new_learner_is_not_wiped(page, site):
    dialog = my_work(open_unit(page, site, "1"))
    name_the_learner(dialog, "One")
    field = dialog.get_by_label("Your name")
    field.fill("Two")
    press(dialog, "New learner")
    expect(dialog).to_contain_text("A fresh start")
    expect(field).to_have_value("Two")
    press(dialog, "Save name")
    expect(dialog).to_contain_text("belongs to Two")
    press(dialog, "New learner")
    expect(dialog).to_contain_text("A fresh start")
    expect(field).to_have_value("")


def test_a_version_1_export_imports_and_exports_whole(page, site):
    dialog = my_work(open_unit(page, site, "1"))
    dialog.locator("[type=file]").set_input_files(SAMPLE)
    expect(dialog).to_contain_text("Imported 4 pieces of work for Zoë")
    page.reload()
    expect(code_in(page, "banner")).to_contain_text("HALF DONE")
    expect(play(page)).to_contain_text("Best on Easy: 0:12")
    again = json.loads(exported(page, my_work(page), "Export").read_bytes())
    records = {(record["kind"], record["name"]): record for record in again["records"]}
    for record in json.loads(SAMPLE.read_bytes())["records"]:
        del record["updated"]
        assert record.items() <= records[record["kind"], record["name"]].items()


def test_an_import_keeps_newer_work_unless_told_and_refuses_other_files(page, site):
    write(exercise(open_unit(page, site, "1"), "banner"), "older = 1")
    older = exported(page, page, "Export my work", "Sam")
    write(exercise(page, "banner"), "newer = 2")
    dialog = my_work(page)
    for content, cause in [
        (older.read_bytes()[:-9], "cut short"),
        (b"a,b", "not a file"),
        (b" " * 10_000_001, "over 10 MB"),
    ]:
        choose(dialog, content)
        expect(dialog).to_contain_text(cause)
    dialog.locator("[type=file]").set_input_files(older)
    expect(dialog).to_contain_text("newer work, which was kept: banner")
    expect(code_in(page, "banner")).to_have_text("newer = 2")
    press(dialog, "Use the file's instead")
    expect(code_in(page, "banner")).to_have_text("older = 1")


@pytest.mark.parametrize(
    ("script", "words"), [(BLOCKED, "not letting"), (FULL, "is full")]
)
def test_without_storage_the_page_says_so_and_offers_the_export(
    page, site, script, words
):
    page.add_init_script(script)
    page.set_viewport_size(PHONE)
    # A changed lesson must not tempt them to reload.
    republish_unit_1(page)
    submit(open_unit(page, site, "1"), "banner", BANNER, "passed")
    warning = page.get_by_role("alert")
    expect(warning).to_contain_text(words)
    expect(warning).to_be_in_viewport(ratio=1)
    expect(play(page)).to_contain_text("MY OWN GAME")
    expect(warning.get_by_role("button")).to_have_text(["Export my work"])
    work = json.loads(exported(page, warning, "Export my work", "Sam").read_bytes())
    assert work["records"][0]["passed"] == BANNER


def test_a_lesson_that_changed_while_it_was_open_asks_for_a_reload(page, site):
    open_unit(page, site, "1").wait_for_selector(".progress", state="attached")
    republish_unit_1(page)
    write(exercise(page, "banner"), BANNER)
    warning = page.get_by_role("alert")
    expect(warning).to_contain_text("This lesson has changed")
    expect(warning).to_be_in_viewport(ratio=1)
    assert_accessible(page, ".page-warning")
    page.context.unroute("**/course.json")
    with page.expect_event("load"):
        press(warning, "Reload")
    expect(code_in(page, "banner")).to_contain_text("MY OWN GAME")
    press(exercise(page, "banner"), "Check")
    expect(exercise(page, "banner")).to_have_attribute("data-state", "passed")
    expect(page.locator(".page-warning")).to_be_empty()


def test_a_version_1_database_opens_whole(page, site):
    page.goto(f"{site}runtime/manifest.json")
    page.evaluate(
        """(sample) => new Promise((done) => {
          const opening = indexedDB.open("minefield:/school/course/", 1);
          opening.onupgradeneeded = ({target: {result: database}}) => {
            const settings = database.createObjectStore("settings");
            settings.put(sample.settings.learner, "learner");
            const learners = database.createObjectStore("learners", {keyPath: "id"});
            const keyPath = ["learner", "kind", "name"];
            const records = database.createObjectStore("records", {keyPath});
            records.createIndex("learner", "learner");
            for (const learner of sample.learners) learners.put(learner);
            for (const record of sample.records) records.put(record);
          };
          opening.onsuccess = () => done(opening.result.close());
        })""",
        json.loads(SAMPLE.with_name("database-1.json").read_bytes()),
    )
    open_unit(page, site, "1")
    expect(page.locator("article .my-work")).to_have_text("My work: Zoë")
    expect(code_in(page, "banner")).to_have_text("half_done = 1")
    expect(page.locator(".listing").get_by_role("textbox")).to_have_text(
        "my_program = 1"
    )
    game = play(page)
    expect(game).to_contain_text("KEPT")
    expect(game).to_contain_text("Best on Easy: 0:12")


def test_a_dropped_connection_is_opened_again(page, site):
    page.add_init_script(DROPPABLE)
    write(exercise(open_unit(page, site, "1"), "banner"), "before = 1")
    other = open_unit(page.context.new_page(), site, "1")
    page.evaluate("connection.close()")
    write(exercise(page, "banner"), "after = 2")
    expect(code_in(other, "banner")).to_have_text("after = 2")
    expect(page.locator(".page-warning")).to_be_empty()


def test_the_browser_is_asked_to_keep_storage_once_there_is_work(page, site):
    page.add_init_script("asked = 0; navigator.storage.persist = async () => ++asked")
    open_unit(page, site, "1")
    assert page.evaluate("asked") == 0
    write(exercise(page, "banner"), "mine = ")
    page.keyboard.type("12")
    assert page.evaluate("asked") == 1


def test_inside_another_sites_frame_the_page_warns_and_offers_a_way_out(page, site):
    lesson = open_unit(page, site, "1").url
    with hosting({"/": SAMPLE.parent}) as other_origin:
        page.goto(f"{other_origin}/{SAMPLE.name}")
        page.set_content(f'<iframe src="{lesson}" width="900" height="600"></iframe>')
        warning = page.frame_locator("iframe").get_by_role("alert")
        expect(warning).to_contain_text("inside another site")
        expect(warning.get_by_role("link")).to_have_attribute("href", lesson)


def test_a_huge_paste_is_refused_and_the_code_stays(page, site):
    box = exercise(open_unit(page, site, "1"), "banner")
    write(box, "mine = 1")
    code_in(page, "banner").evaluate(PASTE, 11_000_000)
    expect(box).to_contain_text("holds up to 100,000 characters")
    page.keyboard.type("2")
    expect(code_in(page, "banner")).to_have_text("mine = 12")
    expect(box).not_to_contain_text("holds up to")
