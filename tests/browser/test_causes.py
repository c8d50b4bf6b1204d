"""After the verdict, a page finds the cause."""

import json

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.lesson_page import exercise, open_unit, submit
from tests.browser.my_work import exported, my_work

EARLY = """def count_mines(grid, cell):
    count = 0
    for near in neighbours(grid, cell):
        count += is_mine(grid, near)
        return count
"""
LOST = """def count_mines(grid, cell):
    a, b = divmod(hash(cell), 7)
    total = sum(map(sum, grid))
    if a % 2:
        return (total + b) % 11 + 20
    return (total - b) % 13 + 20
"""


def test_a_proof_marks_its_line_and_without_one_the_run_opens(page, site):
    open_unit(page, site, "5")
    box = exercise(page, "count_mines")
    status = submit(page, "count_mines", EARLY, "failed")
    expect(status.locator(".cause")).to_contain_text("Look at line 5")
    expect(box.locator(".error-line")).to_have_text("return count")
    expect(status.locator(".fix pre").last).to_be_hidden()
    status.get_by_text("show me the change").click()
    expect(status.locator(".fix pre").last).to_contain_text("return count")
    assert_accessible(page)
    dialog = my_work(page)
    work = json.loads(exported(page, dialog, "Export", "Ada").read_text("utf-8"))
    assert [r["hints"] for r in work["records"] if r["name"] == "count_mines"] == [1]
    page.keyboard.press("Escape")

    submit(page, "count_mines", LOST, "failed")
    expect(box.locator(".stepper-words")).to_contain_text("count_mines returns")
    expect(box.get_by_role("button", name="Check", exact=True)).to_be_focused()
