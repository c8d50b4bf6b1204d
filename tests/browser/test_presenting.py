"""What a lesson shows to the room: one step at a time, and a pupil's progress."""

from playwright.sync_api import expect

from minefield.course.tasks import counted_tasks
from minefield.course.units import find_unit
from tests.browser.axe import assert_accessible
from tests.browser.lesson_page import (
    BANNER,
    code_in,
    exercise,
    open_unit,
    play,
    press,
    submit,
    write,
)

EACH_STEP = """() => {
  const wanted = "article section > :not(section, span)";
  const blocks = [...document.querySelectorAll(wanted)];
  const next = document.querySelector(".present-bar .main");
  const unseen = new Set(blocks);
  let most = 0;
  for (let before; before !== location.search; next.click()) {
    before = location.search;
    const shown = blocks.filter((block) => block.offsetHeight);
    most = Math.max(most, shown.length);
    for (const block of shown) unseen.delete(block);
  }
  return [[...unseen].map((block) => block.outerHTML), most];
}"""


def step_of(page):
    return int(page.url.rpartition("=")[2])


def test_a_presented_lesson_is_live_and_leaves_a_pupils_work_alone(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    open_unit(page, site, "1")
    total = len(counted_tasks(find_unit("1")))
    for tries in range(3):
        expect(page.locator(".tally")).to_have_text(f"0/{total}")
        submit(page, "banner", f"wrong = {tries}", "failed")
    expect(page.locator(".tally [data-state=stuck]")).to_have_count(1)
    submit(page, "banner", BANNER, "passed")
    expect(page.locator(".tally")).to_have_text(f"1/{total}✓")
    expect(page.locator(".tally")).to_be_in_viewport()
    assert not any("present.js" in url for url in asked)

    page.goto(page.url.replace("lesson.html", "teacher.html"))
    page.get_by_role("link", name="Present", exact=True).click()
    expect(page.locator(".present-count")).to_contain_text("Step 1 of")
    unseen, most = page.evaluate(EACH_STEP)
    assert unseen == []
    assert most < 8

    page.evaluate("location.hash = 'task-banner'")
    expect(code_in(page, "banner")).to_be_visible()
    expect(code_in(page, "banner")).not_to_contain_text("MY OWN GAME")
    step = step_of(page)
    write(exercise(page, "banner"), BANNER.replace("MY OWN", "OUR CLASS"))
    page.keyboard.press("ArrowLeft")
    press(exercise(page, "banner"), "Check")
    expect(exercise(page, "banner")).to_have_attribute("data-state", "passed")
    assert step_of(page) == step
    assert_accessible(page)

    while not page.locator(".game").last.is_visible():
        page.keyboard.press("PageDown")
    expect(play(page).locator(".screen-glass")).to_contain_text("OUR CLASS GAME")
    step = step_of(page)
    page.keyboard.press("ArrowRight")
    assert step_of(page) == step
    for _ in range(2):  # The first may only scroll.
        if step_of(page) == step:
            page.keyboard.press("PageUp")
    page.reload()
    expect(page.locator(".present-count")).to_contain_text(f"Step {step - 1} of")

    page.get_by_role("link", name="Leave").click()
    expect(code_in(page, "banner")).to_contain_text("MY OWN GAME")
