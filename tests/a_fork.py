"""A teacher's fork: every setting, and lessons edited, added and reworded."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import wave
from pathlib import Path

import yaml

from tests.checkout import ROOT, copy_checkout, edit, python_in

SETTINGS = {
    'project = "Minefield"': 'project = "Year 9 Mines"',
    'school = ""': 'school = "Hill <School>"',
    'repository = ""': 'repository = "https://example.invalid/fork"',
    "None = None": "None = 10",
    "solutions = True": "solutions = False",
    "leave it alone.\n": 'leave it alone.\nhtml_logo = "docs/favicon.svg"\n',
    'language = "en"': 'language = "en"\nminefield_languages = []',
}
NEW_UNIT = r"(?m)^minefield new-unit .* --after .*"
WORKFLOW = ".github/workflows/publish.yml"


def make_fork(folder):
    clone = copy_checkout(folder)
    for old, new in SETTINGS.items():
        edit(clone / "conf.py", old, new)
    follow_the_guide(clone)
    for words in ("three --after 3", "ovens --alone", "early --alone --after 2"):
        made = python_in(clone, "minefield", "new-unit", *words.split())
        assert made.returncode == 0, made.stderr
    python_in(clone, "minefield", "new-unit", "unreleased", "--alone", "--after", "12")
    break_the_house_style(clone / "lessons/u02_grid")
    say_all_that_myst_can(clone / "lessons/ovens")
    return clone


def follow_the_guide(clone):
    guide = (clone / "docs/changing.md").read_text(encoding="utf-8")
    made = python_in(clone, *re.search(NEW_UNIT, guide)[0].split())
    assert made.returncode == 0, made.stderr
    methods = re.search(r"(?s)```python\n(.*?)```", guide)[1]
    game = clone / "lessons/u09b_queries/game.py"
    edit(game, "    def draw", f"{methods}\n    def draw")


def break_the_house_style(unit):
    shutil.copy(ROOT / "docs/lesson.png", unit / "our class.png")
    lesson = unit / "lesson.md"
    recap = "## Resumo\n\n#### It is just a list\n\n![Our class](our%20class.png)\n"
    example = "```{code-cell}\nprint([n * n for n in range(3)])\n```\n"
    edit(lesson, "## Recap\n", f"{recap}\n{example}")
    text = lesson.read_text(encoding="utf-8")
    text = re.sub(r"(?ms)^:::\{hint\}.*?^:::\n|^:(?:alt|teaches):[^\n]*\n", "", text)
    lesson.write_text(text, encoding="utf-8")


def say_all_that_myst_can(folder):
    shutil.copy(ROOT / "docs/lesson.png", folder / "oven.png")
    (folder / "recipe.txt").write_text("Bake it.", encoding="utf-8")
    (folder / "private.txt").write_text("Not for the class.", encoding="utf-8")
    (folder / "more.txt").write_text("Words from another file.\n", encoding="utf-8")
    with wave.open(str(folder / "ping.wav"), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    with (folder / "test_game.py").open("a", encoding="utf-8") as tests:
        tests.write("def test_doubled_four(game):\n    game.doubled(4).returns(8)\n")
    with (folder / "lesson.md").open("ab") as lesson:
        lesson.write((ROOT / "tests/samples/all-of-myst.md").read_bytes())


def run_the_workflow(clone):
    """Run each command of the publishing workflow, as it is written there."""
    lend_packages(clone / ".venv")
    workflow = yaml.safe_load((clone / WORKFLOW).read_bytes())
    steps = [step for job in workflow["jobs"].values() for step in job["steps"]]
    environment = os.environ | {"PIP_NO_INDEX": "1", "PYTHONPATH": ""}
    for step in steps:
        if "run" in step:
            done = subprocess.run(
                ["bash", "-e", "-c", step["run"]],
                cwd=clone,
                env=environment | step.get("env", {}),
                capture_output=True,
                text=True,
            )
            assert done.returncode == 0, done.stdout + done.stderr
        if path := step.get("with", {}).get("path"):
            assert (clone / path).exists(), path


def lend_packages(folder):
    """Make a .venv that has ours, so that the set-up finds nothing to download."""
    venv.create(folder, symlinks=True)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "zz_lent.pth").write_text(sysconfig.get_path("purelib"))
    for name in ("etc", "share"):
        (folder / name).symlink_to(Path(sys.prefix, name))
    for name in ("jupyter", "jupyter-lite", "pyodide"):
        (folder / "bin" / name).symlink_to(Path(sysconfig.get_path("scripts"), name))
