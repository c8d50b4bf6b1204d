"""Put a worked answer's edits into a program."""

import ast
from textwrap import indent

from minefield.course.listings import names
from minefield.course.listings.flatten import ENDING, Listing
from minefield.course.listings.module import Line


def with_edits(listing: Listing, source: str) -> str:
    """Return a listing with definitions replaced or added. A method starts ``self``."""
    lines = list(listing.lines)
    text = source.split("\n")
    for statement in ast.parse(source).body:
        code = "\n".join(text[_span(statement)])
        name = names.part_name(statement)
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


def with_definitions(program: str, source: str) -> str:
    """Return any program with some of its definitions replaced."""
    for statement in ast.parse(source).body:
        name, body = names.bound([statement]), ast.parse(program).body
        if names.is_method(statement):
            body = [s for c in body if isinstance(c, ast.ClassDef) for s in c.body]
        old = next((s for s in body if name and names.bound([s]) == name), None)
        if old is None:
            first = ast.unparse(statement).partition("\n")[0]
            raise LookupError(f"nothing there is replaced by `{first}`")
        new = indent(
            "\n".join(source.split("\n")[_span(statement)]), " " * old.col_offset
        )
        lines = program.split("\n")
        lines[_span(old)] = [new]
        program = "\n".join(lines)
    return program


def _span(statement: ast.stmt) -> slice:
    return slice(names.first_line(statement) - 1, names.last_line(statement))
