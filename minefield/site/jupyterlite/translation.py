"""Make another language's JupyterLite from the English one, with no second build.

It has its own pages, settings, notebooks and service worker. Its scripts and
extensions, which are nine tenths of it, are loaded from the English one.
"""

import json
import re
import shutil
from datetime import UTC, datetime
from mimetypes import MimeTypes
from pathlib import Path

from minefield.site.jupyterlite import menus, patches
from minefield.words import language

SHARED = ("build", "extensions")
# The English notebooks, their lists, and what only JupyterLite's developers need.
LEFT_OUT = shutil.ignore_patterns(*SHARED, "files", "contents", "rspack.*")
# An address in quotes that leads into a shared folder, from lite/ or a folder in it.
INTO_SHARED = re.compile(rf"""(?<=["'])(\.\.?/)(?=(?:{"|".join(SHARED)})["'/])""")
ENGLISH_LITE = "../../lite/"
LANGUAGE_PLUGIN = "@jupyterlab/translation-extension:plugin"


def write_translation(english: Path, site: Path, files: dict[str, Path]) -> None:
    """``files`` are the notebooks and their media, by their paths in JupyterLite."""
    lite, version = site / "lite", patches.version_of(site)
    shutil.rmtree(lite, ignore_errors=True)
    shutil.copytree(english / "lite", lite, ignore=LEFT_OUT)
    shutil.copy(english / patches.WORKER, site)
    for path in lite.rglob("*"):
        if path.suffix in (".html", ".js", ".json"):
            text = INTO_SHARED.sub(rf"\1{ENGLISH_LITE}", path.read_text("utf-8"))
            path.write_text(patches.retouched(text, version), "utf-8", newline="\n")
    menus.write_menus(lite / "api/translations")
    _configure(lite / "jupyter-lite.json", files)
    for name, path in files.items():
        (lite / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(path, lite / "files" / name)
    _write_lists(lite, lite / "files")


def _configure(path: Path, files: dict[str, Path]) -> None:
    whole = json.loads(path.read_bytes())
    settings = whole["jupyter-config-data"]
    settings["settingsOverrides"][LANGUAGE_PLUGIN] = {"locale": language()}
    # See languages.js.
    notebooks = (name for name in files if name.endswith(".ipynb"))
    settings["translatedUnits"] = [name.removesuffix(".ipynb") for name in notebooks]
    path.write_text(json.dumps(whole), "utf-8")


def _write_lists(lite: Path, folder: Path) -> None:
    """JupyterLite learns what each folder of the site's files holds from a list."""
    listed = _described(lite, folder)
    listed["content"] = [_described(lite, path) for path in sorted(folder.iterdir())]
    path = lite / "api/contents" / folder.relative_to(lite / "files") / "all.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(listed), "utf-8")
    for inner in filter(Path.is_dir, folder.iterdir()):
        _write_lists(lite, inner)


def _described(lite: Path, path: Path) -> dict[str, object]:
    kind = "notebook" if path.suffix == ".ipynb" else "file"
    # A folder is made anew by each build, and its time would change the offline copy.
    seconds = path.stat().st_mtime if path.is_file() else 0
    time = datetime.fromtimestamp(seconds, UTC).isoformat().replace("+00:00", "Z")
    name = "/".join(path.relative_to(lite / "files").parts)
    return {
        "name": name.rpartition("/")[2],
        "path": name,
        "type": kind if path.is_file() else "directory",
        "mimetype": MimeTypes().guess_type(name)[0],
        "size": path.stat().st_size if path.is_file() else None,
        "created": time,
        "last_modified": time,
        "writable": True,
        "format": None,
        "content": None,
    }
