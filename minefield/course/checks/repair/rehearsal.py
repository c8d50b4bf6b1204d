"""Rule out many edits in one run, by working each out beside the code that it replaces.

An edit that always gives the same value changes nothing, and one that raises an error
cannot pass. That saves most where a trial is slowest: in a game, or a whole program.
"""

import ast
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import CodeType, FrameType

from minefield.course.checks.evidence import Evidence
from minefield.course.checks.repair.code import Code, called, is_read
from minefield.course.checks.repair.edits import Edit
from minefield.course.checks.repair.trial import Failure, Trials

# To call one of these a second time changes nothing.
ONLY_ANSWER = {"len", "range", "set", "list", "int", "str", "abs", "min", "max", "sum"}
ONLY_ANSWER |= {"sorted", "round", "get", "lower", "upper", "strip", "split", "count"}
ONLY_ANSWER |= {"tuple", "float", "find", "index", "copy", "join", "isdigit", "isalpha"}
WORDS = {"and", "or", "not", "in", "is", "if", "else"}
UNBOUNDED = re.compile(r"\*\*|<<|:=|\b(for|lambda)\b")
# A part of one of these may be skipped, or may have variables of its own.
SOMETIMES = ast.BoolOp | ast.IfExp | ast.Lambda | ast.GeneratorExp | ast.Assert
COMPREHENSION = ast.ListComp | ast.SetComp | ast.DictComp
MOST_VISITS = 40
# The work of preparing one edit, and of working it out once.
PREPARING, LOOKING = 35, 2


def only_answering(code: Code, lent: Mapping[str, object]) -> set[str]:
    """Return the functions that can be called again, to see what they give."""
    promises = {n: getattr(f, "__annotations__", {}) for n, f in lent.items()}
    ours = {n for n, hints in promises.items() if hints.get("return") is not None}
    safe = (ONLY_ANSWER | ours) - {node.name for node in code.functions}
    return safe | {node.name for node in code.functions if _only_answers(node, safe)}


def _only_answers(function: ast.FunctionDef, safe: set[str]) -> bool:
    return not any(
        isinstance(node, ast.Global | ast.While)
        or (isinstance(node, ast.Call) and called(node) not in safe)
        or (isinstance(node, ast.Attribute | ast.Subscript) and not is_read(node))
        or (isinstance(node, ast.AugAssign) and _is_given(function, node.target))
        for node in ast.walk(function)
    )


def _is_given(function: ast.FunctionDef, node: ast.expr) -> bool:
    return any(ast.unparse(node) == given.arg for given in function.args.args)


def can_repeat(text: str, functions: set[str]) -> bool:
    calls = set(re.findall(r"(\w+) *\(", text)) - WORDS
    return calls <= functions and not UNBOUNDED.search(text)


def ruled_out(
    trials: Trials, code: Code, known: Failure, edits: Iterable[Edit], safe: set[str]
) -> dict[str, Failure]:
    """Return how each edit fails, by its text, for those where that is certain."""
    may_catch = "except" in code.text or "raise" in trials.task.solution
    waiting: dict[int, dict[ast.expr, list[tuple[Edit, CodeType]]]] = {}
    pieces = _pieces(code, safe)
    for edit in edits:
        if found := _rewritten(edit, pieces, safe):
            node, new = found
            waiting.setdefault(node.lineno, {}).setdefault(node, []).append((edit, new))
            trials.work += PREPARING
    failures: dict[str, Failure] = {}
    visits: dict[int, int] = {}

    def note(run: Evidence, frame: FrameType, event: str) -> None:
        line = frame.f_lineno
        if event != "line" or line not in waiting:
            return
        visits[line] = visits.get(line, 0) + 1
        if visits[line] > MOST_VISITS:
            del waiting[line]
            return
        names = frame.f_globals | dict(frame.f_locals)
        for node, rivals in waiting[line].items():
            parent = code.parents[node]
            is_test = node is getattr(parent, "test", None)
            # A loop comes back to its first line, but does not work it out again.
            is_real = visits[line] == 1 or not isinstance(parent, ast.For)
            old, same = _value(_compiled(code.of(node)), names, is_test), []
            trials.work += LOOKING * len(rivals)
            for edit, new in rivals:
                value = _value(new, names, is_test)
                if isinstance(value, Exception):
                    if is_real and not may_catch:
                        error = type(value).__name__
                        failures[edit.text] = Failure(
                            known.test, known.progress, error, line
                        )
                elif _is_same(old, value):
                    same.append((edit, new))
            rivals[:] = same

    if trials.follow(code.text, known.test, note) is None:
        return {}
    for line in visits.keys() & waiting.keys():
        for rivals in waiting[line].values():
            failures |= {edit.text: known for edit, _ in rivals}
    return failures


def _pieces(code: Code, safe: set[str]) -> dict[int, list[ast.expr]]:
    """Return the largest values on each line that are sure to be worked out there."""
    pieces: dict[int, list[ast.expr]] = {}
    kinds = ast.Starred | ast.Slice | ast.FormattedValue
    for node in code.nodes:
        if not isinstance(node, ast.expr) or isinstance(node, kinds):
            continue
        around = list(code.around(node))
        statement = next(n for n in around if isinstance(n, ast.stmt))
        is_on_the_line = statement.lineno == node.end_lineno
        is_apart = any(
            isinstance(outer, SOMETIMES | COMPREHENSION | ast.JoinedStr | ast.arguments)
            or outer in pieces.get(node.lineno, ())
            for outer in around
        )
        is_value = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        is_value &= node is not getattr(around[0], "func", None)
        if is_on_the_line and is_value and not is_apart:
            if can_repeat(code.of(node), safe):
                pieces.setdefault(node.lineno, []).append(node)
    return pieces


def _rewritten(
    edit: Edit, pieces: dict[int, list[ast.expr]], safe: set[str]
) -> tuple[ast.expr, CodeType] | None:
    code, splices = edit.code, edit.change.splices
    for node in pieces.get(edit.line, ()):
        start, end = code.span(node)
        if all(start <= first and last <= end for first, last, _ in splices):
            new = edit.text[start : end + len(edit.text) - len(code.text)]
            if "\n" not in new and can_repeat(new, safe):
                try:
                    return node, _compiled(new)
                except SyntaxError:
                    return None
    return None


@lru_cache(maxsize=64)
def _compiled(text: str) -> CodeType:
    return compile(f"({text})", "<a value>", "eval")


def _value(code: CodeType, names: dict[str, object], is_test: bool) -> object:
    try:
        value = eval(code, names)
        return bool(value) if is_test else value
    except Exception as error:
        return error


def _is_same(old: object, new: object) -> bool:
    """An equal list may still be a copy, and that can be the whole of a fix."""
    is_fixed = isinstance(old, int | float | str | tuple | range)
    return old is new or (is_fixed and repr(old) == repr(new))
