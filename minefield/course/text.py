"""Read text as people really save it."""

from pathlib import Path

from minefield.decoding import text_of
from minefield.errors import MinefieldError
from minefield.words import tr

LARGEST_FILE = 1_000_000


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise MinefieldError(
            tr("cannot read {file}: {cause}.", file=path, cause=error.strerror)
        ) from error
    if len(data) > LARGEST_FILE:
        raise MinefieldError(
            tr("{file} is over 1 MB, which is too large to read.", file=path)
        )
    return data


def decode(data: bytes, name: str) -> str:
    """Return a file's text, with plain line ends."""
    not_text = MinefieldError(
        tr("{file} is not a text file. Save it as UTF-8 text.", file=name)
    )
    try:
        text = text_of(data)
    except ValueError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    return plain_lines(text)


def plain_lines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
