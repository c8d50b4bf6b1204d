"""Put other code into a listing: a learner's functions, or a worked answer's edits."""

import ast
import builtins
from collections.abc import Mapping
from dataclasses import dataclass
from textwrap import indent

from minefield.course.listings import names
from minefield.course.listings.extract import needed_by, transplant
from minefield.course.listings.flatten import ENDING, Listing
from minefield.course.listings.module import Line

# An answer is lent this for its check, as an example is.
SHOW = "from minefield.course.boards import show"


@dataclass(frozen=True)
class Program:
    """A listing with a learner's functions in it."""

    text: str
    changed: list[int]
    # For each line of theirs: the exercise, and the line's number in their answer.
    origins: dict[int, tuple[str, int]]

    @property
    def theirs(self) -> list[str]:
        return list(dict.fromkeys(name for name, _ in self.origins.values()))


def with_functions(listing: Listing, sources: Mapping[str, str]) -> Program:
    """Return a listing with some functions replaced. Each source must parse."""
    taken = {*dir(builtins), *listing.names, "show"}
    rows: list[tuple[Line, tuple[str, int] | None]] = [
        (line, None) for line in listing.lines
    ]
    present = {line.text for line in listing.lines}
    for name, part in listing.parts.items():
        if name in sources:
            start = next(i for i, row in enumerate(rows) if row[0] is part[0])
            rows[start : start + len(part)] = [
                (Line(text, part[0].unit), (name, number))
                for number, text in _fitted(listing, name, sources[name], taken)
                if not (text.startswith(("import ", "from ")) and text in present)
            ]
    return Program(
        text="".join(line.text + "\n" for line, _ in rows),
        # In the first unit everything is new, so marks would say nothing.
        changed=listing.changed([line for line, _ in rows])
        if listing.unit.previous
        else [],
        origins={n: origin for n, (_, origin) in enumerate(rows, 1) if origin},
    )


def _fitted(
    listing: Listing, name: str, source: str, taken: set[str]
) -> list[tuple[int, str]]:
    body = ast.parse(source).body
    copies = [statement for statement in body if repeats_a_constant(statement, listing)]
    others = [s for s in body if s not in copies and not isinstance(s, ast.FunctionDef)]
    provided = names.bound(copies) - names.used(others)
    lines = transplant(name, source, taken, provided)
    kept = needed_by(name, ast.Module(body, []), provided)
    if "show" in names.used(kept) - names.bound(kept) - listing.names:
        lines.insert(0, (lines[0][0], SHOW))
    return lines


def repeats_a_constant(statement: ast.stmt, listing: Listing) -> bool:
    """A copied constant stays the game's own, which a test may add to."""
    name = part_name(statement)
    if not isinstance(statement, ast.Assign) or name not in listing.parts:
        return False
    return ast.dump(statement) == ast.dump(ast.parse(listing.source_of(name)).body[0])


def with_edits(listing: Listing, source: str) -> str:
    """Return a listing with definitions replaced or added. A method starts ``self``."""
    lines = list(listing.lines)
    text = source.split("\n")
    for statement in ast.parse(source).body:
        code = "\n".join(
            text[names.first_line(statement) - 1 : names.last_line(statement)]
        )
        name = part_name(statement)
        if names.is_method(statement):
            code = indent(code, "    ")
        if name in listing.parts:
            part = listing.parts[name]
            start = next(i for i, line in enumerate(lines) if line is part[0])
            lines[start : start + len(part)] = [Line(code)]
        elif names.is_method(statement):
            lines.insert(len(lines) - len(ENDING) - 2, Line("\n" + code))
        else:
            texts = [line.text for line in lines]
            lines.insert(texts.index("class Game(screen.App):"), Line(code + "\n\n"))
    return "".join(line.text + "\n" for line in lines)


def part_name(statement: ast.stmt) -> str:
    """Return the name that a listing would know a definition by."""
    name = min(names.bound([statement]), default="")
    return f"Game.{name}" if names.is_method(statement) else name
