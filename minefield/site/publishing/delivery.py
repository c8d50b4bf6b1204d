"""Hand over a built site, as a folder or as a zip."""

import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from minefield.catalogues import tag_of
from minefield.errors import MinefieldError
from minefield.site.packaging.tools import copy_changed
from minefield.words import ENGLISH

# What the last build put in the folder. Nothing else there is ever removed.
WRITTEN = ".minefield-files.txt"
FOR_IIS = "web.config"


def folder_of(code: str) -> str:
    """Return what comes before each of a language's addresses."""
    return "" if code == ENGLISH else f"{tag_of(code)}/"


def deliver(built: Path, out: Path, others: dict[str, Path] | None = None) -> None:
    """Copy the site over, and take away pages that it no longer has.

    `others` are the other languages' sites, by the folders that they go in.
    """
    parts = {"": built} | (others or {})
    # GitHub Pages would otherwise hide _static.
    (built / ".nojekyll").touch()
    if FOR_IIS in written(out) or not (out / FOR_IIS).exists():
        shutil.copyfile(Path(__file__).with_name(FOR_IIS), built / FOR_IIS)
    else:
        (built / FOR_IIS).unlink(missing_ok=True)  # The school has its own.
    files = {
        Path(folder, path.relative_to(part)).as_posix()
        for folder, part in parts.items()
        for path in filter(Path.is_file, part.rglob("*"))
    }
    for name in set(written(out)) - files:
        if (out / name).resolve().is_relative_to(out.resolve()):
            (out / name).unlink(missing_ok=True)
            with suppress(OSError):
                (out / name).parent.rmdir()
    for folder, part in parts.items():
        copy_changed(part, out / folder)
    (out / WRITTEN).write_text("\n".join(sorted(files)), encoding="utf-8")


def write_zip(out: Path, path: Path) -> None:
    try:
        with zipfile.ZipFile(
            path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as zipped:
            for name in written(out):
                zipped.write(out / name, f"course/{name}")
            zipped.write(Path(__file__).with_name("hosting.py"), "course/serve.py")
    except OSError as error:
        raise MinefieldError(f"cannot write {path}: {error.strerror}.") from error


def written(out: Path) -> list[str]:
    """Return the files that the last build put in a folder."""
    note = out / WRITTEN
    return note.read_text(encoding="utf-8").splitlines() if note.is_file() else []
