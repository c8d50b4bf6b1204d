"""Gather the English of each catalogue, as it is today."""

import ast
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from minefield.catalogues import GAME, PYTHON, SCRIPTS
from minefield.course.authoring.translating import programs
from minefield.course.authoring.translating.markdown import passages_in
from minefield.course.authoring.translating.passages import FIXED, Passage
from minefield.course.authoring.translating.tables import catalogue_for
from minefield.course.units import all_units, game_units, read_english
from minefield.imports import PACKAGE

ARCADE = "arcade"
OURS = {"tr": (1,), "trn": (1, 2)}
ARCADES = dict.fromkeys(["_", "N_", "words", "Refusal"], (1,))
IDEAS = PACKAGE / "course/checks/repair/ideas.toml"
# In a script or a template. Babel's reader of JavaScript loses its way in newer syntax.
_STRING = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
_TEXT = rf"{_STRING}(?:\s*\+\s*{_STRING})*"
CALL = re.compile(rf"\btr(n?)\(\s*({_TEXT})(?:,\s*({_TEXT}))?")
FOR_TRANSLATORS = re.compile(r"(?://|\{#-?) (Translators: .*?)(?: -?#\})?\n.*\Z")


def templates(root: Path) -> dict[str, Catalog]:
    """Return a catalogue with no translations for each name. `root` has index.md."""
    found = {name: Catalog() for name in (PYTHON, SCRIPTS, GAME, ARCADE)}
    _package(found)
    for unit in game_units():
        code = unit.english("game.py")
        _add(found[GAME], f"lessons/{unit.name}/game.py", code, programs.in_code(code))
    pages = [root / "index.md", *sorted(root.glob("docs/*.md"))]
    pages += [path for unit in all_units() for path in sorted(unit.folder.glob("*.md"))]
    for path in pages:
        if name := catalogue_for(path):
            text = read_english(path)
            new = (p for p in passages_in(text) if not _is_in(found[GAME], p))
            _add(found.setdefault(name, Catalog()), _place(path, root), text, new)
    for unit in all_units():
        for path in (unit.folder / "test_game.py", unit.folder / "mistakes.py"):
            if path.is_file() and (own := found.get(f"lessons/{unit.name}")):
                code = read_english(path)
                new = (
                    p for p in programs.in_checks(code) if not _is_in(found[GAME], p)
                )
                _add(own, _place(path, root), code, new)
    return found


def _place(path: Path, root: Path) -> str:
    return "/".join(
        path.relative_to(root).parts if root in path.parents else path.parts[-3:]
    )


def _is_in(catalogue: Catalog, passage: Passage) -> bool:
    return catalogue.get(passage.text, passage.kind or None) is not None


def _add(catalogue: Catalog, file: str, text: str, passages: Iterator[Passage]) -> None:
    for passage in passages:
        if passage.kind != FIXED and not _is_in(catalogue, passage):
            catalogue.add(
                passage.text,
                locations=[(file, text.count("\n", 0, passage.start) + 1)],
                auto_comments=[passage.note] if passage.note else [],
                context=passage.kind or None,
            )


def _package(found: dict[str, Catalog]) -> None:
    for path in sorted(PACKAGE.rglob("*.*"), key=Path.as_posix):
        file = path.relative_to(PACKAGE.parent).as_posix()
        folder = file.split("/")[1]
        if path.suffix == ".py" and folder != "words.py":
            is_arcades = folder in (ARCADE, "engine")
            name, keywords = (ARCADE, ARCADES) if is_arcades else (PYTHON, OURS)
            calls = extract_from_file("python", path, keywords, ["Translators"])
            for line, text, comments, _ in calls:
                found[name].add(text, locations=[(file, line)], auto_comments=comments)
        elif path.suffix in (".js", ".html", ".txt") and path.name != "words.js":
            is_script = path.suffix == ".js" and path.parent.name != "templates"
            _calls(found[SCRIPTS if is_script else PYTHON], file, read_english(path))
    for _, _, text, *_ in tomllib.loads(read_english(IDEAS)).values():
        place = IDEAS.relative_to(PACKAGE.parent).as_posix()
        found[PYTHON].add(text, locations=[(place, 1)])


def _joined(pieces: str) -> str:
    """A long message is written over several lines, with + between them."""
    return "".join(map(ast.literal_eval, re.findall(_STRING, pieces)))


def _calls(catalogue: Catalog, file: str, text: str) -> None:
    for call in CALL.finditer(text):
        one = _joined(call[2])
        note = FOR_TRANSLATORS.search(text, max(0, call.start() - 300), call.start())
        catalogue.add(
            (one, _joined(call[3])) if call[1] else one,
            locations=[(file, text.count("\n", 0, call.start()) + 1)],
            auto_comments=[note[1]] if note else [],
        )
