"""Each bundle is tried alone, in a Python that can see no other package."""

import io
import subprocess
import sys
import zipfile
from functools import cache

import pytest

from minefield.displays.web.download import game_zip
from minefield.site.packaging import archives, bundles, runtime

FIRST_CALLS = {
    "course": "from minefield.displays.web import page\n"
    "code = 'def neighbours(grid, cell): 0'\n"
    "assert not page.check('5', 'neighbours', code)['passed']\n"
    "assert page.download('p4', page.listing('p4', [], False)['code'])",
    "marking": "from minefield.marking.page import checking, marker\n"
    "[answer] = marker.read('a.py', 'ZGVmIGJhbm5lcigpOiAw', '').answers\n"
    "assert checking.run(answer).advice",
    "arcade": "from minefield.displays.arcade import page\n"
    "assert 'meadow' in page.begin({}, ['pt-BR'], '')['tile_sets']",
}


def opened(data):
    return zipfile.ZipFile(io.BytesIO(data))


@cache
def zips():
    return bundles.page_bundles(runtime.wheels())


def bundle(name):
    return opened(opened(zips()[name]).read(archives.INSIDE))


@pytest.mark.parametrize("name", bundles.BUNDLES)
def test_a_bundle_has_all_that_its_page_calls(name, tmp_path):
    bundle(name).extractall(tmp_path)
    command = [sys.executable, "-S", "-E", "-c", FIRST_CALLS[name]]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_bundle_leaves_out_what_nothing_in_it_imports():
    unwanted = ("minefield/site/", "minefield/marking/", "minefield/arcade/")
    names = bundle("course").namelist()
    assert not [name for name in names if name.startswith((*unwanted, "charset"))]
    assert not [name for name in names if name.endswith((".js", "/answers.py"))]
    assert not [name for name in bundle("arcade").namelist() if "lessons/" in name]


def test_the_notebooks_wheel_has_the_scripts_that_the_widget_imports(tmp_path):
    opened(bundles.notebook_wheel()[1]).extractall(tmp_path)
    code = "import minefield.displays.notebook.widget as it; print(it.__file__)"
    command = [sys.executable, "-E", "-c", code]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.startswith(str(tmp_path)), done.stderr


@pytest.mark.parametrize(
    ("code", "has_solver"),
    [
        ("from minefield import screen", False),
        ("# minefield.engine is not used", False),
        ("def ask():\n    from minefield.engine import solver", True),
        ("from minefield.engine import solver\ndef unfinished(", True),
    ],
)
def test_a_download_has_the_solver_if_the_game_may_import_it(code, has_solver):
    names = opened(game_zip(code)).namelist()
    assert "my_minefield/minefield/screen/desktop/terminal.tcss" in names
    assert ("my_minefield/minefield/engine/solver/odds.py" in names) == has_solver
