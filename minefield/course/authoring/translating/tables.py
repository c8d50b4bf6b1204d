"""The translations of a page or a lesson that are fit to use."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages import Message

from minefield import catalogues
from minefield.catalogues import GAME, CatalogueError
from minefield.course.authoring.translating.flaws import flaw_in, too_wide
from minefield.course.authoring.translating.passages import PROSE, TERM
from minefield.course.authoring.translating.programs import words_of
from minefield.course.phrases import COMMENT, SHOWN, Table

# Catalogues that a build has found to break a page: NAME, NAME:KIND or ALL.
HELD_BACK = "MINEFIELD_HELD_BACK"
ALL = "*"
# The rest of docs/ is for teachers, and stays in English.
LEARNERS_PAGES = (
    *("accessibility", "before-you-start", "errors", "glossary", "learning"),
    *("not-kept", "offline", "play", "reference", "review", "rules", "workspace"),
)


def catalogue_for(path: Path) -> str | None:
    """Return the name of the catalogue that translates a source file, if one does."""
    if path.parent.parent.name == "lessons":
        if path.name == "game.py":
            return GAME
        is_lesson = path.suffix == ".md" and path.name != "teacher.md"
        return f"lessons/{path.parent.name}" if is_lesson else None
    is_help = path.parent.name == "docs" and path.stem in LEARNERS_PAGES
    return f"pages/{path.stem}" if is_help or path.name == "index.md" else None


def table(language: str, name: str) -> Table:
    """A page also has the game's words, so that its starters agree with the listing."""
    return {**own_table(language, GAME), **own_table(language, name)}


@cache
def own_table(language: str, name: str) -> Table:
    held = set(os.environ.get(HELD_BACK, "").split())
    return {
        (kind, str(message.id)): _spaced(kind, str(message.id), str(message.string))
        for message, flaw in judged(language, name)
        if not (flaw or held & {ALL, name, f"{name}:{message.context}"})
        for kind in [message.context or PROSE]
    }


def flaws(language: str, name: str) -> Iterator[CatalogueError]:
    path = catalogues.path_of(language, name)
    for message, flaw in judged(language, name):
        if flaw:
            yield CatalogueError(path, message.lineno or 1, flaw)


def _spaced(kind: str, english: str, text: str) -> str:
    """A program's string keeps the spaces at its ends, which are easy to miss."""
    if kind != SHOWN:
        return text.strip("\n") if kind == COMMENT else text.strip()
    return re.sub(r"\S(?:.*\S)?", lambda _: text.strip(), english)


def _done(language: str, name: str) -> list[Message]:
    return list(filter(catalogues.is_done, catalogues.catalogue(language, name)))


@cache
def judged(language: str, name: str) -> list[tuple[Message, str | None]]:
    messages = _done(language, name)
    shown = {
        word
        for message in [*messages, *_done(language, GAME)]
        if message.context == SHOWN and message.id != message.string
        for word in words_of(str(message.id))
    }
    judged, taken = [], dict[tuple[object, object], Message]()
    for message in messages:
        flaw = flaw_in(message, shown) or (too_wide(message) if name == GAME else None)
        # These are also read backwards, from the translation to the English.
        if message.context == TERM or (name == GAME and message.context == SHOWN):
            first = taken.setdefault((message.context, message.string), message)
            if first is not message:
                flaw = f'"{first.id}" has these same words. Choose others for one.'
        judged.append((message, flaw))
    return judged
