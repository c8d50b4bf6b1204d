"""How long does a one-lesson edit take to build, beside a clean build?"""

import tempfile
from pathlib import Path
from time import perf_counter

from tests.checkout import copy_checkout, edit, python_in

LESSONS = ["u02_grid", "u05_neighbours", "u10_cascade", "u16_complete"]


def build(clone):
    began = perf_counter()
    python_in(clone, "minefield", "build").check_returncode()
    return perf_counter() - began


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        clone = copy_checkout(Path(scratch, "clone"))
        clean = build(clone)
        print(f"Clean: {clean:.1f} s")
        for name in LESSONS:
            edit(
                clone / "lessons" / name / "lesson.md", "## Recap", "## Recap\n\nMore."
            )
            again = build(clone)
            print(
                f"After an edit to {name}: {again:.1f} s, {again / clean:.2f} x clean"
            )
