"""Plain words for an error in running code."""

import ast
import builtins
import difflib
import re
from types import FrameType, GenericAlias

from minefield.explaining.indexes import lookups
from minefield.running.console import NoInputError
from minefield.running.source import Source

# The first pattern that fits "TypeName: message" gives the words.
WORDS = {
    r"'NoneType'|NoneType object|not NoneType|\bnot None\b": (
        "A value here is None, which means nothing at all. Look at where it came "
        "from. Often that is a function with a missing return, or a call such as "
        "append, which changes a list and gives nothing back."
    ),
    r"^RecursionError": (
        "A function called itself again and again, until Python ran out of room, "
        "about a thousand calls deep. It needs a way to stop, or a loop instead."
    ),
    r"^MemoryError": (
        "The code asked for more memory than there is. "
        "Look for a list that grows without end, or a very large number."
    ),
    r"^UnboundLocalError.*'(\w+)'": (
        r"`\1` has no value yet. Give it a starting value above this line."
    ),
    r"indices must be integers.*tuple": (
        "A grid cannot take a whole cell as its index. "
        "Unpack the cell first, then write grid[row][col]."
    ),
    r"indices must be integers.*float|'float' object cannot be interpreted": (
        "This needs a whole number, but got one with a decimal point. "
        "Dividing with / always gives those; // gives a whole number."
    ),
    r"unhashable type: 'list'": (
        "A set cannot hold a list. Write a cell with round brackets: (row, col)."
    ),
    r"unhashable type: 'set'": (
        "A set cannot go inside a set. To join two sets, use | instead."
    ),
    r"(append|add)\(\) takes exactly one argument": (
        r"\1 takes one thing. A cell needs its own brackets too: \1((row, col))."
    ),
    r"can only concatenate str|for \+: 'int' and 'str'": (
        "+ cannot join text to a number. Turn the number into text with str() first."
    ),
    r"'set' object has no attribute 'append'": "A set grows with add, not append.",
    r"'list' object has no attribute 'add'": "A list grows with append, not add.",
    r"'dict' object has no attribute 'add'": (
        "{} makes an empty dictionary. For an empty set, write set()."
    ),
    r"for [-|&]=?: '(list|set)' and '(list|set)'": (
        "This sign works between two sets. Turn a list into one with set()."
    ),
    r"unsupported operand.*'(\w+)' and '(\w+)'|between instances of '(\w+)' and '(\w+)'": (  # noqa: E501
        r"This sign does not work between `\1\3` and `\2\4`. If you mean how many "
        "things a set or a list has, use len()."
    ),
    r"'int' has no len": "len() counts the things in a list or a set, not a number.",
    r"(min|max)\(\) (iterable )?arg.* empty": (
        r"\1() was given nothing to choose from. First ask whether there is anything."
    ),
    r"'tuple' object does not support item": (
        "A tuple cannot be changed. Make a new one instead."
    ),
    r"values to unpack|cannot unpack": (
        "The names on the left do not match the number of values on the right. "
        "Count both sides: in row, col = cell there are two of each."
    ),
    r"(\w+)\(\) (missing \d+ required|takes .* given)": (
        r"`\1` was called with the wrong number of values. Compare with its def line."
    ),
    r"'(function|method)' object is not iterable": (
        "The loop needs the function's result. Call it, with brackets and its values."
    ),
    r"'int' object is not iterable": (
        "A loop cannot go through a number. To count up to it, use range()."
    ),
    r"'(builtin_function_or_method|function|method)' object is not subscriptable": (
        "A function is called with round brackets, not square ones."
    ),
    r"'(\w+)' object is not subscriptable": (
        r"Square brackets pick from a list, but this value is a `\1`."
    ),
    r"object is not callable": (
        "Round brackets call a function, but this is not one. "
        "A list or a dictionary takes square ones. Or has a variable taken its name?"
    ),
    r"changed size during iteration": (
        "The loop changes the very thing that it is going through. "
        "Collect the changes somewhere else."
    ),
    r"^KeyError: (.{1,60})": (
        r"\1 is not in that set or dictionary. Is it what you meant to look for? "
        "If it may be missing, ask with `in` first."
    ),
    r"^IndexError.*empty": "The list is empty, so there is nothing to take from it.",
    r"^IndexError": (
        "An index is past the end of its list. Counting starts at 0, "
        "so the last place is one less than the length."
    ),
    r"^ZeroDivisionError": "This line divides by zero, which has no answer.",
    r"^ModuleNotFoundError": (
        "There is no such module here. Check its spelling: only the modules that "
        "come with Python can be imported."
    ),
    r"^SystemExit": "This line ends the whole program. To leave a function, return.",
}
OTHER_LANGUAGES = {"true": "True", "false": "False", "none": "None", "null": "None"}


def runtime_words(
    error: BaseException, source: Source, frame: FrameType | None, line: int
) -> str:
    if isinstance(error, NoInputError):
        return (
            "input() would wait for typing, and nobody can type to it here. "
            "A function that is checked gets its values through its parameters. "
            "A game that has started gets each key in `on_key`."
        )
    if type(error) is NameError and error.name and frame:
        return _name_words(error.name, frame)
    if isinstance(error, IndexError) and frame and "index out of" in str(error):
        if words := _index_words(source, frame, line):
            return words
    for pattern, words in WORDS.items():
        if match := re.search(pattern, real_message(error)):
            return match.expand(words)
    if isinstance(error, AttributeError) and error.name:
        if guess := _closest(error.name, dir(error.obj)):
            return f"There is no `{error.name}` here. Did you mean `{guess}`?"
        return f"There is no `{error.name}` here. Check its spelling, and who has it."
    return "Python stopped at this line. Its own message says why."


def real_message(error: BaseException) -> str:
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        message = ""
    return f"{type(error).__name__}: {message[:300]}".removesuffix(": ")


def _name_words(name: str, frame: FrameType) -> str:
    # Cell and Grid are only for type hints, so they are never what cell and grid mean.
    everything = {**vars(builtins), **frame.f_globals, **frame.f_locals}
    known = [
        n for n, value in everything.items() if not isinstance(value, GenericAlias)
    ]
    if name in getattr(everything.get("screen"), "__all__", ()):
        return f"`{name}` belongs to the screen, so write `screen.{name}`."
    if hasattr(frame.f_locals.get("self"), name):
        return f"`{name}` belongs to `self`, so write `self.{name}`."
    if name in ("random", "math", "time"):
        return f"`{name}` is a module. Put `import {name}` at the top of your code."
    if guess := OTHER_LANGUAGES.get(name) or _closest(name, known):
        return f"Python does not know the name `{name}`. Did you mean `{guess}`?"
    return (
        f"Python does not know the name `{name}`. Check its spelling, and that it "
        "gets a value before this line. If it is meant as text, it needs quotes."
    )


def _closest(name: str, known: list[str]) -> str | None:
    by_case = {other.lower(): other for other in known if not other.startswith("_")}
    guesses = difflib.get_close_matches(name.lower(), by_case, n=1, cutoff=0.7)
    return by_case[guesses[0]] if guesses else None


def _index_words(source: Source, frame: FrameType, line: int) -> str | None:
    for node, items, index in lookups(source.parse(), frame, line):
        if not -len(items) <= index < len(items):
            name = ast.unparse(node.value)
            if not items:
                return f"`{name}` is empty, so it has no place {index}."
            place = "row" if isinstance(items[0], list) else "place"
            if isinstance(node.value, ast.Subscript):
                place = "column"
            off_grid = "" if place == "place" else "That is off the grid. "
            return (
                f"{off_grid}This asks `{name}` for {place} {index}, "
                f"but its {place}s go from 0 to {len(items) - 1}."
            )
    return None
