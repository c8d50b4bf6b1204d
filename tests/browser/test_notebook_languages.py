"""A lesson's notebook in Portuguese, beside the same learner's English one."""

import json
import re

from playwright.sync_api import expect

from tests.browser.lesson_page import BANNER
from tests.browser.test_notebooks import (
    cell_with,
    cells_of,
    command,
    run,
    start,
    wait_for_kernel,
)

FILES = """async () => (await jupyterapp.serviceManager.contents.get("")).content
  .map(({ name }) => name).filter((name) => /^(u01|mine)/.test(name)).sort()"""
FIRST_CELL = """async (path) =>
  (await jupyterapp.serviceManager.contents.get(path, {content: true}))
    .content.cells[0].source"""
OWN_FILE = "open('mine.txt', 'w').close()\nprint(input('Name?') * 2)"


def test_work_is_shared_and_each_language_keeps_its_notebook(page, site, built_site):
    start(page, site, "1")
    english = cell_with(page, "%%check banner")
    expect(run(english, f"%%check banner\n{BANNER}")).to_contain_text("Passed")
    command(page, "docmanager:save")
    opening = cells_of(page, "markdown")[0]["source"]

    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Português (Brasil)").click()
    other = popup.value
    wait_for_kernel(other)
    assert other.url == f"{site}pt-BR/lite/notebooks/index.html?path=u01_screen.ipynb"
    expect(other.get_by_role("menuitem", name="Ajuda")).to_be_visible()
    published = (built_site / "pt-BR/lite/files/u01_screen.ipynb").read_bytes()
    translated = json.loads(published)["cells"][0]["source"]
    assert cells_of(other, "markdown")[0]["source"] == translated != opening

    welcome = run(cell_with(other, "await start"))
    expect(welcome.locator(".notebook-note")).not_to_contain_text("Ready")
    expect(welcome.locator(".problem")).to_have_count(0)
    cell = cell_with(other, "%%check banner")
    expect(run(cell).locator(".report-passed")).to_be_visible()
    expect(cell.locator(".cm-content")).to_contain_text("MY OWN GAME")
    newer = BANNER.replace("MY OWN GAME", "MEU JOGO")
    expect(run(cell, f"%%check banner\n{newer}")).to_contain_text("Passou")

    # Both of these need the language's own service worker to cover the kernel.
    output = run(other.locator(".jp-CodeCell").nth(1), OWN_FILE)
    output.locator(".jp-Stdin-input").fill("oi")
    other.keyboard.press("Enter")
    expect(output).to_contain_text("oioi")
    command(other, "docmanager:save")
    twice = r"pt-BR/(lite/(build|extensions)|runtime/pyodide/(?!minefield-|.*lock))"
    assert [url for url in asked if re.search(twice, url)] == []

    names = ["mine.txt", "u01_screen.en.ipynb", "u01_screen.ipynb"]
    assert other.evaluate(FILES) == names
    assert other.evaluate(FIRST_CELL, "u01_screen.en.ipynb") == opening
    assert page.evaluate(FIRST_CELL, "u01_screen.ipynb") == opening
    assert page.evaluate(FIRST_CELL, "u01_screen.pt-BR.ipynb") == translated

    # The English cell was left behind, which does not make it an edit.
    page.bring_to_front()
    run(english)
    expect(english.locator(".cm-content")).to_contain_text("MEU JOGO")
