"""Find the units by looking in the ``lessons`` package."""

import importlib
import re
import traceback
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

import lessons
from minefield import words
from minefield.course.text import plain_lines, read_bytes
from minefield.errors import MinefieldError

FOLDER_NAME = re.compile(r"([up])(\d+)([a-z]?)_[a-z0-9_]+")
ALONE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]*")
# What the browser gets in place of a lesson.md.
TASKS = "tasks.json"
# Lessons alone that are kept outside the course, by name; see keys.py.
elsewhere: dict[str, Path] = {}


class CourseError(MinefieldError):
    """A fault in a unit's files, with its place and its mend."""

    def __init__(self, path: Path, line: int, message: str) -> None:
        super().__init__(f"{path}:{line}: {message}")
        self.path = path
        self.line = line
        self.message = message


@dataclass(frozen=True)
class Unit:
    """A folder of ``lessons``: a unit, a project, or a lesson outside the game."""

    folder: Path
    label: str
    previous: "Unit | None"

    def __hash__(self) -> int:
        return hash(self.folder)  # and not of every unit before it, too

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_project(self) -> bool:
        return self.label.startswith("p")

    @property
    def is_alone(self) -> bool:
        """Whether it stands outside the game, with no number and no game.py."""
        return not self.label

    @property
    def chain(self) -> "list[Unit]":
        """The units that this one is built from, in order, ending with itself."""
        return [*(self.previous.chain if self.previous else []), self]

    def load(self, module: str) -> ModuleType:
        """Import one of the unit's files."""
        self.english(f"{module}.py")
        try:
            return importlib.import_module(f"lessons.{self.name}.{module}")
        except Exception as error:
            path, line = self.folder / f"{module}.py", 1
            for frame, number in traceback.walk_tb(error.__traceback__):
                if frame.f_globals.get("__file__") == str(path):
                    line = number
            if isinstance(error, SyntaxError) and error.filename == str(path):
                line = error.lineno or 1
            message = f"{type(error).__name__}: {error}. Mend the Python."
            raise CourseError(path, line, message) from error

    def read(self, filename: str) -> str:
        """Return a file in the learner's language."""
        return read_source(self.folder / filename)

    def english(self, filename: str) -> str:
        return read_english(self.folder / filename)


def read_source(path: Path) -> str:
    # A browser is sent its files ready translated.
    if words.language() == words.ENGLISH or words.IS_PACKED:
        return read_english(path)
    from minefield.course.authoring.translating.pages import translated

    return translated(path, read_english(path), words.language())


def read_english(path: Path) -> str:
    if not path.is_file():
        raise CourseError(path, 1, "this file is missing. Copy another unit's.")
    data = read_bytes(path)
    try:
        # Python and Sphinx read these files too, and only as UTF-8.
        return plain_lines(data.decode().removeprefix("\ufeff"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        mend = "this is not UTF-8. Save the file again, and choose that encoding."
        raise CourseError(path, line, mend) from error


def find_units(root: Path) -> list[Unit]:
    """Return the units in order, then the projects, then the lessons alone."""
    matches = [
        match
        for folder in root.iterdir()
        if (match := FOLDER_NAME.fullmatch(folder.name))
        and (folder / "game.py").is_file()
    ]
    units: list[Unit] = []
    last = None
    for match in sorted(matches, key=lambda m: (m[1] == "p", int(m[2]), m[3], m[0])):
        label = f"{match[1].strip('u')}{int(match[2])}{match[3]}"
        if units and units[-1].label == label:
            raise CourseError(
                root / match[0] / "game.py",
                1,
                f"{units[-1].name} has the same number. "
                "Put a letter after this folder's number, as in u09b_queries.",
            )
        units.append(Unit(root / match[0], label, last))
        if not units[-1].is_project:
            last = units[-1]
    alone = {f.name: f for f in root.iterdir() if _stands_alone(f)} | elsewhere
    return units + [_alone(alone[name]) for name in sorted(alone)]


def _stands_alone(folder: Path) -> bool:
    has_lesson = any((folder / name).is_file() for name in ("lesson.md", TASKS))
    return has_lesson and not (folder / "game.py").is_file()


def _alone(folder: Path) -> Unit:
    if not ALONE_NAME.fullmatch(folder.name):
        mend = "name this folder with plain letters, digits and underscores."
        raise CourseError(folder / "lesson.md", 1, mend)
    return Unit(folder, "", None)


@cache
def all_units() -> tuple[Unit, ...]:
    return tuple(find_units(Path(lessons.__file__).parent))


def game_units() -> list[Unit]:
    """Return the units and the projects, each of which has a program."""
    return [unit for unit in all_units() if not unit.is_alone]


def last_unit() -> Unit:
    return [unit for unit in game_units() if not unit.is_project][-1]


def find_unit(wanted: str) -> Unit:
    """Return the unit with a number, such as 9 or 9b, or with a folder's name."""
    key = wanted.strip().lower()
    for unit in all_units():
        if key == unit.name.lower() or key.lstrip("u0") == (unit.label or None):
            return unit
    raise MinefieldError(
        f"there is no unit {wanted!r}. "
        f"Choose from {all_units()[0].label} to {last_unit().label}."
    )


def find_game_unit(wanted: str) -> Unit:
    unit = find_unit(wanted)
    if unit.is_alone:
        raise MinefieldError(f"{unit.name} is not a numbered unit, and has no game.py.")
    return unit
