"""The teacher's guide: notes, sheets to print, and the scheme of work."""

import io
import json
import re
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from minefield.course.authoring.finding import block_of
from minefield.course.authoring.reader import goal_of, lesson_of, title_of
from minefield.course.checks.samples import samples_in
from minefield.course.tasks import tasks_of
from minefield.course.units import all_units, find_unit
from minefield.site.teaching.scheme import borrowed_functions, missed_python

ROOT = Path(__file__).parent.parent.parent
FIRST, SECOND = all_units()[:2]
GUIDE = {"teacher", "worksheet", "answers"}
# Only the parts that make pages, since the scripts and notebooks are slow to build.
CONF = """
from importlib import import_module

extensions = ["myst_nb"]
nb_execution_mode = "off"
myst_enable_extensions = ["colon_fence", "deflist"]
suppress_warnings = ["ref.term", "ref.doc", "toc.not_included", "myst-nb.lexer"]
minefield_last_unit = {last!r}
minefield_solutions = {solutions}

def setup(app):
    for name in ("elements", "examples", "tasks", "listings"):
        import_module("minefield.site.directives." + name).setup(app)
    for name in ("settings", "wording", "teaching"):
        import_module("minefield.site." + name).setup(app)
"""


def read(path):
    html = path.read_text(encoding="utf-8")
    article = re.search(r"(?s)<article.*</article>", html)
    return BeautifulSoup(article[0] if article else html, "html.parser")


def code_on(page):
    return [block.get_text().strip() for block in page.select("pre")]


def is_sealed(unit):
    return "sealed" in goal_of(unit)


class Course:
    """The first two units' pages, with a scheme of work for a front page."""

    def __init__(self, folder):
        self.source, self.out = folder / "source", folder / "out"
        for unit in (FIRST, SECOND):
            self.path(unit, "").mkdir(parents=True)
            for page in unit.folder.glob("*.md"):
                shutil.copy(page, self.path(unit, page.name))
        (self.source / "index.md").write_text("# Guide\n\n```{scheme}\n```\n")

    def path(self, unit, name):
        return self.source / "lessons" / unit.name / name

    def build(self, last=SECOND, solutions=True):
        """Return the warnings, and keep the names of the pages that were read."""
        conf = CONF.format(last=last.name, solutions=solutions)
        (self.source / "conf.py").write_text(conf)
        warnings, self.were_read = io.StringIO(), set()
        folders = self.source, self.source, self.out, self.out.parent / "doctrees"
        with docutils_namespace():
            app = Sphinx(*folders, "html", status=None, warning=warnings)
            app.connect("source-read", lambda _, name, text: self.were_read.add(name))
            app.build()
        return warnings.getvalue()

    def pages(self, unit):
        return {page.stem for page in self.out.glob(f"lessons/{unit.name}/*.html")}

    def links(self):
        rows = read(self.out / "index.html").select(".scheme a")
        return {self.out / link["href"] for link in rows}


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def test_without_solutions_only_published_worksheets_are_made(course):
    assert course.build(last=FIRST, solutions=False) == ""
    assert course.pages(FIRST) == {"lesson", "worksheet"}
    assert course.pages(SECOND) == set()
    assert course.links() == set(course.out.glob("lessons/*/*.html"))


def test_a_unit_without_notes_gets_sheets_that_follow_its_lesson(course):
    course.path(SECOND, "teacher.md").unlink()
    assert course.build() == ""
    assert course.pages(SECOND) == {"lesson", "worksheet", "answers"}
    assert course.links() == set(course.out.glob("lessons/*/*.html"))

    with course.path(SECOND, "lesson.md").open("a", encoding="utf-8") as lesson:
        lesson.write("\n**A new rule.**\n")
    others = {p: p.stat().st_mtime_ns for p in course.out.glob(f"*/{FIRST.name}/*")}
    assert course.build() == ""
    assert course.were_read == {"index", f"lessons/{SECOND.name}/lesson"}
    assert others == {page: page.stat().st_mtime_ns for page in others}
    sheet = read(course.out / "lessons" / SECOND.name / "worksheet.html")
    assert "A new rule." in sheet.get_text()


def test_notes_that_name_what_has_gone_are_told_the_line_and_the_mend(course):
    course.path(FIRST, "teacher.md").write_text(
        "# Notes\n\n{task}`gone`\n\n```{misconception} lost\n```\n\n"
        "```{timing}\nPlay for ten minutes\n```\n"
    )
    warnings = course.build(last=FIRST)
    assert re.search(r"teacher.md:3: .*no task named gone.*choose from \w+", warnings)
    assert re.search(r"teacher.md:5: .*has no lost\. Choose from \w+", warnings)
    assert re.search(r"teacher.md:8: .*start each line with its minutes", warnings)


def test_a_route_names_what_its_skipped_units_would_have_given():
    names = ["u01_screen", "u02_grid", "u05_neighbours", "u06_cover"]
    route = [find_unit(name) for name in names]
    assert {"on_grid", "is_mine"} <= set(borrowed_functions(route[2], route))
    assert "all_cells" not in borrowed_functions(route[2], route)
    assert "in" in missed_python(route[3], route)[find_unit("u03_cursor")]
    assert missed_python(route[3], route[3].chain) == {}


@pytest.fixture(params=all_units(), ids=lambda unit: unit.name)
def published(request, built_site):
    """A unit, and the folder of its pages."""
    return request.param, built_site / "lessons" / request.param.name


@pytest.mark.slow
def test_a_worksheet_asks_everything_and_only_the_answer_sheet_tells(published):
    unit, folder = published
    asked = read(folder / "worksheet.html")
    tasks = tasks_of(unit).values()
    count = len(tasks) + len(list(lesson_of(unit).find("predict")))
    assert len(asked.select("h2")) == count
    assert all(question.select(".ruled div") for question in asked.select(".question"))
    figures = [block for block in lesson_of(unit).children if block.name == "drawing"]
    assert len(asked.select(".drawing")) >= len(figures)
    assert not asked.select("details")
    programs = [task for task in tasks if task.traits.is_code]
    for task in programs:
        assert task.solution.strip() not in "\n".join(code_on(asked))
        if task.traits.is_checked and task.starter.strip():
            assert task.starter.strip() in code_on(asked)
    if is_sealed(unit):
        assert not {"answers", "teacher"} & {page.stem for page in folder.iterdir()}
        return
    told = read(folder / "answers.html")
    assert asked.select("h2") == told.select("h2")
    for task in programs:
        # A whole program to repair is answered by the parts that change.
        is_hunt = task.traits.is_whole and task.traits.is_repair
        answer = block_of(task).code("model") if is_hunt else task.solution
        assert answer.strip() in code_on(told), task.name


@pytest.mark.slow
def test_notes_show_every_known_mistake_and_link_to_real_tasks(built_site):
    for path in ROOT.glob("lessons/*/teacher.md"):
        unit = find_unit(path.parent.name)
        if is_sealed(unit):
            continue
        folder = built_site / "lessons" / unit.name
        notes = read(folder / "teacher.html")
        assert title_of(unit) in notes.h1.get_text()
        assert "noqa" not in notes.get_text()
        if "{misconceptions}" in unit.read("teacher.md"):
            shown = [
                p.get_text() for p in notes.select(".misconceptions .checker-says")
            ]
            assert sorted(shown) == sorted(
                f"The checker says: {sample.advice.replace('`', '')}"
                for sample in samples_in(unit, "mistakes")
            )
        lesson = (folder / "lesson.html").read_text(encoding="utf-8")
        for link in notes.select("a[href^='lesson.html#']"):
            assert f'id="{link["href"].partition("#")[2]}"' in lesson


@pytest.mark.slow
def test_a_learner_finds_no_notes_or_answers_by_search_or_sidebar(built_site):
    script = (built_site / "searchindex.js").read_text(encoding="utf-8")
    index = json.loads(script[script.index("{") : script.rindex("}") + 1])
    found = set()
    for places in [*index["terms"].values(), *index["titleterms"].values()]:
        found.update(places if isinstance(places, list) else [places])
    found.update(place for pairs in index["alltitles"].values() for place, _ in pairs)
    kinds = {index["docnames"][place].rpartition("/")[2] for place in found}
    assert "lesson" in kinds
    assert not kinds & GUIDE

    lesson = built_site / "lessons" / FIRST.name / "lesson.html"
    linked = set(re.findall(r'href="[^"]*?(\w+)\.html', lesson.read_text("utf-8")))
    assert "teaching" in linked
    assert not linked & GUIDE
