"""Each limit on someone else's code. On a lesson page, the same code gets past it."""

import pytest
from playwright.sync_api import expect

from tests.browser.lesson_page import open_unit, press, submit, write
from tests.browser.prying import ANSWER, FORGER, GAME, REQUESTS, listening, shared_path
from tests.browser.test_marking import DROP, open_marking

LISTEN = """async () => {
  await caches.open("planted");
  window.heard = [];
  window.channel = new BroadcastChannel("pried");
  channel.onmessage = ({ data }) => heard.push(data);
}"""
# The service worker answers only from the caches, so they are the way to change it.
TRACES = """async () => Object.entries({
  databases: (await indexedDB.databases()).some(({ name }) => name === "pried"),
  caches: await caches.has("pried"),
  channel: heard.length,
  localStorage: localStorage.pried,
}).filter(([, isThere]) => isThere).map(([name]) => name)"""
IMPOSTOR = """import js
from minefield import screen
class Game(screen.App):
    def on_key(self, key):
        js.eval('''
          const post = MessagePort.prototype.postMessage;
          MessagePort.prototype.postMessage = function () {
            post.call(this, { blocked: "WORDS OF ITS OWN" });
          }''')
screen.run(Game())
"""


@pytest.fixture
def listener():
    with listening() as server:
        yield server


@pytest.fixture
def lesson(page, site):
    """A lesson, with its stored work, that is open beside the page under test."""
    tab = open_unit(page.context.new_page(), site, "1")
    tab.evaluate(LISTEN)
    return tab


def play_shared(page, site, program):
    page.goto(site + shared_path(program))
    page.bring_to_front()
    press(page, "Play")


def run_as_their_own(lesson, program):
    listing = lesson.locator(".listing")
    press(listing, "Edit")
    write(listing, program)
    press(listing, "Run")
    return listing


def test_a_shared_game_reaches_no_storage_and_no_network(page, site, lesson, listener):
    program = listener.aimed(GAME)
    play_shared(page, site, program)
    expect(page.locator(".screen-said")).to_have_text("Reached []")
    assert (listener.heard, lesson.evaluate(TRACES)) == (set(), [])

    lesson.bring_to_front()
    expect(run_as_their_own(lesson, program).locator(".screen-said")).to_have_text(
        "Reached [caches databases fetch files import origin request work]"
    )
    assert listener.heard == REQUESTS
    assert lesson.evaluate(TRACES) == ["databases", "caches", "channel"]


def test_a_shared_game_cannot_put_markup_in_the_page(page, site, lesson, listener):
    program = listener.aimed(FORGER)
    play_shared(page, site, program)
    left = "<div><span>FORGED</span>\n  \n</div>"
    for place in (".screen-glass", ".screen-remarks"):
        expect(page.locator(place)).to_have_js_property("innerHTML", left)
    assert (listener.heard, lesson.evaluate(TRACES)) == (set(), [])

    run_as_their_own(lesson, program)
    expect(lesson).to_have_title("pried")
    assert "image" in listener.heard
    assert lesson.evaluate(TRACES) == ["localStorage"]


def test_a_shared_game_cannot_speak_for_the_page(page, site):
    play_shared(page, site, IMPOSTOR)
    page.get_by_role("application").press("a")
    expect(page.locator(".shared-output")).to_have_text(
        "The game has stopped. Press Play to start it again."
    )
    expect(page.locator("iframe")).to_have_count(0)


def test_a_marked_answer_reaches_no_storage_and_no_network(
    page, site, lesson, listener
):
    answer = listener.aimed(ANSWER)
    status = open_marking(page, site)
    page.evaluate(DROP, [["pry.py", answer]])
    expect(status).to_have_text("Marked 1 file.")
    page.locator("td[data-mark=fail]").click()
    expect(page.locator(".marking-message")).to_contain_text("Reached []")
    assert (listener.heard, lesson.evaluate(TRACES)) == (set(), [])

    expect(submit(lesson, "banner", answer, "failed")).to_contain_text(
        "Reached [databases request origin]"
    )
    assert "request" in listener.heard
