"""A teacher changes a copy in every way, and publishes part of it."""

import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from minefield.course.tasks import tasks_of
from minefield.course.units import find_unit
from tests.a_fork import make_fork, run_the_workflow
from tests.browser.lesson_page import open_unit, play, press, share, submit
from tests.browser.my_work import my_work
from tests.browser.test_notebooks import FILL, command, wait_for_kernel
from tests.browser.test_offline import keep
from tests.browser.test_saved_work import SAMPLE
from tests.checkout import inside, python_in

# The workflow is written for bash and make.
pytestmark = [pytest.mark.slow, pytest.mark.posix]


@pytest.fixture(scope="module")
def fork(browser, tmp_path_factory):
    clone = make_fork(tmp_path_factory.mktemp("fork") / "course")
    run_the_workflow(clone)
    return clone


@pytest.fixture(scope="module")
def served(fork):
    command = [sys.executable, "-m", "minefield", "serve", "--port", "0"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, **output, **inside(fork)) as server:
        try:
            yield re.search(r"http://\S+", output_until(server, "is at"))[0], server
        finally:
            server.terminate()


def output_until(server, words):
    seen = ""
    for line in server.stdout:
        seen += line
        if words in line:
            return seen
    raise AssertionError(seen)


def test_the_new_unit_passes_its_tests_and_reaches_the_last_listing(fork):
    assert "self.doubts.add" in python_in(fork, "minefield", "listing", "16").stdout
    gates = ["lessons", "tests/lessons/test_samples.py", "-k", "u09b or early"]
    for words in (["pytest", "-q", *gates], ["ruff", "check", "lessons"]):
        done = python_in(fork, *words)
        assert done.returncode == 0, done.stdout


def test_the_site_is_theirs_and_an_earlier_export_still_imports(page, served):
    site, _ = served
    page.goto(site)
    expect(page.locator("h1")).to_contain_text("Year 9 Mines")
    expect(page.locator(".sidebar-my-work")).to_contain_text("Hill <School>")
    expect(page.locator("a[href='https://example.invalid/fork']")).to_have_count(1)
    expect(page.locator(".sidebar-logo")).to_be_visible()
    expect(page.locator("article")).to_contain_text("There are 12 units so far.")
    expect(page.locator("article")).not_to_contain_text(
        re.compile("[Ss]ixteen|project")
    )
    cards = page.locator(".unit-card strong").all_text_contents()
    assert (cards[cards.index("Early") + 1], cards[-1]) == ("The cursor", "Ovens")
    assert "Unreleased" not in cards
    expect(page.locator(".unit-card:not(.beside)")).to_have_count(12)
    dialog = my_work(open_unit(page, site, "10"))
    dialog.locator("[type=file]").set_input_files(SAMPLE)
    expect(dialog).to_contain_text("Imported 4")
    press(dialog, "Close")
    game = play(page)
    page.keyboard.press("?")
    expect(game).to_contain_text("[?]")
    expect(game).to_contain_text("ZOË'S FIELD")


def test_later_units_and_solutions_are_left_out(page, fork, served):
    built = fork / "_build/html"
    assert not list(built.rglob("*u11_*"))
    terms = (built / "search.html").read_text(encoding="utf-8")
    assert '"unit9b":' in terms and '"unit11":' not in terms and "u13_" not in terms
    for path in ("lessons/u10_cascade/lesson.html", "lite/files/u10_cascade.ipynb"):
        text = re.sub(r"<[^>]*>", "", (built / path).read_text(encoding="utf-8"))
        assert "Hint 1" in text
        assert "Solution" not in text
        assert "until you pass it: cascade" in text
        assert "if near != cell and on_grid" not in text

    listing = open_unit(page, served[0], "5").locator(".listing")
    expect(page.locator("[data-puzzle]")).to_have_count(0)
    expect(listing).to_contain_text("until you pass it: count_mines")
    answer = tasks_of(find_unit("5"))["count_mines"].solution.replace(
        "near", "mine_own"
    )
    submit(page, "count_mines", answer, "passed")
    press(listing, "Run")
    expect(listing.get_by_role("application")).to_contain_text("*")
    expect(listing.get_by_role("textbox")).to_contain_text("mine_own")
    expect(listing.get_by_role("textbox")).to_contain_text("pass it: neighbours")

    page.goto(share(page))
    expect(page.locator(".shared-code")).to_contain_text("mine_own")
    expect(page.locator(".shared-code")).not_to_contain_text("until you pass it")


def test_a_lesson_alone_is_no_unit_and_never_speaks_of_the_game(page, served):
    page.goto(f"{served[0]}lessons/ovens/lesson.html")
    expect(page.locator(".unit-place")).to_have_text("Lesson · about 15 minutes")
    start = "def ovens_fahrenheit(c):\n    "
    for wrong in ("print(c)", "return str(c)", "return d"):
        submit(page, "ovens_fahrenheit", start + wrong, "failed")
        expect(page.locator("article")).not_to_contain_text("game")
    submit(page, "ovens_fahrenheit", f"{start}return c * 1.8 + 32", "passed")
    expect(page.locator("article")).not_to_contain_text("game")
    expect(page.locator("[data-exercise]")).to_have_count(2)


def test_a_choice_is_judged_kept_and_counted(page, served):
    page.goto(f"{served[0]}lessons/early/lesson.html")
    question = page.locator("[data-question]")
    press(question, "Check")
    expect(question.get_by_role("status")).to_have_text("Choose one first.")
    for words, state in [("A whole number", "failed"), ("decimal point", "passed")]:
        question.get_by_label(words).check()
        press(question, "Check")
        expect(question).to_have_attribute("data-state", state)
    page.reload()
    expect(question).to_have_attribute("data-state", "passed")
    expect(question.get_by_label("decimal point")).to_be_checked()
    expect(page.locator(".sidebar-tree .current-page")).to_contain_text("1/2")


def shows_all_that_myst_can_say(words):
    for text in ["A title of our own", "$2 and pies $3", "A hint by itself", "A table"]:
        expect(words.filter(has_text=text)).to_have_count(1)
    for text in ["A footnote", "Its meaning", "Words from another file", "last = 2"]:
        expect(words.filter(has_text=text)).to_have_count(1)
    expect(words.get_by_role("cell", name="212")).to_be_visible()
    for alt in ("A figure's picture", "A plain picture"):
        expect(words.get_by_alt_text(alt)).not_to_have_js_property("naturalWidth", 0)
    expect(words.locator("video")).to_have_js_property("duration", 1)
    expect(words.locator("mfrac, mjx-mfrac").first).to_be_visible()


def test_whatever_myst_can_say_is_on_the_page(page, fork, served):
    page.goto(f"{served[0]}lessons/ovens/lesson.html")
    shows_all_that_myst_can_say(page.locator("article"))
    with page.expect_download() as download:
        page.get_by_role("link", name="recipe").click()
    assert download.value.path().read_text() == "Bake it."
    assert not list((fork / "_build/html").rglob("private.txt"))


def test_whatever_myst_can_say_is_in_the_notebook(page, served):
    page.goto(f"{served[0]}lite/notebooks/index.html?path=ovens.ipynb")
    wait_for_kernel(page)
    answers = {"%%check ovens_question": "A number with a decimal point"}
    page.evaluate(FILL, answers)
    command(page, "notebook:run-all-cells")
    expect(page.locator(".report-failed")).to_have_count(2)
    expect(page.locator(".report-passed")).to_have_count(1)
    shows_all_that_myst_can_say(page.locator(".jp-RenderedMarkdown"))
    with page.expect_popup() as tab:
        page.get_by_role("link", name="recipe").click()
    expect(tab.value.locator("body")).to_have_text("Bake it.")


def test_the_books_build_and_the_epub_is_valid(fork, tmp_path):
    if not (epubcheck := shutil.which("epubcheck")):
        pytest.skip("NO epubcheck, so the EPUB is not checked.")
    options = ["-q", "-W", "-D", "minefield_last_unit=1"]
    for builder in ("epub", "latex", "gettext"):
        done = python_in(fork, "sphinx", "-M", builder, ".", tmp_path, *options)
        assert done.returncode == 0, done.stderr
    assert "Bug hunt" in (tmp_path / "gettext/lessons.pot").read_text("utf-8")
    [tex] = tmp_path.glob("latex/*.tex")
    assert "TOP LEFT" in tex.read_text("utf-8").partition("BOTTOM")[2]
    [epub] = tmp_path.glob("epub/*.epub")
    is_jar = zipfile.is_zipfile(epubcheck)  # as Debian has it
    checking = [*["java", "-jar"] * is_jar, epubcheck, epub]
    done = subprocess.run(checking, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_copy_can_be_kept_from_the_server_that_adds_to_its_pages(page, served):
    added = open_unit(page, served[0], "1").locator("script[src*='reload.js']")
    expect(added).to_have_count(1)
    keep(page)
    open_unit(page, served[0], "2")
    expect(added).to_have_count(0)


def test_a_fault_is_named_and_a_save_reloads_the_page(page, fork, served):
    site, server = served
    page.goto(f"{site}lessons/u09b_queries/lesson.html")
    lesson = fork / "lessons/u09b_queries/lesson.md"
    good = lesson.read_text(encoding="utf-8")
    line = good[: good.index("::::{exercise}")].count("\n") + 1
    passing = good.replace('return "QUERIES"', 'return f"QUERIES {count}"')
    lesson.write_text(passing + "\n```{predict}\nWhat?\n```\n", encoding="utf-8")
    said = output_until(server, "Still serving")
    assert re.search(rf"lesson\.md:{line}: .*starter of queries_label passes", said)
    last = good.count("\n") + 2
    assert re.search(rf"lesson\.md:{last}: .*one \{{example\}}", said)
    lesson.write_text(good.replace("is empty", "is still empty"), encoding="utf-8")
    expect(page.locator("article")).to_contain_text("still empty", timeout=120_000)
    output_until(server, "The site is in")


def test_the_zip_serves_a_room_with_nothing_installed(page, fork, tmp_path):
    zipfile.ZipFile(fork / "_build/course.zip").extractall(tmp_path)
    command = [
        sys.executable,
        "-S",
        "-E",
        tmp_path / "course/serve.py",
        "0",
        "127.0.0.1",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            site = re.search(r"http://\S+", server.stdout.readline())[0]
            expect(play(open_unit(page, site, "6"))).to_contain_text("#")
        finally:
            server.terminate()
