"""A learner's program, with what it needs to run on their own Python."""

import io
import zipfile
from pathlib import Path

import minefield

PACKAGE = Path(minefield.__file__).parent
# The screen, its two desktop displays, and the errors in plain words.
NEEDED = [
    "__init__.py",
    "screen/**/*.py",
    "screen/desktop/terminal.tcss",
    "decoding.py",
    "errors.py",
    "explaining/*.py",
    "running/*.py",
]
# A project may ask the coach.
SOLVER = ["engine/**/*.py"]


def game_zip(code: str) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("my_minefield/my_game.py", code)
        notes = Path(__file__).with_name("download.txt").read_bytes()
        archive.writestr("my_minefield/README.txt", notes)
        needed = NEEDED + SOLVER * ("minefield.engine" in code)
        for path in sorted(path for glob in needed for path in PACKAGE.glob(glob)):
            name = path.relative_to(PACKAGE.parent).as_posix()
            archive.writestr(f"my_minefield/{name}", path.read_bytes())
    return data.getvalue()
