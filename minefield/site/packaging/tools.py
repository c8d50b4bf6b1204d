"""Outside programs, and the cache that their downloads go in."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from platformdirs import user_cache_path

from minefield.errors import MinefieldError


def cache_folder() -> Path:
    folder = Path(os.environ.get("MINEFIELD_CACHE") or user_cache_path("minefield"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def fingerprint(*parts: Path | str | bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part
        digest.update(data.encode() if isinstance(data, str) else data)
    return digest.hexdigest()[:12]


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """Return a folder of the cache. It appears whole or not at all."""
    folder = cache_folder() / name
    if not folder.is_dir():
        draft = Path(tempfile.mkdtemp(prefix="unfinished-", dir=folder.parent))
        try:
            draft.chmod(0o755)
            fill(draft)
            if not folder.is_dir():
                draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def node_tool(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise MinefieldError(
            f"{name} is missing. Install Node 20 or newer, and try again."
        )
    return path


def run(
    command: Sequence[str | Path],
    failure: str,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
) -> None:
    """Run a program quietly. If it fails, say so in one line, and keep its output."""
    done = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, **(environment or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if done.returncode:
        log = cache_folder() / "last-failure.log"
        log.write_bytes(done.stdout)
        raise MinefieldError(f"{failure} (The details are in {log}.)")


def copy_changed(source: Path, target: Path) -> None:
    """Copy a folder into another, leaving alone the files that are there already."""

    def copy(old: str, new: str) -> None:
        if not (os.path.exists(new) and _stamp(old) == _stamp(new)):
            shutil.copyfile(old, new)
            os.utime(new, ns=(_stamp(old)[1],) * 2)

    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(
        source, target, ignore=ignore, copy_function=copy, dirs_exist_ok=True
    )


def _stamp(path: str) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_size, status.st_mtime_ns
