"""Flatten the chain of units into one program with one class."""

import ast
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path
from textwrap import dedent
from typing import Any

from minefield.course.listings import names
from minefield.course.listings.methods import Method, next_version
from minefield.course.listings.module import Line, Module, read_module
from minefield.course.units import Unit
from minefield.words import tr

BLANK = Line("")
# The browser finds every listing ready made, in this file beside the units.
READY = "listings.json"
ENDING = ['if __name__ == "__main__":', "    screen.run(Game())"]
# The order of the methods, by their headings and how their names start.
IN_CLASS = [
    # Translators: these four are headings over the game's methods, in comments.
    (tr("Setting up"), ("__init__",)),
    (tr("Setting up"), ("new_",)),
    (tr("Drawing"), ("draw", "look")),
    # Translators: a tick is the passing of one second.
    (tr("Keys, taps and ticks"), ("on_", "tap_")),
    (tr("The rules"), ("",)),
]


@dataclass(frozen=True)
class Listing:
    """A unit's one-file program."""

    unit: Unit
    lines: list[Line]
    # Each definition's lines, by a name such as MINE, cascade or Game.dig.
    parts: dict[str, list[Line]]
    names: frozenset[str]

    @cached_property
    def text(self) -> str:
        return "".join(line.text + "\n" for line in self.lines)

    def changed(self, lines: list[Line] | None = None) -> list[int]:
        """Return the numbers of the lines that this unit wrote."""
        return [
            number
            for number, line in enumerate(lines or self.lines, start=1)
            if line.unit == self.unit.name
        ]

    def source_of(self, name: str) -> str:
        return dedent("".join(line.text + "\n" for line in self.parts[name]))


@dataclass
class _Chain:
    """What the units so far have defined."""

    imports: dict[str, str] = field(default_factory=dict)
    owners: dict[str, str] = field(default_factory=dict)
    constants: dict[str, list[Line]] = field(default_factory=dict)
    functions: dict[str, list[Line]] = field(default_factory=dict)
    methods: dict[str, Method] = field(default_factory=dict)

    def add(self, module: Module) -> None:
        for statement in module.imports:
            self._add_import(statement, module)
        for definition in module.definitions:
            defined = sorted(names.bound([definition]))
            if not defined:
                raise module.refuse(
                    definition.lineno,
                    "this would change an earlier unit's value. Define a new name.",
                )
            for name in defined:
                self._claim(name, definition, module)
            is_constant = not isinstance(definition, names.DEFINITIONS) and not (
                names.used([definition]) & self.functions.keys()
            )
            section = self.constants if is_constant else self.functions
            section[defined[0]] = module.lines_of(definition)
        for node in module.methods:
            old = self.methods.get(node.name)
            self.methods[node.name] = next_version(old, node, module)

    def _add_import(
        self, statement: ast.Import | ast.ImportFrom, module: Module
    ) -> None:
        start = "import"
        if isinstance(statement, ast.ImportFrom):
            start = f"from {statement.module} import"
        for alias in statement.names:
            text = f"{start} {ast.unparse(alias)}"
            if text not in self.imports:
                self._claim(names.bound([alias]).pop(), statement, module)
                self.imports[text] = module.unit.name

    def _claim(self, name: str, statement: ast.stmt, module: Module) -> None:
        if name in self.owners or name == "Game":
            owner = self.owners.get(name, module.unit.name)
            raise module.refuse(
                statement.lineno,
                f"{owner} already defines {name}. Use that one, or choose a new name.",
            )
        self.owners[name] = module.unit.name


_module = cache(read_module)


@cache
def _chain_of(unit: Unit) -> _Chain:
    earlier = _chain_of(unit.previous) if unit.previous else _Chain()
    chain = _Chain(**{name: dict(found) for name, found in vars(earlier).items()})
    chain.add(_module(unit))
    return chain


@cache
def listing_of(unit: Unit) -> Listing:
    if unit.is_alone:
        return Listing(unit, [], {}, frozenset())
    if unit.name in (ready := _ready(unit.folder.parent)):
        return _unpacked(unit, ready)
    chain = _chain_of(unit)
    modules = [_module(link) for link in unit.chain]
    methods = {
        f"Game.{name}": chain.methods[name].lines
        for name in sorted(chain.methods, key=_place_in_class)
    }
    first = modules[0].unit.name
    game = [Line("class Game(screen.App):", first), *modules[0].class_docstring]
    summary = modules[-1].summary
    headings = {
        m.unit.name: Line(f"# --- {m.summary[:70].rstrip('.')} ---", m.unit.name)
        for m in modules
    }
    top = [
        [Line(f'"""Minefield. {summary}"""', unit.name)],
        *_import_blocks(chain.imports),
        *_constant_blocks(list(chain.constants.values())),
    ]
    sections = [
        _joined(top, 1),
        *_under_headings(
            unit, chain.functions, lambda _, lines: headings[lines[0].unit]
        ),
        _joined([game, *_under_headings(unit, methods, _heading_in_class)], 1),
        [Line(text, first) for text in ENDING],
    ]
    parts = chain.constants | chain.functions | methods
    return Listing(
        unit, _joined(sections, 2), parts, frozenset({*chain.owners, "Game"})
    )


def packed_listings(listings: Iterable[Listing]) -> bytes:
    """Most lines are in many listings, so each is written once, and then by number."""
    numbers: dict[Line, int] = {}
    packed: dict[str, object] = {}
    for listing in listings:
        places = {id(line): place for place, line in enumerate(listing.lines)}
        packed[listing.unit.name] = [
            [numbers.setdefault(line, len(numbers)) for line in listing.lines],
            {n: [places[id(p[0])], len(p)] for n, p in listing.parts.items()},
            sorted(listing.names),
        ]
    return json.dumps(packed | {"": list(numbers)}, separators=(",", ":")).encode()


@cache
def _ready(folder: Path) -> dict[str, Any]:
    path = folder / READY
    return dict(json.loads(path.read_bytes())) if path.is_file() else {}


def _unpacked(unit: Unit, ready: dict[str, Any]) -> Listing:
    numbers, spans, defined = ready[unit.name]
    # A part's lines are the very objects that are in the listing.
    lines = [Line._make(ready[""][number]) for number in numbers]
    parts = {name: lines[start : start + n] for name, (start, n) in spans.items()}
    return Listing(unit, lines, parts, frozenset(defined))


def _under_headings(
    unit: Unit,
    parts: dict[str, list[Line]],
    heading_of: Callable[[str, list[Line]], Line],
) -> Iterator[list[Line]]:
    for heading, group in groupby(parts.items(), key=lambda part: heading_of(*part)):
        if unit.previous:  # The first listing is too short to need them.
            yield [heading]
        yield from (lines for _, lines in group)


def _heading_in_class(name: str, lines: list[Line]) -> Line:
    heading, _ = IN_CLASS[_place_in_class(name.removeprefix("Game."))]
    return Line(f"    # --- {heading} ---")


def _place_in_class(name: str) -> int:
    return next(n for n, (_, starts) in enumerate(IN_CLASS) if name.startswith(starts))


def _import_blocks(imports: dict[str, str]) -> list[list[Line]]:
    def is_ours(text: str) -> bool:
        return text.split()[1].partition(".")[0] not in sys.stdlib_module_names

    ordered = sorted(imports, key=lambda t: (is_ours(t), t.startswith("from"), t))
    return [
        [Line(text, imports[text]) for text in block]
        for _, block in groupby(ordered, key=is_ours)
    ]


def _constant_blocks(constants: list[list[Line]]) -> list[list[Line]]:
    return [
        [line for lines in block for line in lines]
        for _, block in groupby(constants, key=lambda lines: lines[0].unit)
    ]


def _joined(blocks: list[list[Line]], gap: int) -> list[Line]:
    return [line for block in blocks for line in [BLANK] * gap + block][gap:]
