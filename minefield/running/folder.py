"""The small files that a learner's program can open."""

from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

MOST_FILES = 10
LONGEST_FILE = 20_000


@contextmanager
def folder_of(files: dict[str, str]) -> Iterator[None]:
    """Run the code inside in a new folder of these files, which then take its changes.

    Only so many files are read back, and only the start of a long one.
    """
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, "utf-8")
        try:
            with chdir(folder):
                yield
        finally:
            files.clear()
            for path in sorted(filter(Path.is_file, Path(folder).iterdir()))[
                :MOST_FILES
            ]:
                with path.open(encoding="utf-8", errors="replace") as file:
                    files[path.name] = file.read(LONGEST_FILE)
