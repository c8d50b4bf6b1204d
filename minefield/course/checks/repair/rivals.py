"""An edit may pass for a silly reason, or a vague one. Look for one that says why."""

import ast
import re
from collections.abc import Callable, Collection

from minefield.course.checks.repair.borrowing import rewritten
from minefield.course.checks.repair.code import (
    Change,
    Code,
    called,
    indented,
    is_read,
    names_in,
)
from minefield.course.checks.repair.edits import Edit, together
from minefield.course.checks.repair.ideas import USUAL, ideas
from minefield.course.checks.repair.model import Model

Passes = Callable[[Edit], bool]
ADDITIONS = ("missing-step", "missing-case")
REMOVALS = {"extra-case", "extra-step", "extra-condition", "extra-else", "stops-early"}
WORD = re.compile(r"\w{3,}")
MOVES = {"too-late", "too-early"}
BORROWED_TESTS = {"wrong-test", "wide-else"}
# A kind that costs less than the first is believed, and up to the second it is a slip.
BELIEVED, SLIP = 2.9, 3.3
MOST_SLIPS, MOST_STEPS, MOST_PARTS, MOST_ATTEMPTS = 20, 6, 6, 2


def plainest(
    edit: Edit,
    untried: list[Edit],
    passes: Passes,
    lines: Collection[int],
    model: Model,
) -> Edit:
    """Return an edit that passes, or a better one.

    ``lines`` are the learner's own lines that the failing test runs.
    """
    edit = _needed_parts(edit, passes)
    if edit.kind.startswith(ADDITIONS):
        edit = (
            _dead_test(edit, passes, model)
            or _in_place_of(edit, passes, lines, model)
            or edit
        )
    if edit.kind in MOVES and (reason := _why_a_move_passes(edit, untried, passes)):
        return reason
    rivals = [rival for rival in untried if rival.line == edit.line]
    if edit.kind == "wrong-way":
        # If the sides need only be equal, neither of them must be the bigger.
        equal = (r for r in rivals if r.change.splices[0][2] == "==")
        edit = next(filter(passes, equal), edit)
    if edit.kind in ("needs-list", "needs-set") and (copy := _copied(edit, passes)):
        return copy
    if edit.kind == "extra-case" and (mended := _guard_fixed(edit, passes, model)):
        return mended
    if ideas()[edit.kind].is_vague:
        edit = _clearer(edit, rivals, passes)
    if edit.kind in BORROWED_TESTS and (whole := _about_the_whole_loop(edit)):
        return whole
    if edit.kind == "wrong-test" and (more := _one_more_guard(edit, passes)):
        return more
    if edit.kind in ("outside-if", "outside-loop"):
        return _at_their_own_line(edit, model)
    if edit.kind not in REMOVALS and ideas()[edit.kind].cost > USUAL:
        if attempt := _their_own_attempt(edit, untried, passes, lines, model):
            return attempt
    if edit.kind in REMOVALS or ideas()[edit.kind].cost < BELIEVED:
        return edit
    # It may only have made its line do nothing.
    return next(filter(passes, (r for r in rivals if r.kind in REMOVALS)), edit)


def _needed_parts(edit: Edit, passes: Passes) -> Edit:
    """An edit that is made in many places may be harmless in some of them."""
    parts = list(edit.change.parts)
    for part in parts[:MOST_PARTS]:
        rest = [other for other in parts if other is not part]
        if rest and passes(fewer := Edit(edit.code, together(rest), edit.cost)):
            edit, parts = fewer, rest
    return edit


def _their_own_attempt(
    edit: Edit,
    untried: list[Edit],
    passes: Passes,
    lines: Collection[int],
    model: Model,
) -> Edit | None:
    """If a fix leaves an `if` of theirs with no work, that `if` was meant to do it."""
    code, splices = edit.code, edit.change.splices
    ifs = [
        node
        for node in code.nodes
        if isinstance(node, ast.If) and node.lineno in lines and not node.orelse
        if code.is_movable(node) and code.of(node.test) not in model.code.text
    ]
    for node in sorted(ifs, key=lambda n: abs(n.lineno - edit.line))[:MOST_ATTEMPTS]:
        cut = start, end, _ = code.cut([node])
        if any(first <= end and start <= last for first, last, _ in splices):
            continue
        if passes(Edit(code, edit.change._replace(splices=(*splices, cut)), 0)):
            slips = [
                rival
                for rival in untried
                if node.lineno <= rival.line <= (node.end_lineno or 0)
                if rival.kind not in REMOVALS and not ideas()[rival.kind].is_vague
            ]
            return next(filter(passes, slips[:MOST_SLIPS]), None)
    return None


def _one_more_guard(edit: Edit, passes: Passes) -> Edit | None:
    """Where each of several tests turns one case away, a new case is none's fault."""
    code, new = edit.code, edit.change.splices[0][2]
    for node in code.nodes:
        if isinstance(node, ast.If) and node.lineno == edit.line:
            alike = [
                other
                for other in code.nodes
                if isinstance(other, ast.If) and code.scope(other) is code.scope(node)
                if list(map(code.of, other.body)) == list(map(code.of, node.body))
            ]
            is_whole = edit.change.splices[0][:2] == code.span(node.test)
            if len(alike) > 1 and is_whole and code.is_movable(alike[0]):
                text = f"if {new}:\n{indented(code.lifted(node.body), '    ').rstrip()}"
                splices = (code.before(alike[0], text),)
                change = Change("missing-case", alike[0].lineno, splices, {"clue": ""})
                return rival if passes(rival := Edit(code, change, edit.cost)) else None
    return None


def _at_their_own_line(edit: Edit, model: Model) -> Edit:
    """Of lines that move together, one that stands as the model has it is innocent."""
    code, (start, end, _) = edit.code, edit.change.splices[1]
    first = code.lines[edit.line - 1]
    margin = len(first) - len(first.lstrip())
    for line, text in enumerate(code.text[start:end].split("\n"), start=edit.line):
        if text[margin : margin + 1].isalpha() and text not in model.code.lines:
            return Edit(code, edit.change._replace(line=line), edit.cost)
    return edit


def _copied(edit: Edit, passes: Passes) -> Edit | None:
    """`list` of a list changes no type. It makes a copy."""
    start, end, _ = edit.change.splices[0]
    splices = ((start, end, f"({edit.change.facts['old']}).copy()"),)
    change = edit.change._replace(kind="alias", splices=splices, parts=())
    is_copy = passes(Edit(edit.code, change, edit.cost))
    told = change._replace(splices=edit.change.splices)
    return Edit(edit.code, told, edit.cost) if is_copy else None


def _why_a_move_passes(edit: Edit, untried: list[Edit], passes: Passes) -> Edit | None:
    """A move may only hide a step: it is then drawn over, or its value is not used."""
    code = edit.code
    first, last = sorted((edit.line, int(edit.change.facts["head"])))
    resets = [
        node
        for node in code.nodes
        if isinstance(node, ast.Assign) and _replaces_parameter(code, node)
    ]
    if passed := [node for node in resets if first <= node.lineno <= last]:
        facts = {"name": code.of(passed[0].targets[0])}
        cuts = tuple(code.cut([node]) for node in passed)
        parts = tuple(
            Change("overwritten-parameter", node.lineno, (cut,), facts)
            for node, cut in zip(passed, cuts, strict=True)
        )
        change = parts[0]._replace(splices=cuts, parts=parts)
        if passes(rival := Edit(code, change, edit.cost)):
            return rival
    elses = (r for r in untried if r.kind == "missing-else" and first < r.line <= last)
    return next(filter(passes, elses), None)


def _replaces_parameter(code: Code, node: ast.Assign) -> bool:
    scope, name = code.scope(node), code.of(node.targets[0])
    return (
        isinstance(scope, ast.FunctionDef)
        and node in scope.body
        and name in (parameter.arg for parameter in scope.args.args)
        and name not in names_in(node.value)
    )


def _about_the_whole_loop(edit: Edit) -> Edit | None:
    """A borrowed test that ignores the loop's item shows no fault in their test."""
    code = edit.code
    for node in code.nodes:
        if isinstance(node, ast.If) and edit.line in (
            node.lineno,
            code.else_line(node),
        ):
            loop = code.loop_around(node)
            if not isinstance(loop, ast.For):
                continue
            names = (n for n in ast.walk(loop) if isinstance(n, ast.Name))
            changing = {name.id for name in names if not is_read(name)}
            added = edit.change.splices[0][2].replace(code.of(node.test), "")
            is_apart = changing.isdisjoint(re.findall(r"\w+", added))
            if is_apart and changing & set(names_in(node.test)):
                block = code.block(loop)
                after = block[min(block.index(loop) + 1, len(block) - 1)]
                change = edit.change._replace(
                    kind="loop-not-enough", line=after.lineno, facts={"clue": ""}
                )
                return Edit(code, change, edit.cost)
    return None


def _guard_fixed(edit: Edit, passes: Passes, model: Model) -> Edit | None:
    """If the model has the same special case, it is their test that is wrong."""
    code = edit.code
    ifs = (n for n in code.nodes if isinstance(n, ast.If) and n.lineno == edit.line)
    for node in ifs:
        for other in model.nodes_for(code, node):
            if isinstance(other, ast.If) and _do_alike(code, node, model, other):
                for text in model.renamed(other.test, code, node):
                    change = code.put("wrong-test", node.test, text, clue="")
                    if passes(rival := Edit(code, change, edit.cost)):
                        return rival
    return None


def _do_alike(code: Code, node: ast.If, model: Model, other: ast.If) -> bool:
    mine, ours = node.body[0], other.body[0]
    both_raise = isinstance(mine, ast.Raise) and isinstance(ours, ast.Raise)
    return both_raise or code.of(mine) in model.renamed(ours, code, node)


def _dead_test(edit: Edit, passes: Passes, model: Model) -> Edit | None:
    """A step that is added under `else` may do all that the test above it should."""
    code, place = edit.code, edit.change.splices[0][0]
    for node in code.nodes:
        if isinstance(node, ast.If) and (line := code.else_line(node)):
            start, end = code.rows(line, node.end_lineno)
            if start < place <= end and code.of(node.test) not in model.code.text:
                change = code.put("wrong-test", node.test, "False")
                splices = (*edit.change.splices, *change.splices)
                if passes(Edit(code, change._replace(splices=splices), edit.cost)):
                    facts = edit.change.facts | change.facts
                    told = change._replace(splices=edit.change.splices, facts=facts)
                    return Edit(code, told, edit.cost)
    return None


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
    code, added = edit.code, edit.change.splices[0][2]
    theirs = [
        node
        for node in code.nodes
        if isinstance(node, ast.stmt)
        and not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Pass)
        and node.lineno in lines
        and code.is_movable(node)
        and not model.lines.issuperset(map(str.strip, code.of(node).split("\n")))
        and not _is_harmless(code, node, added)
    ]
    # A line that only prepares a value for another is the less likely to be wrong.
    # A whole block is the last resort, since it is mostly right.
    theirs.sort(
        key=lambda n: (
            _prepares(code, n),
            hasattr(n, "body"),
            abs(n.lineno - edit.line),
        )
    )
    tries = ((node, _instead_of(edit, node)) for node in theirs[:MOST_STEPS])
    needless = ((node, rival) for node, rival in tries if rival and passes(rival))
    node, rival = next(needless, (None, None))
    if node is None or rival is None or rival.kind != "wrong-step":
        return rival
    # A step that does the work of several lines does not show which one is wrong.
    if any(
        node not in ast.walk(other) and not _prepares(code, other)
        for other, _ in needless
    ):
        first = min(theirs, key=lambda each: each.lineno)
        facts = {"last": str(max(each.end_lineno or 0 for each in theirs))}
        change = rewritten(first, rival.change.splices)
        return Edit(code, change._replace(facts=change.facts | facts), edit.cost)
    return rival


def _instead_of(edit: Edit, node: ast.stmt) -> Edit | None:
    """Return an edit that adds the same step, and takes this statement out."""
    code, (place, _, added) = edit.code, edit.change.splices[0]
    start, end, filler = code.cut([node])
    if start < place < end:
        return None
    if place in (start, end) and added.startswith(code.indent(node)):
        filler = ""
    splices = (*edit.change.splices, (start, end, filler))
    if hasattr(node, "body") and node.end_lineno != node.lineno:
        return Edit(code, rewritten(node, splices), edit.cost)
    facts = edit.change.facts | {"old": code.of(node)}
    return Edit(code, Change("wrong-step", node.lineno, splices, facts), edit.cost)


def _is_harmless(code: Code, node: ast.stmt, step: str) -> bool:
    """A line that can be taken out need not have been a try at the missing step."""
    if isinstance(node, ast.Expr) and called(node.value) == "print":
        mine, its = (set(WORD.findall(t.lower())) for t in (code.of(node), step))
        shows_a_value = step.lstrip().startswith("print(") and len(names_in(node)) > 1
        return not (shows_a_value or mine & its - {"print"})
    return isinstance(node, ast.Assign) and code.of(node.targets[0]) in code.unread


def _prepares(code: Code, node: ast.stmt) -> bool:
    stored = names_in(node.targets[0]) if isinstance(node, ast.Assign) else []
    return any(
        isinstance(use, ast.Name) and use.id in stored and is_read(use)
        for use in code.nodes
        if use.lineno > node.lineno
    )
