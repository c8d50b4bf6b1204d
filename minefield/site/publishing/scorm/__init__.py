"""Pack a built site for a learning platform. Its scripts are in web/js/platform."""

import re
import zipfile
from gettext import GNUTranslations
from html import unescape
from io import BytesIO
from pathlib import Path
from typing import Literal

from jinja2 import Template

from minefield.catalogues import compiled, tag_of
from minefield.errors import MinefieldError
from minefield.site.jupyterlite.patches import WORKER
from minefield.site.publishing.delivery import FOR_IIS, folder_of, written
from minefield.site.publishing.offline import (
    LIST,
    OFFER,
    UNUSED,
    is_for_notebooks,
    is_shared,
)
from minefield.words import ENGLISH

Version = Literal["1.2", "2004"]

# The platform's own login guards every file, so there is no offline copy.
LEFT_OUT = {OFFER, LIST, WORKER, FOR_IIS, "objects.inv"}
HEAD = re.compile(rb"<head\b[^>]*>(\s*<meta charset[^>]*>)?")
NOTEBOOK_LINK = re.compile(rb'<a class="notebook-link".*?</a>')
LANGUAGE_LINKS = re.compile(rb'<p class="languages".*?</p>')
TITLE = re.compile(r'class="sidebar-brand-text">([^<]+)<')
# Moodle knows no type for .mjs, and a browser will not run a module without one.
MODULE = re.compile(r"(pyodide(?:\.asm)?)\.mjs")
NAMES_MODULES = re.compile(r"(.*/)?_static/minefield/.*\.js|runtime/.*\.mjs")


def write_package(
    site: Path,
    path: Path,
    version: Version,
    *,
    notebooks: bool = True,
    code: str = ENGLISH,
) -> None:
    """A package has one language, so that it stays within a platform's upload limit."""
    folder = folder_of(code)
    files = {
        _renamed(name): _adapted(site, name, notebooks)
        for name in _files_of(site, folder)
        if _is_wanted(name.removeprefix(folder), notebooks)
    }
    named = TITLE.search((site / folder / "index.html").read_text(encoding="utf-8"))
    title = unescape(named[1]) if named else "Minefield"
    # The command's own language need not be the package's.
    words = GNUTranslations(BytesIO(compiled(code)))
    files["launch.html"] = _filled(
        "launch.html",
        title=title,
        language=tag_of(code),
        folder=folder,
        tr=words.gettext,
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


def _files_of(site: Path, folder: str) -> list[str]:
    names = written(site)
    if folder:
        return [name for name in names if name.startswith(folder) or is_shared(name)]
    others = tuple(n.removesuffix(LIST) for n in names if n.endswith(f"/{LIST}"))
    return [name for name in names if not name.startswith(others)]


def _is_wanted(name: str, notebooks: bool) -> bool:
    is_unused = "/." in f"/{name}" or name in LEFT_OUT or name.endswith(UNUSED)
    return not is_unused and (notebooks or not is_for_notebooks(name))


def _renamed(text: str) -> str:
    return MODULE.sub(r"\1.js", text)


def _adapted(site: Path, name: str, notebooks: bool) -> bytes:
    data = (site / name).read_bytes()
    if name.endswith(".html"):
        data = LANGUAGE_LINKS.sub(b"", data)
        return data if notebooks else NOTEBOOK_LINK.sub(b"", data)
    return _renamed(data.decode()).encode() if NAMES_MODULES.fullmatch(name) else data


def _marked(page: bytes, version: Version) -> bytes:
    """Tell a page's scripts that they are in a package; see platform/seat.js."""
    mark = f'<meta name="minefield-scorm" content="{version}">'.encode()
    return HEAD.sub(lambda head: head[0] + mark, page, count=1)


def _filled(name: str, **values: object) -> bytes:
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    template: Template = Template(text, autoescape=True)
    return template.render(values).encode()
