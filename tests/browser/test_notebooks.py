import re

import pytest
from playwright.sync_api import expect

from minefield.course.tasks import checked_tasks, tasks_of
from minefield.course.units import find_unit
from tests.browser.lesson_page import (
    BANNER,
    code_in,
    exercise,
    fix_the_mines,
    lose_by_clicks,
    open_unit,
    play,
    press,
    republish_unit_1,
    submit,
    win_by_keys,
    write,
)
from tests.lessons.sampled import some_lessons_in_ci

NOTEBOOK = "jupyterapp.shell.currentWidget"
# JupyterLab restores its layout, and starts its kernel, well after the page loads.
READY = f"{NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'"
FILL = f"""(answers) => {{
  for (const cell of {NOTEBOOK}.content.widgets) {{
    const first = cell.model.sharedModel.getSource().split("\\n")[0];
    const answer = answers[first];
    if (answer) cell.model.sharedModel.setSource(first + "\\n" + answer);
  }}
}}"""
# The names of the notebook before are forgotten, so that this one cannot lean on them.
# One that asks for input is run as if the kernel could not wait, so that it does not.
TURN_TO = f"""async ([address, asks]) => {{
  const {{ model, sessionContext: {{ session }} }} = {NOTEBOOK};
  const code = `import os, minefield.displays.notebook.asking as asking
asking.can_wait = lambda: ${{asks ? "False" : "True"}}
os.chdir(os.environ["HOME"])
%reset -f`;
  const reset = session.kernel.requestExecute({{ code }});
  const {{ content }} = await reset.done;
  if (content.status !== "ok") throw new Error(content.evalue);
  model.fromJSON(await (await fetch(address)).json());
}}"""

# Text that is not exactly "{}" goes to JupyterLab's own validator; see settings.js.
BOTH_WAYS = """async () => {
  const token = [...jupyterapp.pluginRegistry._services.keys()]
    .find(({ name }) => name.endsWith(":ISettingRegistry"));
  const { plugins, validator } = await jupyterapp.resolveRequiredService(token);
  return ["{}", "{ }"].map((raw) => Object.values(plugins).map(({ id, schema }) => {
    const plugin = { id, raw, schema: structuredClone(schema) };
    return [id, validator.validateData(plugin), plugin.data];
  }));
}"""
PRINTED_BY = f"""async (code) => {{
  const running = {NOTEBOOK}.sessionContext.session.kernel.requestExecute({{ code }});
  let text = "";
  running.onIOPub = ({{ content }}) => {{
    text += content.text ?? content.evalue ?? content.data?.["text/html"] ?? "";
  }};
  await running.done;
  return text;
}}"""
# The first save is slow to hear that it is done, as on a busy device.
OVERLAPPING_SAVES = f"""async () => {{
  const {{ contents }} = jupyterapp.serviceManager;
  const {{ context }} = {NOTEBOOK};
  const pause = (time) => new Promise((done) => setTimeout(done, time));
  await context.save();
  await pause(600);
  const second = new Promise((done) => {{
    contents.save = async (...given) => {{
      delete contents.save;
      const saved = await contents.save(...given);
      done(context.save());
      await pause(600);
      return saved;
    }};
  }});
  const asking = async () => {{
    while (!document.querySelector(".jp-Dialog")) await pause(50);
    return "asked";
  }};
  const both = Promise.all([context.save(), second]).then(() => "saved");
  return Promise.race([both, asking()]);
}}"""
COMPLETIONS = f"""async (code) => (await {NOTEBOOK}.sessionContext.session.kernel
  .requestComplete({{ code, cursor_pos: code.length }})).content.matches"""


def wait_for_kernel(page):
    ready = f"window.jupyterapp && {READY}"
    page.wait_for_function(ready, polling=250, timeout=120_000)


def open_notebook(page, site, label):
    open_unit(page, site, label).get_by_role("link", name="JupyterLite").click()
    wait_for_kernel(page)


def command(page, name):
    page.evaluate("async (name) => { await jupyterapp.commands.execute(name); }", name)


def cells_of(page, kind):
    """Ask the notebook's model, because the page draws cells only when it has time."""
    cells = page.evaluate(f"{NOTEBOOK}.model.toJSON().cells")
    return [cell for cell in cells if cell["cell_type"] == kind]


def cell_with(page, text):
    place = [text in cell["source"] for cell in cells_of(page, "code")]
    return page.locator(".jp-CodeCell").nth(place.index(True))


def run(cell, code=None):
    editor = cell.locator(".jp-InputArea .cm-content")
    editor.click()
    if code:
        editor.press("ControlOrMeta+a")
        cell.page.keyboard.insert_text(code)
    editor.press("ControlOrMeta+Enter")
    return cell.locator(".jp-OutputArea")


def start(page, site, label):
    open_notebook(page, site, label)
    expect(run(cell_with(page, "await start"))).to_contain_text("Ready", timeout=60_000)


def assert_every_cell_ran_cleanly(page):
    cells = cells_of(page, "code")
    assert all(cell["execution_count"] for cell in cells)
    outputs = [output for cell in cells for output in cell["outputs"]]
    assert [o for o in outputs if "traceback" in o or o.get("name") == "stderr"] == []
    games = [n for n, cell in enumerate(cells) if cell["source"].startswith("play(")]
    assert games or not any("play, start" in cell["source"] for cell in cells)
    for place in games:
        game = page.locator(".jp-CodeCell").nth(place).get_by_role("application")
        expect(game).to_have_count(1)
    # Only when every output is drawn does a missing one mean anything.
    expect(page.locator(".jp-OutputArea-output")).to_have_count(len(outputs))
    expect(page.locator(".jp-OutputArea-output > .problem")).to_have_count(0)
    expect(page.locator(".screen-remarks .problem")).to_have_count(0)


@pytest.fixture(scope="module")
def warm_page(module_context, site):
    """One JupyterLite and one kernel for all the units, as they are slow to start."""
    page = module_context.new_page()
    open_notebook(page, site, "1")
    return page


@some_lessons_in_ci
def test_a_notebook_runs_untouched_and_with_its_solutions(warm_page, site, unit):
    page = warm_page
    tasks = [task for task in checked_tasks(unit) if not task.is_secret]
    asks = "input(" in unit.read("lesson.md")
    page.evaluate(TURN_TO, [f"{site}lite/files/{unit.name}.ipynb", asks])
    expect(page.locator(".jp-OutputArea-output")).to_have_count(0)
    command(page, "notebook:run-all-cells")
    goals = sum(task.traits.is_played for task in tasks_of(unit).values())
    expect(page.locator(".report-failed")).to_have_count(len(tasks) + goals)
    assert_every_cell_ran_cleanly(page)
    prose = page.locator(".jp-MarkdownCell .jp-RenderedMarkdown:not(:empty)")
    expect(prose).to_have_count(len(cells_of(page, "markdown")))
    unrendered = r":::|```|\{(term|kbd|doc)\}|<details"
    assert not re.search(unrendered, " ".join(prose.all_text_contents()))

    page.evaluate(FILL, {f"%%check {task.name}": task.solution for task in tasks})
    command(page, "notebook:run-all-cells")
    expect(page.locator(".report-passed")).to_have_count(len(tasks))
    assert_every_cell_ran_cleanly(page)


def test_work_goes_from_page_to_notebook_and_back(page, site):
    submit(open_unit(page, site, "1"), "banner", BANNER, "passed")
    write(exercise(open_unit(page, site, "5"), "fill_counts"), "from_the_page = 1")
    start(page, site, "5")
    cell = cell_with(page, "%%check fill_counts")
    run(cell)
    expect(cell.locator(".cm-content")).to_contain_text("from_the_page")

    cell = cell_with(page, "%%check neighbours")
    wrong = "%%check neighbours\ndef neighbours(grid, cell):\n    return [cell]"
    expect(run(cell, wrong)).to_contain_text("no cell is its own neighbour")
    endless = "def neighbours(grid, cell):\n    while True:\n        print(1)"
    expect(run(cell, endless)).to_contain_text("Line 2: while True:")
    right = tasks_of(find_unit("5"))["neighbours"].solution.replace("near", "beside")
    expect(run(cell, right)).to_contain_text("Passed")
    example = cell_with(page, "row, col = (0, 0)")
    expect(run(example, "while 1:\n    pass")).to_contain_text("never seems to end")
    game = run(cell_with(page, "play()"))
    expect(game).to_contain_text("banner, neighbours")
    expect(game).to_contain_text("MY OWN GAME")
    with page.expect_popup() as glossary:
        page.get_by_role("link", name="nested loops").first.click()
    expect(glossary.value.locator(":target")).to_contain_text("nested loops")

    open_unit(page, site, "5")
    expect(code_in(page, "neighbours")).to_contain_text("beside")
    expect(exercise(page, "neighbours")).to_have_attribute("data-state", "passed")
    expect(play(open_unit(page, site, "12"))).to_contain_text("banner, neighbours")


def test_a_listing_edited_on_the_page_survives_its_untouched_cell(warm_page, site):
    warm_page.evaluate(TURN_TO, [f"{site}lite/files/u02_grid.ipynb", False])
    with warm_page.context.new_page() as page:
        submit(open_unit(page, site, "1"), "banner", BANNER, "passed")
        run(cell_with(warm_page, "await start"))
        cell = cell_with(warm_page, "%%listing")
        cell.locator(".jp-InputPlaceholder").click()
        expect(run(cell)).to_contain_text("MY OWN GAME")
        listing = open_unit(page, site, "2").locator(".listing")
        press(listing, "Edit")
        write(listing, "print('edited on the page')")
        press(listing, "Run")
        expect(listing.locator(".printed")).to_have_text("edited on the page")
        expect(run(cell).locator(".printed")).to_have_text("edited on the page")
        expect(cell.locator(".cm-content")).to_contain_text("edited on the page")
        page.reload()
        expect(listing.get_by_role("textbox")).to_contain_text("edited on the page")


def test_the_kernel_that_had_a_head_start_is_the_one_in_use(warm_page, site):
    assert [each.url.partition("?")[0] for each in warm_page.workers] == [
        f"{site}lite/comlink-kernel.js"
    ]


def test_saves_that_overlap_ask_no_question(warm_page):
    assert warm_page.evaluate(OVERLAPPING_SAVES) == "saved"


def test_the_short_way_to_the_settings_gives_what_jupyterlab_would(warm_page):
    ours, theirs = warm_page.evaluate(BOTH_WAYS)
    assert len(ours) > 30
    assert ours == theirs


def test_what_the_kernel_put_off_still_works(warm_page):
    waiting = "import sys\nprint({'jedi', 'micropip', 'wcwidth'} & {*sys.modules})"
    assert "set()" in warm_page.evaluate(PRINTED_BY, waiting)
    # Only jedi can work out what a call gives.
    assert warm_page.evaluate(COMPLETIONS, "'a b'.split().app") == ["append"]
    assert "no-such-thing" in warm_page.evaluate(
        PRINTED_BY, "%pip install no-such-thing"
    )
    refuses = "import piplite.piplite as p\nprint(p._PIPLITE_DISABLE_PYPI, p.__file__)"
    assert "True /lib" in warm_page.evaluate(PRINTED_BY, refuses)
    own = (
        "import importlib, pathlib\npathlib.Path('own.py').write_text('N = 6 * 7')\n"
        "importlib.invalidate_caches()\nimport own\nprint(own.N)"
    )
    assert "42" in warm_page.evaluate(PRINTED_BY, own)


@pytest.mark.thorough
def test_a_kernel_reads_its_files_on_a_first_visit_and_after_a_restart(page, site):
    start(page, site, "1")
    files = "import os\nprint(os.listdir('/drive'))"
    expect(run(cell_with(page, "%%check banner"), files)).to_contain_text("u16_")
    page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
    wait_for_kernel(page)
    expect(run(cell_with(page, "listdir"), f"{files[:-1]}, 6 * 7)")).to_contain_text(
        "42"
    )


def test_unit_16_is_won_by_keys_and_lost_by_clicks(page, site):
    fix_the_mines(page, site)
    start(page, site, "16")
    game = run(cell_with(page, "play()"))
    game.get_by_role("application").focus()
    win_by_keys(game)
    lose_by_clicks(game)


def test_a_republished_lesson_is_offered_and_the_answers_stay(new_context, site):
    page = new_context(service_workers="block").new_page()
    start(page, site, "1")
    cell = cell_with(page, "%%check banner")
    expect(run(cell, f"%%check banner\n{BANNER}")).to_contain_text("Passed")
    command(page, "docmanager:save")
    republish_unit_1(page)
    output = run(cell_with(page, "await start"))
    expect(output).to_contain_text("This lesson has changed")
    page.goto(output.get_by_text("Get the new notebook").get_attribute("href"))
    press(page, "Take the new notebook")
    wait_for_kernel(page)
    cell = cell_with(page, "%%check banner")
    expect(cell).not_to_contain_text("MY OWN GAME")
    expect(run(cell_with(page, "await start"))).to_contain_text("Ready")
    expect(run(cell)).to_contain_text("Passed")
    expect(cell.locator(".cm-content")).to_contain_text("MY OWN GAME")
