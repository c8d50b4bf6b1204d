"""The SCORM package, inside a learning platform."""

import pytest
from playwright.sync_api import expect

from minefield.course.tasks import counted_tasks
from minefield.course.units import all_units
from minefield.site.publishing.scorm import write_package
from tests.browser.axe import assert_accessible
from tests.browser.learning_platform import LearningPlatform
from tests.browser.lesson_page import (
    BANNER,
    code_in,
    exercise,
    press,
    submit,
    write,
)
from tests.browser.test_notebooks import cell_with, cells_of, run, wait_for_kernel

# Two pupils may have one name.
PUPILS = {"ng1": "Ng, Zoë", "ng2": "Ng, Zoë"}
UNIT_1 = "lessons/u01_screen/lesson.html"


@pytest.fixture
def school(browser, built_site, tmp_path, request):
    notebooks = "notebook" in request.node.name
    write_package(built_site, tmp_path / "package.zip", "1.2", notebooks=notebooks)
    with LearningPlatform(tmp_path / "package.zip", PUPILS) as platform:
        yield platform


def launch(page, school, pupil):
    """Return the launch page's frame, and the course's."""
    page.goto(f"{school.origin}/player?{pupil}")
    inside = page.frame_locator("iframe").frame_locator("iframe")
    inside.locator("body[data-live]").wait_for()
    return page.frames[1], page.frames[2]


def go_to_unit_1(course):
    course.locator(".unit-card a[href*=u01_screen]").click()
    course.locator("body[data-live] [data-exercise=banner]").wait_for()


def test_work_and_a_score_follow_a_pupil_and_reach_no_other(new_context, school):
    page = new_context().new_page()
    bar, course = launch(page, school, "ng1")
    go_to_unit_1(course)
    submit(course, "banner", BANNER, "passed")
    expect(bar.locator(".launch-bar")).to_contain_text("%Saved")
    points = {t.name: t.points for unit in all_units() for t in counted_tasks(unit)}
    score = round(100 * points["banner"] / sum(points.values()), 2)
    assert float(school.held["ng1"]["core"]["score"]["raw"]) == score
    expect(course.locator(".page-warning, .keep-offline")).to_have_text(["", ""])
    press(course.locator("article"), "My work: Zoë Ng")
    expect(course.get_by_role("dialog")).to_contain_text("learning platform")
    expect(course.get_by_role("dialog")).not_to_contain_text("learner")
    press(course, "Close")

    # The bell goes while the platform is refusing, so only this computer has the draft.
    school.refused = {"ng1"}
    write(exercise(course, "banner"), "not_sent_yet = 1")
    expect(bar.get_by_role("alert")).to_contain_text("has not reached")
    with page.expect_download():
        press(bar, "Export my work")
    page.once("dialog", lambda question: question.accept())
    _, course = launch(page, school, "ng2")
    go_to_unit_1(course)
    expect(course.locator(".tally b")).to_contain_text("0/")
    expect(code_in(course, "banner")).not_to_contain_text("not_sent_yet")
    write(exercise(course, "banner"), "the_other_zoe = 1")

    # A newer package has another address.
    school.revision += 1
    school.refused = set()
    fresh = new_context().new_page()
    bar, course = launch(fresh, school, "ng1")
    expect(code_in(course, "banner")).to_contain_text("MY OWN GAME")
    expect(exercise(course, "banner")).to_have_attribute("data-state", "passed")
    expect(bar.locator(".launch-bar")).to_contain_text(f"Score: {score:.1f}%Saved")
    assert float(school.held["ng1"]["core"]["score"]["raw"]) == score
    assert school.held["ng1"]["core"]["lesson_status"] == "incomplete"
    assert not school.held["ng2"]["core"].get("score", {}).get("raw")
    _, course = launch(page, school, "ng1")
    expect(code_in(course, "banner")).to_have_text("not_sent_yet = 1")

    # A tab of its own cannot know who is there.
    page.goto(f"{school.origin}{school.folder}{UNIT_1}")
    expect(page.locator(".page-warning")).to_contain_text("not connected")
    expect(code_in(page, "banner")).not_to_contain_text("not_sent_yet")
    page.goto(f"{school.origin}{school.folder}launch.html")
    expect(page.get_by_role("status")).to_contain_text("did not find")
    assert_accessible(page)


@pytest.mark.thorough
def test_a_notebook_in_the_package_is_its_pupils_own(page, school):
    def open_notebook(pupil):
        bar, course = launch(page, school, pupil)
        if UNIT_1 not in course.url:
            go_to_unit_1(course)
        course.get_by_role("link", name="JupyterLite").click()
        wait_for_kernel(course)
        return bar, course

    bar, book = open_notebook("ng1")
    answer = cell_with(book, "%%check banner")
    expect(run(answer, f"%%check banner\n{BANNER}")).to_contain_text("Passed")
    expect(bar.locator(".launch-bar")).not_to_contain_text("Score: 0%")
    book.evaluate("jupyterapp.shell.currentWidget.context.save()")
    expect(bar.locator(".launch-bar")).to_contain_text("%Saved")
    assert "MY OWN GAME" not in str(cells_of(open_notebook("ng2")[1], "code"))
    school.revision += 1
    assert "MY OWN GAME" in str(cells_of(open_notebook("ng1")[1], "code"))
