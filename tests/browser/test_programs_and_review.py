"""A program built in stages, a sealed test, and what comes back for review."""

import json

from playwright.sync_api import expect

from minefield.course.tasks import tasks_of
from minefield.course.units import find_unit
from tests.browser.axe import assert_accessible
from tests.browser.lesson_page import code_in, exercise, open_unit, press, submit, write
from tests.browser.my_work import exported, my_work


def choose(box, is_right):
    box.locator(
        "[data-passed]" if is_right else "input:not([data-passed])"
    ).first.check()
    press(box, "Check")


def test_a_stage_starts_from_their_own_and_fails_as_two_conversations(page, site):
    first, second, *_ = tasks_of(find_unit("b1_secret_messages")).values()
    open_unit(page, site, "b1_secret_messages")
    expect(code_in(page, first.name)).to_have_text("")
    submit(page, first.name, f"# mine\n{first.solution}", "passed")
    expect(code_in(page, second.name)).to_contain_text("# mine")

    report = submit(page, first.name, "print(input())", "failed")
    expect(report.locator(".panel-label")).to_have_text(
        ["Your program", "One right program"]
    )
    write(box := exercise(page, second.name), 'print("Hello", input("Name? "))')
    press(box, "Run")
    expect(box.locator(".talk input")).to_be_focused()
    page.keyboard.type("Ada\n")
    expect(box.locator(".cell_output")).to_contain_text("Hello Ada")
    page.reload()
    expect(code_in(page, second.name)).to_contain_text("Name? ")


def test_a_sealed_test_keeps_answers_and_the_site_has_none(page, site, built_site):
    tasks = tasks_of(find_unit("t1_cinema")).values()
    open_unit(page, site, "t1_cinema")
    expect(page.get_by_role("button", name="Check")).to_have_count(0)
    expect(page.locator(".solution, [data-passed], [data-puzzle]")).to_have_count(0)
    page.locator("[data-question] input").first.check()
    page.locator("[data-written] textarea").first.fill("My <reason>")
    page.reload()
    expect(page.locator("[data-question] input").first).to_be_checked()
    work = json.loads(exported(page, my_work(page), "Export", "A").read_bytes())
    assert "My <reason>" in [record["draft"] for record in work["records"]]

    pages = {path.stem for path in (built_site / "lessons/t1_cinema").glob("*.html")}
    assert pages == {"lesson", "worksheet"}
    texts = [
        path.read_text(encoding="utf-8")
        for path in built_site.rglob("*")
        if path.suffix in (".json", ".ipynb") or path.name == "searchindex.js"
    ]
    secrets = [json.dumps(t.solution.strip())[1:-1] for t in tasks if t.traits.is_code]
    assert [secret for secret in secrets if any(secret in text for text in texts)] == []


def test_what_was_hard_comes_back_until_it_is_done_without_help(page, site):
    solution = tasks_of(find_unit("5"))["count_mines"].solution
    open_unit(page, site, "5")
    choose(page.locator("[data-question]").first, False)
    choose(page.locator("[data-question]").last, True)
    exercise(page, "count_mines").get_by_text("Solution", exact=True).click()
    write(exercise(page, "count_mines"), "# my first try")

    page.goto(f"{site}docs/review.html")
    count = page.locator(".review > [role=status]")
    expect(count).to_have_text("There are 2 things to review.")
    expect(code_in(page, "count_mines")).not_to_contain_text("first try")
    assert_accessible(page)
    submit(page, "count_mines", solution, "passed")
    choose(page.locator("[data-question]"), False)
    choose(page.locator("[data-question]"), True)
    press(page, "Show what is left")
    expect(count).to_have_text("There is 1 thing to review.")
    expect(page.locator("[data-question] :checked")).to_have_count(0)
    choose(page.locator("[data-question]"), True)
    page.reload()
    expect(count).to_contain_text("nothing to review")

    expect(code_in(open_unit(page, site, "5"), "count_mines")).to_have_text(
        "# my first try"
    )
