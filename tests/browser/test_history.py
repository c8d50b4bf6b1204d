"""Replaced code can be brought back, and belongs to one learner."""

import json
from pathlib import Path

from playwright.sync_api import expect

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
from tests.browser.my_work import bring_back, choose, my_work, name_the_learner

SAMPLE = Path(__file__).parent.parent / "samples" / "work-1.json"


def test_a_pass_a_failure_and_a_reset_draft_come_back_after_a_reload(page, site):
    box = exercise(open_unit(page, site, "1"), "banner")
    expect(box.get_by_text("Earlier versions")).to_be_hidden()
    submit(page, "banner", "failing = 1", "failed")
    submit(page, "banner", BANNER, "passed")
    write(box, "unchecked = 1")
    press(box, "Reset")
    page.reload()
    press(box, "Undo reset")
    expect(code_in(page, "banner")).to_have_text("unchecked = 1")
    bring_back(box, "Checked")
    expect(code_in(page, "banner")).to_have_text("failing = 1")
    bring_back(box, "Passed")
    expect(box).to_have_attribute("data-state", "passed")
    box.get_by_text("Earlier versions").click()
    assert_accessible(page, "[data-exercise=banner] .versions")


def test_what_another_tab_typed_over_is_kept(page, site):
    other = open_unit(page.context.new_page(), site, "1")
    write(exercise(open_unit(page, site, "1"), "banner"), "first = 1")
    expect(code_in(other, "banner")).to_have_text("first = 1")
    code_in(other, "banner").press("End")
    other.keyboard.press("Backspace")
    expect(code_in(page, "banner")).to_have_text("first =")
    bring_back(exercise(page, "banner"), "Before an edit")
    expect(code_in(other, "banner")).to_have_text("first = 1")


def test_a_listings_reset_can_be_undone_after_a_pass_and_a_run(page, site):
    listing = open_unit(page, site, "1").locator(".listing")
    press(listing, "Edit")
    write(listing, "my_program = 1")
    press(listing, "Reset")
    submit(page, "banner", BANNER, "passed")
    press(listing, "Run")
    expect(listing.get_by_role("application")).to_contain_text("MY OWN GAME")
    press(listing, "Undo reset")
    expect(listing.get_by_role("textbox")).to_have_text("my_program = 1")
    press(listing, "Reset")
    expect(listing.get_by_role("button", name="Undo reset")).to_be_visible()
    page.reload()
    bring_back(listing, "Before a reset")
    expect(listing.get_by_role("textbox")).to_have_text("my_program = 1")


def test_a_switch_leaves_nothing_of_the_last_learner_and_erase_leaves_no_trace(
    page, site
):
    box = exercise(open_unit(page, site, "1"), "banner")
    prediction, listing = page.locator(".prediction").first, page.locator(".listing")
    prediction.get_by_role("radio").first.check()
    press(prediction, "Lock in my answer")
    page.reload()
    expect(prediction.get_by_role("radio").first).to_be_checked()
    write(page.locator(".cell:has(.editor)").first, "print('SECRET')")
    submit(page, "banner", BANNER.replace("MY OWN", "SECRET"), "passed")
    box.get_by_text("Hint 1").click()
    press(box, "Reset")
    press(listing, "Edit")
    write(listing, "SECRET = 1")
    expect(play(page)).to_contain_text("SECRET GAME")
    dialog = my_work(page)
    name_the_learner(dialog, "Abe")
    # Bea sits down, and types her name over his.
    dialog.get_by_label("Your name").fill("Bea")
    page.keyboard.press("Enter")
    press(page.get_by_role("dialog", name="Are you Abe?"), "No, I am a new learner")
    expect(dialog).to_contain_text("A fresh start for Bea")
    press(dialog, "Close")

    for _ in range(3):
        code_in(page, "banner").press("ControlOrMeta+z")
    assert "SECRET" not in page.content()
    expect(box.get_by_role("button", name="Reset", exact=True)).to_be_visible()
    expect(box.get_by_text("Hint 2")).to_be_hidden()
    expect(prediction.get_by_role("radio").first).not_to_be_checked()
    expect(play(page)).to_contain_text("M I N E F I E L D")

    my_work(page).get_by_label("Switch learner").select_option(label="Abe")
    expect(listing.get_by_role("textbox")).to_have_text("SECRET = 1")
    page.once("dialog", lambda question: question.accept())
    press(dialog, "Erase this learner")
    expect(dialog).to_contain_text("is erased")
    stored = json.dumps(page.context.storage_state(indexed_db=True))
    assert "Bea" in stored
    assert not any(word in stored + page.content() for word in ("SECRET", '"Abe"'))


def test_a_nameless_file_is_asked_about_and_a_bad_record_costs_only_itself(page, site):
    write(exercise(open_unit(page, site, "1"), "banner"), "abes = 1")
    dialog = my_work(page)
    name_the_learner(dialog, "Abe")
    work = json.loads(SAMPLE.read_bytes()) | {"learner": ""}
    work["records"][-1]["value"] = "quick"
    question = page.get_by_role("dialog", name="Whose work is this?")
    choose(dialog, json.dumps(work).encode())
    press(question, "Close")
    expect(dialog).to_contain_text("Nothing was imported")
    choose(dialog, json.dumps(work).encode())
    question.get_by_label("Their name").fill("Bea")
    assert_accessible(page, "dialog:last-of-type")
    press(question, "Continue")
    expect(dialog).to_contain_text("Imported 3 pieces of work for Bea")
    expect(dialog).to_contain_text("left out: record 4 (Easy)")
    expect(code_in(page, "banner")).to_contain_text("HALF DONE")
    dialog.get_by_label("Switch learner").select_option(label="Abe")
    expect(code_in(page, "banner")).to_have_text("abes = 1")
    expect(page.get_by_text("Earlier versions").first).to_be_hidden()
