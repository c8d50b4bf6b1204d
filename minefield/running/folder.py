"""The small files that a learner's program can open."""

import builtins
import re
import shutil
import weakref
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import IO, Any

from minefield.words import tr

# The words below give these three limits too, as each language writes numbers.
MOST_FILES = 10
LONGEST_FILE = 20_000
LONGEST_NAME = 60
MOST_LOSSES = 3
# What any system can hold, and what cannot be taken for a part of Python.
NAME = re.compile(rf'(?i)(?![. ])[^/\\:*?"<>|\0-\x1f]{{1,{LONGEST_NAME}}}(?<!\.py)')
BAD_NAME = tr(
    "`{name}` was not kept. A file's name has up to 60 characters, and none of / \\ : "
    '* ? " < > |. It cannot start with a dot or a space, or end in .py.'
)
TOO_MANY = tr("A program can keep 10 files, so `{name}` was not kept.")
TOO_LONG = tr("A file can hold 20,000 characters, so the end of `{name}` was not kept.")
NOT_A_FILE = tr("A program can keep files but not folders, so `{name}` was not kept.")


def usable(files: Mapping[str, str]) -> dict[str, str]:
    """Leave out any file whose name could not have come from a program's folder."""
    return {name: text for name, text in files.items() if NAME.fullmatch(name)}


class Folder:
    """A new folder of some files, which lasts as long as this object does."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self.path = Path(mkdtemp())
        self.remove = weakref.finalize(self, shutil.rmtree, self.path, True)
        self.given = dict(files)
        # What the latest reading had to leave out, in words.
        self.losses: list[str] = []
        self._opened: weakref.WeakSet[IO[Any]] = weakref.WeakSet()
        for name, text in usable(files).items():
            Path(self.path, name).write_text(text, "utf-8", "replace")

    @contextmanager
    def entered(self) -> Iterator[None]:
        real = builtins.open

        def noting(*arguments: Any, **keywords: Any) -> Any:
            self._opened.add(file := real(*arguments, **keywords))
            return file

        builtins.open = noting
        try:
            with chdir(self.path):
                yield
        finally:
            builtins.open = real

    def read(self) -> dict[str, str]:
        """Return the files as they would be if the program ended now, within limits."""
        for file in self._opened:
            with suppress(ValueError, OSError):
                file.flush()
        files: dict[str, str] = {}
        self.losses = []
        # New files must not push out the ones that were there before.
        paths = sorted(self.path.glob("*"), key=lambda p: (p.name not in self.given, p))
        # Work from two devices may have brought more than the limit together.
        most = max(MOST_FILES, len(self.given))
        for path in paths[: most + MOST_LOSSES]:
            if not path.is_file():
                self.losses.append(NOT_A_FILE.format(name=path.name))
            elif not NAME.fullmatch(path.name):
                self.losses.append(BAD_NAME.format(name=path.name))
            elif len(files) == most:
                self.losses.append(TOO_MANY.format(name=path.name))
            else:
                with path.open(encoding="utf-8", errors="replace") as file:
                    files[path.name] = file.read(LONGEST_FILE)
                    if file.read(1):
                        self.losses.append(TOO_LONG.format(name=path.name))
        return files
