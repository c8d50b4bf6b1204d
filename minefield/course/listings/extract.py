"""Cut one function out of a learner's code, with what it needs and nothing else."""

import ast
import importlib
import io
import sys
import tokenize
from collections.abc import Collection, Iterator

from minefield.course.listings import names
from minefield.course.listings.flatten import Listing

# An answer is lent this for its check, as an example is.
SHOW = "from minefield.course.boards import show"
IMPORTS = ("import ", "from ")


def needed_by(
    function: str, tree: ast.Module, provided: Collection[str] = ()
) -> list[ast.stmt]:
    """Return the statements that a function depends on, itself among them.

    Names in ``provided`` come from elsewhere, even if the code defines them too.
    Trial calls and prints are left behind.
    """
    wanted = {function}
    helpers = {s.name: s for s in tree.body if isinstance(s, ast.FunctionDef)}
    sets = {s: _sets(s) | _sets_by_calling(s, helpers, function) for s in tree.body}
    while True:
        kept = [s for s in tree.body if sets[s] & wanted or _is_star_import(s)]
        more = wanted | {
            name for s in kept for name in _free(s) if name not in provided
        }
        if more == wanted:
            return kept
        wanted = more


def fitted(
    listing: Listing, name: str, source: str, taken: set[str]
) -> list[tuple[int, str]]:
    """Return an answer as it goes into a program, with the lines' own numbers."""
    body = ast.parse(source).body
    if len(body) == 1 and "show" not in source:  # Most answers are one function alone.
        return list(_with_comments(body[0], source.split("\n")))
    copies = [statement for statement in body if repeats_a_constant(statement, listing)]
    others = [s for s in body if s not in copies and not isinstance(s, ast.FunctionDef)]
    provided = names.bound(copies) - names.used(others)
    lines = transplant(name, source, taken, provided)
    kept = needed_by(name, ast.Module(body, []), provided)
    if "show" in names.used(kept) - names.bound(kept) - listing.names:
        lines.insert(0, (lines[0][0], SHOW))
    present = {line.text for line in listing.lines if line.text.startswith(IMPORTS)}
    return [(number, text) for number, text in lines if text not in present]


def repeats_a_constant(statement: ast.stmt, listing: Listing) -> bool:
    """A copied constant stays the game's own, which a test may add to."""
    name = names.part_name(statement)
    if not isinstance(statement, ast.Assign) or name not in listing.parts:
        return False
    return ast.dump(statement) == ast.dump(ast.parse(listing.source_of(name)).body[0])


def transplant(
    function: str, source: str, taken: set[str], provided: Collection[str] = ()
) -> list[tuple[int, str]]:
    """Return a function and its helpers as numbered lines, fit for another program.

    A helper whose name is in ``taken`` is renamed; the names used are added to it.
    """
    statements = needed_by(function, ast.parse(source), provided)
    in_use = names.used(statements)
    imports = {
        statement: list(_single_imports(statement, in_use))
        for statement in statements
        if isinstance(statement, ast.Import | ast.ImportFrom)
    }
    others = [statement for statement in statements if statement not in imports]
    # Importing a module twice is harmless, so only other bindings can collide.
    theirs = names.bound(others) | {
        name
        for singles in imports.values()
        for text, name in singles
        if text not in (f"import {name}", "from minefield import screen")
        and not text.startswith(f"import {name}.")
    }
    renames = {}
    for name in sorted(theirs - {function}):
        free = name
        while free in taken or (free != name and free in in_use | theirs):
            free = f"my_{free}"
        taken.add(free)
        if free != name:
            renames[name] = free
    text = _renamed(source, renames)
    lines: dict[tuple[int, int], str] = {}
    for statement in statements:
        start = names.first_line(statement)
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for order, (line, name) in enumerate(imports[statement], len(lines) + 1):
                if name in renames:
                    line = f"{line.partition(' as ')[0]} as {renames[name]}"
                lines[start, order] = line
            continue
        lines |= {(number, 0): line for number, line in _with_comments(statement, text)}
    return [(number, line) for (number, _), line in lines.items()]


def _with_comments(statement: ast.stmt, text: list[str]) -> Iterator[tuple[int, str]]:
    start = names.first_line(statement)
    while start > 1 and text[start - 2].startswith("#"):
        start -= 1
    return ((n, text[n - 1]) for n in range(start, names.last_line(statement) + 1))


def _sets(statement: ast.stmt) -> set[str]:
    """Return the top-level names that a statement binds or changes in place."""
    if _is_main(statement):
        return set()
    changed = names.bound([statement])
    if not isinstance(statement, names.DEFINITIONS):
        for node in ast.walk(statement):
            match node:
                case (
                    ast.Expr(ast.Call(ast.Attribute(value=owner)))
                    | ast.Subscript(value=owner, ctx=ast.Store() | ast.Del())
                    | ast.Attribute(value=owner, ctx=ast.Store())
                ):
                    # Calls such as random.seed(1) or screen.run(...) are trials.
                    changed |= names.used([owner]) - {"random", "screen", "time"}
    return changed


def _sets_by_calling(
    statement: ast.stmt, helpers: dict[str, ast.FunctionDef], function: str
) -> set[str]:
    """Return the top-level names that a line such as ``setup()`` may change."""
    if isinstance(statement, names.DEFINITIONS) or _is_main(statement):
        return set()
    called: set[str] = set()
    waiting = names.used([statement]) & helpers.keys()
    while waiting:
        called |= waiting
        waiting = (names.used(helpers[n] for n in waiting) & helpers.keys()) - called
    # Whatever calls the function itself is a trial.
    if function in called:
        return set()
    changed = {
        name
        for helper in map(helpers.__getitem__, called)
        for inner in helper.body
        for name in _sets(inner) & _free(helper)
    }
    if any(_changes_a_parameter(helpers[name]) for name in called):
        changed |= names.used([statement]) - helpers.keys()
    return changed


def _changes_a_parameter(helper: ast.FunctionDef) -> bool:
    parameters = {argument.arg for argument in helper.args.args}
    return any((_sets(s) - names.bound([s])) & parameters for s in helper.body)


def _is_main(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in names.used([statement.test])


def _free(statement: ast.stmt) -> set[str]:
    """Return the names that a statement takes from the top level."""
    found = names.used([statement])
    if isinstance(statement, ast.FunctionDef):
        inner = list(ast.walk(statement))
        own = names.bound(statement.body) | {a.arg for a in statement.args.args}
        own -= {n for node in inner if isinstance(node, ast.Global) for n in node.names}
        return (found - own) | names.used([statement.args])
    return found


def _is_star_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.names[0].name == "*"


def _single_imports(
    statement: ast.Import | ast.ImportFrom, in_use: set[str]
) -> Iterator[tuple[str, str]]:
    """Yield a one-name import, and that name, for each name that is used."""
    start, aliases = "import", statement.names
    if isinstance(statement, ast.ImportFrom):
        source = statement.module or ""
        start = f"from {source} import"
        if _is_star_import(statement) and source in sys.stdlib_module_names:
            module = importlib.import_module(source)
            aliases = [ast.alias(n) for n in getattr(module, "__all__", dir(module))]
    for alias in aliases:
        name = names.bound([alias]).pop()
        if name in in_use or name == "*":
            yield f"{start} {ast.unparse(alias)}", name


def _renamed(source: str, renames: dict[str, str]) -> list[str]:
    lines = source.split("\n")
    if not renames:
        return lines
    tokens = list(tokenize.generate_tokens(io.StringIO(source).readline))
    for before, token in reversed(
        list(zip([tokens[-1], *tokens], tokens, strict=False))
    ):
        is_name = token.type == tokenize.NAME and before.string != "."
        if is_name and token.string in renames:
            (row, start), (_, end) = token.start, token.end
            line = lines[row - 1]
            lines[row - 1] = line[:start] + renames[token.string] + line[end:]
    return lines
