"""An edit may pass for a silly reason, or a vague one. Look for one that says why."""

import ast
from collections.abc import Callable, Collection

from minefield.course.checks.repair.code import Change
from minefield.course.checks.repair.edits import Edit
from minefield.course.checks.repair.ideas import ideas
from minefield.course.checks.repair.model import Model

Passes = Callable[[Edit], bool]
ADDITIONS = ("missing-step", "missing-case")
REMOVALS = {"extra-case", "extra-step", "extra-condition", "extra-else", "stops-early"}
# A kind that costs less than the first is believed, and up to the second it is a slip.
BELIEVED, SLIP = 2.9, 3.3
MOST_SLIPS, MOST_STEPS = 20, 6


def plainest(
    edit: Edit,
    untried: list[Edit],
    passes: Passes,
    lines: Collection[int],
    model: Model,
) -> Edit:
    """Return an edit that passes, or a better one. ``lines`` are the learner's own."""
    if edit.kind.startswith(ADDITIONS):
        edit = _in_place_of(edit, passes, lines, model) or edit
    rivals = [rival for rival in untried if rival.line == edit.line]
    if ideas()[edit.kind].is_vague:
        edit = _clearer(edit, rivals, passes)
    if edit.kind in REMOVALS or ideas()[edit.kind].cost < BELIEVED:
        return edit
    # It may only have made its line do nothing.
    return next(filter(passes, (r for r in rivals if r.kind in REMOVALS)), edit)


def _clearer(edit: Edit, rivals: list[Edit], passes: Passes) -> Edit:
    """Return a slip on the same line, or else the same edit told more exactly."""
    slips = [rival for rival in rivals if ideas()[rival.kind].cost <= SLIP]
    if slip := next(filter(passes, slips[:MOST_SLIPS]), None):
        return slip
    same = [r for r in rivals if "old" in r.change.facts and r.text == edit.text]
    return min([edit, *same], key=lambda each: len(each.change.facts.get("old", "")))


def _in_place_of(
    edit: Edit, passes: Passes, lines: Collection[int], model: Model
) -> Edit | None:
    """A step of the model may do the work of one of theirs, which is then wrong."""
    code, (place, _, added) = edit.code, edit.change.splices[0]
    theirs = [
        node
        for node in code.nodes
        if isinstance(node, ast.stmt)
        and not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Pass)
        and node.lineno in lines
        and code.is_movable(node)
        and not model.lines.issuperset(map(str.strip, code.of(node).split("\n")))
    ]
    theirs.sort(key=lambda node: abs(node.lineno - edit.line))
    for node in theirs[:MOST_STEPS]:
        start, end, filler = code.cut([node])
        if start < place < end:
            continue
        if place in (start, end) and added.startswith(code.indent(node)):
            filler = ""
        kind = "wrong-block" if hasattr(node, "body") else "wrong-step"
        splices = (*edit.change.splices, (start, end, filler))
        facts = edit.change.facts | {"old": code.of(node)}
        rival = Edit(code, Change(kind, node.lineno, splices, facts), edit.cost)
        if passes(rival):
            return rival
    return None
