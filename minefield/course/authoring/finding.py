"""Make a lesson's tasks from its directives and its ``game.py``."""

import ast
import os
import re
from collections import ChainMap
from functools import cache
from textwrap import dedent

from minefield.course.authoring.reader import Block, goal_of, lesson_of, parse_lesson
from minefield.course.kinds import DIRECTIVES, Kind, Traits
from minefield.course.listings import names
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.splice import with_definitions
from minefield.course.tasks import Task, tasks_of
from minefield.course.units import Unit
from minefield.words import ENGLISH, language, tr

GAP = "# " + tr("Your code goes here.")
CHOICE = re.compile(r"(?:(?:[-*] +)?\[([ xX])\])?\s*(.*)")


def tasks_in_lesson(unit: Unit) -> dict[str, Task]:
    tasks: dict[str, Task] = {}
    for block in lesson_of(unit).find(*DIRECTIVES):
        if block.argument in tasks:
            raise block.refuse(
                f"two tasks are named {block.argument}. Rename this one."
            )
        task = _task(block, unit)
        _require_link(task, tasks)
        tasks[task.name] = task
    return tasks


def block_of(task: Task) -> Block:
    blocks = lesson_of(task.unit).find(*DIRECTIVES)
    return next(block for block in blocks if block.argument == task.name)


def _task(block: Block, unit: Unit) -> Task:
    name, options = block.argument, block.options
    if not (name.isidentifier() and name.isascii()):
        raise block.refuse(f"name this task, as in `{{{block.name}}} count_mines`.")
    kinds = [kind for kind in Kind if kind.value.directive == block.name]
    kinds = [k for k in kinds if k.value.option in options] or kinds
    part = name if kinds[0].value.is_function else f"Game.{options.get('method')}"
    is_listed = part in listing_of(unit).parts
    kind = next((k for k in kinds if k.value.is_in_listing == is_listed), kinds[0])
    is_secret = "sealed" in goal_of(unit)
    if is_secret and not unit.is_alone:
        raise block.refuse("only a lesson alone can be `:sealed:`.")
    if is_secret and not _has_answer(block):
        starter, solution = block.code("starter") or block.code("choices") or "", ""
    else:
        starter, solution = _start_and_end(block, unit, kind.value, part)
    function, is_method = "", False
    if kind.value.is_function or kind.value.is_in_listing or _is_one_repair(kind.value):
        if solution:
            written = _function(block, solution)
            function, is_method = written.name, names.is_method(written)
        else:
            function = name if kind.value.is_function else ""
        if kind.value.is_function and function != name:
            raise block.refuse(f"name this exercise after its function, {function}.")
        if is_method:
            _require_game(block, unit)
    file = os.path.relpath(block.path, unit.folder).replace(os.sep, "/")
    points = options.get("points", "1")
    if not re.fullmatch(r"[1-9][0-9]?", points):
        raise block.refuse(":points: must be a whole number from 1 to 99.")
    return Task(
        *(name, kind, unit, file, block.line, function, is_method, starter, solution),
        heading=options.get("title", ""),
        points=int(points),
        link=options.get("continues") or options.get("of", ""),
        faults=block.code("faults") or "",
        is_secret=is_secret,
        language=language(),
        english="" if kind.value.is_code else _english_choices(unit, name, starter),
    )


def _english_choices(unit: Unit, name: str, translated: str) -> str:
    """Return a question's choices as they were written, if they are now in others."""
    if language() == ENGLISH or not translated:
        return ""
    for block in _english_lesson(unit).find(*DIRECTIVES):
        if block.argument == name:
            is_sealed = not _has_answer(block)
            english = block.code("choices") if is_sealed else choices_of(block)[0]
            return english if english and english != translated else ""
    return ""


@cache
def _english_lesson(unit: Unit) -> Block:
    return parse_lesson(unit.english("lesson.md"), unit.folder / "lesson.md")


def _has_answer(block: Block) -> bool:
    """The published copy of a sealed test has none."""
    is_marked = "[x]" in (block.code("choices") or "").lower()
    return is_marked or any(block.find("model", "answer"))


def _is_one_repair(traits: Traits) -> bool:
    return traits.is_repair and not traits.is_whole


def _start_and_end(
    block: Block, unit: Unit, traits: Traits, part: str
) -> tuple[str, str]:
    """Return the starter and the solution."""
    if traits.is_written:
        return "", (block.code("answer") or "").strip()
    if not traits.is_code:
        return choices_of(block)
    if not traits.is_checked:
        _require_game(block, unit)
        return "", _model(block, unit)
    if traits.is_in_listing:
        solution = _listed(block, unit, part)
        return _starter(block, unit, part), solution
    solution = _model(block, unit)
    if traits.is_testing or (traits.is_whole and not traits.is_repair):
        return block.code("starter") or "", solution
    starter = _starter(block, unit, "")
    if traits.is_whole:
        try:
            return starter, with_definitions(starter, solution)
        except (SyntaxError, LookupError) as error:
            raise block.refuse(
                f"the {{model}} does not fit the {{starter}}: {error.args[0]}."
            ) from error
    return starter, solution


def _require_link(task: Task, earlier: dict[str, Task]) -> None:
    """A unit that is looked back to may have been taken out, so that is no fault."""
    if task.traits.is_whole and task.link:
        if task.link not in earlier or not earlier[task.link].traits.is_whole:
            raise task.refuse(":continues: must name a {program} above this one.")
    elif task.traits.is_testing and not task.is_sealed:
        before = (tasks_of(unit) for unit in task.unit.chain[:-1])
        tested = ChainMap(earlier, *before).get(task.link)
        if not (tested and tested.traits.is_function and task.faults.strip()):
            raise task.refuse(
                "give `:of:` the name of an earlier exercise, and list its {faults}."
            )


def _require_game(block: Block, unit: Unit) -> None:
    if unit.is_alone:
        raise block.refuse(
            "this task changes a game.py, and this lesson has none. "
            "Make it an {exercise} on a plain function."
        )


def _listed(block: Block, unit: Unit, part: str) -> str:
    _require_game(block, unit)
    listing = listing_of(unit)
    if part not in listing.parts or not listing.changed(listing.parts[part]):
        raise block.refuse(
            "this unit's game.py does not write that. Name one of its functions, "
            "or for a wiring task give `:method: NAME`."
        )
    if block.code("model"):
        raise block.refuse("the solution comes from game.py. Take out the {model}.")
    return listing.source_of(part)


def _model(block: Block, unit: Unit) -> str:
    if model := block.code("model"):
        return model
    mend = "Give it" if unit.is_alone else "Add it to game.py, or give"
    raise block.refuse(f"{block.argument} has no solution. {mend} a {{model}}.")


def _starter(block: Block, unit: Unit, part: str) -> str:
    if starter := block.code("starter"):
        return starter
    if part.startswith("Game."):
        return _with_gaps(unit, part)
    raise block.refuse(
        f"{block.argument} has no code to start from. Give it a {{starter}}."
    )


def _function(block: Block, solution: str) -> ast.FunctionDef:
    try:
        last = ast.parse(solution).body[-1:]
    except SyntaxError as error:
        raise block.refuse(
            f"line {error.lineno} of the {{model}}: {error.msg}."
        ) from error
    if not (last and isinstance(last[0], ast.FunctionDef)):
        raise block.refuse("the {model} must end with the function that is asked for.")
    return last[0]


def choices_of(block: Block) -> tuple[str, str]:
    """Return all of a question's choices, and the right one."""
    lines = filter(None, map(str.strip, (block.code("choices") or "").splitlines()))
    found = [match for line in lines if (match := CHOICE.match(line))]
    choices = [match[2] for match in found]
    right = [match[2] for match in found if match[1] in ("x", "X")]
    if len(right) != 1 or len(set(choices)) < max(len(choices), 2) or "" in choices:
        raise block.refuse(
            "give {choices} with two or more different lines, "
            "and start the one right line with [x]."
        )
    return "".join(f"{choice}\n" for choice in choices), right[0]


def _with_gaps(unit: Unit, part: str) -> str:
    """Return a method of the listing, with a comment where this unit's lines go."""
    listing = listing_of(unit)
    method = ast.parse(listing.source_of(part)).body[0]
    assert isinstance(method, ast.FunctionDef)
    body = method.body[ast.get_docstring(method) is not None].lineno - 1
    lines = [line.text for line in listing.parts[part][:body]]
    for line in listing.parts[part][body:]:
        if line.unit != unit.name:
            lines.append(line.text)
        elif GAP not in lines[-1]:
            lines.append(" " * 8 + GAP)
    return dedent("\n".join(lines) + "\n")
