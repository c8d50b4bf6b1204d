"""Axe on every page and on the states of the live ones; motion, colours and storage."""

import pytest
from playwright.sync_api import expect

from minefield.displays.arcade.sets import tile_sets
from tests.browser.axe import PHONE, assert_accessible, faults, violations
from tests.browser.lesson_page import exercise, open_unit, play, press, submit
from tests.browser.test_arcade import Arcade
from tests.browser.test_marking import DROP, open_marking
from tests.lessons.sampled import SAMPLED, THOROUGH
from tests.marking.a_class import RIGHT, export, neighbours_that

UNFOLD = """() => {
  for (const details of document.querySelectorAll("details")) {
    details.classList.remove("print-only");
    details.open = true;
  }
}"""
# Axe's time goes by the number of elements, and most are coloured words of code, or
# shapes that are hidden from it. One word of each kind keeps its colour.
THIN = """() => {
  const seen = new Set();
  for (const word of document.querySelectorAll(".highlight pre span:not(.hll)")) {
    const kind = `${word.parentElement.className} ${word.className}`;
    // Axe gives no verdict on one letter, or on punctuation.
    if (!seen.has(kind) && /\\w\\w/.test(word.textContent)) seen.add(kind);
    else word.replaceWith(word.textContent);
  }
  for (const code of document.querySelectorAll(".highlight pre")) code.normalize();
  for (const svg of document.querySelectorAll(".drawing svg")) svg.replaceChildren();
}"""
KINDS = ["lesson", "teacher", "worksheet", "answers", "other"]
# These two are checked below, once they have something to show.
LATER = ("docs/play.html", "search.html")
PORTUGUESE = ("index.html", "errors.html", "marking.html", "u01_screen/lesson.html")


@pytest.fixture
def page(new_context):
    # A Chromebook's width, at which both sidebars stand beside the page.
    return new_context(viewport={"width": 1366, "height": 768}).new_page()


def is_sampled(path):
    if path.startswith("pt-BR/"):
        return path.endswith(PORTUGUESE)
    return not path.startswith("lessons/") or path.split("/")[1] in SAMPLED


def kind_of(path):
    return next((kind for kind in KINDS if path.endswith(f"/{kind}.html")), "other")


@pytest.mark.parametrize(
    ("kind", "in_ci"),
    [(kind, True) for kind in KINDS]
    + [pytest.param(kind, False, marks=THOROUGH) for kind in KINDS],
)
def test_every_page_passes_with_everything_unfolded(
    page, site, built_site, kind, in_ci
):
    paths = {p.relative_to(built_site).as_posix() for p in built_site.rglob("*.html")}
    left_out = (*LATER, "lite/", "_static/")
    ours = [p for p in paths if not p.removeprefix("pt-BR/").startswith(left_out)]
    ours = sorted(path for path in ours if kind_of(path) == kind)
    assert len(ours) >= 20
    found = []
    for path in filter(lambda path: is_sampled(path) == in_ci, ours):
        page.goto(site + path)
        page.wait_for_selector("body[data-live], .sheet")
        page.evaluate(THIN)
        page.evaluate(UNFOLD)
        found += [f"{path}, {fault}" for fault in faults(page)]
    assert not found, "\n".join(found)


def test_planted_faults_are_found(page, site):
    page.goto(f"{site}genindex.html")
    page.locator("article").evaluate("""(article) => article.innerHTML += `
      <p style="color: #333">Too dim in the dark</p>
      <button style="all: unset; width: 9px; display: inline-block">a</button
      ><button style="all: unset; width: 9px; display: inline-block">b</button>
      <input><div style="width: 400px">Too wide for a phone</div>`
    """)
    found = "\n".join(faults(page))
    for fault in ["light: label", "light: target-size", "phone: color-contrast"]:
        assert fault in found
    assert "scrolls sideways" in found
    assert "light: color-contrast" not in found


def test_search_results_and_the_open_drawers_pass(page, site):
    page.goto(f"{site}search.html?q=cascade")
    expect(page.locator(".search-summary")).to_contain_text("Search finished")
    expect(page.locator(".search .highlighted").first).to_be_visible()
    assert_accessible(page)
    page.set_viewport_size(PHONE)
    page.goto(f"{site}docs/learning.html")
    for name in ["Contents and search", "On this page"]:
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("complementary", name=name)).to_be_in_viewport(
            ratio=0.9
        )
        assert_accessible(page)
        page.keyboard.press("Escape")


def test_a_lesson_passes_in_use(page, site):
    open_unit(page, site, "5")
    prediction = page.locator(".prediction")
    prediction.get_by_role("radio").first.check()
    press(prediction, "Lock in my answer")
    submit(page, "neighbours", "def neighbours(g, c):\n  return [(-1, 0)]", "failed")
    press(exercise(page, "neighbours"), "Watch it run")
    press(exercise(page, "neighbours"), "Next")
    submit(page, "count_mines", RIGHT, "passed")
    submit(page, "fill_counts", "def fill_counts(grid):\n  print(1)\n  oops", "failed")
    page.evaluate(UNFOLD)
    press(exercise(page, "haunted_corner"), "Try it as a puzzle")
    press(page.locator(".listing"), "Edit")
    expect(page.locator(".listing").get_by_role("textbox")).to_be_focused()
    play(page)
    page.evaluate(THIN)
    assert_accessible(page)
    press(page.locator("article"), "My work")
    press(page.get_by_role("dialog"), "Save name")
    expect(page.get_by_role("dialog")).to_contain_text("Type a name first.")
    assert_accessible(page, "dialog")


def check_dialogs(arcade, *names):
    panel = arcade.root.locator(".arcade-panel")
    under = panel.get_attribute("data-panel")
    for name in names:
        arcade.press(name)
        expect(panel).not_to_have_attribute("data-panel", under)
        assert_accessible(arcade.page, ".arcade")
        arcade.keys("Escape")
        expect(panel).to_have_attribute("data-panel", under)


def test_the_arcade_passes_with_each_dialog_and_each_tile_set(page, site):
    arcade = Arcade(page, site)
    assert_accessible(page)
    arcade.press("Classic")
    arcade.says("Own board")
    check_dialogs(
        arcade, "Instructions", "High scores", "Own board", "Restore", "About"
    )
    arcade.own_board("*....\n...*.\n*...*")
    arcade.keys("f ArrowRight Space")
    for tiles in tile_sets():
        arcade.press("Menu", "Options")
        page.locator("select[data-item*=tiles]").select_option(tiles)
        arcade.press("OK")
        expect(page.locator(".arcade-panel")).to_have_attribute("data-panel", "menu")
        arcade.keys("Escape")
        expect(page.get_by_role("grid")).to_be_visible()
        assert violations(page, within=".arcade") == [], tiles
    arcade.press("Menu")
    assert_accessible(page, ".arcade")
    check_dialogs(arcade, "Options", "Share", "Save")
    arcade.keys("Escape")
    arcade.cell(2, 0).click()
    arcade.says("You lose")
    assert_accessible(page)


def test_the_marks_pass_with_a_learners_answers_open(page, site):
    status = open_marking(page, site)
    wrong = neighbours_that("return []")
    files = [["amy.json", export("Amy", count_mines=RIGHT)], ["bo.py", wrong]]
    page.evaluate(DROP, [*files, ["empty.py", ""]])
    expect(status).to_have_text("Marked 3 files.")
    assert_accessible(page)
    page.locator("[data-file='bo.py']").get_by_role("button").click()
    assert_accessible(page)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_nothing_slides_or_glides_if_less_motion_is_asked_for(
    new_context, site, motion
):
    page = new_context(reduced_motion=motion).new_page()
    open_unit(page, site, "1")
    moving = page.evaluate("""[...document.querySelectorAll("*")].filter((element) => {
      const { scrollBehavior, transitionDuration } = getComputedStyle(element);
      return scrollBehavior === "smooth" || /[1-9]/.test(transitionDuration);
    }).length""")
    assert bool(moving) == (motion != "reduce")


def test_forced_colours_leave_the_screen_and_the_marked_lines(new_context, site):
    page = open_unit(new_context(forced_colors="active").new_page(), site, "6")
    cover = page.locator(".game .screen-tile", has_text="#").last
    expect(cover).to_have_css("background-color", "rgb(51, 82, 225)")
    expect(page.locator(".listing .hll").first).to_have_css("border-left-width", "4px")


def test_search_and_the_colour_switch_work_with_storage_blocked(page, site):
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Blocked", "SecurityError"); },
    })""")
    page.goto(f"{site}search.html?q=cascade")
    expect(page.locator(".search-summary")).to_contain_text("Search finished")
    open_unit(page, site, "1")
    for scheme in ["dark", "light"]:
        page.get_by_role("button", name="Colours").click()
        expect(page.locator(".announcer")).to_have_text(f"Colours: {scheme}")
    # Work must not seem to have been saved.
    saving = (
        "() => { try { localStorage.setItem('a', 1) } catch (e) { return e.name } }"
    )
    assert page.evaluate(saving) == "SecurityError"
