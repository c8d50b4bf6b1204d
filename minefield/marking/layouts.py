"""What a file's path says about whose it is."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath

from minefield.marking.names import name_in

MOODLE, CANVAS, TEAMS, CLASSROOM = "Moodle", "Canvas", "Teams", "Classroom"
NUMBERED = {
    MOODLE: re.compile(r"(.+?)_(\d+)_assignsubmission_"),
    # The name, the pupil's number, and then the file's own number and name.
    CANVAS: re.compile(r"([^\s\d]+?)_(?:(?:LATE|late)_)?(\d+)_\d{3,}_"),
}
TEAMS_TOP = re.compile(r"(?i)(submitted|working) files( ?\(\d+\))?")
TEAMS_VERSION = re.compile(r"(?i)versi\w{1,3} \d+")


@dataclass(frozen=True)
class Label:
    """The name that a platform has put on a file, which the pupil did not choose."""

    platform: str
    name: str
    number: str = ""
    # The folder or zip that the platform gave the teacher.
    download: str = ""


@dataclass(frozen=True)
class Place:
    label: Label | None
    # The file's own name with no suffix, and then its folders, the nearest first.
    parts: tuple[str, ...]
    # What could be a person's name in the file's own name, and in the nearest folder's.
    stem: str
    folder: str
    folder_path: str


@lru_cache(maxsize=5000)
def place_of(path: str) -> Place:
    *folders, file = (re.sub(r"(?i)\.zip$", "", part) for part in path.split("/"))
    stem = file if path.lower().endswith(".zip") else PurePosixPath(file).stem
    depth = max((n + 1 for n, name in enumerate(folders) if name_in(name)), default=0)
    return Place(
        _label([*folders, stem]),
        (stem, *reversed(folders)),
        name_in(stem),
        name_in(folders[depth - 1]) if depth else "",
        "/".join(folders[:depth]),
    )


def _label(parts: list[str]) -> Label | None:
    """The outermost counts, since a pupil can name whatever is inside it."""
    for place, part in enumerate(parts):
        above, below = "/".join(parts[:place]), parts[place + 1 :]
        for platform, pattern in NUMBERED.items():
            found = pattern.match(part)
            if found and (platform == MOODLE or name_in(found[1])):
                return Label(platform, found[1].replace("_", " "), found[2], above)
        if len(below) > 1 and TEAMS_TOP.fullmatch(part):
            return Label(TEAMS, below[0], download=above)
        if len(below) > 2 and TEAMS_VERSION.fullmatch(below[1]) and name_in(part):
            return Label(TEAMS, part, download=above)
    return _beside_a_title(parts[-1])


def _beside_a_title(stem: str) -> Label | None:
    """Classroom puts "Ada Lovelace - " before a title, and a form puts it after."""
    pieces = [re.sub(r" ?\(.*\)$", "", piece) for piece in stem.split(" - ")]
    ends = [pieces[0], pieces[-1]] if len(pieces) > 1 else []
    names = [end for end in ends if " " in end and name_in(end) == end]
    return Label(CLASSROOM, names[0]) if len(names) == 1 else None
