"""A lesson page with another language's keyboard, or translated by the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.lesson_page import exercise, open_unit, play, press, submit, write

# As a browser does it: each text that is not marked goes into a new element.
TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.querySelector("article"), 4);
  const found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  const code = [];
  for (const text of found) {
    const parent = text.parentElement;
    if (parent.closest("[translate=no], .notranslate") || !text.data.trim()) continue;
    if (parent.closest("code, pre, kbd, .puzzle-code, .screen-picture, .board"))
      code.push(text.data);
    const font = document.createElement("font");
    font.textContent = `\\u00ab${text.data}\\u00bb`;
    text.replaceWith(font);
  }
  return code;
}"""


@pytest.fixture
def editor(page, site):
    box = exercise(open_unit(page, site, "1"), "banner")
    write(box, "x = ")
    return box.get_by_role("textbox")


@pytest.mark.parametrize(
    ("steps", "typed"),
    [
        (["\u201c"], '"'),
        (["\u00b4", "\u2019"], "'"),
        (["it", "it\u2019", "it\u2019s"], "it's"),
    ],
)
def test_a_composed_curly_quote_becomes_one_straight_one(editor, steps, typed):
    keyboard = editor.page.context.new_cdp_session(editor.page)
    for text in steps:
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **caret})
    keyboard.send("Input.insertText", {"text": steps[-1]})
    expect(editor).to_have_text(f"x = {typed}")
    editor.page.keyboard.insert_text("\u201d")
    expect(editor).to_have_text(f'x = {typed}"')


def test_no_sign_that_takes_altgr_is_taken_for_a_shortcut(editor):
    swallowed = editor.evaluate("""(editor) => [..."\\\\[]{}|@#~/?%"].filter((key) =>
      !editor.dispatchEvent(new KeyboardEvent("keydown", {
        key, ctrlKey: true, altKey: true, bubbles: true, cancelable: true,
      })))""")
    assert swallowed == []


def test_translation_leaves_code_alone_and_the_page_still_works(page, site):
    open_unit(page, site, "6")
    box = page.locator("[data-exercise]:has(.puzzle)").first
    name = box.get_attribute("data-exercise")
    wrong = f"def {name}(*given):\n    print('here')\n    return [[1, 9], [0, 1]]\n"
    submit(page, name, wrong, "failed")
    press(box, "Watch it run")
    stepper = box.get_by_role("button", name="Play")
    expect(stepper).to_be_visible()
    game = play(page)
    page.keyboard.press("ArrowDown")
    expect(game.locator(".screen-said")).to_have_text("Row 1, column 0: covered")
    assert page.evaluate(TRANSLATE) == []
    page.keyboard.press("ArrowDown")
    expect(game.locator(".screen-said")).to_have_text("Row 2, column 0: covered")
