"""Gather a class's files from a disk."""

import glob
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from minefield.errors import MinefieldError
from minefield.marking.uploads import (
    MOST_FILES,
    TOO_MANY,
    Upload,
    is_clutter,
    refusal,
    unpacked,
)


def find_files(paths: Sequence[Path]) -> dict[Path, str]:
    """Return each file once, with its path from the folder that holds them all."""
    given = [
        Path(os.path.abspath(found)) for path in paths for found in _expanded(path)
    ]
    shared = [p for p in given[0].parents if all(p in g.parents for g in given)]
    found: dict[Path, str] = {}
    for path in given:
        for file in _walk(path) if os.path.isdir(path) else [path]:
            found[file] = (file.relative_to(shared[0]) if shared else file).as_posix()
            if len(found) > MOST_FILES:
                raise MinefieldError(TOO_MANY)
    return dict(sorted(found.items()))


def _expanded(path: Path) -> list[str]:
    """Do what Windows's shells leave undone with ``*``, ``?`` and ``~``."""
    if os.path.lexists(path):
        return [str(path)]
    # A bracket is only a bracket there, as in "Year 9 [B]".
    found = glob.glob(os.path.expanduser(path).replace("[", "[[]"))
    if not found:
        raise MinefieldError(f"there is no file or folder named {path}.")
    return found


def _walk(top: Path) -> Iterator[Path]:
    """Yield the files, and any folder that cannot be entered, for a row to say so."""
    shut: list[OSError] = []
    for folder, folders, files in os.walk(top, onerror=shut.append):
        inside = Path(top.name.lstrip("."), os.path.relpath(folder, top)).as_posix()
        folders[:] = [name for name in folders if not is_clutter(f"{inside}/{name}/")]
        links = [name for name in folders if Path(folder, name).is_symlink()]
        for name in files + links:
            if not is_clutter(f"{inside}/{name}"):
                yield Path(folder, name)
    yield from (Path(error.filename) for error in shut)


def uploads_in(file: Path, name: str) -> list[Upload]:
    try:
        trouble = refusal(name, file.stat().st_size)
        if not file.is_file():
            trouble = (
                "This is not an ordinary file, or is a folder that was not entered."
            )
        return unpacked(Upload(name, b"" if trouble else file.read_bytes(), trouble))
    except OSError as error:
        return [Upload(name, trouble=f"This file cannot be read: {error.strerror}.")]
