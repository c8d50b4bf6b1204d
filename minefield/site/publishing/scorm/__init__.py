"""Pack a built site for a learning platform. Its scripts are in web/js/platform."""

import re
import zipfile
from html import unescape
from pathlib import Path
from typing import Literal

from jinja2 import Template

from minefield.catalogues import tag_of
from minefield.errors import MinefieldError
from minefield.site.jupyterlite.patches import WORKER
from minefield.site.publishing.delivery import FOR_IIS, written
from minefield.site.publishing.offline import (
    LIST,
    OFFER,
    UNUSED,
    is_for_notebooks,
)
from minefield.words import language, tr

Version = Literal["1.2", "2004"]

# The platform's own login guards every file, so there is no offline copy.
LEFT_OUT = {OFFER, LIST, WORKER, FOR_IIS, "objects.inv"}
HEAD = re.compile(rb"<head\b[^>]*>(\s*<meta charset[^>]*>)?")
NOTEBOOK_LINK = re.compile(rb'<a class="notebook-link".*?</a>')
TITLE = re.compile(r'class="sidebar-brand-text">([^<]+)<')
# Moodle knows no type for .mjs, and a browser will not run a module without one.
MODULE = re.compile(r"(pyodide(?:\.asm)?)\.mjs")
NAMES_MODULES = re.compile(r"_static/minefield/.*\.js|runtime/.*\.mjs")


def write_package(
    site: Path, path: Path, version: Version, *, notebooks: bool = True
) -> None:
    names = [name for name in written(site) if _is_wanted(name)]
    files = {_renamed(name): _adapted(site, name) for name in names}
    if not notebooks:
        files = _without_notebooks(files)
    named = TITLE.search((site / "index.html").read_text(encoding="utf-8"))
    title = unescape(named[1]) if named else "Minefield"
    opening = tr(
        "Opening the course. If this message stays, close the page and try again, "
        "or use a newer browser."
    )
    files["launch.html"] = _filled(
        "launch.html", title=title, opening=opening, language=tag_of(language())
    )
    manifest = _filled("imsmanifest.xml", title=title, version=version, names=files)
    try:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
            package.writestr("imsmanifest.xml", manifest)
            for name, data in files.items():
                is_page = name.endswith(".html")
                package.writestr(name, _marked(data, version) if is_page else data)
    except OSError as error:
        raise MinefieldError(f"cannot write {path}: {error.strerror}.") from error


def _is_wanted(name: str) -> bool:
    is_hidden = "/." in f"/{name}"
    return not (is_hidden or name in LEFT_OUT or name.endswith(UNUSED))


def _without_notebooks(files: dict[str, bytes]) -> dict[str, bytes]:
    return {
        name: NOTEBOOK_LINK.sub(b"", data) if name.endswith(".html") else data
        for name, data in files.items()
        if not is_for_notebooks(name)
    }


def _renamed(text: str) -> str:
    return MODULE.sub(r"\1.js", text)


def _adapted(site: Path, name: str) -> bytes:
    data = (site / name).read_bytes()
    return _renamed(data.decode()).encode() if NAMES_MODULES.fullmatch(name) else data


def _marked(page: bytes, version: Version) -> bytes:
    """Tell a page's scripts that they are in a package; see platform/seat.js."""
    mark = f'<meta name="minefield-scorm" content="{version}">'.encode()
    return HEAD.sub(lambda head: head[0] + mark, page, count=1)


def _filled(name: str, **values: object) -> bytes:
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    template: Template = Template(text, autoescape=True)
    return template.render(values).encode()
