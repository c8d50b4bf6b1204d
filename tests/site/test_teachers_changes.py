import re
import shutil
import subprocess
from pathlib import Path

import pytest

from minefield.course.authoring.reader import lesson_of, parse_lesson
from minefield.course.authoring.scaffold import new_unit
from minefield.course.examples import run_code
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.folding import folded_listing, unfolded
from minefield.course.own_game.changes import listing_names
from minefield.course.tasks import tasks_of
from minefield.course.units import (
    CourseError,
    all_units,
    find_unit,
    find_units,
    game_units,
)
from minefield.errors import MinefieldError
from minefield.site.publishing.delivery import deliver
from tests.checkout import ROOT, edit


@pytest.fixture
def lessons(tmp_path):
    ignore = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(ROOT / "lessons", tmp_path / "lessons", ignore=ignore)


def game_units_in(lessons):
    return [unit for unit in find_units(lessons) if not unit.is_alone]


def insert(lessons, slug, after):
    units = find_units(lessons)
    return new_unit(slug, next(u for u in units if u.label == after), units)[0].name


def test_new_units_take_names_between_their_neighbours(lessons):
    made = [
        insert(lessons, slug, after)
        for slug, after in [("A-b", "9"), ("c", "9b"), ("d", "9"), ("e", "1")]
    ]
    assert made == ["u09b_a_b", "u09c_c", "u09a_d", "u01b_e"]
    for unit in game_units_in(lessons)[-5:]:
        assert {"a_b_label", "c_label", "d_label", "e_label"} <= listing_of(unit).names
    with pytest.raises(MinefieldError, match="no letter between"):
        insert(lessons, "f", "9")


def test_a_unit_after_the_last_is_extended_by_the_projects(lessons):
    assert insert(lessons, "more", "16") == "u17_more"
    for unit in game_units_in(lessons)[16:]:
        assert "more_label" in listing_of(unit).names


@pytest.mark.parametrize("slug", ["", "9lives", "../up", "café", "x" * 21])
def test_a_bad_slug_makes_nothing(lessons, slug):
    with pytest.raises(MinefieldError, match="cannot name a unit"):
        insert(lessons, slug, "9")
    assert len(find_units(lessons)) == len(all_units())


@pytest.mark.parametrize(
    ("old", "new", "mend"),
    [
        ("```{starter}", "```{strater}", r"Did you mean \{starter\}"),
        ("{exercise} neighbours", "{exercise} neighbors", "Add it to game.py"),
        (":tags: [remove-cell]", ":tags: [remove-cell]\t", "not YAML"),
        ("::::{try} quiet_zeros", ":::::{try} quiet_zeros", "never closed"),
    ],
)
def test_a_slip_in_a_lesson_names_its_line_and_its_mend(lessons, old, new, mend):
    path = lessons / "u05_neighbours/lesson.md"
    edit(path, old, new)
    with pytest.raises(CourseError, match=mend) as refusal:
        tasks_of(next(unit for unit in find_units(lessons) if unit.label == "5"))
    assert new in path.read_text(encoding="utf-8").split("\n")[refusal.value.line - 1]


def test_blocks_nested_too_deep_are_refused_at_their_line():
    fences = [":" * length for length in range(3, 700)]
    lines = [f"{fence}{{note}}" for fence in reversed(fences)] + fences
    with pytest.raises(CourseError, match="only 30 deep") as refusal:
        parse_lesson("\n".join(lines), Path("lesson.md"))
    assert refusal.value.line == 31


def test_a_unit_saved_by_windows_is_the_same_unit(lessons):
    for name in "game.py", "lesson.md":
        path = lessons / "u05_neighbours" / name
        text = path.read_text(encoding="utf-8").replace("---\n", "--- \n")
        path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    resaved = next(unit for unit in find_units(lessons) if unit.label == "5")
    assert listing_of(resaved).text == listing_of(find_unit("5")).text
    assert lesson_of(resaved).children == lesson_of(find_unit("5")).children


@pytest.mark.parametrize("name", ["game.py", "lesson.md"])
@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1)])
def test_a_unit_that_is_not_utf_8_is_refused_at_its_line(lessons, name, encoding, line):
    (lessons / "u01_screen" / name).write_text("# One\n# café\n", encoding=encoding)
    with pytest.raises(CourseError, match=f"{name}:{line}: this is not UTF-8"):
        tasks_of(find_units(lessons)[0])


def test_an_edited_listing_is_found_after_its_unit_is_renamed(lessons):
    (lessons / "u01_screen").rename(lessons / "u01_banner")
    assert listing_names(find_unit("1"))[0] in listing_names(find_units(lessons)[0])


@pytest.mark.parametrize("unit", game_units(), ids=lambda unit: unit.name)
def test_a_folded_listing_unfolds_to_the_listing(unit):
    folded = folded_listing(unit).text
    assert len(folded) != len(listing_of(unit).text)
    assert unfolded(unit, folded).text == listing_of(unit).text


def test_an_error_in_a_folded_listing_is_at_the_line_that_the_learner_sees():
    text = folded_listing(find_unit("5")).text + "oops\n"
    problem = run_code(unfolded(find_unit("5"), text), {"__name__": "mine"}).problem
    assert (problem.line, problem.code) == (text.count("\n"), "oops")


def test_a_withdrawn_page_goes_but_the_teachers_own_files_stay(tmp_path):
    built, out = tmp_path / "built", tmp_path / "out"
    built.mkdir()
    (built / "answers.html").touch()
    deliver(built, out)
    (out / "CNAME").touch()
    (built / "answers.html").rename(built / "index.html")
    deliver(built, out)
    assert sorted(p.name for p in out.glob("[!.]*")) == [
        "CNAME",
        "index.html",
        "web.config",
    ]


@pytest.mark.linux
@pytest.mark.parametrize("name", ["publish.yml", "test.yml"])
def test_a_workflow_passes_actionlint_and_calls_what_exists(name):
    actionlint = shutil.which("actionlint")
    if not actionlint:
        pytest.skip("NO actionlint, so the workflows are not linted.")
    workflow = ROOT / ".github/workflows" / name
    done = subprocess.run([actionlint, workflow], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    for target in re.findall(r"make ([\w-]+)", workflow.read_text()):
        assert f"\n{target}:" in (ROOT / "Makefile").read_text()
