"""Find the answers in a Python file, even one that Python cannot read as a whole."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from minefield.course.checks.subject import parameters_of
from minefield.course.listings import names
from minefield.course.listings.extract import needed_by
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import Task
from minefield.marking.answers import Answer, Origin, answer_to, marked_tasks

DEFINITION = re.compile(r"(?m)^[ \t]*def\s+(\w+)(?!\w|\s*\(\s*self\b)")
METHOD = re.compile(r"def\s+(\w+)\s*\(\s*self\b")
# A line at the left edge that does not carry on from the one above.
FRESH_START = re.compile(r"(?!(else|elif|except|finally|return)\b)[^\s#)\]}]")
MOST_EDGES = 30
# Looking for a statement's end parses the same lines again and again. Past this many
# characters of that, each line at the left edge is taken to start a statement.
MOST_SEARCHED = 1_000_000
# However short it is, a parse costs about as much as this many characters.
PARSE_COST = 300
MOST_NESTING = 200


def exercises() -> list[Task]:
    """The tasks that a file can answer: those named after their function."""
    return [task for task in marked_tasks().values() if task.traits.is_function]


def answers_in(text: str, wanted: Sequence[Task] = ()) -> list[Answer]:
    """Return the function of each exercise, or of each task that is wanted.

    It has only the lines that it needs.
    """
    if not any(task.function in text for task in wanted or exercises()):
        return []
    lines = text.split("\n")
    tree, broken = _read(lines)
    sound = names.bound(s for s in tree.body if not _is_trial(s))
    defined = [task for task in exercises() if task.name in sound | broken.keys()]
    mentions = _mentions(tree)
    namesakes = _namesakes(defined, tree)
    answers = []
    for task in wanted or defined:
        # Each is checked with the course's own version of the exercises that it calls.
        name = task.function
        others = {other.name for other in defined} - {name}
        provided = (others - namesakes) & listing_of(task.unit).names
        needed = needed_by(name, _near(name, mentions, provided), provided)
        used = (names.used(needed) - provided) | {name}
        spans = [range(names.first_line(s) - 1, names.last_line(s)) for s in needed]
        spans += [broken[other] for other in used & broken.keys()]
        if not spans and f"Game.{name}" in broken:
            spans = [broken[f"Game.{name}"]]
        if spans:
            answers.append(answer_to(task, _only(lines, spans), Origin.PROGRAM))
    return answers


def _namesakes(tasks: list[Task], tree: ast.Module) -> set[str]:
    """Return the helpers that have an exercise's name, but are called their own way."""
    usual = {task.name: len(parameters_of(task)) for task in tasks}
    unusual = {
        (s.name, len(s.args.args))
        for s in tree.body
        if isinstance(s, ast.FunctionDef)
        and usual.get(s.name) not in (None, len(s.args.args))
    }
    if not unusual:
        return set()
    called = {
        (node.func.id, len(node.args))
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    }
    return {name for name, _ in unusual & called}


def _mentions(tree: ast.Module) -> dict[str, list[ast.stmt]]:
    """Return, for each name, the statements that could define or change it."""
    mentions: dict[str, list[ast.stmt]] = {}
    for statement in tree.body:
        found = names.bound([statement])
        if not isinstance(statement, names.DEFINITIONS):
            found |= names.used([statement])
        for name in found:
            mentions.setdefault(name, []).append(statement)
    return mentions


def _near(
    function: str, mentions: dict[str, list[ast.stmt]], provided: set[str]
) -> ast.Module:
    """Return all that a function might need, so that a long file is searched once."""
    near: set[ast.stmt] = set()
    waiting, seen = {function, "*"}, set(provided)
    while waiting:
        seen |= waiting
        new = {s for name in waiting for s in mentions.get(name, [])} - near
        near |= new
        waiting = names.used(new) - seen
    return ast.Module(sorted(near, key=lambda s: (s.lineno, s.col_offset)), [])


def _read(lines: list[str]) -> tuple[ast.Module, dict[str, range]]:
    """Return the statements that parse, and the lines of each name that does not."""
    if tree := parsed(lines):
        return tree, {}
    tree, broken = ast.Module([], []), dict[str, range]()
    for span in blocks(lines):
        block = lines[span.start : span.stop]
        if part := parsed(block):
            tree.body += ast.increment_lineno(part, span.start).body
            for name in names.bound(s for s in part.body if not _is_trial(s)):
                broken.pop(name, None)
        else:
            text = "\n".join(block)
            for name in DEFINITION.findall(text) + re.findall(r"\A(\w+) *=", text):
                broken[name] = span
            if method := METHOD.match(text):
                broken[f"Game.{method[1]}"] = span
    return tree, broken


def blocks(lines: list[str]) -> Iterator[range]:
    """Split at the left edge, but not inside a statement such as a long string."""
    edges = [
        number
        for number, (above, line) in enumerate(pairwise(lines), start=1)
        if FRESH_START.match(line) and not above.startswith("@")
    ] + [len(lines)]
    start = searched = 0
    for place, edge in enumerate(edges):
        if edge <= start:
            continue
        end = edge
        if searched < MOST_SEARCHED and _may_go_on("\n".join(lines[start:edge])):
            for further in _within_reach(lines, edges[place : place + MOST_EDGES]):
                searched += PARSE_COST + sum(map(len, lines[start:further]))
                if searched > MOST_SEARCHED:
                    break
                if parsed(lines[start:further]):
                    end = further
                    break
        yield range(start, end)
        start = end


def _may_go_on(text: str) -> bool:
    is_open = sum(map(text.count, "([{")) > sum(map(text.count, ")]}"))
    return is_open or any(sign in text for sign in ('"""', "'''", "\\\n"))


def _within_reach(lines: list[str], ends: list[int]) -> Iterator[int]:
    """A quote that was never closed must not swallow the next function."""
    for end in ends:
        yield end
        if end < len(lines) and lines[end].startswith(("def ", "class ")):
            return


def parsed(lines: list[str]) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse("\n".join(lines))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return None if _is_too_deep(tree) else tree


def _is_too_deep(tree: ast.AST) -> bool:
    level = [tree]
    for _ in range(MOST_NESTING):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return False
    return True


def _is_trial(statement: ast.stmt) -> bool:
    """A variable may share an exercise's name, as in ``centre = (4, 4)``."""
    match statement:
        case ast.FunctionDef() | ast.Assign(value=ast.Lambda() | ast.Name()):
            return False
    return True


def _only(lines: list[str], spans: Iterable[range]) -> str:
    """Blank the other lines, so that a message's line numbers are the file's."""
    kept = {number for span in spans for number in span}
    return "".join(f"{lines[n] * (n in kept)}\n" for n in range(max(kept) + 1))
