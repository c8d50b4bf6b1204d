"""A piece of the model may pass only by avoiding a value that went wrong earlier."""

import ast
from collections.abc import Callable, Collection
from itertools import islice

from minefield.course.checks.repair.code import Change, Code, Placed, is_read
from minefield.course.checks.repair.edits import Edit
from minefield.course.checks.repair.model import TOKEN, Model
from minefield.words import tr

Store = ast.Assign | ast.AugAssign
Sign = ast.operator | ast.cmpop | ast.Subscript
REPLACEMENTS = {"wrong-value", "wrong-test", "wrong-step", "wrong-loop"}
MOST_VALUES = 8


def at_its_source(
    edit: Edit, passes: Callable[[Edit], bool], lines: Collection[int], model: Model
) -> Edit:
    """Move the blame to the line that works a value out, if that is where it lies."""
    code, piece = edit.code, _replaced(edit)
    sources = _sources(edit, lines, model)
    if piece is None or not sources:
        return edit
    for _, store in sources[:2]:
        if isinstance(store, ast.Assign):
            for text in islice(_sums(code, store, model), MOST_VALUES):
                change = code.put("wrong-value", store.value, text, clue="")
                if passes(rival := Edit(code, change, edit.cost)):
                    return rival
    does_less = _signs(piece) <= sum(_signs(store) for _, store in sources)
    if does_less and any(_is_thrown_out(edit, *source) for source in sources):
        name, store = sources[0]
        facts = {"name": name, "head": str(piece.lineno), "clue": ""}
        change = Change("wrong-source", store.lineno, edit.change.splices, facts)
        return Edit(code, change, edit.cost)
    return edit


def other_place(edit: Edit, lines: Collection[int], model: Model) -> str:
    """Name the other line that may be at fault, where the proof cannot tell."""
    if edit.kind not in REPLACEMENTS or not (found := _sources(edit, lines, model)):
        return ""
    name, store = found[0]
    return tr(
        "The fault may be on line {line} instead, where `{name}` is worked out.",
        line=store.lineno,
        name=name,
    )


def _replaced(edit: Edit) -> Placed | None:
    code, old = edit.code, edit.change.facts.get("old")
    # If the right name was there and unused, the slip is plainly in the choice.
    is_bypass = (
        edit.kind == "wrong-name" and edit.change.splices[0][2] not in code.unread
    )
    if edit.kind not in REPLACEMENTS and not is_bypass:
        return None
    pieces = (n for n in code.nodes if n.lineno == edit.line and code.of(n) == old)
    return next(pieces, None)


def _sources(
    edit: Edit, lines: Collection[int], model: Model
) -> list[tuple[str, Store]]:
    """Return their sums that the replaced piece reads, and that the model lacks."""
    code, piece = edit.code, _replaced(edit)
    if piece is None:
        return []
    read = {n.id for n in ast.walk(piece) if isinstance(n, ast.Name) and is_read(n)}
    found = []
    for node in code.nodes:
        if isinstance(node, Store) and code.scope(node) is code.scope(piece):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            is_earlier = node.lineno in lines and node.lineno < piece.lineno
            if is_earlier and (name := code.of(target)) in read:
                if _is_their_own_sum(code, node, model):
                    found.append((name, node))
    return found


def _is_their_own_sum(code: Code, store: Store, model: Model) -> bool:
    sum_: Placed = store if isinstance(store, ast.AugAssign) else store.value
    if not _signs(sum_):
        return False
    alike = (n for n in model.nodes_for(code, store) if type(n) is type(sum_))
    ours = (text for node in alike for text in model.renamed(node, code, store))
    return sorted(TOKEN.findall(code.of(sum_))) not in (
        sorted(TOKEN.findall(text)) for text in ours
    )


def _sums(code: Code, store: ast.Assign, model: Model) -> list[str]:
    """Return the model's sums, with those that are most like theirs first."""
    mine = set(TOKEN.findall(code.of(store.value)))
    nodes = (n for n in model.nodes_for(code, store) if isinstance(n, ast.BinOp))
    texts = dict.fromkeys(t for node in nodes for t in model.renamed(node, code, store))
    return sorted(texts, key=lambda text: len(mine ^ set(TOKEN.findall(text))))


def _is_thrown_out(edit: Edit, name: str, store: Store) -> bool:
    """Whether nothing reads a variable once the edit is made."""
    edited = Code(edit.text)
    scope = getattr(edit.code.scope(store), "name", "")
    return not any(
        isinstance(node, ast.Name) and node.id == name and is_read(node)
        for node in edited.nodes
        if getattr(edited.scope(node), "name", "") == scope
    )


def _signs(node: ast.AST) -> int:
    return sum(isinstance(n, Sign) for n in ast.walk(node))
