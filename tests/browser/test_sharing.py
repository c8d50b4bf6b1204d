"""A learner shares their game, and a friend opens the link on a phone."""

import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from minefield.course.listings.flatten import listing_of
from minefield.course.units import find_unit
from tests.browser.axe import PHONE, assert_accessible
from tests.browser.host import Host
from tests.browser.lesson_page import BANNER, open_unit, press, share, submit, write
from tests.browser.prying import shared_path
from tests.browser.test_offline import keep

SAMPLE = json.loads(
    (Path(__file__).parents[1] / "samples/shared-game-1.json").read_bytes()
)
SAMPLE_PATH = f"shared.html#{SAMPLE['fragment']}"


@pytest.fixture
def friend(new_context):
    return new_context(viewport=PHONE, has_touch=True, is_mobile=True).new_page()


def downloaded(place, page):
    with page.expect_download() as saving:
        press(place, "Download")
    with zipfile.ZipFile(saving.value.path()) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_friend_plays_reads_and_copies_the_learners_own_game(page, friend, site):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    submit(open_unit(page, site, "1"), "banner", BANNER, "passed")
    theirs = downloaded(open_unit(page, site, "16").locator(".listing"), page)
    link = share(page)
    press(page, "Copy link")
    expect(page.get_by_role("dialog")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == link
    assert_accessible(page, "dialog")

    asked = []
    friend.context.on("request", lambda request: asked.append(request.url))
    friend.goto(link)
    friend.get_by_text("Read the code", exact=True).tap()
    friend.get_by_text("Take a copy").tap()
    program = theirs["my_minefield/my_game.py"].decode()
    assert friend.locator(".shared-code").text_content() == program.rstrip()
    assert_accessible(friend)
    # Nothing runs before a press: Python has not even been fetched.
    assert not [url for url in asked if "runtime/" in url or "worker" in url]

    friend.get_by_role("button", name="Play").tap()
    game = friend.get_by_role("application")
    expect(game).to_contain_text("MY OWN GAME")
    friend.get_by_role("button", name="Start", exact=True).tap()
    expect(game).to_contain_text("Mines")
    before = game.text_content()
    game.tap()
    expect(game).not_to_have_text(before)
    assert_accessible(friend)
    assert downloaded(friend, friend) == theirs
    assert friend.evaluate("indexedDB.databases()") == []
    assert friend.evaluate("localStorage.length") == 0


def test_a_shared_screen_is_drawn_exactly_as_on_its_lesson(page, friend, site):
    listing = open_unit(page, site, "1").locator(".listing")
    press(listing, "Edit")
    tile = 'screen.print_at(2, 2, "<b>&", "black", "red")\n        print_centred(0,'
    write(listing, listing_of(find_unit("1")).text.replace("print_centred(0,", tile))
    press(listing, "Run")
    expect(listing.locator(".screen-glass .screen-tile")).to_have_text("<b>&")
    friend.goto(share(page))
    press(friend, "Play")
    expect(friend.get_by_role("application")).to_have_js_property(
        "innerHTML", listing.get_by_role("application").inner_html()
    )


def test_a_cut_or_oversized_link_says_so_and_offers_nothing(friend, site):
    for path, words in [
        (SAMPLE_PATH[:-40], "was cut short"),
        (shared_path("#" * 100_001), "too big to open"),
        ("shared.html", "has no game in it"),
    ]:
        friend.goto(site + path)
        expect(friend.get_by_role("alert")).to_contain_text(words)
        expect(friend.get_by_role("button")).to_have_count(0)


def test_a_broken_program_says_why_and_a_stuck_one_is_stopped(friend, site):
    friend.goto(site + shared_path("print('<b>')\noops"))
    press(friend, "Play")
    expect(friend.locator(".printed")).to_have_text("<b>")
    expect(friend.locator(".problem")).to_contain_text("Line 2: oops")
    with friend.expect_event("load"):
        friend.goto(site + shared_path("max(iter(int, 1))"))
    press(friend, "Play")
    expect(friend.locator(".activity:visible")).to_contain_text("Running")
    press(friend, "Stop")
    expect(friend.locator(".shared-output")).to_contain_text("The game has stopped")
    expect(friend.locator("iframe")).to_have_count(0)


def test_a_missing_file_is_named_and_the_offline_copy_needs_no_server(
    page, built_site, tmp_path
):
    with Host(built_site, tmp_path) as host:
        page.goto(host.site + SAMPLE_PATH)
        for path in ["_static/minefield/isolated-worker.js", "runtime/course.zip"]:
            host.faults = {path: "shortened"}
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            press(page, "Play")
            expect(page.locator(".shared-output")).to_contain_text(path)
        host.faults = {}
        page.goto(host.site)
        keep(page)
    page.goto(host.site + SAMPLE_PATH)
    press(page, "Play")
    expect(page.get_by_role("application")).to_contain_text("ZOË IS IN A LINK")
