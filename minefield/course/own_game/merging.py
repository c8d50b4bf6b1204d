"""Combine two sets of changes to the same lines."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from minefield.course.own_game.parts import Row, Rows, texts


class ConflictError(Exception):
    """Both sides changed the same lines, each in its own way."""


class _Edit(NamedTuple):
    start: int
    end: int
    side: int
    rows: Rows


def merge(base: Rows, ours: Rows, theirs: Rows, winner: int | None = None) -> Rows:
    """Return the base with both sides' changes. The winner is 0, ours, or 1, theirs."""
    sides = ours, theirs
    if texts(ours) == texts(theirs):
        return tuple(map(_better_known, ours, theirs))
    if not (base and ours and theirs):
        # The whole was added or taken out, so it cannot be shared by the line.
        changed = [side for side in sides if texts(side) != texts(base)]
        return changed[0] if len(changed) == 1 else _settled(sides, winner)
    kept, edits = list(base), list[_Edit]()
    for side, rows in enumerate(sides):
        for verb, start, end, first, last in _differences(base, rows):
            if verb == "equal":
                kept[start:end] = map(_better_known, rows[first:last], kept[start:end])
            else:
                edits.append(_Edit(start, end, side, rows[first:last]))
    merged: list[Row] = []
    done = 0
    for group in _overlapping(sorted(edits)):
        start, end = group[0].start, max(edit.end for edit in group)
        merged += [*kept[done:start], *_combined(kept, group, winner)]
        done = end
    return (*merged, *kept[done:])


def carried_over(rows: Rows, known: Rows) -> Rows:
    """Return some rows, with the origins of those that match rows already known."""
    result = list(rows)
    for verb, start, end, first, last in _differences(known, rows):
        if verb == "equal":
            pairs = zip(rows[first:last], known[start:end], strict=True)
            result[first:last] = [old._replace(text=new.text) for new, old in pairs]
    return tuple(result)


def place_of(inner: Rows, outer: Rows) -> int | None:
    """Return where one run of lines stands, whole, in another."""
    wanted, lines = texts(inner), texts(outer)
    starts = range(len(lines) - len(wanted) + 1)
    return next((n for n in starts if lines[n : n + len(wanted)] == wanted), None)


def _differences(base: Rows, rows: Rows) -> Sequence[tuple[str, int, int, int, int]]:
    old, new = texts(base), texts(rows)
    if old == new:
        return [("equal", 0, len(old), 0, len(new))]
    return SequenceMatcher(None, old, new, autojunk=False).get_opcodes()


def _better_known(row: Row, other: Row) -> Row:
    best = max(row, other, key=lambda found: (found.is_theirs, bool(found.change)))
    return best._replace(unit=row.unit or other.unit)


def _overlapping(edits: list[_Edit]) -> list[list[_Edit]]:
    groups: list[list[_Edit]] = []
    for edit in edits:
        if groups and any(
            edit.start < other.end or edit[:2] == other[:2] for other in groups[-1]
        ):
            groups[-1].append(edit)
        else:
            groups.append([edit])
    return groups


def _combined(base: list[Row], group: list[_Edit], winner: int | None) -> Rows:
    if len(group) == 1:
        return group[0].rows
    start, end = group[0].start, max(edit.end for edit in group)
    versions = []
    for side in (0, 1):
        rows = base[start:end]
        for edit in reversed(group):
            if edit.side == side:
                rows[edit.start - start : edit.end - start] = edit.rows
        versions.append(tuple(rows))
    ours, theirs = versions
    if texts(ours) == texts(theirs):
        return tuple(map(_better_known, ours, theirs))
    if start == end:  # Both only added lines here, so there is room for both.
        shorter, longer = sorted(versions, key=len)
        return ours + theirs if place_of(shorter, longer) is None else longer
    return _settled(versions, winner)


def _settled(sides: Sequence[Rows], winner: int | None) -> Rows:
    if winner is None:
        raise ConflictError
    return sides[winner]
