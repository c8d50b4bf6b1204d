"""Where ``screen.save`` keeps its numbers on a computer with files."""

import json
import os
from itertools import count
from pathlib import Path
from typing import Protocol

from minefield.decoding import json_of

VERSION = 1
LARGEST_FILE = 1_000_000
LARGEST_NUMBER = 10**15


class Memory(Protocol):
    def get(self, name: str, /) -> int | None: ...
    def __setitem__(self, name: str, number: int, /) -> None: ...


class FileMemory:
    """Numbers in a JSON file, read afresh each time so that two games can share it."""

    @property
    def path(self) -> Path:
        # Not platformdirs: a downloaded game runs with the standard library alone.
        home = os.environ.get("MINEFIELD_HOME") or Path.home() / ".minefield"
        return Path(home) / "numbers.json"

    def get(self, name: str, /) -> int | None:
        return (self._read() or {}).get(name)

    def __setitem__(self, name: str, number: int, /) -> None:
        numbers = self._read()
        if numbers is None:
            self._set_aside()
        record = {"version": VERSION, "numbers": {**(numbers or {}), name: number}}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(f".{os.getpid()}.tmp")
        draft.write_text(json.dumps(record, indent=2), encoding="utf-8")
        draft.replace(self.path)

    def _read(self) -> dict[str, int] | None:
        """Return the numbers, or None if the file cannot be read as this version."""
        try:
            if self.path.stat().st_size > LARGEST_FILE:
                return None
            record = json_of(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (ValueError, OSError):
            return None
        match record:
            case {"version": version, "numbers": dict(numbers)} if version == VERSION:
                values = numbers.values()
                if all(type(n) is int and abs(n) <= LARGEST_NUMBER for n in values):
                    return numbers
        return None

    def _set_aside(self) -> None:
        names = (self.path.with_suffix(f".unreadable-{n}.json") for n in count(1))
        self.path.rename(next(name for name in names if not name.exists()))
