"""The files that a teacher hands over. A zip is read in memory, never onto a disk."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from minefield.course import keys
from minefield.errors import MinefieldError

MB = 1_000_000
LARGEST_FILE = 10 * MB
LARGEST_ZIP = 30 * MB
MOST_UNPACKED = 60 * MB
MOST_FILES = 2000
TOO_MANY = f"there are over {MOST_FILES:,} files, so mark a part at a time."
# A learning platform's zip may hold the zips that learners downloaded.
DEEPEST_ZIP = 2
SUFFIXES = (".json", ".py", ".pyw", ".ipynb", ".txt", ".rtf", ".md", "", ".zip")
CLUTTER = re.compile(
    r"(^|/)(\.[^./]|__MACOSX/|__pycache__/|thumbs\.db$|desktop\.ini$|~\$)"
    # A browser, or a program that keeps folders alike, has not finished writing it.
    r"|\.(crswap|crdownload|part|tmp)$"
    # What a downloaded game has beside the learner's own program.
    r"|(^|/)my_minefield[^/]*/(minefield/|README\.txt$)",
    re.IGNORECASE,
)
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)
_ENCRYPTED, _NAMED_IN_UTF_8 = 0x1, 0x800


@dataclass(frozen=True)
class Upload:
    """A file's path, with slashes, and its content or why there is none."""

    path: str
    data: bytes = b""
    trouble: str = ""


@dataclass
class _Room:
    """What is left of the limits, which a zip shares with the zips inside it."""

    size: int = MOST_UNPACKED
    files: int = MOST_FILES


def is_clutter(path: str) -> bool:
    return bool(CLUTTER.search(path))


def refusal(path: str, size: int) -> str:
    """Return why a file is not worth reading, if it is not."""
    if path.lower().endswith(keys.SUFFIX):
        return 'This is a key. If it is yours, use "Add a key", or --key.'
    if _suffix(path) not in SUFFIXES:
        return "This is not exported work (.json), a .py file, a notebook or a zip."
    most = LARGEST_ZIP if _suffix(path) == ".zip" else LARGEST_FILE
    return f"This file is over {most // MB} MB, too large to mark." * (size > most)


def unpacked(upload: Upload) -> list[Upload]:
    """Return the files in a zip, or any other file as it is."""
    try:
        return _unpacked(upload, _Room(), DEEPEST_ZIP)
    except MinefieldError as error:
        return [Upload(upload.path, trouble=str(error))]


def _unpacked(upload: Upload, room: _Room, depth: int) -> list[Upload]:
    if upload.trouble or not upload.data or _suffix(upload.path) != ".zip":
        return [upload]
    if depth == 0:
        return [Upload(upload.path, trouble="This zip is inside two others. Unzip it.")]
    try:
        with zipfile.ZipFile(io.BytesIO(upload.data)) as archive:
            members = list(_members(archive, upload.path, room))
    except DAMAGE:
        return [Upload(upload.path, trouble="This zip is damaged, or is not a zip.")]
    files = [file for member in members for file in _unpacked(member, room, depth - 1)]
    return files or [Upload(upload.path, trouble="This zip has no work in it.")]


def _members(archive: zipfile.ZipFile, path: str, room: _Room) -> Iterator[Upload]:
    named = [(f"{path}/{_name(entry)}", entry) for entry in archive.infolist()]
    wanted = [
        (name, entry, refusal(name, entry.file_size) or _lock(entry))
        for name, entry in named
        if not (name.endswith("/") or is_clutter(name[len(path) :]))
    ]
    size = sum(entry.file_size for _, entry, trouble in wanted if not trouble)
    if len(wanted) > room.files or size > room.size:
        raise MinefieldError(
            f"This zip holds over {MOST_FILES:,} files or {MOST_UNPACKED // MB} MB. "
            "Unzip it, and mark a part at a time."
        )
    room.files -= len(wanted)
    room.size -= size
    for name, entry, trouble in wanted:
        yield Upload(name, trouble=trouble) if trouble else _read(archive, entry, name)


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: str) -> Upload:
    try:
        with archive.open(entry) as file:
            # Asking for the stated size means that a false one cannot fill the memory.
            return Upload(path, file.read(entry.file_size))
    except DAMAGE:
        return Upload(path, trouble="This file is damaged inside its zip.")


def _lock(entry: zipfile.ZipInfo) -> str:
    if entry.flag_bits & _ENCRYPTED:
        return "This file has a password. Unzip it first."
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "This file is packed in an unusual way. Unzip it first."
    return ""


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename.replace("\\", "/")
    if entry.flag_bits & _NAMED_IN_UTF_8:
        return name
    try:
        written = name.encode("cp437")
    except UnicodeError:
        return name
    try:
        # A Mac writes its names in UTF-8 without saying so.
        return written.decode()
    except UnicodeError:
        # Windows in western Europe, which adds letters to the format's own page.
        return written.decode("cp850")


def _suffix(path: str) -> str:
    return PurePosixPath(path).suffix.lower()
