"""A lesson's own translations, as the checker and a learner's game need them.

They are read from the catalogues. A browser has none, and is sent them ready read.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import lessons
from minefield.course.phrases import HOLE, SHOWN, Table, reworded
from minefield.course.tasks import Task
from minefield.course.units import Unit
from minefield.words import ENGLISH, language

# What a test or a known mistake says to the learner.
MESSAGE = "check"
# In a bundle: rows of kind, English and translation. The game's are in `lessons`, and
# a lesson's own are in its folder, if it has any. A key brings its test's.
PACKED = "words-{language}.json"
LONGEST_MESSAGE = 2000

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
def table_of(unit: Unit | None, code: str) -> Table:
    """Return the game's words in a language, with those of a lesson if one is given."""
    if code == ENGLISH:
        return {}
    own: Table = {}
    path = (unit.folder if unit else _TOP) / PACKED.format(language=code)
    if path.is_file():
        own = {(kind, a): b for kind, a, b in json.loads(path.read_bytes())}
    elif not _IS_PACKED:
        from minefield.catalogues import GAME
        from minefield.course.authoring.translating.tables import own_table

        own = own_table(code, f"lessons/{unit.name}" if unit else GAME)
    return {**table_of(None, code), **own} if unit else own


@cache
def strings_between(unit: Unit | None, old: str, new: str) -> Table:
    """Return what a program's strings in one language are in another."""
    before, after = table_of(unit, old), table_of(unit, new)
    # The game's come last, and win: only they are sure to differ from each other.
    keys = [*before, *after, *table_of(None, old)]
    return {
        (SHOWN, before.get(key, key[1])): after.get(key, key[1])
        for key in keys
        if key[0] == SHOWN and old != new
    }


@cache
def strings_into(unit: Unit | None, new: str) -> Table:
    """Return what a program's strings, in whichever language, are in one."""
    tables = (strings_between(unit, old, new) for old in languages())
    return {key: text for table in tables for key, text in table.items()}


@cache
def in_language(task: Task, code: str) -> Task:
    """Return the same task, with its code's strings in a language."""
    if code == task.language:
        return task
    table = strings_between(task.unit, task.language, code)
    starter, solution = (reworded(t, table) for t in (task.starter, task.solution))
    return replace(task, starter=starter, solution=solution, language=code)


def message(unit: Unit, english: str) -> str:
    """Translate what a test or a known mistake said, and leave any other text.

    A bug hunt may have the tests of an earlier unit, so those are searched too.
    """
    if language() == ENGLISH or not 0 < len(english) <= LONGEST_MESSAGE:
        return english
    for link in reversed(unit.chain):
        table = table_of(link, language())
        for text in (english, " ".join(english.split())):
            if (MESSAGE, text) in table:
                return table[MESSAGE, text]
        for pattern, holes, words in _templates(link):
            if found := pattern.fullmatch(english):
                return _filled(words, dict(zip(holes, found.groups(), strict=True)))
    return english


@cache
def _templates(unit: Unit) -> list[tuple[re.Pattern[str], list[str], str]]:
    """Return the messages that have holes. The one with most words is tried first."""
    table = table_of(unit, language())
    texts = [text for kind, text in table if kind == MESSAGE and HOLE.search(text)]
    return [
        (
            re.compile("(.*?)".join(map(re.escape, HOLE.split(text))), re.DOTALL),
            HOLE.findall(text),
            table[MESSAGE, text],
        )
        for text in sorted(texts, key=lambda text: -len(HOLE.sub("", text)))
    ]


def _filled(text: str, values: Mapping[str, str]) -> str:
    return HOLE.sub(lambda hole: values.get(hole[0], hole[0]), text)


def number_name(name: str, old: str, new: str) -> str:
    """Return a saved number's name in another language.

    A best time's starts with the name of its level. It is stored under the English.
    """
    if old == new:
        return name
    table, parts = strings_between(None, old, new), name.split(" ")
    for count in range(len(parts), 0, -1):
        if start := table.get((SHOWN, " ".join(parts[:count]))):
            return " ".join([start, *parts[count:]])
    return name
