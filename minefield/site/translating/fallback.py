"""When a translation stops a page from building, name it and build without it."""

import re
from collections.abc import Iterator
from pathlib import Path

from minefield import catalogues
from minefield.catalogues import GAME, CatalogueError
from minefield.course.authoring.translating.pages import entry_near
from minefield.course.authoring.translating.tables import ALL, catalogue_for
from minefield.course.phrases import SHOWN
from minefield.course.units import read_english

WARNING = re.compile(r"(?m)^(.+?\.(?:md|py))(?::(\d*))?:? (?:WARNING|ERROR): (.*)")


def _faults(warnings: str) -> Iterator[tuple[str, Path, int, str]]:
    for found in WARNING.finditer(warnings):
        page = Path(found[1])
        page, line = (page, found[2]) if page.suffix == ".md" else (_lesson(page), "")
        if name := catalogue_for(page):
            yield name, page, int(line or 1), found[3]


def _lesson(program: Path) -> Path:
    return program.with_name("lesson.md")


def culprits(warnings: str, language: str) -> Iterator[CatalogueError]:
    """The English has built, so each of Sphinx's warnings is a translation's doing."""
    for name, page, line, warning in _faults(warnings):
        entry = entry_near(name, read_english(page), language, line)
        cause = f"this or an entry after it breaks its page: {warning}"
        yield CatalogueError(catalogues.path_of(language, name), entry, cause)


def held_back(warnings: str, already: set[str]) -> set[str]:
    """Give up a faulty page's program words, then the game's, and then all of it.

    If that is not enough, or no page is named, give up every page.
    """
    held = set(already)
    for name in {name for name, *_ in _faults(warnings)}:
        steps = [f"{name}:{SHOWN}", f"{GAME}:{SHOWN}", name]
        held.update([step for step in steps if step not in already][:1])
    return held if held != already else {*held, ALL}
