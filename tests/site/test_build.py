"""The package, installed outside the checkout, and the site that it builds."""

import io
import json
import os
import re
import select
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from minefield.course.units import all_units
from minefield.site.packaging.archives import INSIDE
from minefield.site.packaging.bundles import CAN_COMPILE
from tests.checkout import copy_checkout, edit

PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]

pytestmark = pytest.mark.slow


def notebooks_in(site):
    listed = json.loads((site / "lite/api/contents/all.json").read_bytes())["content"]
    files = {path.stem for path in (site / "lite/files").glob("*.ipynb")}
    return files & {entry["name"].removesuffix(".ipynb") for entry in listed}


def test_the_site_has_every_notebook_and_its_notices(built_site):
    assert notebooks_in(built_site) == {unit.name for unit in all_units()}
    credits = (built_site / "docs/credits.html").read_text(encoding="utf-8")
    for name in ("pyodide 314", "@codemirror/view", "ipython", "Open Font License"):
        assert name in credits
    assert (built_site / "lite/build/third-party-licenses.json").is_file()


def test_no_page_loads_anything_from_another_host(built_site):
    loads = re.compile(r"<(?:script|link|img|iframe)\b[^>]*=[\"'](?:https?:)?//")
    pages = list(built_site.rglob("*.html"))
    assert len(pages) > 16
    assert [p for p in pages if loads.search(p.read_text(encoding="utf-8"))] == []


def test_the_runtime_holds_no_time_of_building(built_site):
    """If it did, every publication would make every device download it again."""
    runtime = built_site / "runtime"
    flags = set()
    for path in [*runtime.rglob("*.zip"), *runtime.rglob("*.whl")]:
        with zipfile.ZipFile(path) as outer:
            is_solid = outer.namelist() == [INSIDE]
            archive = (
                zipfile.ZipFile(io.BytesIO(outer.read(INSIDE))) if is_solid else outer
            )
            for entry in archive.infolist():
                if entry.filename.endswith(".pyc"):
                    assert entry.date_time[0] < 2020, path
                    flags.add(archive.read(entry)[4] & 1)
    # The flag says that the header has the source's hash in place of its time.
    assert flags == ({1} if CAN_COMPILE else set())


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as a fresh repository, so that uncommitted changes count too."""
    copy = copy_checkout(tmp_path_factory.mktemp("clone") / "minefield")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "-A"], [*author, "commit", "-qm", "Test"]):
        subprocess.run(["git", *command], cwd=copy, check=True)
    return copy


def install(what, folder):
    """Return the command and the environment that run the installed copy."""
    subprocess.run([*PIP, "install", *OFFLINE, "--target", folder, what], check=True)
    environment = os.environ | {"PYTHONPATH": str(folder), "TERM": "xterm-256color"}
    ask = "import lessons, minefield; print(lessons.__file__, minefield.__file__)"
    where = subprocess.check_output(
        [sys.executable, "-c", ask], cwd=folder.parent, env=environment, text=True
    )
    assert where.count(str(folder)) == 2
    return folder / "bin" / "minefield", environment


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([*PIP, "wheel", *OFFLINE, "-w", folder, repository], check=True)
    return next(folder.glob("*.whl"))


def read_until(terminal, words):
    seen = b""
    while words not in seen:
        assert select.select([terminal], [], [], 60)[0], seen[-2000:]
        seen += os.read(terminal, 65536)


@pytest.mark.posix
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays_unit_16(source, wheel, repository, tmp_path):
    what = wheel if source == "wheel" else f"git+{repository.as_uri()}"
    command, environment = install(what, tmp_path / "installed")
    assert (tmp_path / "installed/minefield/site/source/conf.py").is_file()
    ours, theirs = os.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    game = subprocess.Popen(
        [command, "unit", "16"], cwd=tmp_path, env=environment, **streams
    )
    try:
        read_until(ours, b"15 mines")
        os.write(ours, b"3c ")
        read_until(ours, b"CLEAR!")
        os.write(ours, b"\x03")
        read_until(ours, b"\x1b[?1049l")
        assert game.wait(30) == 0
    finally:
        game.kill()


# Two units in one language show that the wheel has what a build needs.
ONLY_TWO = "= 2\nminefield_languages = []"


def test_an_installed_copy_serves_and_a_second_build_keeps_every_notebook(
    wheel, tmp_path
):
    command, environment = install(wheel, tmp_path / "installed")
    assert (tmp_path / "installed/minefield/locale/pt_BR/game.po").is_file()
    edit(tmp_path / "installed/minefield/site/source/conf.py", "= None", ONLY_TWO)
    options = {"cwd": tmp_path, "env": environment, "text": True}
    serve = [command, "serve", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **options) as server:
        try:
            line = next(line for line in server.stdout if "http://127.0.0.1" in line)
            address = re.search(r"http://\S+", line)[0]
            with urllib.request.urlopen(
                f"{address}lessons/u02_grid/lesson.html"
            ) as page:
                assert b'data-exercise="make_grid"' in page.read()
        finally:
            server.terminate()

    site = tmp_path / "_build/html"
    untouched = site / "lessons/u01_screen/lesson.html"
    written = untouched.stat().st_mtime_ns
    lesson = tmp_path / "installed/lessons/u02_grid/lesson.md"
    original = lesson.read_text(encoding="utf-8")
    lesson.write_text(f"{original}\nA new last line.\n", encoding="utf-8")
    subprocess.run([command, "build"], check=True, **options)
    assert untouched.stat().st_mtime_ns == written
    first_steps = {unit.name for unit in all_units() if unit.name.startswith("s")}
    assert notebooks_in(site) == {*first_steps, "u01_screen", "u02_grid"}
    for path in ("lessons/u02_grid/lesson.html", "lite/files/u02_grid.ipynb"):
        assert "A new last line." in (site / path).read_text(encoding="utf-8")

    lesson.write_text(f"{original}\n{{term}}`no such word`\n", encoding="utf-8")
    failed = subprocess.run([command, "build"], capture_output=True, **options)
    assert failed.returncode == 2
    assert re.search(r"lesson\.md:\d+: .*no such word", failed.stderr)
