"""Read text as people really save it."""

from pathlib import Path

from minefield.decoding import text_of
from minefield.errors import MinefieldError

LARGEST_FILE = 1_000_000


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise MinefieldError(f"cannot read {path}: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise MinefieldError(f"{path} is over 1 MB, which is too large to read.")
    return data


def decode(data: bytes, name: str) -> str:
    """Return a file's text, with plain line ends."""
    not_text = MinefieldError(f"{name} is not a text file. Save it as UTF-8 text.")
    try:
        text = text_of(data)
    except ValueError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    return plain_lines(text)


def plain_lines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
