"""A learner writes programs of their own, talks to them, and takes them away."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.axe import PHONE, assert_accessible
from tests.browser.host import Host
from tests.browser.lesson_page import open_unit, press
from tests.browser.my_work import choose, exported, my_work
from tests.browser.test_notebooks import cell_with, run, start
from tests.browser.test_offline import keep, panel

VISITORS = """print("Here before:", open("names.txt").read().split())
while True:
    try:
        name = input("Name? ")
    except:
        continue
    print(name, file=open("names.txt", "a"))
    print("Hello,", name)
"""
GAME = """from minefield import screen
name = input("Name? ")
class Game(screen.App):
    def draw(self):
        screen.print_at(0, 0, name)
    def on_key(self, key):
        open("key.txt", "w").write(key)
screen.run(Game())
"""


def open_workspace(page, site, query=""):
    page.goto(f"{site}docs/workspace.html{query}")
    page.wait_for_selector("body[data-live]")
    return page.locator(".workspace")


def write(page, code):
    editor = page.get_by_role("textbox", name="Your program")
    editor.focus()
    editor.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def answer(place, prompt, typed):
    box = place.get_by_role("textbox", name=prompt)
    expect(box).to_be_focused()
    box.fill(typed)
    box.press("Enter")


def name_it(page, name):
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    page.keyboard.press("Enter")


def test_a_program_is_written_answered_watched_shared_and_carried(
    page, new_context, site
):
    space = open_workspace(page, site, "?name=My%20game")
    chosen = space.get_by_role("combobox", name="Program").locator("option:checked")
    editor = space.get_by_role("textbox", name="Your program")
    output = space.get_by_role("region", name="Output")
    names = space.get_by_role("textbox", name="The file names.txt")
    expect(chosen).to_have_text("My game")
    write(page, VISITORS)
    press(space, "Add a file")
    name_it(page, "names.txt")
    expect(names).to_be_focused()
    names.fill("Bo\n")
    press(space, "Run")
    for name in "<Ada>", "Cy":
        answer(output, "Name?", name)
        expect(output).to_contain_text(f"Hello, {name}")
    expect(output.locator("kbd")).to_have_text(["<Ada>", "Cy"])
    assert_accessible(page)
    press(space, "Stop")
    expect(output.get_by_role("textbox")).to_have_count(0)
    expect(names).to_have_value("Bo\n<Ada>\nCy\n")

    press(space, "Watch it run")
    stepper = space.locator(".stepper")
    while not stepper.get_by_role("textbox").is_visible():
        press(stepper, "Next")
    answer(stepper, "Name?", "Di")
    expect(stepper.locator(".panels")).to_contain_text("'Di'")
    press(stepper, "Close")
    expect(names).to_have_value("Bo\n<Ada>\nCy\n")

    with page.expect_download() as saving:
        press(space, "Download")
    with zipfile.ZipFile(saving.value.path()) as archive:
        assert archive.namelist() == ["my_game/my_game.py", "my_game/names.txt"]
    press(space, "Share")
    friend = new_context(viewport=PHONE).new_page()
    friend.goto(page.get_by_role("textbox", name="The link").input_value())
    page.keyboard.press("Escape")
    press(friend, "Play")
    answer(friend, "Name?", "Ed")
    expect(friend.locator(".talk")).to_contain_text("'Cy']\nName? Ed\nHello, Ed")

    write(page, GAME)
    press(space, "Run")
    answer(output, "Name?", "Ada")
    expect(output.get_by_role("application")).to_contain_text("Ada")
    page.keyboard.press("k")
    expect(space.get_by_role("textbox", name="The file key.txt")).to_have_value("k")
    versions = space.locator(".versions").first
    versions.get_by_text("Earlier versions").click()
    expect(versions.get_by_role("option")).to_contain_text(["When you ran it"])
    press(versions, "Bring this one back")
    press(space, "Rename")
    name_it(page, "Visitors")
    press(space, "Delete")
    expect(editor).to_have_text("")
    press(space, "Undo")
    page.reload()
    expect(chosen).to_have_text("Visitors")

    page.get_by_role("button", name="My work").click()
    dialog = page.get_by_role("dialog", name="My work")
    expect(dialog.get_by_role("link", name="Visitors")).to_be_visible()
    file = exported(page, dialog, "Export", "Ada")
    press(dialog, "New learner")
    expect(chosen).to_have_text("My program")
    assert "Cy" not in space.inner_html()
    expect(editor).to_have_text("")

    choose(my_work(open_unit(friend, site, "1")), file.read_bytes())
    friend.get_by_role("link", name="Visitors").click()
    expect(friend.get_by_role("textbox", name="Your program")).to_contain_text("before")
    expect(friend.get_by_label("The file names.txt")).to_have_value("Bo\n<Ada>\nCy\n")


def talk_in_a_notebook(page, site):
    start(page, site, "1")
    cell = cell_with(page, "print(")
    code = "seen = []\nfor n in 1, 2:\n    seen.append(input(f'Name {n}? '))\nseen"
    output = run(cell, code)
    for number, name in enumerate(["Ada", "Bo"], start=1):
        expect(output).to_contain_text(f"Name {number}?")
        expect(output.locator("input")).to_be_focused()
        page.keyboard.type(f"{name}\n")
    expect(output).to_contain_text("['Ada', 'Bo']")
    expect(output.locator("kbd")).to_have_text(["Ada", "Bo"])


@pytest.mark.thorough
def test_a_notebook_with_no_service_worker_can_still_ask(new_context, site):
    talk_in_a_notebook(new_context(service_workers="block").new_page(), site)


@pytest.mark.thorough
def test_the_workspace_and_a_notebook_can_ask_with_no_server(
    page, built_site, tmp_path
):
    with Host(built_site, tmp_path) as host:
        page.goto(host.site)
        keep(page)
        press(panel(page), "Offline copy")
        page.get_by_role("button", name="Add the notebooks").click()
        expect(panel(page)).to_contain_text("its notebooks work", timeout=90_000)
    space = open_workspace(page, host.site, "?name=Offline")
    write(page, "print(input('Name? ') * 2)")
    press(space, "Run")
    answer(space, "Name?", "Bo")
    expect(space).to_contain_text("BoBo")
    talk_in_a_notebook(page, host.site)
