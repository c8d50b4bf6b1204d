"""JupyterLite's own words in another language, from Jupyter's language packs."""

import json
import sys
import zipfile
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import Any

from babel.core import get_global

from minefield.catalogues import own_name, tag_of
from minefield.site.packaging.tools import cached, fingerprint, run
from minefield.words import language, tr

PINNED = Path(__file__).with_name("language-packs.txt")
# A pack also has words for extensions that the site does not ship.
DOMAINS = ("jupyterlab", "notebook", "jupyterlab_widgets")
MENUS = ("File", "Edit", "View", "Run", "Kernel", "Tabs", "Settings", "Help")
# gettext puts this between a word's context and the word.
IN_A_MENU = "menu\x04"


def pinned_pack(code: str) -> Path | None:
    """Return the wheel of a language's pack, if the course has pinned one."""
    lines = PINNED.read_text(encoding="utf-8").splitlines()
    line = next((n for n in lines if n.startswith(f"{_pack_name(code)}==")), None)
    if line is None:
        return None

    def download(folder: Path) -> None:
        (folder / "pack.txt").write_text(line, encoding="utf-8")
        run(
            [
                *(sys.executable, "-m", "pip", "download", "--require-hashes"),
                *("--no-deps", "--only-binary=:all:", "--requirement", "pack.txt"),
            ],
            f"pip could not download {_pack_name(code)}. Check the connection, and "
            "try again.",
            folder,
        )

    return next(cached(f"language-pack-{fingerprint(line)}", download).glob("*.whl"))


def pack_of(code: str) -> dict[str, Any]:
    """Return each domain's words: a pinned pack's, an installed one's, or none."""
    if wheel := pinned_pack(code):
        with zipfile.ZipFile(wheel) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
    else:
        try:
            installed = distribution(_pack_name(code)).files or []
        except PackageNotFoundError:
            installed = []
        files = {f.as_posix(): f.read_binary() for f in installed if f.match("*.json")}
    return {
        domain: json.loads(data)
        for domain in DOMAINS
        for name, data in files.items()
        if name.endswith(f"/LC_MESSAGES/{domain}.json")
    }


def write_menus(folder: Path) -> None:
    """Write JupyterLite's ``api/translations`` for the language that is being built."""
    code = language()
    pack = pack_of(code)
    about = {"domain": DOMAINS[0], "language": tag_of(code)}
    about["plural_forms"] = "nplurals=2; plural=(n != 1);"
    words = pack.setdefault(DOMAINS[0], {"": about})
    ours = _named_by_the_course()
    words |= {english: [ours[english]] for english in ours if ours[english] != english}
    for title in words.keys() & MENUS:
        words[IN_A_MENU + title] = words[title]
    name = own_name(code)
    offered = {
        "en": {"displayName": "English", "nativeName": "English"},
        code: {"displayName": name, "nativeName": name},
    }
    for stem, data in {"all": offered, code: pack}.items():
        text = json.dumps({"data": data, "message": ""}, ensure_ascii=False)
        (folder / f"{stem}.json").write_text(text, encoding="utf-8")


def _named_by_the_course() -> dict[str, str]:
    """Packs have gaps, and our own sentences must name the menus as they are shown."""
    return {
        # Translators: a menu in a notebook.
        "File": tr("File"),
        # Translators: a menu in a notebook.
        "Edit": tr("Edit"),
        # Translators: a menu in a notebook.
        "View": tr("View"),
        # Translators: a menu in a notebook.
        "Run": tr("Run"),
        # Translators: in a notebook's File menu.
        "Open…": tr("Open…"),
        # Translators: in a notebook's File menu.
        "Download": tr("Download"),
    }


def _pack_name(code: str) -> str:
    """Every pack is for a country's language: French is in fr-FR."""
    if "_" not in code and (likely := get_global("likely_subtags").get(code)):
        code = f"{code}_{likely.rpartition('_')[2]}"
    return f"jupyterlab-language-pack-{tag_of(code)}"
