"""Judge an answer in the course's other languages, when it has failed in one."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from types import CodeType

from minefield.course.checks.suite import Result, tests_of
from minefield.course.checks.wording import words_of
from minefield.course.listings.flatten import Listing, listing_of
from minefield.course.tasks import Task, find_task
from minefield.course.units import Unit
from minefield.running.source import Source
from minefield.words import ENGLISH, language


def other_versions(task: Task, source: Source) -> list[Task]:
    """Return the task in each other language in which an answer could fare better."""
    if not asks_for_words(task):
        return []
    try:
        strings = _strings(source.parse())
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    # With no words but the English model's, it is English. Any other model may be
    # only partly translated.
    if task.language == ENGLISH and strings <= _strings_of(task):
        return []
    from minefield.course.translated import in_language, languages

    return [in_language(task, code) for code in languages() if code != task.language]


def is_nearer(
    source: Source, other: Task, results: list[Result], task: Task, best: list[Result]
) -> bool:
    """Whether a failure in another language is the one to show.

    A test that forbids a word passes for free in the wrong language, so the answer
    must also have some word of that one.
    """
    telling = _words(_strings_of(other)) - _words(_strings_of(task))
    has_one = not telling.isdisjoint(_words(_strings(source.parse())))
    return has_one and _progress(results) > _progress(best)


def _progress(results: list[Result]) -> tuple[int, int]:
    asked = sum(found.times_asked for result in results for found in result.evidence)
    return sum(result.passed for result in results), asked


@cache
def asks_for_words(task: Task) -> bool:
    """Whether a task's tests call ``words``, by themselves or through a helper."""
    if task.traits.is_testing:
        return asks_for_words(find_task(task.link, task.unit))
    functions = list(tests_of(task))
    for function in functions:
        used = set(_names_in(function.__code__))
        if "words" in used:
            return True
        found = (function.__globals__.get(name) for name in used)
        functions += [
            helper
            for helper in filter(inspect.isfunction, found)
            if helper.__module__.startswith("lessons.") and helper not in functions
        ]
    return False


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _strings(tree: ast.Module) -> set[str]:
    """Return the strings that have a letter in them, apart from docstrings."""
    nodes = list(ast.walk(tree))
    alone = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    return {
        node.value
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if id(node) not in alone and any(map(str.isalpha, node.value))
    }


@cache
def _strings_of(task: Task) -> set[str]:
    return _strings(ast.parse(task.solution))


def _words(strings: set[str]) -> set[str]:
    return {w for text in strings for w in words_of(text) if isinstance(w, str)}


@cache
def listing_in(unit: Unit, code: str) -> Listing:
    """Return a unit's listing with its strings in a language."""
    listing = listing_of(unit)
    if code == language() or unit.is_alone:
        return listing
    texts = game_in(listing.text, code).split("\n")
    new = {
        id(line): line._replace(text=text)
        for line, text in zip(listing.lines, texts, strict=False)
    }
    parts = {n: [new[id(line)] for line in part] for n, part in listing.parts.items()}
    return replace(listing, lines=[new[id(n)] for n in listing.lines], parts=parts)


def game_in(text: str, code: str) -> str:
    """Return a game that is in the reader's language, with its strings in another."""
    from minefield.course.phrases import reworded
    from minefield.course.translated import strings_between

    return reworded(text, strings_between(None, language(), code))


@cache
def compiled_listing(unit: Unit, code: str) -> CodeType:
    return compile(listing_in(unit, code).text, "<listing>", "exec")
