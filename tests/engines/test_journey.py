"""One journey, the same in Chromium, Firefox and WebKit. CI takes the short way."""

import time

import pytest
from selenium.webdriver import Keys

from minefield.course.units import find_unit
from tests.browser.host import Host
from tests.browser.prying import GAME, listening, shared_path
from tests.browser.snapshots import REVEAL, SNAPSHOTS, seen_in
from tests.engines.learner import Learner

pytestmark = pytest.mark.browser

BANNER = "[data-exercise=banner]"
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
CELL_WITH = """return [...document.querySelectorAll(".jp-CodeCell .cm-content")]
    .find((code) => code.textContent.includes(arguments[0]))
    ?.closest(".jp-CodeCell").dataset.windowedListIndex"""


def press_check(learner, body):
    learner.type_over(BANNER, f"def banner():\n{body}")
    learner.click(f"{BANNER} button", "Check")


def check(learner, body, state, words):
    press_check(learner, body)
    learner.sees(f"{BANNER}[data-state={state}] [role=status]", words)


def run_cell(learner, words, typing=None):
    """Run the notebook's first cell that has these words, and return its output."""
    number = learner.until(lambda: learner.browser.execute_script(CELL_WITH, words))
    cell = f".jp-CodeCell[data-windowed-list-index='{number}']"
    if typing:
        learner.type_over(cell, typing)
    else:
        learner.click(f"{cell} .cm-content")
    learner.control(Keys.ENTER)
    return f"{cell} .jp-OutputArea"


def test_work_is_failed_passed_played_and_found_again(learner):
    learner.open_unit("1")
    check(learner, "return 7", "failed", "Not yet")
    check(learner, "return 'MY OWN GAME'", "passed", "Passed")
    learner.click(".game button", "Play")
    learner.sees(".game .screen-glass", "MY OWN GAME")

    learner.browser.refresh()
    learner.sees(f"{BANNER}[data-state=passed] .cm-content", "    return 'MY OWN GAME'")
    learner.click(".game button", "Play")
    learner.find(".game .screen-glass:focus")
    learner.keys("1", "f")
    learner.sees(".game .screen-glass", "Mines 4")


def test_python_starts_from_its_snapshot_and_can_import_anything(learner):
    def reveal():
        learner.open_unit("1")
        learner.type_over(BANNER, f"import statistics\n{REVEAL}")
        learner.click(f"{BANNER} button", "Check")
        return seen_in(learner.sees(f"{BANNER} [role=status]", "('SEEN', "))

    first = reveal()
    learner.until(lambda: learner.browser.execute_script(f"return ({SNAPSHOTS})()"))
    second = reveal()
    assert (second.start, second.is_used) == (first.start, False)
    assert second.mine != first.mine


@pytest.mark.thorough
def test_work_is_exported_and_marked(learner):
    learner.open_unit("1")
    check(learner, "return 'FOR MARKING'", "passed", "Passed")
    learner.click(".export-work button")
    learner.find("dialog input").send_keys("Sam", Keys.ENTER)
    exported = learner.saved("minefield-Sam.json")
    learner.open("docs/marking.html", ".marking[data-state=ready]")
    learner.find(".marking input[name=files]").send_keys(str(exported))
    learner.sees(".marking-status", "Marked 1 file.")
    learner.find("td[data-task=banner][data-mark=pass]")
    learner.click(".marking button", "Save as CSV")
    assert b"minefield-Sam.json" in learner.saved("minefield-marks.csv").read_bytes()


def test_a_shared_game_plays_but_reaches_no_storage_and_no_network(learner):
    with listening() as listener:
        learner.open(shared_path(listener.aimed(GAME)), "body[data-live]")
        run = learner.browser.execute_script
        run("return caches.open('planted').then(() => true)")
        learner.click(".shared-play")
        assert learner.sees(".screen-said", "Reached") == "Reached []"
        assert listener.heard == set()
    assert {"planted", "pried"} & set(run("return caches.keys()")) == {"planted"}


def test_a_notebook_checks_an_answer_plays_it_and_shares_it_with_the_page(learner):
    notebook = f"lite/notebooks/index.html?path={find_unit('1').name}.ipynb"
    learner.open(notebook, ".jp-CodeCell")
    learner.until(
        lambda: learner.browser.execute_script(f"return {KERNEL}?.status"),
        lambda status: status == "idle",
    )
    learner.sees(run_cell(learner, "await start"), "Ready")
    answer = "%%check banner\ndef banner():\nreturn 'IN A NOTEBOOK'"
    learner.sees(run_cell(learner, "%%check banner", answer), "Passed")
    learner.sees(run_cell(learner, "play("), "IN A NOTEBOOK")
    files = run_cell(learner, "%%check banner", "import os\nos.listdir('/drive')")
    learner.sees(files, "u16_")
    learner.open_unit("1")
    learner.sees(f"{BANNER}[data-state=passed] .cm-content", "IN A NOTEBOOK")


def test_an_arcade_game_is_won_by_keys_and_mouse(learner):
    learner.open("docs/play.html?rules=classic", ".arcade")
    learner.click(".arcade button", "Own board")
    learner.click(".arcade textarea")
    learner.control("a")
    learner.keys("..*.")
    learner.click(".arcade button", "OK")
    learner.find(".arcade [role=grid]:focus")
    learner.keys(Keys.SPACE)
    learner.find("[role=gridcell][aria-colindex='2'][data-tile='1']")
    learner.click("[role=gridcell][aria-colindex='4']")
    learner.sees(".arcade", "You win!")


@pytest.mark.thorough
def test_leaving_a_lesson_while_python_starts_does_not_hold_up_the_next_page(learner):
    """The window is narrow: about one try in ten falls inside it."""
    learner.open_unit("1")
    check(learner, "return 7", "failed", "Not yet")
    lesson = learner.browser.current_url
    for milliseconds in range(0, 300, 8):
        learner.browser.get(f"{lesson}?{milliseconds}")
        time.sleep(milliseconds / 1000)
        learner.open("docs/play.html?rules=classic", ".arcade")
        learner.sees(".arcade", "Own board")
        learner.open("index.html", "body")


@pytest.mark.thorough
def test_a_kept_copy_stays_whole_and_works_with_no_server(
    learner, built_site, tmp_path
):
    with Host(built_site, tmp_path) as host:
        learner = Learner(learner.browser, host.site, learner.downloads)
        host.republish("OLD")
        learner.open_unit("1")
        learner.click(".keep-offline button", "Keep offline")
        learner.sees(".keep-offline", "works offline")
        host.republish("NEW")
        learner.open_unit("1")
        learner.sees(".keep-offline", "newer version")
    for mark in ("OLD", "NEW"):
        learner.sees("h1", mark)
        check(learner, "import csv, sys\nraise Exception(sys.mark)", "failed", mark)
        learner.open_unit("1")


# Keep this last. WebKit never ends the thread that Stop abandons; see docs/browsers.md.
@pytest.mark.thorough
def test_runaway_code_is_ended_and_the_next_check_works(learner):
    learner.open_unit("1")
    check(learner, "while True:\npass", "failed", "Line 2: while True:")
    check(learner, "return banner()", "failed", "Line 2: return banner()")
    # Each call goes through C, which fills Chromium's own stack before Python's.
    check(learner, "return sorted([1], key=lambda _: banner())", "failed", "itself")
    press_check(learner, "return max(iter(int, 1))")
    learner.click(".activity button", "Stop")
    learner.sees(f"{BANNER} [role=status]", "Stopped. Your code is still here")
    check(learner, "return 'STILL HERE'", "passed", "Passed")
