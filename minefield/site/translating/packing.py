"""Put a bundle of our Python into the language that is being built."""

import json
from collections.abc import Iterator
from pathlib import Path

from minefield import catalogues, words
from minefield.course import translated
from minefield.course.authoring.translating import tables
from minefield.course.authoring.translating.passages import PROSE
from minefield.course.authoring.translating.programs import in_checks
from minefield.course.phrases import SHOWN, Table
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
        for code in catalogues.languages():
            for folder, table in _tables(code, is_spoken=code == language):
                rows = [[*key, text] for key, text in table.items()]
                name = f"{folder}/{translated.PACKED.format(language=code)}"
                if rows or folder == "lessons":
                    files[name] = json.dumps(rows, ensure_ascii=False).encode()
    return files


def _tables(language: str, is_spoken: bool) -> Iterator[tuple[str, Table]]:
    """Of another language, a page needs only what lets it judge an answer in it."""
    game = tables.own_table(language, catalogues.GAME)
    yield "lessons", {k: v for k, v in game.items() if is_spoken or k[0] == SHOWN}
    for unit in filter(lambda unit: not is_secret(unit), all_units()):
        asked = _asked(unit.folder / "test_game.py")
        if is_spoken or asked:
            own = tables.own_table(language, f"lessons/{unit.name}")
            needed = (k for k in own if (k[0] != PROSE if is_spoken else k in asked))
            yield f"lessons/{unit.name}", {key: own[key] for key in needed}


def _asked(tests: Path) -> set[tuple[str, str]]:
    code = tests.read_text(encoding="utf-8-sig") if tests.is_file() else ""
    return {passage.key for passage in in_checks(code) if passage.kind == SHOWN}
