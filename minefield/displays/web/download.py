"""A learner's program, with what it needs to run on their own Python."""

import io
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from minefield.imports import files_needed

# The screen, with the display that a test of their own can use.
SCREEN = "minefield.screen.headless"
# A project may ask the coach.
SOLVER = "minefield.engine.solver"


def game_zip(code: str) -> bytes:
    files = {
        "my_game.py": code.encode(),
        "README.txt": Path(__file__).with_name("download.txt").read_bytes(),
        **_needed_by(code),
    }
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"my_minefield/{name}", content)
    return data.getvalue()


def _needed_by(code: str) -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        program = Path(folder, "my_game.py")
        program.write_bytes(code.encode())
        try:
            return files_needed([SCREEN], [program])
        except (SyntaxError, ValueError, ImportError):
            # Its imports cannot be read, and it has to work once it is mended at home.
            return files_needed([SCREEN, SOLVER])
