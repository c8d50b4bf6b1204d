import gzip
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from minefield.course.kinds import Kind
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import counted_tasks, tasks_of
from minefield.course.units import all_units, find_unit, last_unit
from tests.browser.lesson_page import (
    BANNER,
    code_in,
    exercise,
    fix_the_mines,
    lose_by_clicks,
    middle_of,
    open_unit,
    other_answer,
    play,
    press,
    screen_lines,
    submit,
    symbol_at,
    win_by_keys,
    write,
)
from tests.browser.my_work import bring_back

# Runs the download as `python my_game.py` would, and digs every safe cell by clicks.
WINNER = """
import runpy
from minefield.screen import machine
from minefield.screen.headless import Headless

def win(game):
    player = Headless(game, machine.current())
    player.press("3", "space")
    for row in range(8):
        for col in range(8):
            if game.grid[row][col] != 9:
                player.tap(3 + row, 5 + col * 3)
    print(player.text)

machine.current().display = win
runpy.run_path("my_game.py", run_name="__main__")
"""


def pass_and_play(page, site, units):
    for unit in units:
        open_unit(page, site, unit.label)
        for task in counted_tasks(unit):
            submit(page, task.name, other_answer(task), "passed")
        play(page)
        expect(page.locator(".game .problem")).to_have_count(0)
    expect(page.locator(".sidebar-tree .progress.done")).to_have_count(len(units))


@pytest.mark.thorough
def test_the_projects_are_done_with_other_answers(page, site):
    pass_and_play(page, site, [unit for unit in all_units() if unit.is_project])


@pytest.mark.parametrize("step", [5, pytest.param(1, marks=pytest.mark.thorough)])
def test_the_course_is_done_with_other_answers_and_the_download_wins(
    page, site, tmp_path, step
):
    units = last_unit().chain[::step]
    pass_and_play(page, site, units)
    open_unit(page, site, last_unit().label)
    with page.expect_download() as download:
        press(page.locator(".listing"), "Download")
    zipfile.ZipFile(download.value.path()).extractall(tmp_path)
    folder = tmp_path / "my_minefield"
    program = (folder / "my_game.py").read_text(encoding="utf-8")
    for unit in units:
        for task in tasks_of(unit).values():
            if task.kind is Kind.EXERCISE:
                assert listing_of(unit).source_of(task.name) not in program
    command = [sys.executable, "-S", "-E", "-c", WINNER]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert "CLEAR!" in done.stdout, done.stderr


def test_unit_16_is_won_by_keys_and_lost_by_clicks_and_keeps_the_best_time(page, site):
    fix_the_mines(page, site)
    game = play(open_unit(page, site, "16"))
    expect(game).to_contain_text("Your functions in this game: lay_mines.")
    win_by_keys(game)
    lose_by_clicks(game)
    game = play(open_unit(page, site, "16"))
    expect(game).to_contain_text("Best on Easy")


def test_a_finger_digs_flags_and_presses_buttons(new_context, site):
    context = new_context(has_touch=True, viewport={"width": 360, "height": 740})
    page = open_unit(context.new_page(), site, "9")
    game = play(page)
    x, y = middle_of(game, (5, 5))
    finger = context.new_cdp_session(page)
    touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    finger.send("Input.dispatchTouchEvent", touch)
    expect(game).to_contain_text("Mines 9")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    game.get_by_role("button", name="Flag").tap()
    expect(game).to_contain_text("Mines 10")
    page.touchscreen.tap(*middle_of(game, (2, 2)))
    expect(game).not_to_contain_text("Row 5, column 5")
    assert symbol_at(screen_lines(game), (2, 2)) != "#"


def test_reading_loads_no_python_and_little_else(page, site):
    responses = []
    page.context.on("response", lambda response: responses.append(response))
    open_unit(page, site, "16")
    page.mouse.wheel(0, 5000)
    page.wait_for_load_state("networkidle")
    assert not [r.url for r in responses if "/runtime/" in r.url]
    assert sum(len(gzip.compress(r.body())) for r in responses) < 400_000

    code_in(page, "par").focus()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert not [r.url for r in responses if ".whl" in r.url]


def test_without_javascript_the_lesson_is_complete(new_context, site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{site}lessons/u05_neighbours/lesson.html")
    box = exercise(page, "neighbours")
    expect(box.get_by_text("If near is a real neighbour")).to_be_visible()
    box.get_by_text("Hint 3").click()
    box.get_by_text("Solution", exact=True).click()
    expect(box.locator(".solution pre")).to_contain_text("on_grid(grid, near)")
    expect(page.locator(".game .screen-picture")).to_be_visible()
    expect(page.locator(".cell_output").first).to_contain_text("(-1, -1)")
    expect(page.locator("article button")).to_have_count(0)


def test_in_print_everything_is_unfolded(page, site):
    open_unit(page, site, "5").emulate_media(media="print")
    box = exercise(page, "neighbours")
    for part in (".starter", ".hint:last-of-type p", ".solution pre"):
        for found in box.locator(part).all():
            assert found.evaluate("e => e.checkVisibility()")
    expect(box.get_by_text("Join the two tests")).to_have_count(1)
    assert page.locator(".listing-code pre").evaluate("e => e.clientHeight") > 2000
    expect(box.get_by_role("button")).to_have_count(0)


def test_a_listing_is_a_stop_for_tab_and_opens_at_the_units_first_function(page, site):
    code = open_unit(page, site, "5").locator(".listing-code pre")
    expect(code).to_have_attribute("tabindex", "0")
    code.focus()
    expect(code.locator(".hll", has_text="def neighbours")).to_be_in_viewport()


def test_examples_predictions_and_the_listing_run_in_place(page, site):
    open_unit(page, site, "5")
    prediction = page.locator(".prediction").first
    expect(prediction.get_by_role("textbox")).to_have_count(0)
    prediction.get_by_label("IndexError").check()
    press(prediction, "Lock in my answer")
    expect(prediction).to_contain_text("Not this time")
    write(prediction, "print(len(neighbours(make_grid(2, 2), (0, 0))), '<b>')")
    press(prediction, "Run")
    expect(prediction.locator(".printed")).to_have_text("3 <b>")

    submit(page, "count_mines", "def count_mines(g, c):\n  return 1", "failed")
    listing = page.locator(".listing")
    press(listing, "Run")
    expect(listing.get_by_role("application")).to_contain_text("M I N E")
    write(listing, listing_of(find_unit("1")).text.replace("M I N E F", "EDITED "))
    page.reload()
    press(listing, "Run")
    expect(listing.get_by_role("application")).to_contain_text("EDITED")
    press(listing, "Reset")
    press(listing, "Undo reset")
    expect(listing).to_contain_text("Your changes stay in your game")
    expect(listing.get_by_role("textbox")).to_contain_text("EDITED")


def test_hints_come_one_at_a_time_and_reset_can_be_undone(page, site):
    box = exercise(open_unit(page, site, "5"), "neighbours")
    expect(box.get_by_text("Hint 2")).to_be_hidden()
    box.get_by_text("Hint 1").click()
    expect(box.get_by_text("Hint 2")).to_be_visible()
    expect(box.get_by_text("Hint 3")).to_be_hidden()
    write(box, "my_work = 1")
    press(box, "Reset")
    expect(code_in(page, "neighbours")).to_contain_text("# Unpack the cell")
    press(box, "Undo reset")
    expect(code_in(page, "neighbours")).to_have_text("my_work = 1")
    code_in(page, "neighbours").focus()
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(box.get_by_role("button", name="Check")).to_be_focused()


def test_curly_quotes_are_straightened_as_typed_and_mended_when_pasted(page, site):
    open_unit(page, site, "1")
    message = submit(page, "banner", BANNER.replace("'", "\u2019"), "failed")
    expect(message).to_contain_text("curly quote")
    press(message, "Fix it for me")
    expect(exercise(page, "banner")).to_have_attribute("data-state", "passed")
    write(exercise(page, "banner"), "a = ")
    page.keyboard.insert_text("\u201c")
    expect(code_in(page, "banner")).to_have_text('a = "')


def test_enter_indents_after_a_colon_on_a_busy_device(page, site):
    box = exercise(open_unit(page, site, "1"), "banner")
    write(box, "#")
    # The editor gives its parser 20 ms after each key, and more when the page is idle.
    page.evaluate("""() => {
      let now = Date.now();
      Date.now = () => (now += 25);
      window.requestIdleCallback = () => 0;
    }""")
    page.keyboard.type("\nif True:\npass")
    assert box.locator(".cm-line").all_text_contents() == ["#", "if True:", "    pass"]


def test_the_puzzle_is_solved_by_keyboard_and_pointer(page, site):
    box = exercise(open_unit(page, site, "5"), "count_mines")
    write(box, "my_own_try = 1")
    for hint in box.locator(".hint summary").all():
        hint.click()
    press(box, "Try it as a puzzle")
    press(box, "Check")
    expect(box).to_have_attribute("data-state", "failed")
    solution = tasks_of(find_unit("5"))["count_mines"].solution.splitlines()[2:]
    for line in reversed(solution):
        piece = box.get_by_role("option", name=line.strip(), exact=True)
        if line == solution[-1]:
            piece.drag_to(box.locator(".puzzle pre"), target_position={"x": 5, "y": 5})
        else:
            piece.click()
            for _ in solution:
                page.keyboard.press("Shift+ArrowUp")
        for _ in range((len(line) - len(line.lstrip())) // 4 - 1):
            page.keyboard.press("Shift+ArrowRight")
    press(box, "Check")
    expect(box).to_have_attribute("data-state", "passed")
    expect(code_in(page, "count_mines")).to_contain_text("count += 1")
    bring_back(box, "Before the puzzle")
    expect(code_in(page, "count_mines")).to_have_text("my_own_try = 1")


def test_their_own_code_is_stepped_both_ways_on_the_failing_case(page, site):
    box = exercise(open_unit(page, site, "5"), "count_mines")
    code = "def count_mines(grid, cell):\n    mine = [cell]\n    return grid[-1][0]"
    submit(page, "count_mines", code, "failed")
    press(box, "Watch it run")
    press(box, "Next")
    press(box, "Next")
    stepper = box.locator(".stepper")
    expect(stepper.locator(".now")).to_contain_text("grid[-1][0]")
    expect(stepper.locator(".board-marked")).to_have_count(1)
    press(box, "Back")
    expect(stepper.locator(".now")).to_contain_text("mine = [cell]")
    write(box, "def count_mines(grid, cell):\n    while True:\n        cell = cell")
    press(box, "Watch it run")
    stepper.get_by_role("slider").press("End")
    expect(stepper).to_contain_text("had not finished")
