"""Put a worked answer's edits into a listing."""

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
        code = "\n".join(
            text[names.first_line(statement) - 1 : names.last_line(statement)]
        )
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
