"""Notebooks belong to a learner, and version 1's reach the right one."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.lesson_page import (
    BANNER,
    code_in,
    exercise,
    open_unit,
    press,
    write,
)
from tests.browser.test_notebooks import (
    NOTEBOOK,
    cell_with,
    cells_of,
    run,
    wait_for_kernel,
)

SAMPLES = Path(__file__).parents[1] / "samples"
NOTEBOOKS_1 = json.loads((SAMPLES / "notebooks-1.json").read_bytes())
WORK_1 = json.loads((SAMPLES / "database-1.json").read_bytes())
FILES_1 = NOTEBOOKS_1["tables"]["files"]
UNIT_1 = "lite/notebooks/index.html?path=u01_screen.ipynb"
SHARED = "JupyterLite Storage - /school/course/lite/"
OWN = "minefield-notebooks-2:/school/course/:"
ZOE = WORK_1["settings"]["learner"]

AS_VERSION_1 = """async ([name, notebooks, work]) => {
  const make = (name, version, fill) => new Promise((done) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => fill(opening.result);
    opening.onsuccess = () => done(opening.result.close());
  });
  await make(name, notebooks.version, (database) => {
    for (const [name, rows] of Object.entries(notebooks.tables)) {
      const table = database.createObjectStore(name);
      for (const [key, row] of Object.entries(rows)) table.put(row, key);
    }
  });
  if (work) await make("minefield:/school/course/", 1, (database) => {
    database.createObjectStore("settings").put(work.settings.learner, "learner");
    const learners = database.createObjectStore("learners", {keyPath: "id"});
    const keyPath = ["learner", "kind", "name"];
    const records = database.createObjectStore("records", {keyPath});
    records.createIndex("learner", "learner");
    for (const learner of work.learners) learners.put(learner);
    for (const record of work.records) records.put(record);
  });
}"""
EVERYTHING = """async () => {
  const result = (request) => new Promise((done) => {
    request.onsuccess = () => done(request.result);
  });
  const found = {};
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    found[name] = {};
    for (const table of database.objectStoreNames) {
      const rows = database.transaction(table).objectStore(table);
      const [keys, values] = await Promise.all(
        [rows.getAllKeys(), rows.getAll()].map(result));
      found[name][table] = Object.fromEntries(keys.map((key, n) => [key, values[n]]));
    }
    database.close();
  }
  return found;
}"""


def as_version_1(page, site, work=None):
    page.goto(f"{site}runtime/manifest.json")
    page.evaluate(AS_VERSION_1, [SHARED, NOTEBOOKS_1, work])


def stored_when(page, holds):
    """Return all that the browser's databases have, once something is true of it."""
    for _ in range(150):
        if holds(stored := page.evaluate(EVERYTHING)):
            return stored
        page.wait_for_timeout(200)
    pytest.fail(f"The databases have {str(stored)[:2000]}")


def my_work(page):
    if not page.get_by_role("dialog").count():
        page.get_by_role("button", name="My work").first.click()
    return page.get_by_role("dialog")


def name_learner(page, name):
    my_work(page).get_by_label("Your name").fill(name)
    press(my_work(page), "Save name")
    expect(my_work(page)).to_contain_text(f"belongs to {name}")
    press(my_work(page), "Close")


def switch(page, name):
    my_work(page).get_by_label("Switch learner").select_option(label=name)
    expect(my_work(page)).to_contain_text("Switched to")
    press(my_work(page), "Close")


def erase(page):
    page.once("dialog", lambda question: question.accept())
    press(my_work(page), "Erase this learner")
    expect(my_work(page)).to_contain_text("is erased")


def code_of(book):
    book.wait_for_function(f"window.jupyterapp && {NOTEBOOK}?.context?.isReady")
    return json.dumps(cells_of(book, "code"))


def test_an_open_notebook_follows_a_switch_and_an_erase_in_another_tab(page, site):
    name_learner(open_unit(page, site, "1"), "Bea")
    write(exercise(page, "banner"), "beas_draft = 1")
    press(my_work(page), "New learner")
    expect(my_work(page)).to_contain_text("A fresh start")
    name_learner(page, "Ali")
    book = page.context.new_page()
    book.goto(site + UNIT_1)
    wait_for_kernel(book)
    answer = cell_with(book, "%%check banner")
    expect(run(answer, f"# first\n%%check banner\n{BANNER}")).to_contain_text("Passed")
    scratch = cell_with(book, "TOP LEFT")
    expect(run(scratch, "print(banner())")).to_contain_text("MY OWN GAME")
    # With no autosave, only the switch can keep this.
    book.evaluate("jupyterapp.commands.execute('docmanager:toggle-autosave')")
    run(scratch, "alis_note = 1")

    with book.expect_navigation():
        switch(page, "Bea")
    wait_for_kernel(book)
    assert "MY OWN GAME" not in code_of(book)
    assert "alis_note" not in code_of(book)
    answer = cell_with(book, "%%check banner")
    expect(run(answer)).to_contain_text("Not yet")
    expect(answer.locator(".cm-content")).to_contain_text("beas_draft")
    expect(run(cell_with(book, "TOP LEFT"), "alis_note")).to_contain_text("NameError")
    expect(code_in(page, "banner")).to_have_text("beas_draft = 1")

    with book.expect_navigation():
        switch(page, "Ali")
    assert "alis_note = 1" in code_of(book)
    assert "beas_draft" not in code_of(book)
    with book.expect_navigation():
        erase(page)
    assert "beas_draft" in code_of(book)
    left = stored_when(page, lambda stored: "alis_note = 1" not in str(stored))
    assert "MY OWN GAME" not in str(left)
    assert len([name for name in left if name.startswith(OWN)]) == 1


def test_a_lone_learners_version_1_notebook_opens_and_any_cell_runs_first(page, site):
    as_version_1(page, site)
    page.goto(site + UNIT_1)
    wait_for_kernel(page)
    cells = FILES_1["u01_screen.ipynb"]["content"]["cells"]
    assert [(c["source"], c["outputs"]) for c in cells_of(page, "code")] == [
        (c["source"], c["outputs"]) for c in cells
    ]
    scratch = cell_with(page, "experiment")
    expect(run(scratch, "exit()")).to_contain_text("ends the whole program")
    reading = "print(open('ideas/names.txt').read())"
    expect(run(scratch, reading)).to_contain_text("MINE YOUR STEP")
    answer = "%%check banner\ndef banner():\n    return 'AFTER'"
    expect(run(cell_with(page, "%%check"), answer)).to_contain_text("Passed")
    page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
    wait_for_kernel(page)
    expect(run(scratch, "play()").locator(".screen")).to_contain_text("AFTER")


def test_version_1_files_go_to_their_author_or_to_whoever_claims_them(page, site):
    as_version_1(page, site, WORK_1 | {"settings": {"learner": "first"}})
    open_unit(page, site, "2")
    stored = stored_when(page, lambda s: "u01_screen.ipynb" not in s[SHARED]["files"])
    hers = stored[OWN + ZOE]
    assert hers["files"] == {"u01_screen.ipynb": FILES_1["u01_screen.ipynb"]}
    assert hers["checkpoints"] == NOTEBOOKS_1["tables"]["checkpoints"]

    def answer(address, ticks):
        with page.context.new_page() as files:
            files.goto(f"{site}lite/tree/index.html{address}")
            question = files.get_by_role("alert", name="any of these yours")
            if ticks is not None:
                question.get_by_label("ideas").set_checked(ticks)
                press(question, "Carry on")
            expect(files.locator(".jp-DirListing")).to_contain_text("u01_screen")
            return "ideas" in files.locator(".jp-DirListing").text_content()

    assert not answer("", False)
    assert not answer("", None)
    assert answer("#older-notebooks", True)
    stored = page.evaluate(EVERYTHING)
    assert stored[SHARED]["files"] == {}
    assert (
        stored[f"{OWN}first"]["files"]["ideas/names.txt"] == FILES_1["ideas/names.txt"]
    )

    switch(page, "Zoë")
    erase(page)
    stored_when(page, lambda stored: "KEPT" not in str(stored))


def test_a_file_from_a_version_1_tab_never_replaces_a_newer_one(page, site):
    as_version_1(page, site)
    stored_when(open_unit(page, site, "2"), lambda s: not s[SHARED]["files"])
    later = FILES_1["ideas/names.txt"] | {"content": "BOOM TOWN"}
    page.evaluate("(name) => { indexedDB.deleteDatabase(name); }", SHARED)
    again = {"version": 1, "tables": {"files": {later["path"]: later}}}
    page.evaluate(AS_VERSION_1, [SHARED, again, None])
    stored = stored_when(open_unit(page, site, "2"), lambda s: not s[SHARED]["files"])
    [files] = [tables["files"] for name, tables in stored.items() if OWN in name]
    texts = [file["content"] for path, file in files.items() if "names" in path]
    assert sorted(texts) == ["BOOM TOWN", "MINE YOUR STEP"]
