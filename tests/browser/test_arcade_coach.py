"""The coach on the Play page, as the keyboard and a screen reader meet it."""

import re

from playwright.sync_api import expect

from minefield.engine import new_game
from tests.browser.test_arcade import Arcade


def test_a_hint_the_odds_and_a_review(page, site):
    arcade = Arcade(page, site, "?rules=classic")
    status, grid = page.locator(".arcade-message"), page.get_by_role("grid")

    def named(label):
        return grid.get_by_role("gridcell", name=label, exact=True)

    arcade.own_board("*..\n...")
    arcade.keys("ArrowDown Space ?")
    expect(status).to_have_role("status")
    expect(status).to_contain_text("Dig at row 1, column 3. This game is not ranked.")
    expect(named("1, part of the hint, row 2, column 1")).to_be_visible()
    target = named("covered, certainly safe, row 1, column 3")
    expect(grid).to_have_attribute("aria-activedescendant", target.get_attribute("id"))
    expect(target.locator("[data-light=safe]")).to_be_visible()

    arcade.keys("%")
    expect(page.get_by_role("button", name="Odds", pressed=True)).to_be_visible()
    expect(named("covered, 33% chance of a mine, row 1, column 1")).to_be_visible()
    expect(grid.locator("[data-odds]")).to_have_count(5)
    arcade.check_with_axe()
    arcade.cell(0, 0).click()
    arcade.says("You lose")
    expect(grid.locator("[data-odds], [data-light]")).to_have_count(0)

    arcade.keys("r")
    expect(status).to_contain_text(re.compile("safe move at .* not down to luck"))
    expect(grid).to_be_focused()
    arcade.shows("###1##")
    arcade.check_with_axe()
    arcade.press("Back")
    arcade.shows("######")
    arcade.keys("Space")
    expect(status).to_contain_text("Move 2 of 2.")
    arcade.keys("Escape")
    arcade.says("You lose")


def test_a_no_guess_link_deals_the_engines_field(page, site):
    game = new_game("classic", "expert", seed=7, no_guess=True)
    game.dig(8, 15)
    link = "?level=expert&seed=7&no_guess=true&open=8-15&rules=classic"
    arcade = Arcade(page, site, link)
    arcade.shows("".join(game.rows()))
    arcade.says("Expert · No guessing")
    arcade.press("Hint")
    expect(page.locator("[data-light=number]").first).to_be_visible()
    for width in 1366, 390:
        page.set_viewport_size({"width": width, "height": 600})
        page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
        expect(page.locator(".arcade-message")).to_be_in_viewport(ratio=0.9)
