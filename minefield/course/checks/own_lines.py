"""Which lines of an answer advice may point at."""

import ast
from collections.abc import Collection, Iterator

from minefield.course.listings.extract import needed_by
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import Task
from minefield.running.source import Source


def own_lines(task: Task, source: Source, provided: Collection[str] | None) -> set[int]:
    """In a bug hunt, finding the place is the task: only a changed part is theirs."""
    tree = source.parse()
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


def _parts(holder: ast.Module | ast.ClassDef) -> Iterator[ast.stmt]:
    for statement in holder.body:
        if isinstance(statement, ast.ClassDef):
            yield from _parts(statement)
        else:
            yield statement


def _lines(part: ast.stmt) -> range:
    return range(part.lineno, (part.end_lineno or part.lineno) + 1)


def _shape(part: ast.stmt) -> tuple[str, ...]:
    """Adding a print, to see what goes on, is not yet an attempt at a fix."""
    lines = ast.unparse(part).split("\n")
    return tuple(line for line in lines if not line.lstrip().startswith("print("))
