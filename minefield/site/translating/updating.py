"""Start a language's catalogues, or bring them up to date with the English."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

from minefield import catalogues
from minefield.arcade import words as arcade
from minefield.catalogues import PYTHON, SCRIPTS, CatalogueError, is_done
from minefield.course.authoring.translating import tables
from minefield.site.translating.extraction import ARCADE, templates


class Progress(NamedTuple):
    name: str
    total: int
    done: int
    # Their English has changed, so the translation is kept only as a suggestion.
    changed: int


def path_of(language: str, name: str) -> Path:
    if name == ARCADE:
        return arcade.LOCALE / language / "LC_MESSAGES" / "arcade.po"
    return catalogues.path_of(language, name)


def update(root: Path, language: str, write: bool = True) -> list[Progress]:
    """Nothing is written unless every catalogue can be read."""
    english = templates(root)
    found = {
        name: catalogues.read(path_of(language, name), language) for name in english
    }
    # A sentence that has moved to another lesson keeps its translation.
    memory: dict[object, object] = {
        (message.context, message.id): message.string
        for name, catalogue in found.items()
        for message in [*catalogue.obsolete.values(), *catalogue]
        if is_done(message) and not english[name].get(_id(message), message.context)
    }
    progress = []
    for name, catalogue in found.items():
        _merge(catalogue, english[name], memory)
        if write:
            save(catalogue, path_of(language, name))
        messages = [message for message in catalogue if message.id]
        done = [m for m in messages if is_done(m)]
        changed = sum(message.fuzzy for message in messages)
        progress.append(Progress(name, len(messages), len(done), changed))
    return progress


def _merge(catalogue: Catalog, english: Catalog, memory: dict[object, object]) -> None:
    started = catalogue.creation_date
    catalogue.update(english, update_creation_date=False)
    catalogue.creation_date = started
    for message in catalogue:
        if not message.id:
            continue
        # Babel guesses these from any brace or %, and editors then refuse good lines.
        message.flags -= {"python-format", "python-brace-format"}
        if not is_done(message) and (known := memory.get(_key(message))):
            message.string = known  # type: ignore[assignment]
            message.flags.discard("fuzzy")
        if not message.fuzzy:
            message.previous_id = []


def _id(message: Message) -> str:
    return catalogues.forms(message.id)[0]


def _key(message: Message) -> tuple[object, object]:
    return message.context, message.id


def save(catalogue: Catalog, path: Path) -> None:
    if not path.is_file():
        catalogue.project, catalogue.version = "Minefield", "1"
        catalogue.header_comment = "# docs/translating.md explains these catalogues."
        catalogue.msgid_bugs_address = catalogue.last_translator = ""
        catalogue.language_team, catalogue.fuzzy = "", False
        catalogue.revision_date = catalogue.creation_date
    text = io.BytesIO()
    # With line numbers, any edit to the English would rewrite the whole catalogue.
    write_po(text, catalogue, width=0, include_previous=True, include_lineno=False)
    _write(path, text.getvalue().rstrip() + b"\n")
    if path.stem == ARCADE and any(map(is_done, catalogue)):
        for message in filter(catalogues.misplaced, filter(is_done, catalogue)):
            message.flags.add("fuzzy")
        compiled = io.BytesIO()
        write_mo(compiled, catalogue)
        _write(path.with_suffix(".mo"), compiled.getvalue())


def _write(path: Path, data: bytes) -> None:
    """A file that is left alone does not make a build read its page again."""
    if not (path.is_file() and path.read_bytes() == data):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def flaws(language: str) -> Iterator[CatalogueError]:
    """Yield each translation that is left out because it would break something."""
    folder = catalogues.LOCALE / language
    files = (path.relative_to(folder) for path in sorted(folder.rglob("*.po")))
    for name in [*(file.with_suffix("").as_posix() for file in files), ARCADE]:
        path = path_of(language, name)
        try:
            catalogue = catalogues.read(path, language)
        except CatalogueError as error:
            yield error
            continue
        if name not in (PYTHON, SCRIPTS, ARCADE):
            yield from tables.flaws(language, name)
            continue
        for message in filter(is_done, catalogue):
            if flaw := catalogues.misplaced(message):
                yield CatalogueError(path, message.lineno or 1, flaw)
