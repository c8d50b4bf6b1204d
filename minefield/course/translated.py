"""A lesson's own translations, as the checker and a learner's game need them.

They are read from the catalogues. A browser has none, and is sent them ready read.
"""

import json
from functools import cache
from pathlib import Path

import lessons
from minefield.course.phrases import Table
from minefield.course.units import Unit
from minefield.words import ENGLISH

# What a test or a known mistake says to the learner.
MESSAGE = "check"
# In a bundle: rows of kind, English and translation. The game's are in `lessons`, and
# a lesson's own are in its folder, if it has any.
PACKED = "words-{language}.json"

_TOP = Path(lessons.__file__).parent
_IS_PACKED = not Path(__file__).with_name("authoring").is_dir()


@cache
def languages() -> list[str]:
    """Return the languages that an answer may be in, published or not."""
    if _IS_PACKED:
        packed = _TOP.glob(PACKED.format(language="*"))
        return [ENGLISH, *sorted(path.stem.partition("-")[2] for path in packed)]
    from minefield import catalogues

    return [ENGLISH, *catalogues.languages()]


@cache
def table_of(unit: Unit, language: str) -> Table:
    """Return the words of a lesson's code and checks, with those of the game."""
    if language == ENGLISH:
        return {}
    if _IS_PACKED:
        paths = (at / PACKED.format(language=language) for at in (_TOP, unit.folder))
        rows = (row for p in paths if p.is_file() for row in json.loads(p.read_bytes()))
        return {(kind, english): words for kind, english, words in rows}
    from minefield.course.authoring.translating.tables import table

    return table(language, f"lessons/{unit.name}")
