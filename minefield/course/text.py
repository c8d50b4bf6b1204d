"""Read text as people really save it."""

import codecs
from pathlib import Path

from minefield.errors import MinefieldError

LARGEST_FILE = 1_000_000


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise MinefieldError(f"cannot read {path}: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise MinefieldError(f"{path} is over 1 MB, which is too large to read.")
    return decode(data, str(path))


def decode(data: bytes, name: str) -> str:
    """Return UTF-8, UTF-16, UTF-32 or Windows text, with plain line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    text = text.rstrip("\x1a\0")
    if "\0" in text:
        raise MinefieldError(f"{name} is not a text file. Save it as plain text.")
    return plain_lines(text.lstrip("\ufeff"))


def plain_lines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows itself by a zero beside each ASCII character.
    start = data[:200]
    if start[1::2].count(0) > len(start) / 4:
        return "utf-16-le"
    if start[::2].count(0) > len(start) / 4:
        return "utf-16-be"
    return "utf-8"
