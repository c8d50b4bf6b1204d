"""Put a bundle of our Python into the language that is being built."""

import json
from collections.abc import Iterator

from minefield import catalogues, words
from minefield.course import translated
from minefield.course.authoring.translating import judging, tables
from minefield.course.phrases import SHOWN
from minefield.course.tasks import is_secret
from minefield.course.units import all_units, game_units


def packed(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return a bundle's sources with the words that they need."""
    files, language = dict(files), words.language()
    if language != words.ENGLISH:
        name = words.PACKED.format(language=language)
        files[f"minefield/{name}"] = catalogues.compiled(language)
    if "lessons/__init__.py" in files:
        for unit in game_units() if language != words.ENGLISH else []:
            files[f"lessons/{unit.name}/game.py"] = unit.read("game.py").encode()
        is_marking = "minefield/marking/answers.py" in files
        for code in catalogues.languages():
            for folder, rows in _rows(code, code == language, is_marking):
                name = f"{folder}/{translated.PACKED.format(language=code)}"
                if rows or folder == "lessons":
                    files[name] = json.dumps(rows, ensure_ascii=False).encode()
    return files


def _rows(
    language: str, is_spoken: bool, is_marking: bool
) -> Iterator[tuple[str, list[list[str]]]]:
    """Of another language, a page needs only what lets it judge an answer in it."""
    game = tables.own_table(language, catalogues.GAME)
    yield "lessons", [[*key, text] for key, text in game.items() if key[0] == SHOWN]
    for unit in all_units():
        keys = judging.given_strings(unit)
        if is_marking:  # Only a downloaded notebook has a choice that is not English.
            keys |= judging.choices(unit)
        if is_spoken and not is_secret(unit):
            own = tables.own_table(language, f"lessons/{unit.name}")
            keys |= {key for key in own if key[0] in (SHOWN, translated.MESSAGE)}
        elif not is_secret(unit):
            keys |= judging.answers_strings(unit)
        yield f"lessons/{unit.name}", judging.rows_for(unit, language, keys)
