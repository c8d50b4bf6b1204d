"""Undo what copying, or a keyboard, did to some code. No string's inside is changed."""

import keyword
import re
import unicodedata
from collections.abc import Callable

from minefield.explaining.reading.scanning import (
    DOUBLE,
    SINGLE,
    fault_in,
    lines_in_strings,
    masked,
    quoted,
)
from minefield.words import ENGLISH, language, tr

STAND_INS = {
    **dict.fromkeys(SINGLE, "'"),
    **dict.fromkeys(DOUBLE, '"'),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("\u00d7\u2217\u2715\u22c5", "*"),
    **dict.fromkeys("\u00f7\u2044\u2215", "/"),
    **dict.fromkeys("\u060c\u3001", ","),
    **dict.fromkeys("\u066b\u3002", "."),
    **dict.fromkeys("\u0085\u2028\u2029\v", "\n"),
    **dict.fromkeys("\0\ufe0e\ufe0f\ufffc\u3164", ""),
    **{"\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\u066a": "%", "\u2236": ":"},
    **{"\u3010": "[", "\u3011": "]"},
}
_FULL_WIDTH = range(0xFF01, 0xFF5F)
_FENCE = re.compile(r"\s*(```+|~~~+) ?[\w+-]*\s*$")
_PROMPT = re.compile(r"^(\s*)(?:>>>|In ?\[[\d *]*\]:|\$(?=\s))\s?")
_MORE = re.compile(r"^(?:\s*\.\.\.:|\.\.\.)(?:\s|$)")
_COMMAND = re.compile(r"\s*(python[\d.]*|py|pip\d?|cd|ls|minefield)\b(?!\s*[=(.\[])")

FENCES = tr(
    "This code was copied with the lines of three marks that show where code starts "
    "and ends in a message. They are not Python, so take them out."
)
PROMPTS = tr(
    "This code was copied with its prompts, such as `>>>`, `In [1]:` or `$`. The "
    "computer prints those. They are not Python, so take them out."
)
TABS = tr(
    "Some lines are indented with tabs and some with spaces. They look alike, but not "
    "to Python. Change each tab to four spaces."
)
INDENTED = tr(
    "Every line of this code is indented. Move all of them to the left, so that the "
    "first line starts at the edge."
)


def fix_pasted(text: str, line: int) -> tuple[str, str]:
    """Return why pasting stops Python reading the code, if it does, and the fix."""
    steps: list[tuple[Callable[[str], str], str]] = [
        (_without_fences, FENCES),
        (_without_prompts, PROMPTS),
        (_with_plain_characters, _stranger_words(text, line)),
        (_without_tabs, TABS),
        (_at_the_left_edge, INDENTED),
    ]
    reason, before = "", _symptom(text)
    for step, words in steps:
        text, old = step(text), text
        if not reason and text != old and _symptom(text) != before:
            reason = words
    return reason, text


def _symptom(text: str) -> object:
    fault = fault_in(text)
    return fault and (fault.msg, fault.lineno, (fault.text or "").strip())


def plain(character: str) -> str:
    """Return what a look-alike character stands for, or else the character."""
    if character in STAND_INS:
        return STAND_INS[character]
    if ord(character) in _FULL_WIDTH:
        return unicodedata.normalize("NFKC", character)
    match unicodedata.category(character):
        case "Nd":
            return str(unicodedata.digit(character))
        case "Zs":
            return " "
        case "Cf":
            return ""
    return character


def _with_plain_characters(text: str) -> str:
    pieces = zip(text, masked(text), strict=True)
    return "".join(plain(real) if real == seen else real for real, seen in pieces)


def _stranger_words(text: str, line: int) -> str:
    lines = masked(text).split("\n")
    nearest = "".join(lines[line - 1 :] + lines)
    character = next((c for c in nearest if plain(c) != c), " ")
    meant, name = plain(character), _name_of(character)
    if meant in ("'", '"'):
        return tr(
            "This code has a curly quote ({character}), as tablets and word "
            "processors type. Python needs a straight one ({meant}).",
            character=character,
            meant=meant,
        )
    if meant.strip():
        # Translators: {name} is the character's number, such as U+00D7.
        return tr(
            "This code has the character {character} ({name}). Python needs a plain "
            "`{meant}` in its place.",
            character=character,
            name=name,
            meant=meant,
        )
    return tr(
        "This code has a character that you cannot see ({name}). That often comes "
        "with pasted code, and Python cannot read it.",
        name=name,
    )


def _name_of(character: str) -> str:
    """Unicode names its characters only in English, and some not at all."""
    name = unicodedata.name(character, "") if language() == ENGLISH else ""
    return name.lower() or f"U+{ord(character):04X}"


def _each_line(text: str, change: Callable[[str], str | None]) -> str:
    kept = lines_in_strings(text)
    lines = [
        line if number in kept else change(line)
        for number, line in enumerate(text.split("\n"))
    ]
    return "\n".join(line for line in lines if line is not None)


def _code_lines(text: str) -> list[str]:
    kept = lines_in_strings(text)
    lines = enumerate(masked(text).split("\n"))
    return [line for number, line in lines if number not in kept and line.strip()]


def _as_comment_unless_code(line: str) -> str:
    """What came with the code is kept, as a comment, so that nothing is lost."""
    code = masked(line).strip()
    first = re.split(r"\W", code)[0]
    is_code = (
        not code
        or line[0].isspace()
        or (keyword.iskeyword(first) and first.islower())
        or code.startswith((*")]}@", '"""', "'''"))
        or ("=" in code and not fault_in(code))
        or re.match(r"[\w.\[\], ]+ ?[-+*/]?=|[A-Za-z_][\w.]*\(", code)
    )
    return line if is_code else f"# {line}"


def _without_fences(text: str) -> str:
    count = sum(bool(_FENCE.match(line)) for line in _code_lines(text))
    is_inside = count % 2 == 1  # With one fence missing, nothing is known to be prose.

    def change(line: str) -> str | None:
        nonlocal is_inside
        if _FENCE.match(line):
            is_inside = count % 2 == 1 or not is_inside
            return None
        return line if is_inside else _as_comment_unless_code(line)

    return _each_line(text, change) if count else text


def _without_prompts(text: str) -> str:
    if not any(map(_PROMPT.match, _code_lines(text))):
        return text
    after_a_prompt = False

    def change(line: str) -> str:
        nonlocal after_a_prompt
        code = _MORE.sub("", line) if _MORE.match(line) else _PROMPT.sub(r"\1", line)
        if code != line:
            after_a_prompt = True
            return f"# {line}" if _COMMAND.match(code) else code
        return _as_comment_unless_code(line) if after_a_prompt else line

    return _each_line(text, change)


def _without_tabs(text: str) -> str:
    def widened(width: int) -> str:
        return _each_line(
            text, lambda line: re.sub(r"^\s+", lambda s: s[0].expandtabs(width), line)
        )

    is_eight = fault_in(widened(4)) and not fault_in(widened(8))
    return widened(8 if is_eight else 4)


def _at_the_left_edge(text: str) -> str:
    indents = [line[: len(line) - len(line.lstrip())] for line in _code_lines(text)]
    margin = min(indents, key=len, default="")
    moved = _each_line(text, lambda line: line.removeprefix(margin))
    # Then it is a function's body that has lost its def line, which is another fault.
    fault = fault_in(moved)
    return text if fault and "outside function" in fault.msg else moved


def renamed(text: str, old: str, new: str) -> str:
    """Return the code with one name changed, outside its strings and comments."""
    spans = [found.span() for found in quoted(text)]
    return re.sub(
        rf"(?<!\w){re.escape(old)}(?!\w)",
        lambda at: at[0] if any(a <= at.start() < b for a, b in spans) else new,
        text,
    )
