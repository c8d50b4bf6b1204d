"""A source file in another language. What has no translation stays in English."""

from collections.abc import Iterator
from pathlib import Path

from minefield import catalogues
from minefield.course.authoring.translating.markdown import passages_in
from minefield.course.authoring.translating.passages import FIXED, Passage
from minefield.course.authoring.translating.tables import catalogue_for, table
from minefield.course.phrases import SHOWN, reworded
from minefield.words import tr


def translated(path: Path, text: str, language: str, mark: str = "") -> str:
    """`mark` is put after each paragraph, heading or cell that is left in English."""
    name = catalogue_for(path)
    if name is None:
        return text
    if path.suffix == ".py":
        return reworded(text, table(language, name))
    return "".join(piece for _, piece in _pieces(name, text, language, mark))


def _pieces(
    name: str, text: str, language: str, mark: str = ""
) -> Iterator[tuple[Passage | None, str]]:
    known, passages = table(language, name), passages_in(text)
    mixed = {p.group for p in passages if p.kind == SHOWN and p.key not in known}
    done = 0
    for passage in passages:
        yield None, text[done : passage.start]
        done = passage.end
        english = text[passage.start : done]
        words = tr(passage.text) if passage.kind == FIXED else known.get(passage.key)
        if words is None or (passage.kind == SHOWN and passage.group in mixed):
            yield None, english + mark * passage.is_element
        else:
            yield passage, english if words == passage.text else passage.written(words)
    yield None, text[done:]


def entry_near(name: str, text: str, language: str, line: int) -> int:
    """Return the catalogue's line that is likeliest to have broken a translated line.

    That is the first of a program's words from there on, or else the first passage.
    """
    reached, after = 1, []
    for passage, piece in _pieces(name, text, language):
        after += [passage] if passage and reached >= line else []
        reached += piece.count("\n")
    entries = catalogues.catalogue(language, name)
    near = [p for p in after if p.kind == SHOWN and p.group == after[0].group] or [
        p for p in after if p.kind == SHOWN
    ]
    for passage in [*near, *after]:
        if entry := entries.get(passage.text, passage.kind or None):
            return entry.lineno or 1
    return 1
