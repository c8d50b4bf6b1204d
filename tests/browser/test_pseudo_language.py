"""A course whose every catalogue is in Greek letters shows a learner no English."""

import re

import pytest
from playwright.sync_api import expect

from minefield.course.authoring.translating.tables import catalogue_for
from minefield.course.phrases import COMMENT, phrases_in
from minefield.site.publishing.build import ROOT
from tests.browser.chromium import hosting
from tests.browser.lesson_page import exercise, write
from tests.browser.test_notebooks import FILL, cells_of, command, wait_for_kernel
from tests.checkout import copy_checkout, edit, python_in
from tests.translating.pseudo import CODE, disguised

pytestmark = pytest.mark.slow

UNIT = "lessons/u01_screen"
# All that is shown or spoken, but for code, Python's and Sphinx's own words,
# the names of other languages, and the values that a check has tried.
WORDS = """(top) => {
  const exempt = `code, pre, kbd, script, style, svg symbol, .cm-content, .puzzle-code,
    .notranslate, [translate=no]:not(.screen *, .screen), a[lang], .copyright,
    .report .screen`;
  const found = [];
  for (const element of [top, ...top.querySelectorAll("*")]) {
    for (const name of ["aria-label", "title", "placeholder", "alt"])
      if (!element.closest(".headerlink, .report .screen"))
        found.push(element.getAttribute(name) ?? "");
    if (element.closest(exempt)) continue;
    for (const node of element.childNodes)
      if (node.nodeType === Node.TEXT_NODE) found.push(node.data);
    for (const side of ["::before", "::after"])
      found.push(getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1] ?? "");
  }
  return found;
}"""
NAMES = {"Minefield", "Python", "Sphinx", "Furo", "pradyunsg"}
NAMES |= {"centre", "banner", "print_centred", "missing_digit", "draw"}
# JupyterLab's name for a picture that is only decoration, and teachers' pages' titles.
EXPECTED = {"Image"} | {
    re.search("(?m)^# (.*)", page.read_text("utf-8"))[1]
    for page in ROOT.glob("docs/*.md")
    if catalogue_for(page) is None
}


@pytest.fixture(scope="module")
def course(browser, tmp_path_factory):
    clone = copy_checkout(tmp_path_factory.mktemp("pseudo") / "course")
    edit(clone / "conf.py", "= None", f'= 1\nminefield_languages = ["{CODE}"]')
    for module in (["tests.translating.pseudo"], ["minefield", "build"]):
        done = python_in(clone, *module)
        assert (done.returncode, "stays in English" in done.stderr) == (0, False), done
    return clone


@pytest.fixture(scope="module")
def site(course):
    with hosting({"/": course / "_build/html"}) as origin:
        yield f"{origin}/{CODE}/"


def english_in(place):
    texts = set(place.evaluate(WORDS)) - EXPECTED
    assert any(re.search("[\u03b1-\u03c9]", text) for text in texts)
    left = (t for t in texts if set(re.findall("[A-Za-z_]{2,}", t)) - NAMES)
    return sorted({" ".join(text.split()) for text in left})


def press(place, name):
    place.get_by_role("button", name=disguised(name), exact=True).click()


def check(page, name, code, state):
    write(box := exercise(page, name), code)
    press(box, "Check")
    expect(box).to_have_attribute("data-state", state)
    return box


def test_the_page_its_checks_errors_game_and_my_work(page, site):
    page.goto(site)
    assert english_in(page.locator("article")) == []
    page.goto(f"{site}{UNIT}/lesson.html")
    page.wait_for_selector("body[data-live]")
    expect(page.locator("html")).to_have_attribute("lang", CODE)
    for code in page.locator(".cm-content, pre").all_inner_texts():
        comments = [p.text for p in phrases_in(code) if p.kind == COMMENT]
        assert not re.search("[a-z]{3} [a-z]{3}", " ".join(comments))

    wrong = check(
        page, "centre", "def centre(text):\n    return (32 - len(text)) / 2", "failed"
    )
    expect(wrong).to_contain_text(disguised("decimal point"))
    check(
        page,
        "print_centred",
        "def print_centred(row, text, ink):\n    prnt(1)",
        "failed",
    )
    check(page, "banner", "def banner():\n    return 'Ω'", "passed")
    press(game := page.locator(".game").last, "Play")
    expect(game.get_by_role("application")).to_contain_text("Ω")
    page.locator("article .my-work button").click()
    expect(page.get_by_role("dialog", name=disguised("My work"))).to_be_visible()
    assert english_in(page.locator("body")) == []

    page.goto(f"{site}{UNIT}/worksheet.html")
    assert english_in(page.locator("body")) == []


def test_the_notebook(page, site):
    page.goto(f"{site}lite/notebooks/index.html?path=u01_screen.ipynb")
    wait_for_kernel(page)
    page.evaluate(FILL, {"%%check centre": "def centre(text):\n    return text + 1"})
    command(page, "notebook:run-all-cells")
    notebook = page.locator(".jp-Notebook")
    expect(notebook).to_contain_text(disguised("The check called"))
    assert len(cells_of(page, "markdown")) > 5
    for cell in notebook.locator(".jp-RenderedHTMLCommon").all():
        if re.search("[^\\W\\d]{3}", "".join(cell.evaluate(WORDS))):
            assert english_in(cell) == []


def test_changed_english_and_a_broken_translation_never_stop_a_build(
    course, page, site
):
    edit(course / UNIT / "lesson.md", "Name your game.", "Give your game a name.")
    catalogue = course / f"minefield/locale/{CODE}/lessons/s2_choices.po"
    edit(catalogue, f'msgstr "{disguised("Sold Thanks Bye")}"', 'msgstr "Ω"')
    edit(catalogue, f'msgstr "{disguised("Bye")}"', 'msgstr "Ω"')
    done = python_in(course, "minefield", "build")
    assert done.returncode == 0, done.stderr
    line = int(re.search(r"s2_choices\.po:(\d+): ", done.stderr)[1])
    assert catalogue.read_text("utf-8").split("\n")[line - 1] == 'msgid "Sold"'

    built = course / "_build/html" / CODE
    page.goto(f"{site}{UNIT}/lesson.html")
    english = page.locator("article p[lang=en]")
    expect(english).to_contain_text("Give your game a name")
    expect(english).to_have_css("border-left-style", "dotted")
    html = (built / "lessons/s2_choices/lesson.html").read_text("utf-8")
    assert "Sold Thanks Bye" in html and disguised("Ask a question") in html
    assert 'id="ask-a-question"' in html
