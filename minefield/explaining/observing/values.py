"""Values that are not what they seem."""

import ast
import re

from minefield.explaining.observing.code import Code, Seen, called, same, stores, within
from minefield.words import tr


def or_with_a_bare_value(code: Code) -> Seen:
    for node in code.every(ast.BoolOp):
        word = "or" if isinstance(node.op, ast.Or) else "and"
        is_compared = isinstance(code.parent[node], ast.Compare)
        if is_compared and all(_is_always_true(code, part) for part in node.values):
            kept = node.values[0 if word == "or" else -1]
            yield (
                node,
                tr(
                    "{code} is worked out first, and gives only {kept}. "
                    "Each value needs a comparison of its own.",
                    code=code.quote(node),
                    kept=code.quote(kept),
                ),
            )
        elif any(isinstance(part, ast.Compare) for part in node.values):
            for part in node.values:
                if _is_always_true(code, part) and _is_a_question(code, node):
                    yield (
                        node,
                        tr(
                            "{code} is not compared with anything here, and alone "
                            "it always counts as true. Each side of `{word}` "
                            "needs a whole comparison.",
                            code=code.quote(part),
                            word=word,
                        ),
                    )
                    break


def _is_a_question(code: Code, node: ast.BoolOp) -> bool:
    """``a > b and "yes" or "no"`` is an old way to choose, and is not a slip."""
    outer = code.parent[node]
    is_choice = isinstance(outer, ast.BoolOp) and isinstance(outer.op, ast.Or)
    return not is_choice or code.is_inside(node, ast.If, ast.While)


def _is_always_true(code: Code, node: ast.expr) -> bool:
    if isinstance(node, ast.Name) and node.id not in code.variables:
        value = code.lent.get(node.id)
    else:
        value = node.value if isinstance(node, ast.Constant) else None
    return type(value) in (str, int, float) and bool(value)


def signs_swapped(code: Code) -> Seen:
    for line in code.every(ast.Assign):
        if found := re.match(r"`[\w.\[\]]+ *=([+-]) ", code.quote(line)):
            sign = found[1]
        elif re.match(r"`[\w.\[\]]+ *= *\+", code.quote(line)):
            sign = "+"
        else:
            continue
        yield (
            line,
            tr(
                "`={sign}` is not `{sign}=`. This line replaces the "
                "old value of {name}.",
                sign=sign,
                name=code.quote(line.targets[0]),
            ),
        )


def text_compared_with_a_number(code: Code) -> Seen:
    for node in code.every(ast.Compare):
        sides = [node.left, node.comparators[0]]
        for text, number in (sides, sides[::-1]):
            if _always(code, text, "input") and _is_number(code, number):
                yield (
                    node,
                    tr(
                        "{text} is text, because `input` always gives text. "
                        "Text is never equal to a number. `int` turns text "
                        "into a number.",
                        text=code.quote(text),
                    ),
                )
            elif _always(code, number, "int", "len", "randint"):
                if isinstance(text, ast.Constant) and isinstance(text.value, str):
                    yield (
                        node,
                        tr(
                            "{number} is a number, and {text} is text. Text is "
                            "never equal to a number.",
                            number=code.quote(number),
                            text=code.quote(text),
                        ),
                    )


def _values_of(code: Code, node: ast.expr) -> list[ast.AST]:
    """Return all that a name is ever given, or the node itself if it is no name."""
    if not isinstance(node, ast.Name):
        return [node]
    given = [code.parent[name] for name in stores(code.tree) if name.id == node.id]
    given += [argument for argument in code.every(ast.arg) if argument.arg == node.id]
    return [line.value if isinstance(line, ast.Assign) else line for line in given]


def _always(code: Code, node: ast.expr, *functions: str) -> bool:
    given = _values_of(code, node)
    return bool(given) and all(
        isinstance(value, ast.Call) and called(value) in functions for value in given
    )


def _is_number(code: Code, node: ast.expr) -> bool:
    given = _values_of(code, node)
    return _always(code, node, "int", "len", "randint") or (
        bool(given)
        and all(isinstance(v, ast.Constant) and type(v.value) is int for v in given)
    )


def truth_in_quotes(code: Code) -> Seen:
    for node in code.every(ast.Constant):
        is_used = isinstance(code.parent[node], ast.Return | ast.Compare | ast.Assign)
        if is_used and node.value in ("True", "False", "None"):
            yield (
                node,
                tr(
                    "With its quotes, {code} is text. It is not the same "
                    "as the value `{value}`.",
                    code=code.quote(node),
                    value=node.value,
                ),
            )


def missing_f(code: Code) -> Seen:
    if any(node.attr == "format" for node in code.every(ast.Attribute)):
        return
    for node in code.every(ast.Constant):
        is_plain = not isinstance(code.parent[node], ast.JoinedStr | ast.Expr)
        if is_plain and isinstance(node.value, str):
            for found in re.finditer(r"\{(?:\w+\()?(\w+)[^{}]{0,30}\}", node.value):
                if found[1] in code.variables:
                    yield (
                        node,
                        tr(
                            "This text has no `f` before its first quote, so "
                            "`{place}` stays exactly as it is written.",
                            place=found[0],
                        ),
                    )
                    break


def stray_comma(code: Code) -> Seen:
    for node in code.every(ast.Tuple):
        is_kept = isinstance(code.parent[node], ast.Assign | ast.Return)
        if is_kept and isinstance(node.ctx, ast.Load) and len(node.elts) == 1:
            if code.quote(node).endswith(",`"):
                yield (
                    node,
                    tr(
                        "The comma at the end of this line makes a tuple, "
                        "with {code} inside it.",
                        code=code.quote(node.elts[0]),
                    ),
                )


def compared_with_itself(code: Code) -> Seen:
    for node in code.every(ast.Compare):
        if same(node.left, node.comparators[0]) and not within(node, ast.Call):
            yield (
                node,
                tr(
                    "This compares {code} with itself, so the answer is "
                    "always the same.",
                    code=code.quote(node.left),
                ),
            )
