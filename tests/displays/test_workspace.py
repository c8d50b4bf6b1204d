"""Watching, downloading and sharing a learner's own program, with no browser."""

import base64
import io
import re
import subprocess
import sys
import zipfile

import pytest

from minefield.displays.web import page, shared

GAME = """from minefield import screen
class Game(screen.App):
    score = 0
    def on_key(self, key):
        self.score += 1 // (key != "x")
    def draw(self):
        screen.print_at(0, 0, f"Score {self.score}")
screen.run(Game())
"""


def watched(code, *typed):
    found = page.watch_program(code, {"a.txt": "A"}, list(typed), "seed", [])
    last = [found["pictures"][n] for n in found["steps"][-1]["variables"]]
    lines = [step["line"] for step in found["steps"]]
    return found, lines, re.sub("<[^>]+>", " ", "".join(last))


def test_a_conversation_is_watched_a_turn_at_a_time():
    code = "a = open('a.txt').read()\nb = input('Who? ')\nprint(a + b)\n"
    found, lines, shown = watched(code)
    assert (lines, found["prompt"]) == ([1, 2, 2], "Who? ")
    found, lines, shown = watched(code, "da")
    assert (lines, found["prompt"]) == ([3, 3], None)
    assert "Who? da\nAda" in shown


def test_a_long_turn_is_shortened_and_the_watching_goes_on():
    code = "for n in range(900):\n  pass\ntry: input('Go? ')\nexcept: n = 0\nn = 1"
    found, lines, _ = watched(code)
    assert (len(lines), lines[-1], found["prompt"]) == (401, 3, "Go? ")
    assert "not shown" in found["steps"][-2]["words"]
    assert watched(code, "")[1] == [5, 5]


def test_a_game_is_watched_a_key_at_a_time():
    found, lines, shown = watched(GAME, "a", "b")
    assert (lines[0], "Score 2" in shown, "Key" in found["prompt"]) == (4, True, True)
    found, _, _ = watched(GAME, "x")
    assert ("ZeroDivisionError" in found["problem"], found["prompt"]) == (True, None)


def test_a_program_that_cannot_be_read_is_explained_and_not_watched():
    found = page.watch_program("print(", {}, [], "seed", [])
    assert (found["steps"], "SyntaxError" in found["problem"]) == ([], True)


@pytest.mark.parametrize(
    ("title", "filename"),
    [
        ("Zoë's quiz!", "zoë_s_quiz.py"),
        ("Random", "my_random.py"),
        ("CON", "my_con.py"),
        ("../..", "my_program.py"),
    ],
)
def test_a_program_that_needs_nothing_is_one_file(title, filename):
    package = page.download_program(title, "print(1)\n", {})
    assert package["filename"] == filename
    assert base64.b64decode(package["data"]) == b"print(1)\n"


def unzipped(folder, title, code, files):
    data = base64.b64decode(page.download_program(title, code, files)["data"])
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        archive.extractall(folder)
        return archive.namelist()


def ran(folder, *arguments):
    command = [sys.executable, "-E", "-S", *arguments]
    return subprocess.check_output(command, cwd=folder, input="!", encoding="utf-8")


def test_a_download_runs_with_its_files_and_has_no_others(tmp_path):
    files = {"a.txt": "Ada", "../b.txt": "", "random.py": ""}
    names = unzipped(tmp_path, "Quiz", "print(open('a.txt').read() + input())", files)
    assert names == ["quiz/quiz.py", "quiz/a.txt"]
    assert ran(tmp_path / "quiz", "quiz.py") == "Ada!\n"


@pytest.mark.parametrize(
    "code", [GAME, "from minefield import screen\nscreen.print_at(0, 0, 'Score 0')"]
)
def test_a_downloaded_game_or_picture_reaches_the_desktops_display(tmp_path, code):
    unzipped(tmp_path, "Art", code, {})
    without_a_window = (
        "from minefield.screen import desktop, headless\n"
        "desktop.show = lambda app: print(headless.Headless(app).text)\n"
        "import art"
    )
    assert ran(tmp_path / "art", "-c", without_a_window).strip() == "Score 0"


def test_a_shared_program_is_answered_and_keeps_its_files_through_a_restart(
    monkeypatch,
):
    monkeypatch.setattr(shared, "_run", None)
    code = "print(open('a').read())\ntext = input()\nopen('a', 'a').write(text)"
    for expected in "A\n", "A!\n":
        assert shared.start(code, {"a": "A"})["talk"]["text"] == expected
        assert shared.reply("!")["talk"]["prompt"] is None
