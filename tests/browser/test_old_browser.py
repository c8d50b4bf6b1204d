"""Chromium, with features taken away, stands in for a browser that is too old."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.lesson_page import BANNER, exercise, open_unit, submit, write
from tests.browser.test_arcade import Arcade

LESSON = "lessons/u01_screen/lesson.html"
NO_WEBASSEMBLY = "delete window.WebAssembly"
# What is taken away, and whether the page's own scripts can still run.
LACKS = {
    "WebAssembly": (NO_WEBASSEMBLY, True),
    "exceptions": ("WebAssembly.validate = () => false", True),
    "workers": ("delete window.Worker", True),
    "module workers": ("window.Worker = class { terminate() {} }", True),
    "syntax": ("window.Function = function () { throw new SyntaxError(); }", False),
    "at": ("delete Array.prototype.at", False),
    "dialog": ("delete window.HTMLDialogElement", False),
    "channels": ("delete window.BroadcastChannel", False),
}
NO_REFLECTION = """for (const name of Object.keys(Element.prototype)) {
    if (/^(aria|role$)/.test(name)) delete Element.prototype[name];
}"""


def visit(page, address):
    """Open a page, and return the addresses of all that it asks for."""
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address, wait_until="networkidle")
    return asked


def without_new_styles(route):
    """A browser drops what it does not know, so misspell what an old one would not."""
    css = route.fetch().text()
    css = re.sub(r"light-dark\(|color-mix\(|:has\(|cqw|container-type", r"x\g<0>", css)
    route.fulfill(content_type="text/css", body=css)


@pytest.mark.parametrize("lack", LACKS)
def test_a_browser_that_lacks_a_feature_is_told_and_can_read(page, site, lack):
    script, keeps_my_work = LACKS[lack]
    page.add_init_script(script)
    asked = visit(page, site + LESSON)
    expect(page.locator("article > .too-old")).to_contain_text("too old")
    expect(page.locator(".too-old")).to_be_in_viewport(ratio=1)
    expect(exercise(page, "banner").locator(".starter")).to_be_visible()
    expect(page.locator(".editor, .task button, .game button")).to_have_count(0)
    expect(page.locator(".export-work button")).to_have_count(int(keeps_my_work))
    assert not [address for address in asked if "/runtime/" in address]


@pytest.mark.parametrize(
    ("path", "words"),
    [("docs/play.html", "arcade cannot start"), ("docs/marking.html", "cannot mark")],
)
def test_the_arcade_and_marking_say_so_and_do_not_start(page, site, path, words):
    page.add_init_script(NO_WEBASSEMBLY)
    asked = visit(page, site + path)
    expect(page.locator(".too-old")).to_contain_text(words)
    expect(page.locator(".arcade, .marking")).to_be_hidden()
    assert not [address for address in asked if "/runtime/" in address]
    page.get_by_role("link", name="Which browsers work?").click()
    expect(page.locator("h1")).to_contain_text("Browsers")


def test_a_notebook_says_so_and_leads_back_to_the_lessons(page, site):
    page.add_init_script(NO_WEBASSEMBLY)
    notebook = "lite/notebooks/index.html?path=u01_screen.ipynb"
    page.goto(site + notebook)
    expect(page.locator(".too-old")).to_contain_text("Notebooks cannot open")
    assert "script" not in page.locator("body").inner_text()
    expect(page.locator("#jupyter-config-data")).to_have_count(0)
    page.get_by_role("link", name="Go to the lessons").click()
    expect(page).to_have_url(f"{site}index.html")


def test_stored_work_can_be_exported_once_python_is_switched_off(page, site):
    write(exercise(open_unit(page, site, "1"), "banner"), BANNER)
    expect(page.locator(".too-old")).to_have_count(0)
    page.add_init_script(NO_WEBASSEMBLY)
    page.reload()
    expect(page.locator(".too-old")).to_be_visible()
    page.get_by_role("button", name="Export my work").click()
    with page.expect_download() as saving:
        page.keyboard.type("Sam\n")
    records = json.loads(saving.value.path().read_bytes())["records"]
    assert [record["draft"] for record in records] == [BANNER]


def test_a_host_that_forbids_eval_does_not_make_a_browser_old(page, site):
    def strictly(route):
        policy = "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'"
        headers = {"content-type": "text/html", "content-security-policy": policy}
        route.fulfill(response=route.fetch(), headers=headers)

    page.route("**/lesson.html", strictly)
    submit(open_unit(page, site, "1"), "banner", BANNER, "passed")


def test_a_browser_without_aria_properties_plays_the_arcade(page, site):
    page.add_init_script(NO_REFLECTION)
    arcade = Arcade(page, site, "?rules=classic")
    arcade.own_board("..*")
    arcade.cell(0, 0).click()
    arcade.says("You win!")


@pytest.mark.parametrize(
    ("scheme", "paper", "ink"),
    [
        ("light", "rgb(255, 254, 251)", "rgb(27, 27, 38)"),
        ("dark", "rgb(20, 21, 28)", "rgb(230, 230, 236)"),
    ],
)
def test_colours_and_pictures_need_no_new_styles(new_context, site, scheme, paper, ink):
    page = new_context(color_scheme=scheme, java_script_enabled=False).new_page()
    page.route("**/minefield/*.css*", without_new_styles)
    page.goto(site + LESSON)
    expect(page.locator("body")).to_have_css("background-color", paper)
    expect(page.locator("article p").first).to_have_css("color", ink)
    row = page.locator(".game .screen-picture > div").first
    box, last = row.bounding_box(), row.locator("span").last.bounding_box()
    assert box["height"] > 15
    assert last["x"] + last["width"] == pytest.approx(box["x"] + box["width"], abs=2)


def test_the_check_is_a_classic_script_before_all_the_others(built_site):
    script = (built_site / "_static/minefield/too-old.js").read_text(encoding="utf-8")
    code = re.sub(r'"[^"]*"', "", script)
    assert not re.search(r"=>|`|\?\.|\?\?|\b(let|const|class|import)\b|catch\{", code)
    pages = [*built_site.glob("docs/*.html"), *built_site.glob("lessons/*/*.html")]
    for page in [*pages, built_site / "lite/notebooks/index.html"]:
        html = page.read_text(encoding="utf-8")
        if modules := re.search(r'<script[^>]*type="module"', html):
            before = html[: modules.start()]
            assert re.search(r'<script src="[^"]*/too-old\.js', before), page
