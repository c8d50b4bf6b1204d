"""List the site's files, so that a device can keep it."""

import json
from pathlib import Path
from typing import TypedDict

from sphinx.application import Sphinx

from minefield.site.jupyterlite.patches import LITE_WORKER, WORKER
from minefield.site.packaging.tools import fingerprint
from minefield.site.publishing.delivery import FOR_IIS
from minefield.site.settings import is_site

# Every page reads the short one. The long one is fetched only for a download.
OFFER = "offline.json"
LIST = "offline-files.json"
NOT_KEPT = {OFFER, LIST, WORKER, LITE_WORKER, "objects.inv", FOR_IIS}
UNUSED = (".map", ".ico")


class Entry(TypedDict):
    path: str
    hash: str
    size: int
    notebooks: bool


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _publish, priority=900)


def _publish(app: Sphinx, error: Exception | None) -> None:
    if error is None and is_site(app):
        write_list(Path(app.outdir))


def write_list(site: Path) -> None:
    paths = (file.relative_to(site).as_posix() for file in site.rglob("*"))
    files = [_entry(site, path) for path in sorted(paths) if _is_kept(site, path)]
    edition = fingerprint(json.dumps(files))
    offer = {
        "edition": edition,
        "pages": sum(file["size"] for file in files if not file["notebooks"]),
        "notebooks": sum(file["size"] for file in files if file["notebooks"]),
    }
    (site / LIST).write_text(json.dumps({"edition": edition, "files": files}), "utf-8")
    (site / OFFER).write_text(json.dumps(offer), "utf-8")


def _is_kept(site: Path, path: str) -> bool:
    # Many hosts refuse to serve a name that starts with a dot.
    is_unused = path in NOT_KEPT or "/." in f"/{path}" or path.endswith(UNUSED)
    return not is_unused and (site / path).is_file()


def _entry(site: Path, path: str) -> Entry:
    data = (site / path).read_bytes()
    return {
        "path": path,
        "hash": fingerprint(data),
        "size": len(data),
        # These are a separate choice, because school filters often block wheels.
        "notebooks": is_for_notebooks(path),
    }


def is_for_notebooks(path: str) -> bool:
    return path.startswith("lite/") or path.endswith(".whl")
