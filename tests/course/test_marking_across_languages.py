"""Portuguese work is marked, and a sealed test keeps its words to its key."""

import json
import os
import subprocess
import sys

import pytest

from minefield.course.keys import OPENING, add_key
from minefield.course.listings.flatten import listing_of
from minefield.course.units import find_unit
from minefield.errors import MinefieldError
from minefield.site.packaging.bundles import BUNDLES, files_of
from minefield.site.translating.packing import packed
from tests.course.in_portuguese import PT, all_code, question
from tests.marking.a_class import notebook


def whole_game():
    return listing_of(find_unit("16")).text


def test_a_portuguese_download_has_no_answers_of_the_pupils(portuguese):
    from minefield.marking.programs import own_part_of_game

    assert own_part_of_game(portuguese(whole_game))[0] == []


def unpacked(folder, bundle):
    for name, content in files_of(BUNDLES[bundle]).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


MARK = """
import json, sys
from minefield.course.checks.checker import check
from minefield.marking.answers import marked_tasks
from minefield.marking.submissions import read_submission
from minefield.marking.unlocking import unlock
from minefield.marking.uploads import Upload

unlock(open("key.html", "rb").read(), "key.html")
answers = read_submission(Upload("a.ipynb", sys.stdin.buffer.read())).answers
tasks = marked_tasks()
print(json.dumps({a.task: check(tasks[a.task], a.code).passed for a in answers}))
"""


def test_the_marking_pages_python_marks_a_portuguese_notebook(portuguese, tmp_path):
    from minefield.course.authoring.mark_scheme import key_page

    code = portuguese(all_code, "t1_cinema") | portuguese(all_code, "16")
    wanted = [question().name, "seat_label", "cinema_door", "rating", "give_a_verdict"]
    cells = [f"%%check {n}\n{code[n][n in wanted]}" for n in code]
    key = key_page(find_unit("t1_cinema"))
    (unpacked(tmp_path, "marking") / "key.html").write_text(key, encoding="utf-8")
    marked = subprocess.run(
        [sys.executable, "-c", MARK],
        input=notebook(*cells).encode(),
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
    )
    assert json.loads(marked.stdout or "0") == dict.fromkeys(wanted, True), (
        marked.stderr
    )


def sealed_rows():
    files = packed({"lessons/__init__.py": b"", "minefield/marking/answers.py": b""})
    ours = (data for name, data in files.items() if "t1_cinema/words" in name)
    return {(kind, text) for data in ours for kind, text, _ in json.loads(data)}


def test_no_word_of_a_sealed_tests_answers_reaches_the_site(portuguese):
    public = "".join(map(str, (s for s, _ in all_code("t1_cinema").values())))
    rows = sealed_rows() | portuguese(sealed_rows)
    assert rows and all(text in public for _, text in rows)


@pytest.mark.parametrize("words", [[], {"../x": []}, {PT: [["program", "a"]]}, {PT: 1}])
def test_a_key_with_damaged_words_is_refused(words):
    key = {"version": 1, "lesson": "t", "files": {"tasks.json": "[]"}, "words": words}
    with pytest.raises(MinefieldError, match="damaged"):
        add_key(f"{OPENING}{json.dumps(key)}</script>".encode(), "t.key.html")
