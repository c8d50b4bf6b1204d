"""Read the translators' gettext catalogues, which are in ``locale/LANGUAGE``."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from minefield.errors import MinefieldError
from minefield.words import ENGLISH

LOCALE = Path(__file__).with_name("locale")
# The words of the package's Python, of the pages' scripts, and of every game.py.
PYTHON, SCRIPTS, GAME = "python", "scripts", "game"
PLACE = re.compile(r"(?<!\{)\{[^{}`]*\}")
LINE = re.compile(r'#.*|(?:msg\w+(?:\[\d+\])?\s*)?"(?:[^"\\]|\\.)*"|')
MISWRITTEN = "this line is not as gettext writes it. Look for a missing quote."


class CatalogueError(MinefieldError):
    def __init__(self, path: Path, line: int, message: str) -> None:
        super().__init__(f"{path}:{line}: {message}")


def code_of(name: str) -> str:
    """Return ``pt_BR`` for any way of writing it, such as ``pt-br``."""
    try:
        return str(Locale.parse(name.strip().replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        raise MinefieldError(
            f"{name!r} is not the code of a language. Give one such as fr or pt_BR."
        ) from None


def tag_of(code: str) -> str:
    """Return what a browser calls a language, which is its folder on the site."""
    return code.replace("_", "-")


def own_name(code: str) -> str:
    """Return what a language's speakers call it."""
    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]


def languages() -> list[str]:
    """Return the languages that have catalogues, whether published or not."""
    return sorted(path.parent.name for path in LOCALE.glob(f"*/{PYTHON}.po"))


def known(name: str) -> str:
    """Return the code of a language that the course has."""
    code = code_of(name)
    if code.partition("_")[0] == ENGLISH:
        return ENGLISH
    if code not in languages():
        raise MinefieldError(
            f"the course is not in {code}. Choose from "
            f"{', '.join([ENGLISH, *languages()])}, "
            f"or start it with `minefield translate {code}`."
        )
    return code


def path_of(code: str, name: str) -> Path:
    return LOCALE / code / f"{name}.po"


def read(path: Path, code: str) -> Catalog:
    """A file that is not there is an empty catalogue."""
    if not path.is_file():
        return Catalog(code)
    try:
        text = path.read_text(encoding="utf-8-sig")
        for number, line in enumerate(text.split("\n"), start=1):
            # Babel would drop the line's last letter, and say nothing.
            if not LINE.fullmatch(line.strip()):
                raise CatalogueError(path, number, MISWRITTEN)
        return read_po(io.StringIO(text), code, abort_invalid=True)
    except UnicodeDecodeError as error:
        number = error.object.count(b"\n", 0, error.start) + 1
        mend = "this is not UTF-8. Save the file again, and choose that encoding."
        raise CatalogueError(path, number, mend) from None
    except PoFileError as error:
        raise CatalogueError(path, error.lineno + 1, MISWRITTEN) from None


def forms(text: object) -> list[str]:
    """A message with a count has several forms, and any other has one."""
    return list(text) if isinstance(text, list | tuple) else [str(text or "")]


def is_done(message: Message) -> bool:
    return bool(message.id) and not message.fuzzy and all(forms(message.string))


def misplaced(message: Message) -> str | None:
    """Say what is wrong with the places that a translation has for values."""
    wanted = {place for text in forms(message.id) for place in PLACE.findall(text)}
    for text in forms(message.string):
        found = set(PLACE.findall(text))
        if extra := sorted(found - wanted):
            return f"the English has no {extra[0]}. Leave a name in braces as it is."
        # "One mine" needs no number.
        if lost := sorted(wanted - found - ({"{n}"} if message.pluralizable else {0})):
            return f"the translation needs {lost[0]}, as the English has it."
        if _loose_braces(text) != _loose_braces(forms(message.id)[0]):
            return "a brace is missing, or one too many. Compare it with the English."
    return None


def _loose_braces(text: str) -> list[str]:
    return re.findall(r"[{}]", PLACE.sub("", text))


def usable(code: str, name: str) -> Iterator[Message]:
    """Yield the package's messages that can be shown. The rest stay in English."""
    for message in catalogue(code, name):
        if is_done(message) and not misplaced(message):
            yield message


@cache
def catalogue(code: str, name: str) -> Catalog:
    """One that cannot be read is empty. `minefield translate` and a build say why."""
    try:
        return read(path_of(code, name), code)
    except CatalogueError:
        return Catalog(code)


@cache
def compiled(code: str) -> bytes:
    """Return the words of the package's Python as a .mo file."""
    source = catalogue(code, PYTHON)
    clean = Catalog(code)
    # It keeps the rule for plurals. With no clock, the same words give the same bytes.
    clean.mime_headers = source.mime_headers
    clean.creation_date = clean.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    for message in usable(code, PYTHON):
        clean[message.id] = message
    data = io.BytesIO()
    write_mo(data, clean)
    return data.getvalue()
