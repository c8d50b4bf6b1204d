"""Inline a method's call to ``super()``, or refuse where that would change it."""

import ast
import re
from dataclasses import dataclass

from minefield.course.listings import names
from minefield.course.listings.module import Line, Module

REPLACES = re.compile(r"\s*# Replaces the version in (\w+)\.?\s*")
INSERTED = re.compile(r"u\d+[a-z]_")


@dataclass(frozen=True)
class Method:
    """A method as it stands after some unit."""

    header: list[Line]
    docstring: list[Line]
    body: list[Line]
    statements: list[ast.stmt]
    signature: str
    unit: str

    @property
    def lines(self) -> list[Line]:
        return self.header + self.docstring + self.body


def next_version(old: Method | None, node: ast.FunctionDef, module: Module) -> Method:
    """Return what a unit's definition makes of the method so far."""
    new = _read(node, module)
    supers = [
        inner
        for inner in ast.walk(node)
        if isinstance(inner, ast.Name) and inner.id == "super"
    ]
    if old is None:
        if supers:
            raise module.refuse(
                supers[0].lineno,
                f"no earlier unit has {node.name}, so super() has nothing to call. "
                "Check the method's name, or take this line out.",
            )
        return new
    if supers:
        call = _super_call(node, supers, module)
        _check_inlining(old, new, node, call, module)
        first = names.last_line(node) - len(new.body) + 1
        body = (
            new.body[: call.lineno - first]
            + old.body
            + new.body[names.last_line(call) - first + 1 :]
        )
        place = new.statements.index(call)
        statements = (
            new.statements[:place] + old.statements + new.statements[place + 1 :]
        )
    else:
        body, statements = _replacement(old, new, node, module), new.statements
    header = old.header if new.signature == old.signature else new.header
    docstring = new.docstring or old.docstring
    return Method(header, docstring, body, statements, new.signature, new.unit)


def _read(node: ast.FunctionDef, module: Module) -> Method:
    start = node.body[0]
    if module.text[start.lineno - 1][: start.col_offset] != " " * 8:
        raise module.refuse(
            start.lineno, "start the method's body on its own line, 8 spaces in."
        )
    has_docstring = ast.get_docstring(node) is not None
    header_end = module.start_of(start) - 1
    docstring_end = names.last_line(start) if has_docstring else header_end
    return Method(
        header=module.lines(module.start_of(node), header_end),
        docstring=module.lines(header_end + 1, docstring_end),
        body=module.lines(docstring_end + 1, names.last_line(node)),
        statements=node.body[has_docstring:],
        signature=_signature(node),
        unit=module.unit.name,
    )


def _signature(node: ast.FunctionDef) -> str:
    """Type hints are left out: they change nothing, and are easily forgotten."""
    parameters = [a.arg for a in ast.walk(node.args) if isinstance(a, ast.arg)]
    others = [*node.decorator_list, *node.args.defaults]
    return ", ".join([*parameters, *map(ast.unparse, others)])


def _replacement(
    old: Method, new: Method, node: ast.FunctionDef, module: Module
) -> list[Line]:
    said = [match[1] for line in new.body if (match := REPLACES.fullmatch(line.text))]
    # A teacher's unit counts even when a later one has added to the method since.
    inserted = [line.unit for line in old.body if INSERTED.match(line.unit)]
    if unsaid := [unit for unit in [old.unit, *inserted] if unit not in said]:
        raise module.refuse(
            node.lineno,
            f"{node.name} would drop what {unsaid[0]} does in it. Call super(), or "
            f"carry that over and say `# Replaces the version in {unsaid[0]}.`",
        )
    return [line for line in new.body if not REPLACES.fullmatch(line.text)]


def _super_call(
    node: ast.FunctionDef, supers: list[ast.Name], module: Module
) -> ast.stmt:
    arguments = ", ".join(argument.arg for argument in node.args.args[1:])
    wanted = f"super().{node.name}({arguments})"
    is_plain = not (node.args.vararg or node.args.kwarg or node.args.kwonlyargs)
    for statement in node.body:
        text = ast.unparse(statement)
        neighbours = [s for s in node.body if s is not statement]
        if (
            is_plain
            and len(supers) == 1
            and text in (wanted, f"return {wanted}")
            and all(
                statement.lineno != names.last_line(other)
                and other.lineno != names.last_line(statement)
                for other in neighbours
            )
        ):
            return statement
    raise module.refuse(
        max(call.lineno for call in supers),
        f"this super() cannot be inlined. Write `{wanted}` or `return {wanted}` "
        "once, on a line of its own, outside any if or loop.",
    )


def _check_inlining(
    old: Method, new: Method, node: ast.FunctionDef, call: ast.stmt, module: Module
) -> None:
    if node.decorator_list or new.signature != old.signature:
        raise module.refuse(
            node.lineno,
            f"give {node.name} no decorator, and the parameters that it has in "
            f"{old.unit}: ({old.signature}).",
        )
    place = new.statements.index(call)
    before, after = new.statements[:place], new.statements[place + 1 :]
    returns = [
        inner
        for statement in old.statements
        for inner in ast.walk(statement)
        if isinstance(inner, ast.Return)
    ]
    if after and (returns or isinstance(call, ast.Return)):
        raise module.refuse(
            after[0].lineno,
            f"{node.name} can return before this line, once super() is inlined. "
            "Put the line above super(), or in another method.",
        )
    if isinstance(call, ast.Expr) and any(found.value for found in returns):
        raise module.refuse(
            call.lineno,
            f"the earlier {node.name} returns a value. Put `return` before super().",
        )
    parameters = {argument.arg for argument in node.args.args}
    old_locals = names.bound(old.statements)
    clashes = (
        (old_locals & names.used(after))
        | (old_locals & names.used(before) - parameters)
        | (names.bound(before + after) & names.used(old.statements) - parameters)
    )
    if clashes:
        raise module.refuse(
            node.lineno,
            f"the earlier {node.name} also uses the name {min(clashes)}. "
            "Choose another name here.",
        )
