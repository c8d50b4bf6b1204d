"""Decide which task each function in a Python file is an attempt at."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from textwrap import dedent

from minefield.course.phrases import reworded
from minefield.course.tasks import Task
from minefield.course.translated import strings_into
from minefield.marking.answers import (
    MOST_ATTEMPTS,
    Answer,
    is_attempt,
    marked_tasks,
    written_lines,
)
from minefield.marking.python_files import answers_in, blocks, parsed
from minefield.words import ENGLISH

GAME = re.compile(r"(?m)^class Game\b")
HEAD = re.compile(r"([ \t]*)def\s+(\w+)(\s*\(\s*self\b)?")
# How like a bug hunt's starter a second definition must be, to be taken for its fix.
ALIKE = 0.7
LONGEST_COMPARED = 200
# The file is read again to find each definition's helpers, up to so many characters.
# One that Python cannot read costs far more than its length.
MOST_REREAD, COST_IF_BROKEN = 600_000, 50_000


@dataclass(frozen=True)
class Definition:
    part: str
    lines: range
    code: str
    # A method's whole class, or a function's own lines.
    block: range


def attempts_in(text: str) -> list[Answer]:
    """Return the last few definitions of each function and method, the last first."""
    lines = text.split("\n")
    heads = [head for line in lines if (head := HEAD.match(line))]
    is_plain = len({head[2] for head in heads if not head[3]}) == len(heads)
    found: dict[str, list[Definition]] = {}
    for definition in [] if is_plain else _definitions(lines):
        if definition.part in tasks_by_part():
            found.setdefault(definition.part, []).insert(0, definition)
    others = {
        part: same[: MOST_ATTEMPTS + 1]
        for part, same in found.items()
        if len(same) > 1 or part.startswith("Game.")
    }
    answers = [answer for answer in answers_in(text) if answer.task not in others]
    room, cost = MOST_REREAD, len(text)
    if others and not parsed(lines):
        cost += COST_IF_BROKEN
    for part, same in others.items():
        for task, definition in _shared_out(same, tasks_by_part()[part]):
            room -= cost
            around = lines if room > 0 else [""] * len(lines)
            answers += answers_in(_with_only(around, definition, found[part]), [task])
    return [a for a in answers if is_attempt(marked_tasks()[a.task], a.code)]


def own_part_of_game(text: str) -> tuple[list[Answer], str] | None:
    """A downloaded game has the course's answer wherever the learner had none."""
    if not GAME.search(text):
        return None
    answers = answers_in(text)
    own = [answer for answer in answers if not _is_the_courses(answer)]
    if len(own) == len(answers) and "screen.run(" not in text:
        return None
    return own, (
        "This is a whole game, which comes with the course's own answers. Its methods "
        f"are not marked, nor are the {len(answers) - len(own)} of its {len(answers)} "
        "functions that are the same as the course's. Ask for the export."
    )


def program_named(path: str) -> Task | None:
    """Nothing inside a whole program says which task it is for, but its name may."""
    name = f"_{re.sub(r'[^a-z0-9]+', '_', path.rpartition('/')[2].lower())}_"
    named = [
        task
        for task in marked_tasks().values()
        if (task.traits.is_whole or task.traits.is_testing)
        and f"_{task.name.lower()}_" in name
    ]
    return max(named, key=lambda task: len(task.name), default=None)


@cache
def tasks_by_part() -> dict[str, list[Task]]:
    tasks: dict[str, list[Task]] = {}
    for task in marked_tasks().values():
        if task.function and not (task.traits.is_whole or task.traits.is_testing):
            tasks.setdefault(task.part, []).append(task)
    return tasks


def _definitions(lines: list[str]) -> Iterator[Definition]:
    for block in blocks(lines):
        spans = _methods(lines, block) if GAME.match(lines[block.start]) else [block]
        for span in spans:
            if head := HEAD.match(lines[span.start]):
                code = dedent("\n".join(lines[span.start : span.stop]))
                part = f"Game.{head[2]}" if head[3] else head[2]
                yield Definition(part, span, code, block)


def _methods(lines: list[str], block: range) -> list[range]:
    heads = {n: head for n in block if (head := HEAD.match(lines[n])) and head[3]}
    return [
        range(start, next(_ends(lines, range(start + 1, block.stop), len(head[1]))))
        for start, head in heads.items()
    ]


def _ends(lines: list[str], below: range, indent: int) -> Iterator[int]:
    """Yield the lines that are no further in than a method's `def`, then the end."""
    for number in below:
        words = lines[number].lstrip()
        if words[:1] not in "#)" and len(lines[number]) - len(words) <= indent:
            yield number
    yield below.stop


def _shared_out(
    same: list[Definition], tasks: list[Task]
) -> Iterator[tuple[Task, Definition]]:
    """A bug hunt, or a later unit, may have a function of the same name."""
    starters = {_shape(task.starter) for task in tasks}
    tried = [found for found in same if _shape(found.code) not in starters - {""}]
    exercise = next((task for task in tasks if task.traits.is_function), None)
    for found in tried:
        task = max(tasks, key=lambda t: _likeness(found.code, [t.starter, t.solution]))
        is_fix = task is not exercise and _likeness(found.code, [task.starter]) >= ALIKE
        # The first that they wrote is always tried for the exercise.
        if exercise and (found is tried[-1] or not is_fix):
            task = exercise
        yield task, found


def _likeness(code: str, others: Iterable[str]) -> float:
    def words(text: str) -> list[str]:
        return re.findall(r"\w+|\S", _shape(text) or text)[:LONGEST_COMPARED]

    mine = words(code)
    return max(SequenceMatcher(None, mine, words(o), False).ratio() for o in others)


def _with_only(lines: list[str], kept: Definition, same: list[Definition]) -> str:
    """Return the file with one definition of a name, moved to the left edge."""
    gone = {number for definition in same for number in definition.block}
    rest = ["" if number in gone else line for number, line in enumerate(lines)]
    rest[kept.lines.start : kept.lines.stop] = kept.code.split("\n")
    return "\n".join(rest)


def _is_the_courses(answer: Answer) -> bool:
    task = marked_tasks()[answer.task]
    return _shape(answer.code, task.function) == _shape(task.solution, task.function)


def _shape(code: str, name: str = "") -> str:
    """Return a text's last function with no comment or docstring, if it can be read.

    The game's own strings are in English.
    """
    tree = parsed(written_lines(code))
    for statement in reversed(tree.body if tree else []):
        if isinstance(statement, ast.FunctionDef) and name in ("", statement.name):
            statement.body = statement.body[bool(ast.get_docstring(statement)) :]
            return _in_english(ast.unparse(statement))
    return ""


def _in_english(code: str) -> str:
    if "'" not in code:
        return code
    english = reworded(code, strings_into(None, ENGLISH))
    tree = parsed(english.split("\n")) if english != code else None
    return ast.unparse(tree) if tree else code
