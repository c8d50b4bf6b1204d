"""The downloaded game, on a Python that has nothing installed."""

import io
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from minefield.course.listings.flatten import listing_of
from minefield.course.units import all_units, last_unit
from minefield.displays.web.download import game_zip

PLAYER = """
import runpy, tkinter

def play(root):
    canvas, words = root.winfo_children()
    root.update()
    root.focus_force()
    root.event_generate("<Key-3>")
    canvas.event_generate("<Button-3>", x=5 * 16, y=3 * 36 + 5)
    print(words["text"])
    for key in ("c", "space"):
        root.event_generate(f"<Key-{key}>")
    print(words["text"])

tkinter.Tk.mainloop = play
runpy.run_path("my_game.py", run_name="__main__")
"""


def bare_python(folder, unit, *arguments, display=""):
    zipfile.ZipFile(io.BytesIO(game_zip(listing_of(unit).text))).extractall(folder)
    return subprocess.run(
        [sys.executable, "-S", "-E", *arguments],
        cwd=folder / "my_minefield",
        env=os.environ | {"DISPLAY": display},
        capture_output=True,
        text=True,
        timeout=60,
    )


@pytest.fixture
def display():
    if not shutil.which("Xvfb"):
        pytest.skip("NO Xvfb, so the downloaded game's window is untested.")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@pytest.mark.linux
def test_the_download_is_won_in_a_window(tmp_path, display):
    done = bare_python(tmp_path, last_unit(), "-c", PLAYER, display=display)
    assert "Row 0, column 0: flag" in done.stdout, done.stderr
    assert "You win" in done.stdout


@pytest.mark.parametrize(
    "unit", [u for u in all_units() if not u.is_alone][15:], ids=lambda unit: unit.name
)
def test_a_download_has_all_that_it_imports(tmp_path, unit):
    code = "import my_game, minefield.screen.desktop.local; print(my_game.Game().phase)"
    done = bare_python(tmp_path, unit, "-c", code)
    assert done.stdout.strip(), done.stderr
