"""A learner's program, with what it needs to run on their own Python."""

import base64
import io
import re
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import fill

from minefield.displays.web.messages import Package
from minefield.imports import files_needed
from minefield.running.folder import usable
from minefield.words import ENGLISH, PACKED, language, tr

# The screen, with the display that a test of their own can use.
SCREEN = "minefield.screen.headless"
# A project may ask the coach.
SOLVER = "minefield.engine.solver"
GAME, GAME_FOLDER = "my_game", "my_minefield"
IMPORTS_OURS = re.compile(r"\b(import|from)\s[\w\s,]*\bminefield\b")
# Windows keeps these names for devices.
DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
# A page shows what a program drew once it has ended. A computer has to be asked to.
ADDED = tr("Download added these lines. They show what your program has drawn.")
KEEP_THE_PICTURE = f"""

# {ADDED}
from minefield.screen.desktop import show_picture
show_picture()
"""


def game_zip(code: str) -> bytes:
    return _zipped(GAME_FOLDER, GAME, code, {}, has_screen=True)


def package_of(title: str, code: str, files: Mapping[str, str]) -> Package:
    """Return one Python file if that is enough, and otherwise a zip.

    With no title, a program that uses the screen is named as the course's game is.
    """
    has_screen = bool(IMPORTS_OURS.search(code))
    is_game = has_screen and not title
    stem = GAME if is_game else _stem_of(title)
    folder = GAME_FOLDER if is_game else stem
    if files or has_screen:
        filename, data = f"{folder}.zip", _zipped(folder, stem, code, files, has_screen)
    else:
        filename, data = f"{stem}.py", code.encode(errors="replace")
    return {"filename": filename, "data": base64.b64encode(data).decode()}


def _stem_of(title: str) -> str:
    """A program named random.py would import itself."""
    stem = "_".join(re.findall(r"[^\W_]+", title.lower())) or "my_program"
    is_taken = stem in {*sys.stdlib_module_names, "minefield", "textual", "rich"}
    return f"my_{stem}" if is_taken or DEVICES.fullmatch(stem) else stem


def _zipped(
    folder: str, stem: str, code: str, files: Mapping[str, str], has_screen: bool
) -> bytes:
    texts, ours = usable(files), {}
    if has_screen:
        texts = {"README.txt": _readme(f"{stem}.py")} | texts
        ours = _needed_by(code)
        ours |= _words_missing_from(ours)
        if "print_at(" in code and not re.search(r"\brun\s*\(", code):
            code = code.rstrip() + KEEP_THE_PICTURE
    texts = {f"{stem}.py": code} | texts
    contents = {name: text.encode(errors="replace") for name, text in texts.items()}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (contents | ours).items():
            archive.writestr(f"{folder}/{name}", content)
    return data.getvalue()


def _readme(file: str) -> str:
    title = tr("Your Minefield")
    paragraphs = {
        "about": tr(
            "{file} is your program. The minefield folder is the screen that it draws "
            "on, so keep the two side by side. You need Python 3.11 or newer.",
            file=file,
        ),
        "unzip": tr("Unzip this folder."),
        "run": tr(
            "Open {file} in IDLE or Thonny and run it. Or, in a terminal, type:",
            file=file,
        ),
        "terminal": tr(
            "The game opens in a window. To play inside the terminal instead, first "
            "type:"
        ),
        "leave": tr(
            "Esc leaves the game. Best times are kept in the .minefield folder of "
            "your home folder."
        ),
    }
    licence = tr("Licence of the course's code")
    form = Path(__file__).with_name("download.txt").read_text("utf-8")
    return form.format(
        file=file,
        title=f"{title}\n{'=' * len(title)}",
        licence=f"{licence}\n{'-' * len(licence)}",
        **{
            place: fill(text, 86, break_long_words=False)
            for place, text in paragraphs.items()
        },
    )


def _words_missing_from(ours: Mapping[str, bytes]) -> dict[str, bytes]:
    """A browser's copy of the package has its language packed. Any other has not."""
    name = f"minefield/{PACKED.format(language=language())}"
    if language() == ENGLISH or name in ours:
        return {}
    from minefield.catalogues import compiled

    return {name: compiled(language())}


def _needed_by(code: str) -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        program = Path(folder, "my_game.py")
        program.write_bytes(code.encode(errors="replace"))
        try:
            return files_needed([SCREEN], [program])
        except (SyntaxError, ValueError, ImportError):
            # Its imports cannot be read, and it has to work once it is mended at home.
            return files_needed([SCREEN, SOLVER])
