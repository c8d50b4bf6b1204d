"""A sealed test's key: its tests and answers, in the page that is its mark scheme."""

import json
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from minefield.course.tasks import tasks_of
from minefield.course.translated import PACKED
from minefield.course.units import (
    ALONE_NAME,
    TASKS,
    Unit,
    all_units,
    elsewhere,
    find_unit,
)
from minefield.decoding import json_of
from minefield.errors import MinefieldError

SUFFIX = ".key.html"
VERSION = 1
LARGEST_KEY = 2_000_000
OPENING = '<script type="application/json" id="minefield-key">'
FILE_NAME = re.compile(rf"\w+\.py|{re.escape(TASKS)}", re.ASCII)
LANGUAGE = re.compile(r"\w{2,20}", re.ASCII)

# They last as long as this Python does.
_folders: list[TemporaryDirectory[str]] = []


def is_key(data: bytes) -> bool:
    return OPENING.encode() in data


def key_of(folder: Path) -> bytes:
    """Return the key of a test that is kept in any folder."""
    from minefield.course.authoring.mark_scheme import key_page
    from minefield.course.authoring.sealing import open_test

    return key_page(open_test(folder)).encode()


def packed_key(
    name: str, files: Mapping[str, str], words: Mapping[str, object] | None = None
) -> str:
    """It is ASCII, so it outlasts being saved in another encoding."""
    key = {"version": VERSION, "lesson": name, "files": files}
    text = json.dumps(key | {"words": words} if words else key, indent=1)
    return OPENING + text.replace("<", "\\u003c") + "</script>"


def add_key(data: bytes, filename: str) -> Unit:
    """Put a key's lesson in place of the published one. None of its code runs yet."""
    if len(data) > LARGEST_KEY:
        raise MinefieldError(f"{filename} is over 2 MB, too large to be a key.")
    if not is_key(data):
        raise MinefieldError(f"{filename} is not a key. Its name should end {SUFFIX}.")
    damaged = MinefieldError(f"{filename} is damaged. Seal the test again.")
    packed = data.partition(OPENING.encode())[2].partition(b"</script>")[0]
    try:
        key = json_of(packed.decode())
    except ValueError as error:
        raise damaged from error
    match key:
        case {"version": int(version)} if version > VERSION:
            raise MinefieldError(f"{filename} comes from a newer Minefield.")
        case {"version": int(), "lesson": str(name), "files": dict(files)}:
            is_named = all(map(FILE_NAME.fullmatch, files)) and TASKS in files
            is_text = all(isinstance(text, str) for text in files.values())
            if not (ALONE_NAME.fullmatch(name) and is_named and is_text):
                raise damaged
        case _:
            raise damaged
    words = key.get("words", {})
    if not (isinstance(words, dict) and all(map(_is_a_table, words, words.values()))):
        raise damaged
    files |= {PACKED.format(language=c): json.dumps(rows) for c, rows in words.items()}
    _folders.append(parent := TemporaryDirectory())
    folder = Path(parent.name, name)
    folder.mkdir()
    for file, text in files.items():
        (folder / file).write_text(text, "utf-8", "replace")
    try:
        tasks_of(Unit(folder, "", None))
    except (ValueError, TypeError, KeyError) as error:
        raise damaged from error
    return stand_in(folder)


def _is_a_table(language: str, rows: object) -> bool:
    return (
        bool(LANGUAGE.fullmatch(language))
        and isinstance(rows, list)
        and all(type(row) is list and [*map(type, row)] == [str] * 3 for row in rows)
    )


def stand_in(folder: Path) -> Unit:
    """Make a folder one of the course's lessons, in place of any with its name."""
    if any(unit.name == folder.name and not unit.is_alone for unit in all_units()):
        raise MinefieldError(f"{folder.name} is the name of a unit. Choose another.")
    package = f"lessons.{folder.name}"
    for name in [n for n in sys.modules if f"{n}.".startswith(f"{package}.")]:
        del sys.modules[name]
    sys.modules[package] = module = ModuleType(package)
    module.__path__ = [str(folder)]
    elsewhere[folder.name] = folder
    all_units.cache_clear()
    return find_unit(folder.name)
