"""The course's own words, in the learner's language.

A process has one language from its start to its end, so a translation may be kept in a
constant. docs/translating.md says how to write a sentence that can be translated.
"""

import io
import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH = "en"
VARIABLE = "MINEFIELD_LANGUAGE"
# A copy of the package for a browser, or in a learner's download, has its language
# here, ready compiled. The name of the file is the language.
PACKED = "words-{language}.mo"

_packed = next(Path(__file__).parent.glob(PACKED.format(language="*")), None)
IS_PACKED = _packed is not None


def language() -> str:
    """Return the language's code, such as ``pt_BR``."""
    if _packed:
        return _packed.stem.partition("-")[2]
    return os.environ.get(VARIABLE) or ENGLISH


@cache
def _catalogue(code: str) -> "NullTranslations":
    import gettext

    if _packed:
        return gettext.GNUTranslations(io.BytesIO(_packed.read_bytes()))
    from minefield.catalogues import compiled

    return gettext.GNUTranslations(io.BytesIO(compiled(code)))


def tr(text: str, /, **values: object) -> str:
    """Translate a whole sentence: ``tr("Line {number} stopped.", number=3)``.

    With no values, braces are ordinary text.
    """
    if text and (code := language()) != ENGLISH:
        text = _catalogue(code).gettext(text)
    return text.format(**values) if values else text


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a sentence with a count: ``trn("{n} mine", "{n} mines", 3)``."""
    text = one if n == 1 else many
    if (code := language()) != ENGLISH:
        text = _catalogue(code).ngettext(one, many, n)
    return text.format(n=n, **values)
