"""One program from a learner's records, for the page, the notebook and the command."""

import ast
import builtins
import gc
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache

from minefield.course.listings.flatten import listing_of
from minefield.course.listings.folding import folded_listing, unfolded
from minefield.course.own_game.changes import (
    Change,
    basis_of,
    course_parts,
    course_rows,
    guessed_in_draft,
    has_basis,
    in_answer,
    in_draft,
    listing_names,
)
from minefield.course.own_game.layers import KEPT_WHOLE, family_of, layered
from minefield.course.own_game.merging import carried_over
from minefield.course.own_game.parts import (
    CLASS,
    IN_CLASS,
    Part,
    Row,
    Rows,
    compiles,
    rows_of,
    text_of,
    texts,
)
from minefield.course.tasks import tasks_of
from minefield.course.text import plain_lines
from minefield.course.units import Unit
from minefield.course.work import Record
from minefield.running.source import Source
from minefield.words import tr

# What a record of the kind "switch" can say of an edit, besides "on".
OFF, MINE = "off", "mine"


@dataclass(frozen=True)
class Program:
    unit: Unit
    parts: dict[str, Part]
    # The changes that are in it, and those that want the same lines as something else.
    used: list[Change]
    clashing: list[Change]

    @cached_property
    def rows(self) -> Rows:
        return tuple(
            row
            for part in self.parts.values()
            for row in (*[Row("")] * part.blanks_above, *part.rows)
        )

    @cached_property
    def text(self) -> str:
        return text_of(self.rows)


@dataclass(frozen=True)
class Work:
    """What a learner's records say about one unit's program."""

    changes: list[Change]
    switches: Mapping[str, str]
    # Answers and edited programs that Python cannot read.
    unreadable: list[str]
    draft: str
    basis: str


@dataclass(frozen=True)
class TheirGame:
    work: Work
    program: Program
    rows: Rows
    # For the editor: the text to show, that text without this unit's edits, and what
    # to store beside the next edit.
    code: str
    fresh: str
    basis: str

    @property
    def text(self) -> str:
        return text_of(self.rows)

    @property
    def source(self) -> Source:
        functions = {c.name: c.task.function for c in self.program.used if c.task}
        origins = {
            number: (functions[row.change], row.number)
            for number, row in enumerate(self.rows, start=1)
            if row.change in functions
        }
        return Source(self.text, origins=origins)

    @property
    def functions(self) -> list[str]:
        used = self.program.used
        names = (c.task.function for c in used if c.task and c.part == c.task.part)
        return list(dict.fromkeys(names))

    @property
    def set_aside(self) -> list[str]:
        clashing = (change.part for change in self.program.clashing)
        return list(dict.fromkeys([*clashing, *self.work.unreadable]))

    @cached_property
    def code_rows(self) -> list[Row]:
        """The lines that are not blank, comments or docstrings."""
        words = {
            number
            for node in ast.walk(ast.parse(self.text))
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            for number in range(node.lineno, (node.end_lineno or 0) + 1)
        }
        return [
            row
            for number, row in enumerate(self.rows, start=1)
            if number not in words and row.text.strip()[:1] not in "#"
        ]

    @property
    def their_lines(self) -> int:
        return sum(row.is_theirs for row in self.code_rows)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Syntax trees are many small objects with no cycles, so looking is wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_collecting()
def their_game(unit: Unit, records: Sequence[Record], fold: bool = False) -> TheirGame:
    """With ``fold``, the editor's text hides the answers that they have not passed."""
    work = _work(unit, records)
    program = build(unit, work.changes, work.switches)
    edits = [c for c in work.changes if c.unit == unit and not c.task]
    others = [change for change in work.changes if change not in edits]
    without = program
    if edits:
        # With nothing set aside, fewer changes fit as surely as all of them did.
        make = build if program.clashing else _build
        without = make(unit, others, work.switches)
    basis = basis_of(without.parts, [c for c in edits if c not in program.used])
    passed = {record["name"] for record in records if record.get("passed")}
    fresh = _folded(without, passed).text if fold else without.text
    rows, code = program.rows, _folded(program, passed).text if fold else program.text
    if work.draft and _label(unit) in work.unreadable:
        code, basis = work.draft, work.basis
    elif work.draft and work.basis == basis:
        # Nothing under their edits has changed, so keep their own order and spacing.
        code = work.draft
        rows = carried_over(rows_of(unfolded(unit, code).text), rows)
    return TheirGame(work, program, rows, code, fresh, basis)


def _work(unit: Unit, records: Sequence[Record]) -> Work:
    found = {(record["kind"], record["name"]): record for record in records}
    switches = {r["name"]: r.get("draft", "") for r in records if r["kind"] == "switch"}
    taken = {*dir(builtins), *listing_of(unit).names, "show"}
    changes: list[Change] = []
    unreadable = []
    draft = basis = ""
    for link in unit.chain:
        for task in tasks_of(link).values():
            code = _in_use(found.get(("task", task.name)))
            if task.traits.is_carried and code:
                answer = in_answer(task, code, taken)
                changes += answer or []
                unreadable += [task.function] * (answer is None)
        stored = (found.get(("listing", name)) for name in listing_names(link))
        record = next(filter(None, stored), None)
        draft = plain_lines(record.get("draft", "")) if record else ""
        basis = record.get("basis", "") if record else ""
        if not draft.strip():
            continue
        if has_basis(link, basis):
            edits = in_draft(link, draft, basis)
        else:
            answered = {change.part for change in changes if change.task}
            now = build(link, changes, switches).text
            edits = guessed_in_draft(link, draft, now, answered)
        changes += edits or []
        unreadable += [_label(link)] * (edits is None)
    return Work(changes, switches, unreadable, draft, basis)


def _in_use(record: Record | None) -> str | None:
    use = record.get("use", "passed") if record else ""
    return record and {
        "passed": record.get("passed"),
        "draft": record.get("draft"),
    }.get(use)


def _label(unit: Unit) -> str:
    # Translators: the learner's program for a unit, as in "Your `unit 9` is left out".
    return tr("unit {label}", label=unit.label)


def build(
    unit: Unit, changes: Sequence[Change], switches: Mapping[str, str]
) -> Program:
    """Return the program with these changes. Python can always read it."""
    wanted = [c for c in changes if c.task or switches.get(c.name) != OFF]
    program = _build(unit, wanted, switches)
    if not wanted or _compiles(program.rows):
        return program
    # Sound parts can still disagree, as two ways of indenting one class do.
    kept: list[Change] = []
    for change in wanted:
        if _compiles(_build(unit, [*kept, change], switches).rows):
            kept.append(change)
    program = _build(unit, kept, switches)
    clashing = [change for change in wanted if change not in program.used]
    return Program(unit, program.parts, program.used, clashing)


_compiles = lru_cache(maxsize=4)(compiles)


def _build(
    unit: Unit, changes: Sequence[Change], switches: Mapping[str, str]
) -> Program:
    changes = [c for c in changes if c.task or switches.get(c.name) != OFF]
    insisted = frozenset(name for name, choice in switches.items() if choice == MINE)
    course = course_parts(unit)
    families: dict[str, list[Change]] = {}
    for change in changes:
        families.setdefault(family_of(change.part), []).append(change)
    rows = {name: part.rows for name, part in course.items()}
    clashing: list[Change] = []
    for family in families.values():
        merged, left = layered(unit, tuple(family), insisted)
        rows |= merged
        clashing += left
    used = [change for change in changes if change not in clashing]
    layout = _laid_out(course, used, rows.keys())
    parts = {n: part._replace(rows=rows[n]) for n, part in layout if rows.get(n)}
    return Program(unit, parts, used, clashing)


def _laid_out(
    course: Mapping[str, Part], changes: Sequence[Change], names: Collection[str]
) -> list[tuple[str, Part]]:
    """Put each part of their own below the one that they put it below."""
    order, parts = list(course), dict(course)
    for name in names:
        if KEPT_WHOLE in name and family_of(name) in parts:
            order.insert(order.index(family_of(name)) + 1, name)
            parts[name] = Part(IN_CLASS, 1, ())
    for change in changes:
        name, zone = change.part, change.after.zone
        if name in parts:
            continue
        near = [n for n in change.above if n in parts and parts[n].zone == zone]
        if near:
            place = order.index(near[0]) + 1
        elif change.task:
            place = order.index(CLASS if change.task.is_method else change.task.part)
        else:
            place = sum(parts[other].zone < zone for other in order)
        order.insert(place, name)
        parts[name] = change.after
    return [(name, parts[name]) for name in order]


def _folded(program: Program, passed: Collection[str]) -> Program:
    folded = folded_listing(program.unit, passed).parts
    parts = {
        name: part._replace(rows=tuple(Row(*line) for line in folded[name]))
        if name in folded and texts(part.rows) == texts(course_rows(program.unit, name))
        else part
        for name, part in program.parts.items()
    }
    return Program(program.unit, parts, program.used, program.clashing)
