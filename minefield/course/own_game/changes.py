"""Find a learner's changes in their records: one for each part that they changed."""

import ast
import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache, lru_cache
from pathlib import Path
from textwrap import dedent

from minefield.course.listings import names
from minefield.course.listings.extract import IMPORTS, fitted
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.folding import FOLD, unfolded
from minefield.course.own_game.languages import (
    in_the_games_words,
    swapped,
    swaps_between,
)
from minefield.course.own_game.merging import carried_over
from minefield.course.own_game.parts import (
    BEFORE_CLASS,
    CLASS,
    IN_CLASS,
    Part,
    Row,
    Rows,
    body_of,
    compiles,
    parsed,
    rows_of,
    split,
    split_knowing,
    text_of,
    texts,
    with_rows,
)
from minefield.course.tasks import Task, counted_tasks
from minefield.course.text import plain_lines
from minefield.course.units import Unit, last_unit

# Each part of the first release's listings, under the units that changed it.
VERSION_1 = Path(__file__).with_name("version-1.json")

HEADING = re.compile("# --- ")


@dataclass(frozen=True, eq=False)
class Change:
    # A task's name; or for an edit, a word that follows from what it says.
    name: str
    unit: Unit
    part: str
    before: Rows
    after: Part
    task: Task | None = None
    # For a part that the course lacks: the parts above it, the nearest first.
    above: tuple[str, ...] = ()
    # Nothing says what this was an edit of, so it outranks their earlier edits.
    is_guessed: bool = False


def listing_names(unit: Unit) -> list[str]:
    """Return the names that a unit's edited listing may be stored under, best first.

    They are its tasks' names, because those outlast any renaming of its folder.
    """
    return [*(task.name for task in counted_tasks(unit)), unit.name]


@cache
def course_parts(unit: Unit) -> dict[str, Part]:
    listing = listing_of(unit)
    return with_rows(split(listing.text) or {}, tuple(Row(*n) for n in listing.lines))


@cache
def course_rows(unit: Unit, part: str) -> Rows:
    return tuple(Row(*line) for line in listing_of(unit).parts.get(part, ()))


def in_answer(task: Task, code: str, taken: set[str]) -> list[Change] | None:
    """Return an answer's function and its helpers, unless Python cannot read it."""
    changes, names_used = _in_answer(task, code, frozenset(taken))
    taken |= names_used
    return changes


@lru_cache(maxsize=256)
def _in_answer(
    task: Task, code: str, before: frozenset[str]
) -> tuple[list[Change] | None, set[str]]:
    taken = set(before)
    return _parts_of_answer(task, code, taken), taken - before


def _parts_of_answer(task: Task, code: str, taken: set[str]) -> list[Change] | None:
    code = dedent(plain_lines(code)) if task.is_method else plain_lines(code)
    tree = parsed(code)
    if tree is None or task.function not in names.bound(tree.body):
        return None
    if len(tree.body) > 1:
        # A helper keeps one name in every unit, so that edits to it carry forward.
        taken |= listing_of(last_unit()).names
    code = in_the_games_words(code, task.solution)
    given = _given(task, code)
    rows = tuple(
        Row(text, task.unit.name, task.name, number, text.strip() not in given)
        for number, text in fitted(listing_of(task.unit), task.function, code, taken)
    )
    parts = split(text_of(rows))
    if parts is None or task.function not in parts:
        return None
    own = course_rows(task.unit, task.part)
    changes, above = list[Change](), list[str]()
    for name, part in with_rows(parts, rows).items():
        part, before = Part(BEFORE_CLASS, 2, part.rows), own * (name == task.function)
        if before and task.is_method:
            name, part = (
                task.part,
                Part(IN_CLASS, 1, _by_unit(_indented(part.rows), own)),
            )
        changes.append(
            Change(task.name, task.unit, name, before, part, task, (*above,))
        )
        if not name.startswith(IMPORTS):
            above.insert(0, name)
    return changes


def _given(task: Task, code: str) -> set[str]:
    """Return the lines of the starter, as it was in the language of an answer."""
    rows = rows_of(task.starter)
    docstring = next((row.text for row in rows if '"""' in row.text), "")
    if docstring not in code:
        rows += swapped(rows, swaps_between(rows, rows_of(code)))
    return {"", *(row.text.strip() for row in rows)}


def _indented(rows: Rows) -> Rows:
    """The later lines of a long string are its text, and stay as they are."""
    text = text_of(rows)
    others = re.sub(r'\A(.*:\n\s*)""".*"""\n', r"\1", text)
    may_have_one = any(sign in others for sign in ('"""', "'''", "\\\n"))
    tree = (parsed(text) if may_have_one else None) or ast.Module([], [])
    docstrings = {id(n.value) for n in ast.walk(tree) if isinstance(n, ast.Expr)}
    inside = {
        number
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant | ast.JoinedStr) and id(node) not in docstrings
        for number in range(node.lineno, node.end_lineno or 0)
    }
    return tuple(
        row if n in inside or not row.text else row._replace(text=f"    {row.text}")
        for n, row in enumerate(rows)
    )


def _by_unit(rows: Rows, own: Rows) -> Rows:
    """A line of an earlier unit's stays that unit's, and is not marked as new."""
    units = {row.text.strip(): row.unit for row in own}
    return tuple(r._replace(unit=units.get(r.text.strip(), r.unit)) for r in rows)


def basis_of(parts: Mapping[str, Part], left_out: list[Change]) -> str:
    """Return what is stored beside a draft, so that its edits can be found again.

    That is the program which it is an edit of, and the unit's edits that the editor
    does not show, because they are switched off or set aside.
    """
    hidden = [
        [c.part, text_of(c.before), *c.after[:2], text_of(c.after.rows), c.above]
        for c in left_out
    ]
    before = {name: text_of(part.rows) for name, part in parts.items()}
    return json.dumps({"parts": before, "hidden": hidden})


def has_basis(unit: Unit, basis: str) -> bool:
    return CLASS in _read_basis(unit, basis)[0]


@lru_cache(maxsize=64)
def in_draft(unit: Unit, draft: str, basis: str) -> list[Change] | None:
    """Return the edits in a unit's program, unless Python cannot read it."""
    before, hidden = _read_basis(unit, basis)
    after = _parts_of(unit, _as_it_was_folded(draft, before), before.values())
    edits = _edits(unit, before, after) if after else None
    if edits is None:
        return None
    return list({change.part: change for change in [*hidden, *edits]}.values())


def _as_it_was_folded(draft: str, before: Mapping[str, Rows]) -> str:
    """Unfold from the basis, since the listing may be in another language now."""

    def body(fold: re.Match[str]) -> str:
        return text_of(body_of(before.get(fold[1], ()))).removesuffix("\n") or fold[0]

    return FOLD.sub(body, draft)


def guessed_in_draft(
    unit: Unit, draft: str, now: str, answered: set[str]
) -> list[Change] | None:
    """Return the edits in a draft that has no basis, as those of version 1 have not.

    It may have come from the course as it is or was, or from their program as it is.
    """
    after = _parts_of(unit, draft)
    if after is None:
        return None
    theirs, course, released = (
        {name: part.rows for name, part in (split(now) or {}).items()},
        {
            name: part.rows
            for name, part in (split(listing_of(unit).text) or {}).items()
        },
        _released(unit),
    )
    # What is missing was taken out only if the course has always had it.
    before = {name: course[name] for name in course if name in released}
    if is_translated := _is_in_another_language(after, course):
        after = {n: part for n, part in after.items() if not HEADING.match(n)}
    for name, part in after.items():
        known = [
            source[name] for source in (theirs, course, released) if name in source
        ]
        if is_translated:
            known = [swapped(rows, swaps_between(rows, part.rows)) for rows in known]
        if name in answered and texts(part.rows) not in map(texts, known):
            known = known[1:]  # An old copy must not silently undo a newer pass.
        before[name] = max(known, key=lambda old: _likeness(old, part.rows), default=())
    edits = _edits(unit, before, after)
    return edits and [replace(c, is_guessed=c.part not in answered) for c in edits]


def _is_in_another_language(
    parts: Mapping[str, Part], course: Mapping[str, Rows]
) -> bool:
    """Whether a program has none of the course's docstrings."""
    lines = {line for part in parts.values() for line in texts(part.rows)}
    own = (line for rows in course.values() for line in texts(rows) if '"""' in line)
    return lines.isdisjoint(line for line in own if line.strip(' "'))


def _parts_of(
    unit: Unit, text: str, known: Iterable[Rows] = ()
) -> dict[str, Part] | None:
    parts = split_knowing(
        unfolded(unit, text).text if FOLD.search(text) else text, known
    )
    return parts if parts and CLASS in parts else None


def _edits(
    unit: Unit, before: Mapping[str, Rows], after: Mapping[str, Part]
) -> list[Change] | None:
    order, edits = list(after), []
    for place, name in enumerate(order):
        rows, old = after[name].rows, before.get(name, ())
        if rows != old and texts(rows) != texts(old):
            # Some faults, such as a return outside a function, are not in the grammar.
            if name != CLASS and not compiles(after[name].rows):
                return None
            above = tuple(reversed(order[:place]))
            edits.append(_edit(unit, name, before.get(name, ()), after[name], above))
    nothing = Part(BEFORE_CLASS, 0, ())
    return edits + [
        _edit(unit, n, before[n], nothing, ()) for n in before if n not in after
    ]


def _edit(
    unit: Unit, part: str, before: Rows, after: Part, above: tuple[str, ...]
) -> Change:
    name = hashlib.sha256(repr((part, texts(after.rows))).encode()).hexdigest()[:16]
    typed = tuple(Row(row.text, change=name, is_theirs=True) for row in after.rows)
    rows = carried_over(typed, before)
    return Change(name, unit, part, before, after._replace(rows=rows), None, above)


def _likeness(old: Rows, new: Rows) -> float:
    return SequenceMatcher(None, texts(old), texts(new), autojunk=False).ratio()


@lru_cache(maxsize=64)
def _read_basis(unit: Unit, basis: str) -> tuple[dict[str, Rows], list[Change]]:
    """A damaged basis counts as none, and the edits are guessed."""
    try:
        found = json.loads(basis)
        hidden = [
            _edit(
                unit,
                str(name),
                rows_of(str(old)),
                Part(int(zone) % 3, int(blanks) % 9, rows_of(str(new))),
                tuple(map(str, above)),
            )
            for name, old, zone, blanks, new, above in found["hidden"]
        ]
        return {n: rows_of(str(text)) for n, text in found["parts"].items()}, hidden
    except (
        ValueError,
        TypeError,
        KeyError,
        AttributeError,
        RecursionError,
        OverflowError,
    ):
        return {}, []


@cache
def _released(unit: Unit) -> dict[str, Rows]:
    changed = json.loads(VERSION_1.read_bytes())
    return {
        name: rows_of(text)
        for link in unit.chain
        for name, text in changed.get(link.name, {}).items()
    }
