"""The arcade's records as files in a folder, one a record."""

import os
import tempfile
from itertools import count
from pathlib import Path

from minefield.arcade.archive import MOST_BYTES


class FileStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def keys(self) -> list[str]:
        # Stray files are none of ours, and their names might not be fit to show.
        names = (path.stem for path in self.folder.glob("*.json"))
        return [name for name in names if name.isprintable()]

    def read(self, key: str) -> bytes | None:
        try:
            with self._path(key).open("rb") as file:
                return file.read(MOST_BYTES + 1)
        except FileNotFoundError:
            return None

    def write(self, key: str, data: bytes) -> None:
        """The old file stays whole until the new one is safely on the disk."""
        self.folder.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(".tmp", ".", self.folder)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, self._path(key))
        finally:
            Path(draft).unlink(missing_ok=True)

    def delete(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def set_aside(self, key: str) -> str:
        places = (self.folder / f"{key}.damaged-{number}" for number in count(1))
        place = next(path for path in places if not path.exists())
        self._path(key).rename(place)
        return str(place)

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"
