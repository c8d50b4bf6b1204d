"""List the files of each language's site, so that a device can keep it.

Every path is from the top of the site, where the English is.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from sphinx.application import Sphinx

from minefield.catalogues import tag_of
from minefield.site.jupyterlite.patches import LITE_WORKER, WORKER
from minefield.site.languages import english_site, published_languages
from minefield.site.packaging.tools import fingerprint
from minefield.site.publishing.delivery import FOR_IIS, folder_of
from minefield.site.settings import is_site
from minefield.words import ENGLISH, language

# Every page reads the short one. The long one is fetched only for a download.
OFFER = "offline.json"
LIST = "offline-files.json"
NOT_KEPT = {OFFER, LIST, WORKER, LITE_WORKER, "objects.inv", FOR_IIS}
UNUSED = (".map", ".ico")
# Other languages load these from the top, all but the wheel of our own Python.
SHARED = ("runtime/pyodide/", "lite/build/", "lite/extensions/")
OUR_WHEEL = "runtime/pyodide/minefield-"


class Entry(TypedDict):
    path: str
    hash: str
    size: int
    notebooks: bool


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _publish, priority=900)


def _publish(app: Sphinx, error: Exception | None) -> None:
    if error is None and is_site(app):
        published = published_languages(app.config)
        write_list(Path(app.outdir), published, language(), english_site(app))


def write_list(
    site: Path,
    published: Sequence[str] = (ENGLISH,),
    code: str = ENGLISH,
    english: Path | None = None,
) -> None:
    """A translation's list takes the shared files from that of the `english` site."""
    others = tuple(folder_of(other) for other in published if other != ENGLISH)
    paths = (file.relative_to(site).as_posix() for file in site.rglob("*"))
    kept = (p for p in sorted(paths) if _is_kept(site, p) and not p.startswith(others))
    files = [_entry(site, path, folder_of(code)) for path in kept]
    if english and code != ENGLISH:
        top = json.loads((english / LIST).read_bytes())["files"]
        files += [file for file in top if is_shared(file["path"])]
    edition = fingerprint(json.dumps(files))
    offer = {
        "edition": edition,
        **_sizes(files),
        # What it adds to a copy that has another language.
        "own": _sizes([file for file in files if not is_shared(file["path"])]),
        "languages": list(map(tag_of, published)),
    }
    (site / LIST).write_text(json.dumps({"edition": edition, "files": files}), "utf-8")
    (site / OFFER).write_text(json.dumps(offer), "utf-8")


def _sizes(files: list[Entry]) -> dict[str, int]:
    return {
        "pages": sum(file["size"] for file in files if not file["notebooks"]),
        "notebooks": sum(file["size"] for file in files if file["notebooks"]),
    }


def _is_kept(site: Path, path: str) -> bool:
    # Many hosts refuse to serve a name that starts with a dot.
    is_unused = path in NOT_KEPT or "/." in f"/{path}" or path.endswith(UNUSED)
    return not is_unused and (site / path).is_file()


def _entry(site: Path, path: str, folder: str) -> Entry:
    data = (site / path).read_bytes()
    return {
        "path": folder + path,
        "hash": fingerprint(data),
        "size": len(data),
        # These are a separate choice, because school filters often block wheels.
        "notebooks": is_for_notebooks(path),
    }


def is_shared(path: str) -> bool:
    return path.startswith(SHARED) and not path.startswith(OUR_WHEEL)


def is_for_notebooks(path: str) -> bool:
    """The path is from its own language's folder."""
    return path.startswith("lite/") or path.endswith(".whl")
