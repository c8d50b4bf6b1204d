"""A learner's edits follow them from unit to unit, in the page."""

import zipfile

from playwright.sync_api import expect

from minefield.course.listings.flatten import listing_of
from minefield.course.listings.splice import with_edits
from minefield.course.tasks import tasks_of
from minefield.course.units import find_unit
from tests.browser.lesson_page import open_unit, play, press, write
from tests.course.test_changes_carry_forward import BANNER, CREDIT, DRAWN

WHOLE = "content => content.cmTile.root.view.state.doc.toString()"


def program(page):
    """Run the listing, which brings it up to date, and return its text."""
    listing = page.locator(".listing")
    press(listing, "Run")
    expect(listing.get_by_role("application")).to_be_focused()
    return listing.get_by_role("textbox").evaluate(WHOLE)


def change(page, *pairs):
    text = program(page)
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new, 1)
    write(page.locator(".listing"), text)


def test_edits_carry_forward_and_can_be_chosen_and_switched_off(page, site):
    mine = f"{DRAWN}  # my tile"
    change(open_unit(page, site, "5"), (BANNER, CREDIT), (DRAWN, mine))

    listing = open_unit(page, site, "6").locator(".listing")
    expect(play(page)).to_contain_text("BY ME")
    expect(page.locator(".game-summary").last).to_contain_text("waiting for you")
    assert "my tile" not in program(page)
    both = listing.locator(".two-versions")
    expect(both.get_by_role("group", name="Yours")).to_contain_text("my tile")
    expect(both.get_by_role("group", name="The game's")).to_contain_text("ink_for")
    press(both, "Use mine")
    expect(both).to_have_count(0)
    with page.expect_download() as download:
        press(listing, "Download")
    saved = zipfile.ZipFile(download.value.path()).read("my_minefield/my_game.py")
    assert saved.decode() == program(page) and "my tile" in saved.decode()

    listing.get_by_text("Your changes", exact=True).click()
    listing.get_by_label("Your change to draw, from unit 5").uncheck()
    page.reload()
    page.wait_for_selector("body[data-live]")
    text = program(page)
    assert "BY ME" not in text and "my tile" in text


def test_a_change_that_breaks_a_later_unit_is_named_and_switched_off(page, site):
    start = "self.cursor = (0, 0)"
    change(open_unit(page, site, "3"), (start, f"{start}\n        self.flag = 1"))
    game = play(open_unit(page, site, "9"))
    page.keyboard.press("f")
    expect(game).to_contain_text("your change to new_game, from unit 3")
    press(game, "Switch it off")
    expect(game.locator(".problem")).to_have_count(0)
    expect(game.get_by_role("application")).to_be_focused()
    page.keyboard.press("f")
    expect(game).to_contain_text("[F]")


def test_a_try_is_checked_by_playing_their_program(page, site):
    unit = find_unit("1")
    task = next(t for t in tasks_of(unit).values() if t.traits.is_played)
    card = open_unit(page, site, "1").locator(f"[data-goal={task.name}]")
    press(card, "Check my program")
    expect(card).to_have_attribute("data-state", "failed")
    program(page)
    write(page.locator(".listing"), with_edits(listing_of(unit), task.solution))
    press(card, "Check my program")
    expect(card).to_have_attribute("data-state", "passed")
    program(page)
    expect(page.locator(".listing .own-line").first).to_be_visible()
