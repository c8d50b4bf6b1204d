"""Whole jobs done by keys alone: no click, and no focus given by a script."""

import re

import pytest
from playwright.sync_api import expect

from minefield.course.tasks import tasks_of
from minefield.course.units import find_unit
from minefield.engine import new_game
from tests.browser.axe import PHONE
from tests.browser.keyboard import Keyboard
from tests.browser.lesson_page import (
    FIXED_MINES,
    exercise,
    open_unit,
    screen_lines,
    symbol_at,
)
from tests.browser.test_arcade import Arcade

# A 1366 by 768 Chromebook at 200% zoom, where the header sticks and room is short.
ZOOMED = {"width": 683, "height": 340}
BACK = "Shift+Tab"


@pytest.fixture
def page(new_context):
    # Smooth scrolling would only make each look at the focus wait.
    return new_context(viewport=ZOOMED, reduced_motion="reduce").new_page()


def heard(page):
    return page.locator(".announcer")


def run_example(keys, cell):
    keys.write(cell, "print(6 * 7)")
    keys.push(cell, "Run")
    expect(cell.locator(".cell_output [aria-live]")).to_have_text("42")


def predict(keys, box):
    keys.reach(box.get_by_role("radio"))
    keys.press("ArrowDown")
    keys.push(box, "Lock in my answer")
    expect(box.locator(".prediction-verdict[aria-live]")).to_contain_text(".")
    assert keys.sees_focus_in(box.locator("summary"))


def fail_and_watch(keys, box, task):
    keys.push(box, "Check")
    expect(box.get_by_role("status")).to_contain_text("Not yet")
    keys.push(box, "Watch it run")
    expect(box.get_by_role("button", name="Next")).to_be_focused()
    keys.press("Enter")
    expect(heard(box.page)).to_contain_text("Step 2 of")
    keys.reach(box.get_by_role("combobox"), BACK)
    keys.press("ArrowDown")
    expect(heard(box.page)).to_contain_text("Step 1 of")
    assert keys.sees_focus_in(box.get_by_role("combobox"))
    keys.push(box, "Close")
    assert keys.sees_focus_in(box.get_by_role("button", name="Watch it run"))
    # Tab has been through the editor, and has left the code alone.
    assert box.locator(".cm-line").first.text_content() == task.starter.split("\n")[0]


def solve_puzzle(keys, box, task):
    for hint in box.locator(".hint summary").all():
        keys.reach(hint)
        keys.press("Enter")
        expect(hint.locator("xpath=../following-sibling::*[1]")).to_be_visible()
    keys.push(box, "Try it as a puzzle")
    pieces = box.locator(".puzzle").get_by_role("option")
    lines = task.solution.splitlines()[-pieces.count() :]
    for place, line in enumerate(lines):
        found = pieces.all_text_contents().index(line.strip(), place)
        keys.press(*["ArrowUp"] * len(lines), *["ArrowDown"] * found)
        keys.press(*["Shift+ArrowUp"] * (found - place))
        keys.press(*["Shift+ArrowRight"] * ((len(line) - len(line.lstrip())) // 4 - 1))
        assert keys.sees_focus_in(pieces.nth(place))
    expect(box.locator(".puzzle [aria-live]")).to_contain_text("indent")


def do_task(keys, box, task, the_long_way):
    if the_long_way:
        fail_and_watch(keys, box, task)
        solve_puzzle(keys, box, task)
    else:
        keys.write(box, task.solution)
    keys.push(box, "Check")
    expect(box.get_by_role("status")).to_contain_text("Passed")


def recall(keys, box, task):
    keys.reach(box.get_by_role("radio"))
    place = task.starter.splitlines().index(task.solution)
    keys.press("Space", *["ArrowDown"] * place)
    keys.push(box, "Check")
    expect(box).to_have_attribute("data-state", "passed")


def play_game(keys, box):
    keys.push(box, "Play")
    glass, spoken = box.get_by_role("application"), box.locator(".screen-spoken")
    expect(glass).to_be_focused()
    assert keys.sees_focus_in(glass)
    expect(glass).to_have_accessible_name(re.compile("out of the game"))
    expect(glass).to_have_accessible_description(re.compile("A new field"))
    expect(box.locator(".screen-help")).to_be_visible()
    keys.press("ArrowRight")
    expect(spoken).to_have_text("Row 0, column 1: covered")
    keys.push(box, "Down")
    expect(spoken).to_have_text("Row 1, column 1: covered")


def use_listing(keys, box):
    keys.push(box, "Next change")
    expect(heard(box.page)).to_contain_text("Change 1 of")
    keys.push(box, "Edit", BACK)
    expect(box.get_by_role("textbox")).to_be_focused()
    expect(box.locator(".editor-help")).to_be_visible()
    keys.press("ControlOrMeta+End", "Tab")
    expect(box).to_contain_text("Your changes stay in your game")
    # With text selected, Escape has another job too.
    keys.press("ControlOrMeta+a", "Escape")
    keys.push(box, "Run")
    expect(box.get_by_role("application")).to_be_focused()
    with box.page.expect_download():
        keys.push(box, "Download", BACK)


def test_a_whole_unit_is_done_by_keyboard(page, site):
    tasks = tasks_of(find_unit("7"))
    keys = Keyboard(open_unit(page, site, "7"))
    keys.reach(page.get_by_role("link", name="Skip to content"))
    keys.press("Enter")
    parts = ".cell:not(.card .cell):visible, .prediction, .task, .game, .listing"
    done = set()
    for box in page.locator(parts).all():
        kind = box.get_attribute("class").split()[0]
        if question := box.get_attribute("data-question"):
            kind = "recall"
            recall(keys, box, tasks[question])
        elif kind == "task":
            task = tasks[box.get_attribute("data-exercise")]
            do_task(keys, box, task, the_long_way=kind not in done)
        else:
            jobs = {"prediction": predict, "game": play_game, "listing": use_listing}
            jobs.get(kind, run_example)(keys, box)
        done.add(kind)
    assert done == {"cell", "recall", "prediction", "task", "game", "listing"}
    checked = [task for task in tasks.values() if task.traits.is_checked]
    expect(page.locator(".task[data-state=passed]")).to_have_count(len(checked))
    keys.reach(page.locator("a.next-page"))
    # Going back is when the sticky header would cover the focus.
    keys.push(page.locator("article"), "My work", BACK)
    expect(page.get_by_role("dialog")).to_be_visible()
    keys.press("Escape")
    assert keys.sees_focus_in(page.locator("article .my-work button"))


def test_the_courses_game_is_won_by_keyboard_and_every_move_is_heard(page, site):
    keys = Keyboard(open_unit(page, site, "4"))
    keys.write(exercise(page, "lay_mines"), FIXED_MINES)
    keys.reach(page.get_by_text("Choose whose functions run"))
    keys.press("Enter")
    keys.reach(page.locator("select[name=lay_mines]"))
    keys.press("Home")
    expect(page.locator("select[name=lay_mines]")).to_have_value("draft")
    game = open_unit(page, site, "16").locator(".game").last
    keys.push(game, "Play")
    expect(game.get_by_role("application")).to_be_focused()
    spoken = game.locator(".screen-spoken[aria-live]")
    keys.press("1", "Space")
    expect(spoken).to_have_text(
        re.compile(r"Row 0, column 0: empty\. \d+ cells opened")
    )
    assert symbol_at(screen_lines(game), (0, 0)) == "."
    keys.press(*"ppppppp", "f")
    expect(spoken).to_have_text("Row 0, column 7: flag")
    keys.press("a", "Space", *"aaaaaa", "Space")
    expect(spoken).to_contain_text("You win")


def test_a_whole_arcade_game_is_won_by_keyboard(page, site):
    game = new_game("classic", "beginner", seed=7)
    game.dig(4, 4)
    arcade = Arcade(page, site, "?level=beginner&seed=7&open=4-4&rules=classic")
    keys, grid = Keyboard(page), page.get_by_role("grid")
    keys.push(arcade.root, "Menu", BACK)
    expect(page.get_by_role("dialog")).to_be_visible()
    keys.reach(arcade.root.get_by_role("button", name="Instructions"))
    keys.press("Escape")
    expect(grid).to_be_focused()
    keys.press(*["ArrowUp"] * 9, *["ArrowLeft"] * 9)
    row = col = 0
    for cell in [(r, c) for r in range(9) for c in range(9)]:
        if game.rows()[cell[0]][cell[1]] != "#" or cell in game.field.mines:
            continue
        across = ["ArrowRight"] * (cell[1] - col) + ["ArrowLeft"] * (col - cell[1])
        keys.press(*["ArrowDown"] * (cell[0] - row), *across, "Space")
        row, col = cell
        game.dig(row, col)
        arcade.shows("".join(game.rows()))
        assert keys.sees_focus_in(grid)
    expect(page.locator(".arcade-spoken")).to_contain_text("You win!")
    keys.reach(arcade.root.get_by_role("button", name="Play again"))
    keys.reach(page.locator("a.next-page"))


def test_the_drawers_and_the_colour_switch_work_by_keyboard_on_a_phone(page, site):
    page.set_viewport_size(PHONE)
    page.goto(f"{site}docs/rules.html")
    page.wait_for_selector("body[data-live]")
    keys, drawer = Keyboard(page), page.locator(".sidebar-drawer")
    opener = page.get_by_role("button", name="Contents and search")
    keys.push(page, "Contents and search")
    expect(opener).to_have_attribute("aria-expanded", "true")
    keys.push(drawer, "My work")
    keys.press("Escape")
    keys.reach(drawer.get_by_role("link", name="Glossary"))
    keys.press("Escape")
    assert keys.sees_focus_in(opener)
    expect(drawer).to_be_hidden()
    keys.reach(page.get_by_role("button", name="Colours"))
    keys.press("Enter")
    expect(heard(page)).to_have_text("Colours: dark")
    keys.push(page, "On this page")
    keys.press("Enter")
    expect(page.locator(".toc-drawer")).to_be_hidden()
    assert "#" in page.url
    keys.reach(page.get_by_role("group", name="Table"))
    # Tabbing off the end of a drawer shuts it, or it would cover the focus.
    keys.push(page, "Contents and search", BACK)
    keys.reach(page.locator("article :is(a, [tabindex])"))
    expect(opener).to_have_attribute("aria-expanded", "false")
