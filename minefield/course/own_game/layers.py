"""Lay a learner's changes over the chain of units, a part at a time."""

import ast
import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from minefield.course.listings import names
from minefield.course.own_game.changes import Change, course_parts, course_rows
from minefield.course.own_game.languages import swapped, swaps_between
from minefield.course.own_game.merging import ConflictError, merge, place_of
from minefield.course.own_game.parts import (
    SUMMARY,
    Row,
    Rows,
    compiles,
    method_in,
    texts,
)
from minefield.course.units import Unit

# A method of theirs that later lines cannot be added to is kept whole, under this name.
KEPT_WHOLE = "_from_unit_"
INDENT = " " * 8


def family_of(part: str) -> str:
    return part.partition(KEPT_WHOLE)[0]


@lru_cache(maxsize=512)
def layered(
    unit: Unit, changes: tuple[Change, ...], insisted: frozenset[str]
) -> tuple[dict[str, Rows], list[Change]]:
    """Return one part with as many of its changes as will fit, and those that do not.

    An answer that passed comes before an edit, and a later answer before an earlier.
    """

    def attempt(chosen: Sequence[Change]) -> dict[str, Rows] | None:
        try:
            return _replay(unit, [c for c in changes if c in chosen], insisted)
        except ConflictError:
            return None

    if (parts := attempt(changes)) is not None:
        return parts, []
    kept: list[Change] = []
    parts = {}
    answers = [change for change in reversed(changes) if change.task]
    for change in answers + [change for change in changes if not change.task]:
        if (more := attempt([*kept, change])) is not None:
            kept, parts = [*kept, change], more
    return parts, [change for change in changes if change not in kept]


def _replay(
    unit: Unit,
    changes: Sequence[Change],
    insisted: Collection[str],
) -> dict[str, Rows]:
    name, course = family_of(changes[0].part), course_parts(unit)
    chain = unit.chain[unit.chain.index(changes[0].unit) :]
    old = course_rows(chain[0], name)
    parts = {name: old}
    if name in course and not course_rows(unit, name):
        parts[name] = course[name].rows  # An import or the like, which has no history.
    is_insisting = False
    for link in chain:
        new = course_rows(link, name)
        if texts(new) != texts(old):
            parts |= _with_the_units_lines(
                name, link, old, parts[name], new, is_insisting
            )
        old = new
        for change in (change for change in changes if change.unit == link):
            is_insisting |= change.name in insisted
            wins = change.name in insisted or change.is_guessed or name == SUMMARY
            now = parts.get(change.part, ())
            base, theirs = change.before, change.after.rows
            if not change.task and texts(base) != texts(now):
                swaps = swaps_between(base, now)
                base, theirs = swapped(base, swaps), swapped(theirs, swaps)
            parts[change.part] = _merged(base, now, theirs, 1 if wins else None)
    return parts


def _merged(base: Rows, ours: Rows, theirs: Rows, winner: int | None) -> Rows:
    if texts(ours) == texts(base):  # The usual case, and nothing can clash.
        return merge(base, ours, theirs)
    methods = [_method(rows) for rows in (base, ours, theirs)]
    if methods[0] and methods[1] and methods[2]:
        head_winner = _better_head(methods[1].head, theirs, winner)
        rows = merge(methods[0].head, methods[1].head, methods[2].head, head_winner)
        rows += merge(methods[0].body, methods[1].body, methods[2].body, winner)
    else:
        rows = merge(base, ours, theirs, winner)
    if texts(rows) in (texts(ours), texts(theirs)) or compiles(rows):
        return rows
    if winner is None:
        raise ConflictError
    return (ours, theirs)[winner]


def _better_head(head: Rows, incoming: Rows, winner: int | None) -> int | None:
    """A def line or a docstring is not worth a question, unless an edit is at stake."""
    if not any(row.change for row in incoming):
        return 0
    return winner if any(row.is_theirs and not row.number for row in head) else 1


class _Method(NamedTuple):
    node: ast.FunctionDef
    head: Rows
    body: Rows

    @property
    def parameters(self) -> list[str]:
        return [argument.arg for argument in self.node.args.args]


def _method(rows: Rows) -> _Method | None:
    node = _node_of(texts(rows))
    if node is None:
        return None
    first = node.body[0]
    if ast.get_docstring(node, clean=False) is not None:
        start = names.last_line(first) - 1
    else:
        start = names.first_line(first) - 2
    # With its body on its def line, all of it is the head.
    start = len(rows) if first.lineno == node.lineno else start
    return _Method(node, rows[:start], rows[start:])


@lru_cache(maxsize=1024)
def _node_of(lines: tuple[str, ...]) -> ast.FunctionDef | None:
    return method_in([Row(line) for line in lines])


def _with_the_units_lines(
    name: str, unit: Unit, old: Rows, ours: Rows, new: Rows, is_insisting: bool
) -> dict[str, Rows]:
    """Where a unit calls super(), their version of the method is the one called."""
    was, mine, now = _method(old), _method(ours), _method(new)
    place = place_of(was.body, now.body) if was and now else None
    if not (was and mine and now) or place is None:
        return {name: _merged(old, ours, new, 0 if is_insisting else None)}
    before, after = now.body[:place], now.body[place + len(was.body) :]
    if _can_be_extended(was, mine, now, bool(after)):
        return {
            name: merge(was.head, mine.head, now.head, 0) + before + mine.body + after
        }
    assert unit.previous
    whole = f"{mine.node.name}{KEPT_WHOLE}{unit.previous.label}"
    pattern = re.compile(rf"(\bdef\s+){mine.node.name}\b")
    renamed = tuple(
        r._replace(text=pattern.sub(rf"\1{whole}", r.text)) for r in mine.head
    )
    gives = any(isinstance(n, ast.Return) and n.value for n in ast.walk(was.node))
    call = f"{INDENT}{'return ' * gives}self.{whole}({', '.join(now.parameters[1:])})"
    return {
        name: (*now.head, *before, Row(call, unit.name), *after),
        f"Game.{whole}": renamed + mine.body,
    }


def _can_be_extended(
    was: _Method, mine: _Method, now: _Method, adds_below: bool
) -> bool:
    """Whether new lines around their method's body do what they would by super()."""
    if mine.parameters != was.parameters or not mine.body:
        return False
    if mine.node.body[-1].col_offset != len(INDENT):
        return False
    if texts(mine.body) == texts(was.body):
        return True  # The flattener has made sure of it.
    old, theirs, new = (_names_in(method.node) for method in (was, mine, now))
    if adds_below and theirs.can_return:
        return False
    set_by_them, set_by_us = theirs.bound - old.bound, new.bound - old.bound
    return not (set_by_them & new.used or set_by_us & theirs.used)


class _Names(NamedTuple):
    bound: set[str]
    used: set[str]
    can_return: bool


@lru_cache(maxsize=1024)
def _names_in(method: ast.FunctionDef) -> _Names:
    inside = [node for statement in method.body for node in ast.walk(statement)]
    found = [node for node in inside if isinstance(node, ast.Name)]
    return _Names(
        {name.id for name in found if not isinstance(name.ctx, ast.Load)},
        {name.id for name in found},
        any(isinstance(node, ast.Return) for node in inside),
    )
