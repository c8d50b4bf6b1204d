"""The game that a learner's stored work adds up to."""

import ast
from dataclasses import dataclass

from minefield.course.listings import names
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.folding import folded_listing
from minefield.course.listings.splice import Program, with_functions
from minefield.course.tasks import checked_tasks
from minefield.course.text import plain_lines
from minefield.course.units import Unit
from minefield.course.work import Record
from minefield.running.source import Source


@dataclass(frozen=True)
class TheirGame:
    program: Program
    # Drafts that they chose to play with, but that cannot go into a program.
    left_out: list[str]

    @property
    def source(self) -> Source:
        return Source(self.program.text, origins=self.program.origins)

    @property
    def summary(self) -> str:
        theirs = ", ".join(f"`{name}`" for name in self.program.theirs)
        words = (
            f"Your functions in this game: {theirs}."
            if theirs
            else "This game has none of your functions yet, so it uses the course's."
        )
        for name in self.left_out:
            words += f" Your `{name}` is left out, because Python cannot read it."
        return words


def their_game(unit: Unit, records: list[Record], fold: bool = False) -> TheirGame:
    passed = {record["name"] for record in records if record.get("passed")}
    listing = folded_listing(unit, passed) if fold else listing_of(unit)
    sources, left_out = {}, []
    for record in records:
        name, use = record["name"], record.get("use", "passed")
        code = {"passed": record.get("passed"), "draft": record.get("draft")}.get(use)
        if record["kind"] == "task" and name in listing.parts and code:
            source = plain_lines(code)
            if _defines(source, name):
                sources[name] = source
            else:
                left_out.append(name)
    return TheirGame(with_functions(listing, sources), left_out)


def listing_names(unit: Unit) -> list[str]:
    """Return the names that a unit's edited listing may be stored under, best first.

    They are its tasks' names, because those outlast any renaming of its folder.
    """
    return [*(task.name for task in checked_tasks(unit)), unit.name]


def _defines(source: str, name: str) -> bool:
    try:
        compile(source, name, "exec", dont_inherit=True)
        return name in names.bound(ast.parse(source).body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
