"""For a site without solutions: fold a listing's answers away, and back to run it."""

import ast
import re
from collections.abc import Collection
from dataclasses import replace

from minefield.course.listings import names
from minefield.course.listings.flatten import Listing, listing_of
from minefield.course.listings.module import Line
from minefield.course.tasks import tasks_of
from minefield.course.units import Unit
from minefield.running.source import Source
from minefield.words import tr

# Translators: a comment in place of an answer. The function's name follows it.
REASON = tr("Folded away until you pass it")
# A listing that was folded in one language may be run in another.
FOLD = re.compile(r"(?m)^[^\S\n]+\.\.\.  # .+: (\S+)[^\S\n]*$")


def folded_listing(unit: Unit, passed: Collection[str] = ()) -> Listing:
    """Fold every exercise so far, and this unit's wiring, unless it has been passed."""
    listing = listing_of(unit)
    lines, parts = list(listing.lines), dict(listing.parts)
    for task in (task for link in unit.chain for task in tasks_of(link).values()):
        name, traits = task.part, task.traits
        is_answer = traits.is_in_listing and (task.unit == unit or not task.is_method)
        if is_answer and task.name not in passed:
            old, head = parts[name], _head_length(listing, name)
            indent = " " * (8 if task.is_method else 4)
            fold = Line(f"{indent}...  # {REASON}: {name}", task.unit.name)
            parts[name] = [*old[:head], fold]
            start = next(i for i, line in enumerate(lines) if line is old[0])
            lines[start : start + len(old)] = parts[name]
    return replace(listing, lines=lines, parts=parts)


def unfolded(unit: Unit, text: str) -> Source:
    """Return a program ready to run, whose errors still point at the folded text."""
    listing = listing_of(unit)
    rows = []
    for number, line in enumerate(text.split("\n"), start=1):
        fold = FOLD.fullmatch(line)
        body = [line]
        if fold and fold[1] in listing.parts:
            part = listing.parts[fold[1]][_head_length(listing, fold[1]) :]
            body = [hidden.text for hidden in part]
        rows += [(written, number) for written in body]
    origins = {place: ("", number) for place, (_, number) in enumerate(rows, start=1)}
    whole = "\n".join(written for written, _ in rows)
    return Source(whole, origins=origins, typed=text)


def _head_length(listing: Listing, name: str) -> int:
    """Return how many lines a function's def and docstring take."""
    function = ast.parse(listing.source_of(name)).body[0]
    if not isinstance(function, ast.FunctionDef):
        return 0
    if ast.get_docstring(function):
        return names.last_line(function.body[0])
    return function.body[0].lineno - 1
