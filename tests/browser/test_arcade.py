"""The Play page, driven by real keys, clicks and touches."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from minefield.engine import new_game

WINNING_KEYS = {
    "Classic": "Space",
    "Spectrum Minefield": "p o Space",
    "Mine Finder": "Space ArrowRight ArrowRight Control",
    "Psion Minesweeper": "Control+ArrowRight Space",
    "KaBoom": "Numpad6 Numpad6 Space",
}
# Chromium cannot be given a gamepad or a loudspeaker, so these two are stood in for.
GAMEPAD = """
    window.pad = {buttons: Array.from({length: 16}, () => ({})), axes: [0, 0]};
    pad.mapping = "standard";
    navigator.getGamepads = () => [window.pad];
"""
LISTENER = """
    window.heard = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        heard.push(Math.round(this.frequency.value));
        start.call(this, when);
    };
"""


class Arcade:
    def __init__(self, page, site, query=""):
        self.page = page
        self.root = page.locator(".arcade")
        page.goto(f"{site}docs/play.html{query}")
        self.wait()

    def wait(self):
        expect(self.root).not_to_have_attribute(
            "data-screen", "loading", timeout=60_000
        )

    def press(self, *names):
        for name in names:
            self.root.get_by_role("button", name=re.compile(f"^{name}")).click()

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def cell(self, row, col):
        place = re.compile(f"row {row + 1}, column {col + 1}$")
        return self.root.get_by_role("gridcell", name=place)

    def own_board(self, rows):
        self.press("Own board")
        self.root.get_by_role("textbox").fill(rows)
        self.press("OK")
        expect(self.root.get_by_role("grid")).to_be_focused()

    def shows(self, tiles):
        self.page.wait_for_function(
            """(wanted) => wanted === [...document.querySelectorAll("[role=gridcell]")]
                .map((cell) => cell.dataset.tile).join("")""",
            arg=tiles,
            timeout=5000,
        )

    def says(self, text):
        expect(self.root).to_contain_text(text, use_inner_text=True)

    def check_with_axe(self):
        found = Axe().run(self.page, context=".arcade")
        assert found.violations_count == 0, found.generate_report()


def test_each_game_is_won_by_keys_and_lost_by_mouse(page, site):
    arcade = Arcade(page, site)
    for game, keys in WINNING_KEYS.items():
        arcade.press(game)
        arcade.own_board("..*")
        arcade.keys(keys)
        arcade.says("You win!")
        arcade.press("Play again")
        arcade.cell(0, 2).click()
        arcade.says("You lose")
        expect(arcade.cell(0, 2)).to_have_accessible_name(
            re.compile("mine that was hit")
        )
        arcade.press("Title screen", "Other games")


def test_the_mouse_flags_chords_and_does_nothing_on_a_drag(page, site):
    arcade = Arcade(page, site, "?rules=classic")
    arcade.own_board("*..*..*")
    arcade.cell(0, 1).click()
    arcade.cell(0, 0).click(button="right")
    arcade.cell(0, 1).click(button="middle")
    arcade.shows("F11####")
    arcade.cell(0, 6).drag_to(arcade.cell(0, 5))
    arcade.cell(0, 3).click(button="right")
    arcade.cell(0, 4).click()
    arcade.shows("F11F1##")
    for act in page.mouse.down, page.mouse.up:
        act(button="right")
        act(button="left")
    arcade.says("You win!")


def test_a_link_deals_the_engines_field_and_the_game_survives_a_reload(page, site):
    link = "?level=expert&seed=7&open=8-15&rules=classic"
    game = new_game("classic", "expert", seed=7)
    game.dig(8, 15)
    game.mark(0, 0)
    arcade = Arcade(page, site, link)
    arcade.cell(0, 0).click(button="right")
    arcade.shows("".join(game.rows()))
    expect(page.locator("[data-counter=time] dd")).not_to_have_text("0")
    page.reload()
    arcade.wait()
    expect(page.get_by_role("grid")).to_be_hidden()
    arcade.press("Resume")
    arcade.shows("".join(game.rows()))
    arcade.press("Menu", "Share")
    expect(arcade.root.get_by_role("textbox")).to_have_value(page.url + link)


def test_a_large_field_is_played_at_its_far_corner(page, site):
    arcade = Arcade(page, site, "?width=200&height=200&mines=9000&seed=1&rules=classic")
    arcade.keys("f")
    page.locator(".arcade-field").evaluate("field => field.scrollTo(9999, 9999)")
    arcade.cell(199, 199).click()
    expect(arcade.cell(199, 199)).to_have_attribute("data-tile", "0")
    assert page.get_by_role("gridcell").count() < 3000
    page.locator(".arcade-field").evaluate("field => field.scrollTo(0, 0)")
    expect(arcade.cell(0, 0)).to_have_attribute("data-tile", "F")
    arcade.keys("ArrowUp")
    expect(arcade.cell(198, 199)).to_be_in_viewport()


def test_touch_on_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 700})
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def touch(col, milliseconds=0, drag=0):
        arcade.cell(0, col).scroll_into_view_if_needed()
        box = arcade.cell(0, col).bounding_box()
        assert box["width"] >= 36
        x, y = box["x"] + 18, box["y"] + 18
        steps = [("touchStart", x), *(("touchMove", x - 20 * n) for n in range(drag))]
        for kind, x in steps:
            event = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            device.send("Input.dispatchTouchEvent", event)
        page.wait_for_timeout(milliseconds)
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    arcade = Arcade(page, site, "?rules=classic")
    arcade.own_board("*..*" + ".*" * 13)
    touch(1)
    touch(0, milliseconds=700)
    touch(1)
    arcade.press("Tap: Dig")
    touch(3)
    touch(8, drag=8)
    page.wait_for_function("document.querySelector('.arcade-field').scrollLeft > 0")
    arcade.shows("F11F" + "#" * 26)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_gamepad_sound_and_mute(page, site):
    def push(script, undo):
        for step in script, undo:
            page.evaluate(f"() => {{ {step} }}")
            page.evaluate("new Promise((done) => requestAnimationFrame(done))")

    def buttons(*numbers):
        change = f"for (const n of {list(numbers)}) pad.buttons[n].pressed = "
        push(change + "true", change + "false")

    page.add_init_script(GAMEPAD + LISTENER)
    arcade = Arcade(page, site, "?rules=classic")
    arcade.own_board("*..*.")
    buttons(1)
    push("pad.axes[0] = 1", "pad.axes[0] = 0")
    buttons(0)
    arcade.shows("F1###")
    assert page.evaluate("heard") == [440, 880]
    arcade.press("Mute")
    buttons(0, 1)
    arcade.shows("F11##")
    assert page.evaluate("heard") == [440, 880]
    arcade.press("Unmute", "Menu", "Other games", "Mine Finder")
    page.wait_for_function("heard.length > 20")  # the music


def test_an_unknown_gamepad_neither_drifts_nor_sweeps(page, site):
    page.add_init_script(GAMEPAD + "pad.mapping = ''; pad.axes[0] = 1;")
    arcade = Arcade(page, site, "?rules=minefinder")
    arcade.own_board(".*.")
    for button, result in (0, "Safe left\n1"), (2, "Back to the game"):
        for is_down in "true", "false":
            page.evaluate(f"pad.buttons[{button}].pressed = {is_down}")
            page.evaluate("new Promise((done) => requestAnimationFrame(done))")
        arcade.says(result)
    arcade.press("Back to the game")
    arcade.shows("1##")


def test_a_double_click_on_a_button_does_not_reach_the_field(page, site):
    arcade = Arcade(page, site, "?level=expert&seed=7&rules=classic")
    arcade.keys("p")
    box = arcade.root.get_by_role("button", name="Resume").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for clicks in 1, 2:
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        expect(page.locator("[role=gridcell]:hover")).to_have_count(1)
    arcade.keys("f")
    arcade.shows("F" + "#" * 479)


@pytest.mark.parametrize("width", [1280, 800, 360])
def test_the_field_stays_where_it_is_all_through_a_game(page, site, width):
    def top():
        return page.evaluate(
            "document.querySelector('.arcade-field').getBoundingClientRect().top"
            "- document.querySelector('.arcade').getBoundingClientRect().top"
        )

    page.set_viewport_size({"width": width, "height": 800})
    arcade = Arcade(page, site, "?rules=kaboom")
    arcade.own_board("*" * 199 + ".")
    tops = {top()}
    arcade.keys("Space ArrowRight " * 45)
    arcade.says("1845")
    for button, news in ("Mute", "Unmute"), ("Tap", "Tap: Defuse"), ("Hint", "ranked"):
        tops.add(top())
        arcade.press(button)
        arcade.says(news)
    tops.add(top())
    arcade.press("Tap")
    arcade.cell(0, 51).click()
    arcade.says("You lose")
    assert len(tops | {top()}) == 1


def test_psions_arrows_lead_to_every_column_on_a_phone(page, site):
    def columns_in_sight():
        return page.evaluate("""() => {
          const box = document.querySelector(".arcade-field").getBoundingClientRect();
          return [...document.querySelector("[role=row]").children].filter((cell) => {
            const {left, right} = cell.getBoundingClientRect();
            return left >= box.left - 1 && right <= box.right + 1;
          }).map((cell) => Number(cell.ariaColIndex));
        }""")

    page.set_viewport_size({"width": 360, "height": 700})
    arcade = Arcade(page, site, "?width=32&seed=1&rules=psion")
    arrow = arcade.root.get_by_role("button", name="More to the right")
    seen = set(columns_in_sight())
    while 32 not in seen:
        before = columns_in_sight()
        arrow.click()
        expect(arcade.cell(0, before[0] - 1)).not_to_be_in_viewport(ratio=0.9)
        seen.update(columns_in_sight())
    assert seen == set(range(1, 33))
    expect(arrow).to_be_hidden()
    expect(arcade.root.get_by_role("button", name="More to the left")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_can_be_played_by_keyboard_and_screen_reader(page, site, scheme):
    page.emulate_media(color_scheme=scheme)
    arcade = Arcade(page, site)
    arcade.check_with_axe()
    arcade.keys("ArrowDown ArrowDown")
    expect(page.get_by_role("button", name="Mine Finder")).to_be_focused()
    arcade.keys("Tab Tab Enter")
    arcade.says("TAG Software")
    arcade.check_with_axe()
    arcade.keys("o")
    expect(page.get_by_label("Bombs")).to_be_focused()
    arcade.check_with_axe()
    arcade.keys("ArrowUp Enter")
    arcade.says("Bombs: 60")
    arcade.own_board("...*")
    arcade.keys("Enter")
    expect(page.locator(".arcade-spoken")).to_have_text("Cells opened: 3.")
    arcade.keys("ArrowRight ArrowRight")
    cell = arcade.root.get_by_role("gridcell", name="1, row 1, column 3", selected=True)
    grid = page.get_by_role("grid")
    expect(grid).to_have_attribute("aria-activedescendant", cell.get_attribute("id"))
    arcade.keys("ArrowRight Space")
    expect(page.locator(".arcade-spoken")).to_contain_text("You win!")
    expect(grid).to_be_focused()
    arcade.check_with_axe()


def test_two_tabs_keep_each_others_scores_and_a_name_stays_text(page, site):
    tabs = [Arcade(p, site, "?rules=classic") for p in (page, page.context.new_page())]
    for arcade, name in zip(tabs, ["<img src=x>", "Bea"], strict=True):
        arcade.page.bring_to_front()
        arcade.own_board(".*")
        arcade.keys("Space")
        arcade.press("Sign your score")
        arcade.root.get_by_role("textbox").fill(name)
        arcade.keys("Enter")
    page.bring_to_front()
    tabs[0].press("High scores")
    expect(tabs[0].root.locator("td:nth-child(2)")).to_have_text(["<img src=x>", "Bea"])


def test_a_mangled_link_and_a_damaged_save_are_explained_in_portuguese(page, site):
    page.add_init_script("""
        Object.defineProperty(navigator, "languages", {value: ["pt-BR"]});
        const folder = new URL(".", location.href).pathname;
        localStorage[`minefield-arcade:${folder}:options`] = '{"format": "mine';
    """)
    arcade = Arcade(page, site, "?seed=7&open=8-1")
    arcade.says("Esse link não funciona")
    arcade.says("Está incompleto")
    assert '{"format": "mine' in page.evaluate("Object.values(localStorage)")
    arcade.press("Fechar", "Campo Minado")
    expect(arcade.root).to_have_attribute("lang", "pt-BR")


def test_blocked_storage_is_reported_and_the_clock_stops_in_the_background(page, site):
    page.add_init_script("""
        Storage.prototype.setItem = () => {
            throw new DOMException("", "SecurityError");
        };
        window.setHidden = (value) => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        };
    """)
    arcade = Arcade(page, site, "?seed=7&open=4-4&rules=classic")
    arcade.says("cannot be kept here (SecurityError)")
    arcade.press("Close")
    page.evaluate("setHidden(true)")
    arcade.says("Paused")
    page.evaluate("setHidden(false)")
    expect(page.get_by_role("grid")).to_be_visible()


def test_a_blocked_file_is_named(page, site):
    page.context.route("**/arcade.zip*", lambda route: route.abort())
    Arcade(page, site).says("arcade.zip")
