"""Work goes between devices, by an export or by a file that it saves itself to."""

import json

from playwright.sync_api import expect

from tests.browser.lesson_page import code_in, exercise, open_unit, press, write
from tests.browser.my_work import (
    bring_back,
    choose,
    exported,
    my_work,
    name_the_learner,
)

YEAR = 365 * 24 * 60 * 60 * 1000
# No test can press a system's file picker. This one gives a real handle, to a file in
# the profile's private folder, and a test plays the part of the synced drive.
PICKERS = """
window.drive = async () =>
  (await navigator.storage.getDirectory()).getFileHandle("mine.json", {create: true});
window.showSaveFilePicker = drive;
window.showOpenFilePicker = async () => [await drive()];
const { prototype } = window.FileSystemHandle ?? class {};  // A blank page has none.
prototype.queryPermission = async () => localStorage.leave ?? "granted";
prototype.requestPermission = async () => delete localStorage.leave;"""
READ = "async () => (await (await drive()).getFile()).text()"
WRITE = """async (text) => {
  const stream = await (await drive()).createWritable();
  await stream.write(text);
  await stream.close();
}"""
NO_PYTHON = "**/runtime/**"


def device(new_context, site, clock_error, script):
    context = new_context()
    context.add_init_script(script)
    context.add_init_script(
        f"{{ const {{now}} = Date; Date.now = () => now() + {clock_error} }}"
    )
    context.route(NO_PYTHON, lambda route: route.abort())
    return open_unit(context.new_page(), site, "1")


def file_once_it_has(page, code):
    for _ in range(300):
        if code in (text := page.evaluate(f"() => ({READ})().catch(() => '')")):
            return text
        page.wait_for_timeout(100)
    raise AssertionError(f"{code} never reached the file")


def test_exports_merge_by_descent_and_the_page_says_what_none_holds(new_context, site):
    plain = "delete window.showSaveFilePicker"
    school, home = (device(new_context, site, by, plain) for by in (YEAR, -YEAR))
    reminder = school.locator(".keep-it")
    write(exercise(school, "banner"), "monday = 1")
    exercise(school, "banner").get_by_text("Hint 1").click()
    expect(reminder).to_contain_text("1 piece of work not exported yet")
    monday = exported(school, school, "Export my work", "Sam").read_bytes()
    expect(reminder).not_to_contain_text("not exported")
    assert json.loads(monday)["records"][0]["hints"] == 1

    choose(dialog := my_work(home), monday)
    expect(dialog).to_contain_text("Imported 1 piece of work for Sam")
    expect(dialog).not_to_contain_text("Open my file")
    press(dialog, "Close")
    write(exercise(home, "banner"), "tuesday = 2")
    write(exercise(home, "centre"), "at_home = 1")
    write(exercise(school, "centre"), "at_school = 1")
    choose(
        dialog := my_work(school), exported(home, home, "Export my work").read_bytes()
    )
    expect(dialog).to_contain_text("Changed in two places: centre.")
    press(dialog, "Close")
    expect(code_in(school, "banner")).to_have_text("tuesday = 2")
    expect(code_in(school, "centre")).to_have_text("at_school = 1")

    school.reload()
    press(exercise(school, "centre"), "See the other one")
    bring_back(exercise(school, "centre"), "From another device")
    expect(code_in(school, "centre")).to_have_text("at_home = 1")
    expect(exercise(school, "centre").locator(".clash")).to_be_hidden()
    bring_back(exercise(school, "banner"), "Before an import")
    expect(code_in(school, "banner")).to_have_text("monday = 1")


def test_work_saves_itself_to_a_file_that_a_wiped_computer_opens(new_context, site):
    school, wiped = (device(new_context, site, by, PICKERS) for by in (YEAR, -YEAR))
    name_the_learner(dialog := my_work(school), "Sam")
    press(dialog, "Save to a new file")
    expect(dialog).to_contain_text("saves itself to mine.json")
    press(dialog, "Close")
    write(exercise(school, "banner"), "monday = 1")
    wiped.evaluate(WRITE, file_once_it_has(school, "monday"))
    press(dialog := my_work(wiped), "Open my file")
    expect(dialog).to_contain_text("saves itself to mine.json")
    press(dialog, "Close")
    expect(code_in(wiped, "banner")).to_have_text("monday = 1")
    write(exercise(wiped, "banner"), "tuesday = 2")

    # The browser forgets its permission, and the drive brings the other device's work.
    school.evaluate("localStorage.leave = 'prompt'")
    school.reload()
    school.evaluate(WRITE, file_once_it_has(wiped, "tuesday"))
    write(exercise(school, "centre"), "meanwhile = 3")
    press(school.get_by_role("alert"), "Keep saving")
    expect(code_in(school, "banner")).to_have_text("tuesday = 2")
    assert "tuesday" in file_once_it_has(school, "meanwhile")


def test_no_work_is_written_into_another_learners_file(new_context, site):
    page = device(new_context, site, 0, PICKERS)
    name_the_learner(dialog := my_work(page), "Abe")
    press(dialog, "Save to a new file")
    abes = file_once_it_has(page, "Abe")
    press(dialog, "New learner")
    expect(dialog).to_contain_text("A fresh start")
    name_the_learner(dialog, "Bea")
    press(dialog, "Close")
    write(exercise(page, "banner"), "beas = 1")
    expect(page.locator(".keep-it")).to_contain_text("not exported yet")
    beas = exported(page, page, "Export my work").read_text("utf-8")
    assert page.evaluate(READ) == abes

    page.evaluate(WRITE, beas)
    my_work(page).get_by_label("Switch learner").select_option(label="Abe")
    expect(dialog).to_contain_text("holds somebody else's work")
    assert page.evaluate(READ) == beas
    expect(code_in(page, "banner")).to_contain_text("def banner")
