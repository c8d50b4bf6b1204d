"""What an answer calls or reads, which on paper cannot be looked up in the program."""

import ast
import inspect
import re
from collections.abc import Iterator

from minefield import screen
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import Task
from minefield.words import tr

# The screen is in no lesson, so its docstrings are in no lesson's catalogue.
SCREEN = {
    "screen.beep": tr(
        "Queue a note, so many semitones above middle C. This never waits."
    ),
    "screen.button": tr("Show a button under the screen, which presses a key."),
    "screen.load": tr(
        "Return the number that was saved under a name, or None if there is none."
    ),
    "screen.print_at": tr(
        "Print text from a row and a column. What falls off the screen is lost."
    ),
    "screen.run": tr("Show an app on whichever display is at hand."),
    "screen.save": tr(
        "Keep a whole number under a name, for the next time the program runs."
    ),
    "screen.say": tr(
        "Put text on the line under the screen, where a screen reader also reads it."
    ),
    "screen.say_more": tr(
        "Add text to the line under the screen, after what is already there."
    ),
}


def reminders(task: Task, shown: str) -> list[str]:
    """Return a line for each part that the model uses, and a sheet has not shown."""
    if task.unit.is_alone or not task.function or task.traits.is_repair:
        return []
    listing = listing_of(task.unit)
    found = []
    for name in sorted(set(_used(ast.parse(task.solution)))):
        part, word = name.replace("self.", "Game."), name.rpartition(".")[2]
        if re.search(rf"def {word}\(|(?<![\w.]){re.escape(name)}\b", shown):
            continue
        if part in listing.parts:
            found += _summary(name, listing.source_of(part))
        elif name.startswith("screen.") and inspect.isfunction(vars(screen).get(word)):
            found += _summary(name, inspect.getsource(vars(screen)[word]))
        elif name.startswith("self."):
            found.append(name)
    return found


def _used(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name("self" | "screen" as owner)):
                yield f"{owner}.{node.attr}"
            case ast.Name(name):
                yield name


def _summary(name: str, source: str) -> list[str]:
    """A function's body may be another question's answer, so it is never given."""
    match ast.parse(source).body[0]:
        case ast.FunctionDef() as function:
            given = [a.arg for a in function.args.args if a.arg != "self"]
            words = SCREEN.get(name) or ast.get_docstring(function) or ""
            words = words.partition("\n")[0]
            return [f"{name}({', '.join(given)})  # {words}".rstrip(" #")]
        case ast.Assign(value=ast.Subscript()):
            return []  # the name of a type, such as Cell
    line, _, more = source.strip().partition("\n")
    return [f"{name} = ..." if more else line]
