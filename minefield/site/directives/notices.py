"""The ``{notices}`` directive: every package that the site ships, with its licence."""

import json
import re
import zipfile
from collections.abc import Iterable, Iterator
from email.parser import BytesParser
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from minefield.displays.html.markup import tag
from minefield.site.directives.elements import raw
from minefield.site.jupyterlite.menus import pinned_pack
from minefield.site.packaging import assets, runtime

LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice)[^/]*$")
# These run during the build, and no part of them is in the site.
BUILD_TOOL = re.compile("esbuild|lightningcss|detect-libc")
# Installed for the build, and partly copied into the site by it.
COPIED = [
    "furo",
    "jupyterlab-widgets",
    "jupyterlite-core",
    "jupyterlite-pyodide-kernel",
    "jupyterlite-sphinx",
    "myst-nb",
    "sphinx",
]


class Notice(NamedTuple):
    name: str
    version: str
    licence: str
    texts: list[bytes]


class Notices(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        source = Path(self.env.srcdir)
        for lock in (source / "package-lock.json", runtime.REQUIREMENTS):
            self.env.note_dependency(lock)
        packs = filter(None, map(pinned_pack, self.config.minefield_languages))
        notices = [*_from_npm(source), *_from_wheels(packs), *_installed()]
        return [
            _entry(notice) for notice in sorted(notices, key=lambda n: n[0].lower())
        ]


def _entry(notice: Notice) -> nodes.Node:
    text = b"\n\n".join(notice.texts).decode(errors="replace").strip()
    title = f"{notice.name} {notice.version} {notice.licence and f'({notice.licence})'}"
    body = tag("pre", "licence", text or "The package itself has no licence file.")
    return raw(tag("details", "", tag("summary", "", title), body))


def _from_npm(source: Path) -> Iterator[Notice]:
    modules = assets.node_modules(source)
    packages = json.loads((source / "package-lock.json").read_bytes())["packages"]
    for path, package in packages.items():
        if path and not package.get("dev") and not BUILD_TOOL.search(path):
            files = sorted((modules.parent / path).iterdir())
            texts = [
                file.read_bytes() for file in files if LICENCE_FILE.match(file.name)
            ]
            name = path.rpartition("node_modules/")[2]
            yield Notice(name, package["version"], package.get("license", ""), texts)


def _from_wheels(packs: Iterable[Path]) -> Iterator[Notice]:
    for wheel in [*runtime.wheels().glob("*.whl"), *packs]:
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if ".dist-info/" in name]
            described = next(name for name in names if name.endswith("/METADATA"))
            about = BytesParser().parsebytes(archive.read(described))
            texts = [archive.read(name) for name in names if _is_licence(name)]
        licence = about.get("License-Expression", "")
        yield Notice(about["Name"], about["Version"], licence, texts)


def _installed() -> Iterator[Notice]:
    for name in COPIED:
        package = distribution(name)
        files = [file for file in package.files or [] if ".dist-info/" in str(file)]
        texts = [file.read_binary() for file in files if _is_licence(str(file))]
        yield Notice(name, package.version, "", texts)


def _is_licence(path: str) -> bool:
    return bool(LICENCE_FILE.match(path.rpartition("/")[2]))


def setup(app: Sphinx) -> None:
    app.add_directive("notices", Notices)
