"""Find the units by looking in the ``lessons`` package."""

import importlib
import re
import traceback
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

import lessons
from minefield.course.text import plain_lines, read_bytes
from minefield.errors import MinefieldError

FOLDER_NAME = re.compile(r"([up])(\d+)([a-z]?)_[a-z0-9_]+")


class CourseError(MinefieldError):
    """A fault in a unit's files, with its place and its mend."""

    def __init__(self, path: Path, line: int, message: str) -> None:
        super().__init__(f"{path}:{line}: {message}")
        self.path = path
        self.line = line
        self.message = message


@dataclass(frozen=True)
class Unit:
    """A folder of ``lessons``: a unit of the course, or a project that follows it."""

    folder: Path
    label: str
    previous: "Unit | None"

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_project(self) -> bool:
        return self.name.startswith("p")

    @property
    def chain(self) -> "list[Unit]":
        """The units that this one is built from, in order, ending with itself."""
        return [*(self.previous.chain if self.previous else []), self]

    @property
    def title(self) -> str:
        heading = re.search(r"^# (.+)$", self.read("lesson.md"), re.MULTILINE)
        return heading[1].strip() if heading else self.name

    def load(self, module: str) -> ModuleType:
        """Import one of the unit's files."""
        self.read(f"{module}.py")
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
        path = self.folder / filename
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
    """Return the units in order, and then the projects."""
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
    return units


@cache
def all_units() -> tuple[Unit, ...]:
    return tuple(find_units(Path(lessons.__file__).parent))


def last_unit() -> Unit:
    return [unit for unit in all_units() if not unit.is_project][-1]


def find_unit(wanted: str) -> Unit:
    """Return the unit with a number, such as 9 or 9b, or with a folder's name."""
    key = wanted.strip().lower()
    for unit in all_units():
        if key == unit.name or key.lstrip("u0") == unit.label:
            return unit
    raise MinefieldError(
        f"there is no unit {wanted!r}. "
        f"Choose from {all_units()[0].label} to {last_unit().label}."
    )
