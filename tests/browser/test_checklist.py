"""A checklist, on its page, on paper and in the notebook."""

import json

from playwright.sync_api import expect

from tests.browser.lesson_page import open_unit, press
from tests.browser.my_work import exported, my_work, name_the_learner

BUILD = "b4_own_game"
FIRST = "The game starts with no error."


def test_ticks_last_and_belong_to_one_learner(page, site):
    ticks = open_unit(page, site, BUILD).locator(".checklist input:checked")
    page.get_by_label(FIRST).check()
    page.get_by_label("I have tried its edges").check()
    page.get_by_label("I have tried its edges").uncheck()
    page.reload()
    expect(page.get_by_label(FIRST)).to_be_checked()
    expect(ticks).to_have_count(1)

    dialog = my_work(page)
    name_the_learner(dialog, "One")
    work = json.loads(exported(page, dialog, "Export").read_bytes())
    assert sorted(record["draft"] for record in work["records"]) == ["off", "on"]
    press(dialog, "New learner")
    expect(ticks).to_have_count(0)
    expect(page.get_by_label(FIRST)).to_have_count(1)


def test_paper_and_notebook_have_empty_boxes(built_site):
    sheet = built_site / "lessons" / BUILD / "worksheet.html"
    notebook = built_site / "lite" / "files" / f"{BUILD}.ipynb"
    for path in (sheet, notebook):
        text = path.read_text(encoding="utf-8")
        assert text.count("\N{BALLOT BOX}") == 10
        assert FIRST in text
