"""The few translations that it takes to judge an answer in another language."""

from collections.abc import Iterator
from functools import cache

from minefield.course.authoring.translating.programs import in_checks
from minefield.course.authoring.translating.tables import own_table
from minefield.course.given import CHOICE, english_choices
from minefield.course.phrases import SHOWN, phrases_in
from minefield.course.tasks import tasks_of
from minefield.course.translated import in_language
from minefield.course.units import Unit
from minefield.words import ENGLISH

Key = tuple[str, str]


def rows_for(unit: Unit, language: str, keys: set[Key]) -> list[list[str]]:
    """Return some of a lesson's translations, as `translated.PACKED` holds them."""
    table = own_table(language, f"lessons/{unit.name}")
    return [[*key, text] for key, text in table.items() if key in keys]


def given_strings(unit: Unit) -> set[Key]:
    """Return the strings of a lesson's starters, which even a sealed test shows."""
    tasks = (in_language(t, ENGLISH) for t in tasks_of(unit).values())
    return {key for t in tasks if t.traits.is_code for key in _strings(t.starter)}


@cache
def answers_strings(unit: Unit) -> set[Key]:
    """Return the words that a lesson's tests ask for, and those of its models."""
    names = [n for n in ("test_game.py", "mistakes.py") if (unit.folder / n).is_file()]
    passages = (found for name in names for found in in_checks(unit.english(name)))
    asked = {passage.key for passage in passages if passage.kind == SHOWN}
    tasks = (in_language(t, ENGLISH) for t in tasks_of(unit).values() if asked)
    models = (t.solution for t in tasks if t.traits.is_code and t.traits.is_checked)
    return asked | {key for model in models for key in _strings(model)}


def choices(unit: Unit) -> set[Key]:
    questions = (t for t in tasks_of(unit).values() if not t.traits.is_code)
    return {(CHOICE, choice) for task in questions for choice in english_choices(task)}


def _strings(code: str) -> Iterator[Key]:
    return ((SHOWN, phrase.text) for phrase in phrases_in(code) if phrase.kind == SHOWN)
