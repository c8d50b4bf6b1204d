"""Which lines of an answer advice may point at."""

import ast
from collections.abc import Collection, Iterator
from copy import copy

from minefield.course.given import in_the_starters_words
from minefield.course.listings.extract import needed_by
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import Task, tasks_of
from minefield.running.source import Source


def own_lines(task: Task, source: Source, provided: Collection[str] | None) -> set[int]:
    """In a bug hunt, finding the place is the task: only a changed part is theirs."""
    tree = source.parse()
    if task.traits.is_repair:  # They may have begun it in another language.
        tree = Source(in_the_starters_words(task, source.text)).parse()
    if provided is not None and task.function:
        tree.body = needed_by(task.function, tree, provided)
    if not (task.traits.is_played or task.traits.is_repair):
        return {line for part in tree.body for line in _lines(part)}
    given = listing_of(task.unit).text if task.traits.is_played else task.starter
    old = {_shape(part) for part in _parts(ast.parse(given))}
    changed = [p for p in _parts(tree) if _shape(p) not in old | {()}]
    lines = {line for part in changed for line in _lines(part)}
    if task.traits.is_played:
        course = set(given.split("\n"))
        return {line for line in lines if source.line(line) not in course}
    return lines


def settled_lines(task: Task, source: Source) -> set[int]:
    """Return the functions that an earlier task checked, and this one leaves alone."""
    earlier = tasks_of(task.unit).get(task.link) if task.traits.is_whole else None
    if earlier is None:
        return set()
    old = {_shape(part) for part in _parts(ast.parse(earlier.solution))}
    kept = [part for part in _parts(ast.parse(task.solution)) if _shape(part) in old]
    names = {part.name for part in kept if isinstance(part, ast.FunctionDef)}
    theirs = [p for p in _parts(source.parse()) if getattr(p, "name", "") in names]
    return {line for part in theirs for line in _lines(part)}


def _parts(holder: ast.Module | ast.ClassDef) -> Iterator[ast.stmt]:
    for statement in holder.body:
        if isinstance(statement, ast.ClassDef):
            yield from _parts(statement)
        else:
            yield statement


def _lines(part: ast.stmt) -> range:
    return range(part.lineno, (part.end_lineno or part.lineno) + 1)


def _shape(part: ast.stmt) -> tuple[str, ...]:
    """Another docstring, or a print to see what goes on, is no attempt at a fix."""
    if isinstance(part, ast.Expr) and isinstance(part.value, ast.Constant):
        return ()
    if isinstance(part, ast.FunctionDef) and ast.get_docstring(part):
        part = copy(part)
        part.body = part.body[1:]
    lines = ast.unparse(part).split("\n")
    return tuple(line for line in lines if not line.lstrip().startswith("print("))
