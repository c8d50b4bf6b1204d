"""One learner, who moves between English and Portuguese."""

import pytest
from playwright.sync_api import expect

from minefield import catalogues
from tests.browser.host import LESSON, Host
from tests.browser.lesson_page import (
    BANNER,
    code_in,
    exercise,
    open_unit,
    press,
    submit,
    write,
)
from tests.browser.snapshots import wait_for_a_snapshot
from tests.browser.test_offline import STORED, WASM, keep, panel

PORTUGUESE = "Português (Brasil)"
SPEAK = "import minefield.words as w\nraise Exception('IN ' + w.language())"


@pytest.fixture
def host(built_site, tmp_path):
    with Host(built_site, tmp_path) as host:
        yield host


def pt(english):
    """Return the scripts' words, however the translators have put them today."""
    messages = catalogues.usable("pt_BR", catalogues.SCRIPTS)
    return next((m.string for m in messages if m.id == english), english)


def change_to(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    tag = "en" if name == "English" else "pt-BR"
    page.wait_for_selector(f"html[lang={tag}] body[data-live]")


def keep_portuguese(page):
    panel(page).get_by_role("button", name=pt("Keep offline")).click()
    kept = pt("The course works offline on this device.")
    expect(panel(page)).to_contain_text(kept, timeout=90_000)


def pass_in_portuguese(page, code):
    write(box := exercise(page, "banner"), code)
    press(box, pt("Check"))
    expect(box).to_have_attribute("data-state", "passed")


def test_work_and_python_are_shared_and_portuguese_works_offline(page, host):
    submit(open_unit(page, host.site, "1"), "banner", BANNER, "passed")
    in_english = wait_for_a_snapshot(page)
    page.evaluate("history.replaceState(null, '', '?class=9b#task-banner')")
    change_to(page, PORTUGUESE)
    assert page.url == f"{host.site}pt-BR/{LESSON}?class=9b#task-banner"
    expect(exercise(page, "banner")).to_have_attribute("data-state", "passed")
    expect(code_in(page, "banner")).to_contain_text("MY OWN GAME")

    host.asked.clear()
    keep_portuguese(page)
    at_the_top = {path for path in host.asked if not path.startswith("pt-BR/")}
    assert WASM in at_the_top
    assert not [path for path in at_the_top if path.endswith((".html", "course.zip"))]
    assert not list((host.folder / "pt-BR").rglob("*.wasm"))
    host.is_down = True
    open_unit(page, f"{host.site}pt-BR/", "1")
    write(box := exercise(page, "banner"), SPEAK)
    press(box, pt("Check"))
    expect(box.get_by_role("status")).to_contain_text("IN pt_BR")
    assert len(wait_for_a_snapshot(page, other_than=in_english)) == 2
    pass_in_portuguese(page, BANNER.replace("MY OWN GAME", "MEU JOGÃO"))
    page.goto(host.site + LESSON)
    assert page.url == f"{host.site}pt-BR/docs/not-kept.html"

    host.is_down = False
    change_to(open_unit(page, f"{host.site}pt-BR/", "1"), "English")
    expect(code_in(page, "banner")).to_contain_text("MEU JOGÃO")


@pytest.mark.thorough
def test_one_copy_keeps_both_languages_and_follows_each(page, host):
    keep(open_unit(page, host.site, "1"))
    assert not [url for url in page.evaluate(STORED) if "pt-BR" in url]
    change_to(page, PORTUGUESE)
    host.asked.clear()
    keep_portuguese(page)
    assert WASM not in host.asked
    # This page came from the network, and has not started its Python yet.
    host.is_down = True
    pass_in_portuguese(page, BANNER)
    change_to(page, "English")

    host.is_down = False
    old = (host.folder / "pt-BR" / LESSON).read_bytes()
    host.write(f"pt-BR/{LESSON}", old.replace(b"</h1>", b" novo</h1>"))
    host.list_again("pt_BR")
    change_to(page, PORTUGUESE)
    expect(panel(page)).to_contain_text(pt("A newer version of the course is ready."))
    page.reload()
    expect(page.locator("h1")).to_contain_text("novo")

    # The teacher withdraws Portuguese, and English still gets its updates.
    host.withdraw("pt_BR")
    host.republish("two")
    expect(panel(open_unit(page, host.site, "1"))).to_contain_text("newer version")
    expect(open_unit(page, host.site, "1").locator("h1")).to_contain_text("two")
