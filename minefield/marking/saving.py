"""Put a class's sheets and feedback on a disk, and never over somebody's work."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from minefield.errors import MinefieldError
from minefield.marking.book import Book
from minefield.marking.feedback import feedback_files, is_feedback
from minefield.marking.rows import Attempt, Row
from minefield.marking.sheet import sheet_of

WORK = (".py", ".pyw", ".json", ".ipynb", ".zip")


@dataclass(frozen=True)
class Saving:
    # By the option that asked for each.
    sheets: dict[str, Path]
    feedback: Path | None

    def writes(self, file: Path) -> bool:
        """Whether a file is our own, from the last time that the class was marked."""
        is_inside = self.feedback and file.parent == _whole(self.feedback)
        is_sheet = file in map(_whole, self.sheets.values())
        return is_sheet or bool(is_inside and is_feedback(file.name))

    def rehearse(self, book: Book, roster: Path | None) -> None:
        """Raise any error that saving would, and leave nothing behind."""
        used = {_whole(roster): "--roster"} if roster else {}
        for kind, path in self.sheets.items():
            if path.suffix.lower() in WORK:
                raise MinefieldError(
                    f"{path} could be a learner's work. "
                    f"Give --{kind} a name such as marks.csv."
                )
            if (other := used.setdefault(_whole(path), f"--{kind}")) != f"--{kind}":
                raise MinefieldError(f"{other} and --{kind} both name {path}.")
            sheet_of(kind, book, [])
            was_there = os.path.lexists(path)
            _save(path, b"", "ab")
            if not was_there:
                path.unlink()
        if self.feedback and not self.feedback.is_dir():
            _make(self.feedback)
            self.feedback.rmdir()

    def save(
        self, book: Book, rows: Sequence[Row], attempts: Mapping[str, list[Attempt]]
    ) -> str:
        """Return the words that say where it all is."""
        for kind, path in self.sheets.items():
            _save(path, sheet_of(kind, book, rows).encode(), "wb")
        places = " and ".join(map(str, self.sheets.values()))
        words = f" The marks are in {places}." if places else ""
        if self.feedback:
            _make(self.feedback)
            for name, content in feedback_files(book, attempts).items():
                _save(self.feedback / name, content, "wb")
            words += f" The feedback is in {self.feedback}."
        return words


def _whole(path: Path) -> Path:
    return Path(os.path.abspath(path))


def _make(folder: Path) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise MinefieldError(f"cannot make {folder}: {error.strerror}.") from error


def _save(path: Path, content: bytes, mode: str) -> None:
    try:
        with path.open(mode) as file:
            file.write(content)
    except OSError as error:
        is_held = isinstance(error, PermissionError)
        hint = " If a spreadsheet has it open, close it." * is_held
        raise MinefieldError(f"cannot save {path}: {error.strerror}.{hint}") from error
