"""A test of a teacher's own: its answers stay outside the course, and in its key."""

import subprocess
import sys

import pytest

from minefield.course.keys import add_key
from minefield.errors import MinefieldError
from tests.checkout import (
    ROOT,
    copy_checkout,
    copy_sample_lesson,
    edit,
    inside,
    python_in,
)

KEY = ROOT / "tests/samples/key-1.html"
SECRETS = [
    *('"Hello,"', "a if a > b", '"left": -1', "(-2, -1)", "depends on the order"),
    *("[x]", "counts from 0", "easy to forget", "an old answer", "Add every number"),
]
JUDGE = """
import sys
from pathlib import Path
from minefield.course.checks.checker import check
from minefield.course.keys import add_key
from minefield.course.tasks import find_task
from minefield.course.units import find_unit

key, unit, task, *answers = sys.argv[1:]
print(find_task(task, find_unit(unit)).is_sealed if unit != "new" else "absent")
unit = add_key(Path(key).read_bytes(), "key")
print(*(check(find_task(task, unit), answer).passed for answer in answers))
"""


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    clone = copy_checkout(tmp_path_factory.mktemp("sealed") / "course")
    private = copy_sample_lesson(clone.parent)
    edit(private / "lesson.md", ":label:", ":sealed:\n:label:")
    edit(private / "lesson.md", "## Tests", "<!--\nan old answer\n-->\n\n## Tests")
    (private / "teacher.md").write_text("Read <this> out.", encoding="utf-8")
    sealed = python_in(clone, "minefield", "seal", private)
    assert sealed.returncode == 0, sealed.stderr
    return clone


def run(clone, code, *words):
    done = subprocess.run(
        [sys.executable, "-c", code, *words], capture_output=True, **inside(clone)
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_course_s_copy_has_every_question_and_no_answer(clone):
    [copy] = (clone / "lessons/kinds").iterdir()
    text = copy.read_text(encoding="utf-8")
    key = (clone.parent / "kinds/kinds.key.html").read_text(encoding="utf-8")
    assert [secret for secret in SECRETS if secret in text] == []
    assert "kinds_larger(40, 2)  # gives 40" in text
    assert "Hello, Ada" in text
    assert text.count("::::{") == 9
    for words in ("out of 9 points", "Read &lt;this&gt; out", "<li>Add every number"):
        assert words in key


@pytest.mark.parametrize(
    ("task", "right", "wrong"),
    [
        ("kinds_first", "`0`", "`1`"),
        ("kinds_greet", "print('hello', input())", "print(input())"),
        ("kinds_larger", "def kinds_larger(*n): return max(n)\n1/0", "1"),
        ("kinds_tests", "assert kinds_larger(-3, -2) == -2", "kinds_larger(1, 1)"),
    ],
)
def test_its_answers_are_judged_once_its_key_is_given(clone, task, right, wrong):
    key = clone.parent / "kinds/kinds.key.html"
    said = run(clone, JUDGE, key, "kinds", task, right, wrong)
    assert said.split() == ["True", "True", "False"]


def test_a_key_of_version_1_needs_no_copy_in_the_course(clone):
    answers = (f"def tickets_price(n): return {a}" for a in ("4 * n", "4"))
    said = run(clone, JUDGE, KEY, "new", "tickets_price", *answers)
    assert said.split() == ["absent", "True", "False"]


def test_a_test_that_is_kept_in_the_course_sends_the_browser_no_answer(clone, tmp_path):
    assert python_in(clone, "minefield", "new-test", tmp_path / "kept").returncode == 0
    (tmp_path / "kept").rename(clone / "lessons/kept")
    sent = run(
        clone,
        "from minefield.site.packaging.bundles import _lesson_files as f\n"
        "print({n: text for n, text in f().items() if '/kept/' in n})",
    )
    assert "kept_price" in sent
    assert [s for s in ("count * 4", "age + 1", "1 point:", ".py") if s in sent] == []


def test_no_other_lesson_is_written_over(clone, tmp_path):
    (clone / "lessons/ours").mkdir()
    (clone / "lessons/ours/notes.txt").touch()
    python_in(clone, "minefield", "new-test", tmp_path / "ours")
    refused = python_in(clone, "minefield", "seal", tmp_path / "ours")
    assert "is another lesson" in refused.stderr
    assert [path.name for path in (clone / "lessons/ours").iterdir()] == ["notes.txt"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("new-test lessons/here", "outside the repository"),
        ("seal lessons/kinds", "published copy"),
        ("seal docs", "not a test"),
    ],
)
def test_a_folder_that_cannot_serve_is_refused(clone, words, cause):
    assert cause in python_in(clone, "minefield", *words.split()).stderr


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"minefield-key", b"other", "is not a key"),
        (b'"version": 1', b'"version": 2', "newer Minefield"),
        (b'"test_game.py"', b'"../test_game.py"', "damaged"),
        (b'"lesson": "tickets"', b'"lesson": "../x"', "damaged"),
        (b'"lesson": "tickets"', b'"lesson": "u01_screen"', "name of a unit"),
        (b"QUESTION", b"RIDDLE", "damaged"),
        (b'"files": {', b'"files": ', "damaged"),
    ],
)
def test_a_bad_key_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(MinefieldError, match=cause):
        add_key(KEY.read_bytes().replace(old, new), "bad.key.html")
