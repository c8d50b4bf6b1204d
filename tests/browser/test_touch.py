"""The editor's bar of keys, on a touch screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import PHONE, assert_accessible
from tests.browser.lesson_page import exercise, open_unit

SYMBOLS = ':()[]{}=_"#,.+-*/%<>!'


def bar_on(page):
    return page.get_by_role("group", name="Keys for Python")


def tap(page, *names):
    for name in names:
        bar_on(page).get_by_role("button", name=name, exact=True).tap()


def lines_in(box):
    return box.locator(".cm-line").all_text_contents()


@pytest.fixture
def box(new_context, site):
    context = new_context(viewport=PHONE, has_touch=True, is_mobile=True)
    box = exercise(open_unit(context.new_page(), site, "1"), "banner")
    box.get_by_role("textbox").tap()
    return box


def test_the_keys_type_indent_and_undo_and_the_editor_keeps_the_focus(box):
    page, editor = box.page, box.get_by_role("textbox")
    editor.evaluate("(editor) => editor.onblur = () => window.blurred = true")
    page.keyboard.press("ControlOrMeta+a")
    for symbol in SYMBOLS:
        bar_on(page).get_by_text(symbol, exact=True).tap()
    tap(page, "Indent", "Indent", "Indent", "Undo")
    assert lines_in(box) == [" " * 8 + SYMBOLS]
    tap(page, "Dedent")
    assert lines_in(box) == [" " * 4 + SYMBOLS]
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("def banner")
    tap(page, "Open bracket", "Close bracket", "Colon")
    page.keyboard.type("\nreturn ")
    tap(page, "Quote")
    page.keyboard.type("MINE")
    tap(page, "Quote")
    assert lines_in(box) == ["def banner():", '    return "MINE"']
    assert not page.evaluate("window.blurred")
    for name in ["autocorrect", "autocapitalize"]:
        expect(editor).to_have_attribute(name, "off")
    expect(editor).to_have_attribute("spellcheck", "false")
    box.get_by_role("button", name="Check").tap()
    expect(box.get_by_role("status")).to_contain_text("Passed")
    expect(bar_on(page)).to_have_count(0)


def test_the_keys_fit_a_phone_and_stay_in_reach_without_hiding_the_caret(box):
    page = box.page
    assert_accessible(page, "[data-exercise=banner]")
    # As when an on-screen keyboard takes half of the height.
    page.set_viewport_size({"width": 360, "height": 380})
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("\n#" * 30)
    expect(bar_on(page)).to_be_in_viewport(ratio=1)
    for key in bar_on(page).get_by_role("button").all():
        assert min(key.bounding_box()[side] for side in ("width", "height")) >= 24
    page.wait_for_function("""() =>
      getSelection().getRangeAt(0).getBoundingClientRect().bottom <
      document.querySelector(".touch-keys").getBoundingClientRect().top
    """)


@pytest.mark.parametrize("fingers", [0, 10])
def test_a_laptop_has_the_keys_only_if_its_screen_takes_touches(page, site, fingers):
    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {fingers}}})"
    )
    editor = exercise(open_unit(page, site, "1"), "banner").get_by_role("textbox")
    editor.click()
    expect(editor).to_be_focused()
    expect(bar_on(page)).to_have_count(1 if fingers else 0)


def test_the_first_tap_puts_the_caret_where_the_finger_was(new_context, site):
    context = new_context(viewport=PHONE, has_touch=True, is_mobile=True)
    box = exercise(open_unit(context.new_page(), site, "1"), "banner")
    page, line, before = box.page, box.locator(".cm-line").nth(1), lines_in(box)
    # At the foot of the screen, where the bar is about to come up.
    line.evaluate("""(line) => scrollBy({
      top: line.getBoundingClientRect().bottom - innerHeight + 5, behavior: "instant"
    })""")
    place = line.evaluate("""(line) => {
      const range = new Range();
      range.setStart(document.createTreeWalker(line, 4).nextNode(), 2);
      return range.collapse(true) ?? range.getBoundingClientRect().toJSON();
    }""")
    page.touchscreen.tap(place["x"], place["y"] + place["height"] / 2)
    expect(bar_on(page)).to_be_visible()
    assert line.bounding_box()["y"] + place["height"] < bar_on(page).bounding_box()["y"]
    page.keyboard.type("@")
    assert lines_in(box)[:2] == [before[0], f"{before[1][:2]}@{before[1][2:]}"]


@pytest.mark.parametrize("width", [320, 800, 1024, 1366, 1920])
def test_the_bar_that_starts_python_never_lies_on_the_lesson(page, site, width):
    page.set_viewport_size({"width": width, "height": 600})
    page.context.route("**/*.wasm*", lambda route: None)  # It never arrives.
    exercise(open_unit(page, site, "1"), "banner").get_by_role("textbox").click()
    bar = page.get_by_role("complementary", name="Python")
    expect(bar.get_by_role("button", name="Stop")).to_be_in_viewport(ratio=1)
    place, lesson = bar.bounding_box(), page.locator("article").bounding_box()
    header = page.locator(".mobile-header").bounding_box() or {"height": 0}
    is_beside = place["x"] + place["width"] <= lesson["x"]
    assert is_beside or place["y"] + place["height"] <= header["height"]
