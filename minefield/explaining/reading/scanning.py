"""Tell code from strings and comments, in text that Python may not be able to read."""

import re
import warnings
from collections.abc import Iterator

SINGLE = "\u2018\u2019\u201a\u201b\u2032\u00b4\uff07"
DOUBLE = "\u201c\u201d\u201e\u201f\u2033\uff02\u00ab\u00bb\u300c\u300d"
_COMMENT = r"\#[^\n]*"
_STRING = r"""(?P<long>"{3}|'{3})(?s:\\.|.)*?(?:(?P=long)|\Z)
    |"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\(?s:.)|[^'\\\n])*'"""
_UNFINISHED = r"""(?P<open>["'])[^\n]*"""
# A curly quote between two letters is an apostrophe, and does not end the text.
_CURLY = rf"""[{DOUBLE}]{{3}}(?s:.)*?["{DOUBLE}]{{3}}
    |["{DOUBLE}](?:\\.|[^"{DOUBLE}\\\n])*["{DOUBLE}]
    |['{SINGLE}](?:\\.|(?<=\w)[{SINGLE}](?=\w)|[^'{SINGLE}\\\n])*['{SINGLE}]"""
_STRICT = re.compile(f"{_COMMENT}|{_STRING}|(?=[^'\"])(?:{_CURLY})|{_UNFINISHED}", re.X)
_LENIENT = re.compile(f"{_COMMENT}|{_CURLY}|{_UNFINISHED}", re.X)


def quoted(text: str) -> Iterator[re.Match[str]]:
    """Yield each string and comment. Curly quotes count as quotes."""
    start = 0
    while found := _STRICT.search(text, start):
        end = text.find("\n", found.start()) % (len(text) + 1)
        line = [found]
        while line[-1].end() < end and (more := _STRICT.search(text, line[-1].end())):
            if more.start() > end:
                break
            line.append(more)
        if line[-1]["open"]:
            # Text that starts with a straight quote may end with a curly one.
            again = list(_LENIENT.finditer(text, found.start(), end))
            line = line if again[-1]["open"] else again
        yield from line
        start = line[-1].end()


def masked(text: str) -> str:
    """Return text of the same length, with _ inside strings and spaces for comments."""
    letters = list(text)
    for found in quoted(text):
        start, end = found.span()
        filler, edge = (
            "_",
            3 if len(found[0]) > 5 and len(set(found[0][:3])) == 1 else 1,
        )
        if found[0].startswith("#"):
            filler, edge = " ", 0
        last = end if found["open"] else end - edge
        for place in range(start + edge, last):
            letters[place] = "\n" if text[place] == "\n" else filler
    return "".join(letters)


def lines_in_strings(text: str) -> set[int]:
    """Return the lines, counted from 0, that start inside a string."""
    inside: set[int] = set()
    for found in quoted(text):
        if "\n" in found[0]:
            first = text.count("\n", 0, found.start()) + 1
            inside.update(range(first, first + found[0].count("\n")))
    return inside


def fault_in(text: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, "<trial>", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error))
    return None
