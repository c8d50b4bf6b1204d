import pytest
from bs4 import BeautifulSoup

from minefield.course.tasks import find_task
from minefield.course.units import find_unit
from minefield.site.teaching.given import reminders


def test_a_question_is_told_of_what_its_answer_needs_but_not_how_that_works():
    task = find_task("plant_a_flag", find_unit("9"))
    lines = reminders(task, "def toggle_flag(flags, opened, cell):\nself.flags")
    assert [line.split("  #")[0] for line in lines] == [
        "screen.beep(seconds, pitch)",
        "self.describe(cell)",
        "self.opened",
    ]


@pytest.mark.slow
def test_an_excerpt_is_inside_its_question_so_no_page_ends_between_them(built_site):
    page = (built_site / "lessons/u09_flags/worksheet.html").read_bytes()
    sheet = BeautifulSoup(page, "html.parser")
    assert "def draw_buttons" in "".join(e.text for e in sheet.select(".excerpt"))
    assert sheet.select(".excerpt") == sheet.select(".question .excerpt")
