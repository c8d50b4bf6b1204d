"""Every small edit that might fix some code, likeliest first. Nothing is run."""

import ast
import re
import warnings
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from minefield.course.checks.repair import (
    blocks,
    borrowing,
    calls,
    filters,
    loops,
    operators,
    statements,
    values,
)
from minefield.course.checks.repair.code import Change, Code, called, constant
from minefield.course.checks.repair.ideas import ideas
from minefield.course.checks.repair.model import Model, model_of, token_pairs

SLIPS = (operators, values, calls, statements, blocks, loops, filters)


@dataclass(frozen=True)
class Edit:
    code: Code
    change: Change
    # Lower is likelier.
    cost: float

    @cached_property
    def text(self) -> str:
        """The whole program, edited."""
        return self.code.changed(self.change.splices)

    @property
    def line(self) -> int:
        """Where the fault is, in the program as it was."""
        return self.change.line

    @property
    def kind(self) -> str:
        return self.change.kind

    @property
    def idea(self) -> str:
        """What is wrong, if this edit is the fix. It does not give the fix."""
        # A clue is no help if they have it already, or if only the model has the name.
        theirs = set(re.findall(r"[\w.]+", self.code.text))
        clues = [
            name
            for name in self.change.facts.get("clue", "").split()
            if name not in theirs
            and name.partition(".")[0] in {*self.code.outer_names, "self"}
        ]
        # What another way of writing a whole block uses says nothing about theirs.
        clue = "" if self.kind == "wrong-block" else "`, `".join(clues[:2])
        return ideas()[self.kind].told(self.change.facts | {"clue": clue})

    @property
    def corrected(self) -> str:
        """The lines that are new. There are none if lines were only taken out."""
        return new_lines(self.code.text, self.text)


def edits_of(
    text: str,
    model: str = "",
    lines: Collection[int] | None = None,
    lent: Collection[str] = (),
) -> list[Edit]:
    """Return each different program that is one edit away, and that Python can read.

    ``model`` is a right answer to draw on, ``lines`` are the only ones to edit, and
    ``lent`` are the names that the code may use without defining them.
    """
    code, answer = Code(text, lent), model_of(model)
    found = [*slips(code, answer, lines), *borrowings(code, answer, lines)]
    seen = {code.text}
    edits = []
    for edit in sorted(found, key=lambda edit: edit.cost):
        if (edited := edit.text) not in seen and _compiles(edited):
            edits.append(edit)
        seen.add(edited)
    return edits


def slips(code: Code, model: Model, lines: Collection[int] | None) -> list[Edit]:
    """Return the edits that undo a mistake which beginners are known to make."""
    found = [
        change
        for node in code.nodes
        if lines is None or node.lineno in lines or isinstance(node, ast.FunctionDef)
        if not _is_in_a_prompt(code, node)
        for family in SLIPS
        for change in family.changes(code, node, model)
        if lines is None or change.line in lines
    ]
    return [_priced(code, change, model) for change in [*found, *_habits(found)]]


def borrowings(code: Code, model: Model, lines: Collection[int] | None) -> list[Edit]:
    return [
        _priced(code, change, model)
        for node in code.nodes
        if lines is None or node.lineno in lines
        if not _is_in_a_prompt(code, node)
        for change in borrowing.changes(code, node, model)
    ]


def new_lines(before: str, after: str) -> str:
    old, new = before.split("\n"), after.split("\n")
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    while old and new and old[0] == new[0]:
        del old[0], new[0]
    return "\n".join(new)


def _is_in_a_prompt(code: Code, node: ast.AST) -> bool:
    """A program asks in its own words."""
    return constant(node, str) and called(code.parents[node]) == "input"


def _habits(changes: list[Change]) -> Iterator[Change]:
    alike: dict[tuple[str, str], dict[tuple[int, int], Change]] = {}
    for change in changes:
        if change.habit is not None:
            places = alike.setdefault((change.kind, change.habit), {})
            places.setdefault(change.splices[0][:2], change)
    for places in alike.values():
        group = [places[place] for place in sorted(places)]
        splices = sorted(splice for change in group for splice in change.splices)
        if len(group) > 1 and all(a[1] <= b[0] for a, b in pairwise(splices)):
            yield together(group)


def together(group: list[Change]) -> Change:
    """Return one change that makes several, and is told as the first of them."""
    splices = tuple(sorted(splice for change in group for splice in change.splices))
    doubt = max(change.doubt for change in group) + 0.4
    return group[0]._replace(splices=splices, doubt=doubt, parts=tuple(group))


def _priced(code: Code, change: Change, model: Model) -> Edit:
    """An edit is likelier if it makes a line more like the model's."""
    cost = ideas()[change.kind].cost + change.doubt
    start, end, new = change.splices[0]
    is_keyword = new in ("if", "elif", "while")
    if not is_keyword and "\n" not in new and "\n" not in code.text[start:end] and new:
        left = code.text.rfind("\n", 0, start) + 1
        right = code.text.find("\n", end)
        line = code.text[left:right]
        edited = line
        for first, last, text in sorted(change.splices, reverse=True):
            if left <= first and last <= right:
                edited = edited[: first - left] + text + edited[last - left :]
        strange = [_strangeness(text, model) for text in (line, edited)]
        cost += 0.3 * max(-3, min(strange[1] - strange[0], 3))
        cost += 1.5 * (line.strip() in model.lines) - (edited.strip() in model.lines)
    return Edit(code, change, cost)


@lru_cache(maxsize=8)
def _strangeness(line: str, model: Model) -> int:
    return len(token_pairs(line) - model.pairs)


def _compiles(text: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, "", "exec", dont_inherit=True)
    except SyntaxError:
        return False
    return True
