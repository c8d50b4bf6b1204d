"""A copy of the work tree, as a teacher's clone would have it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def copy_checkout(target):
    ignored = (ROOT / ".gitignore").read_text().replace("/", "").split()
    shutil.copytree(ROOT, target, ignore=shutil.ignore_patterns(".git", *ignored))
    return target


def inside(clone):
    """Options for subprocess that run the clone's code, and not this checkout's."""
    return {"cwd": clone, "env": os.environ | {"PYTHONPATH": str(clone)}, "text": True}


def python_in(clone, *arguments):
    command = [sys.executable, "-m", *arguments]
    return subprocess.run(command, capture_output=True, **inside(clone))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def copy_sample_lesson(parent):
    """Its Python is kept under other names, or pytest would collect it."""
    folder = parent / "kinds"
    folder.mkdir()
    for path in (ROOT / "tests/samples/kinds").iterdir():
        shutil.copy(path, folder / path.name.removesuffix(".txt"))
    return folder
