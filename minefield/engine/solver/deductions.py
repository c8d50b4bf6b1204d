"""The simplest reason to be sure of a cell."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, TypeAlias

from . import bits, logic
from .counting import Patch, clues_by_cell, patches
from .errors import Cell, WorkLimitError
from .odds import count_field
from .position import Clue, Position
from .work import Work

# From the simplest to the hardest.
Kind: TypeAlias = Literal[
    "satisfied",
    "full",
    "no_mines_left",
    "only_mines_left",
    "subset",
    "overlap",
    "several",
    "total",
]
Proved: TypeAlias = tuple[list[int], list[int]]  # safe cells, and mines

# Every set of up to this many numbers is tried before a larger one is offered.
SMALL_SET = 4
# The steps for each search for fewer numbers. It stops with the best that it has.
SEARCH_LIMIT = 1_000_000


@dataclass(frozen=True, slots=True)
class Deduction:
    """Some numbers, and the cells that they prove. docs/solver.md lists the kinds."""

    kind: Kind
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    numbers: tuple[Cell, ...]
    needs: tuple[int, ...]  # the mines that each number needs, besides the known ones
    known: tuple[Cell, ...]  # the mines beside those numbers that it takes as proved
    mines_left: int  # in the whole field, besides the known ones


def easy_deduction(position: Position) -> Deduction | None:
    """The simplest deduction from one number, the mine total alone, or two numbers."""
    clues = position.clues()
    for clue in clues:
        if clue.need == 0:
            return _deduction(position, "satisfied", [clue], clue.cells, ())
    for clue in clues:
        if clue.need == len(clue.cells):
            return _deduction(position, "full", [clue], (), clue.cells)
    unknown = bits.places_in(position.unknown)
    if unknown and position.mines_left == 0:
        return _deduction(position, "no_mines_left", [], unknown, ())
    if unknown and position.mines_left == len(unknown):
        return _deduction(position, "only_mines_left", [], (), unknown)
    pairs = list(logic.pairs(clues, position.grid.stride))
    for small, large, safe, mines in pairs:
        if not mines:
            return _deduction(position, "subset", [large, small], safe, ())
    for small, large, safe, mines in pairs:
        if not safe:
            return _deduction(position, "subset", [small, large], (), mines)
    if pairs:
        small, large, safe, mines = pairs[0]
        return _deduction(position, "overlap", [small, large], safe, mines)
    return None


def hard_deduction(position: Position, work: Work) -> Deduction:
    """A deduction from few numbers, where something is certain but nothing is easy."""
    clues = position.clues()
    fruitful = []
    targets = set()
    for patch in patches(clues):
        safe, mines = _proved_by(patch, work)
        if safe or mines:
            fruitful.append(patch)
            targets.update(safe + mines)
    if fruitful:
        few = _small_set(clues, targets) or _thinned(min(fruitful, key=len), _proved_by)
        return _deduction(position, "several", few, *_proved_by(few, work))

    def proved_with_total(some: list[Clue], work: Work) -> Proved:
        return _proved_with_total(position, some, work)

    few = _thinned(clues, proved_with_total)
    return _deduction(position, "total", few, *proved_with_total(few, work))


def _small_set(clues: list[Clue], targets: set[int]) -> list[Clue]:
    """The smallest set of linked clues that proves something, if it is a small one."""
    work = Work(SEARCH_LIMIT)
    with suppress(WorkLimitError):
        for some in _linked_sets(clues, targets):
            if len(some) > 2 and any(_proved_by(some, work)):
                return some
    return []


def _linked_sets(clues: list[Clue], targets: set[int]) -> Iterator[list[Clue]]:
    """The small sets of linked clues that touch a target, smallest first."""
    touching = clues_by_cell(clues)
    sets: set[tuple[Clue, ...]]
    sets = {(clue,) for cell in targets for clue in touching[cell]}
    for _ in range(SMALL_SET - 1):
        sets = {
            tuple(sorted((*some, other)))
            for some in sets
            for clue in some
            for cell in clue.cells
            for other in touching[cell]
            if other not in some
        }
        yield from map(list, sorted(sets))


def _thinned(
    clues: list[Clue], proved_by: Callable[[list[Clue], Work], Proved]
) -> list[Clue]:
    """The clues, less each one that the rest can prove something without."""
    work = Work(SEARCH_LIMIT)
    with suppress(WorkLimitError):
        for spare in list(clues):
            rest = [clue for clue in clues if clue is not spare]
            if any(proved_by(rest, work)):
                clues = rest
    return clues


def _proved_by(clues: list[Clue], work: Work) -> Proved:
    """What some clues prove, however many mines the field has."""
    safe, mines = [], []
    for linked in patches(clues):
        patch = Patch(linked, work)
        layouts = sum(patch.layouts.values())
        for cells, mined in patch.mined(dict.fromkeys(patch.layouts, 1)):
            if mined == 0:
                safe += cells
            elif mined == layouts:
                mines += cells
    return safe, mines


def _proved_with_total(position: Position, clues: list[Clue], work: Work) -> Proved:
    counted = [Patch(patch, work) for patch in patches(clues)]
    count = count_field(position, counted, work)
    return bits.places_in(count.safe()), bits.places_in(count.mines())


def _deduction(
    position: Position,
    kind: Kind,
    clues: list[Clue],
    safe: Iterable[int],
    mines: Iterable[int],
) -> Deduction:
    grid = position.grid
    beside = grid.spread(bits.cells_at(clue.place for clue in clues))
    return Deduction(
        kind,
        safe=grid.cells(safe),
        mines=grid.cells(mines),
        numbers=tuple(grid.cell(clue.place) for clue in clues),
        needs=tuple(clue.need for clue in clues),
        known=grid.cells(bits.places_in(beside & position.mines)),
        mines_left=position.mines_left,
    )
