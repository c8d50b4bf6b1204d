"""Plain words for code that Python cannot read."""

import re
from typing import NamedTuple

from minefield.explaining.reading.pasted import fix_pasted
from minefield.explaining.reading.scanning import fault_in, masked
from minefield.explaining.reading.slips import slip_words
from minefield.running.source import Source
from minefield.words import tr

# Each trial reads the whole code again, and the patterns are slow on a very long line.
LONGEST_TRIED = 100_000
LONGEST_LINE = 300
UNKNOWN = tr(
    "Python cannot read this line. Look at its spelling, brackets and commas, and at "
    "the end of the line above."
)
APOSTROPHE = tr(
    "The apostrophe (') inside this text ends the text too early. Put double quotes "
    '(") around the text.'
)
BACKSLASH = tr(
    "A backslash before a quote stops that quote from ending the text. To show one "
    "backslash, write two: `\\\\`."
)
HASH = tr(
    "A `#` starts a comment, so Python does not read the rest of this line. To use it "
    'as text, put it in quotes: `"#"`.'
)
# Python's message leaves no doubt about these. The first that fits gives the words,
# and a named group fills the place of that name in them.
WORDS = {
    r"^expected an indented block.* line (?P<line>\d+)": (
        tr(
            "Line {line} ends in a colon, so it needs at least one line of code under "
            "it, four spaces further to the right. A comment does not count."
        )
    ),
    r"^unexpected indent": (
        tr(
            "This line is indented too far. A line can start further to the right "
            "only after a line that ends in a colon (:). Take out the extra spaces."
        )
    ),
    r"^unindent does not match|^inconsistent use of tabs": (
        tr(
            "This line's indentation matches none of the lines above it. Line it up "
            "with one of them, in steps of four spaces."
        )
    ),
    r"^unexpected unindent|^expected 'except'": (
        tr(
            "A `try` above this line has no `except` yet. The `except` must come "
            "straight after the lines of the `try`, and line up with it."
        )
    ),
    r"^unmatched '(?P<closing>.)'": (
        tr(
            "A `{closing}` closes here, but no bracket is open. Count the brackets on "
            "this line."
        )
    ),
    r"'(?P<closing>.)' does not match opening parenthesis '(?P<opening>.)'": (
        tr(
            "A `{closing}` closes here, but the last bracket that is still open is "
            "`{opening}`. Each bracket needs a partner of the same kind."
        )
    ),
    r"^unterminated triple": (
        tr("Some text starts with three quotes here, and needs three more to end it.")
    ),
    r"^unterminated": (
        tr(
            "A quote on this line has no partner. Text must start and end on one "
            "line, with the same kind of quote."
        )
    ),
    r"^'return' outside": (
        tr(
            "This `return` is not inside a function. It must be indented under a "
            "`def` line."
        )
    ),
    r"^'(?P<word>break|continue)' (outside|not properly in) loop": (
        tr(
            "`{word}` works only inside a `for` or `while` loop, and this one is not "
            "in one."
        )
    ),
    r"unicodeescape": (
        tr(
            "Inside text, a backslash (\\) starts a special code. For a real "
            "backslash, write two of them."
        )
    ),
    r"after line continuation": (
        tr(
            "A backslash (\\) is outside the quotes here. To divide, use `/`. For a "
            "new line, put `\\n` inside the quotes."
        )
    ),
    r"^positional argument follows keyword": (
        tr("In a call, the values that have a name and `=` must come last.")
    ),
    r"^non-default argument follows|without a default follows": (
        tr("In a `def` line, the parameters that have `=` must come last.")
    ),
    r"^duplicate (?:argument|parameter) '(?P<name>\w+)'": (
        tr("Two parameters are both called `{name}`. Each needs its own name.")
    ),
    r"^name '(?P<name>\w+)' is .* global declaration": (
        tr(
            "`global {name}` must come before every line of the function that uses "
            "`{name}`."
        )
    ),
    r"^name '(?P<name>\w+)' is parameter and global": (
        tr("`{name}` is a parameter of this function, so it cannot also be global.")
    ),
    r"^f-string": (
        tr(
            "Python cannot read this f-string. Each `{` needs a `}`, with one value "
            "between them."
        )
    ),
}
# These are true, but a slip that is found says more.
LAST_WORDS = {
    r"^invalid character '(?P<character>.)'": (
        tr(
            "Python cannot read the character {character} outside quotes. If it is "
            "part of some text, put quotes around that text."
        )
    ),
    r"forgot a comma": (
        tr(
            "Python cannot read what is inside these brackets. A comma or a sign may "
            "be missing, on this line or at its end."
        )
    ),
}


class Reading(NamedTuple):
    words: str
    line: int
    # The whole code, fixed, where there is only one way to fix it.
    fixed: str | None = None


def read_again(error: SyntaxError, source: Source) -> Reading:
    """Return what is wrong, and where."""
    text = source.text
    lines = text.split("\n")
    number = min(error.lineno or 1, len(lines))
    if len(text) > LONGEST_TRIED:
        return Reading(_told(error, source, WORDS | LAST_WORDS) or UNKNOWN, number)
    reason, fixed = fix_pasted(text, number)
    if reason:
        is_as_typed = source.typed in (None, text)
        fixed = fixed if is_as_typed else fix_pasted(source.typed or "", number)[1]
        return Reading(reason, number, fixed)
    if _has_an_apostrophe(lines, number):
        return Reading(APOSTROPHE, number)
    if error.msg.startswith("unterminated") and _hides_a_quote(lines, number):
        return Reading(BACKSLASH, number)
    if words := _told(error, source, WORDS):
        return Reading(words, number)
    code = masked(text)
    if _hides_code(lines, code, number):
        return Reading(HASH, number)
    if unclosed := _unclosed(code, number):
        return unclosed
    # Masking hides a fault that is inside an f-string, and then any trial would work.
    fault = fault_in(code)
    if fault and fault.lineno == number and len(lines[number - 1]) <= LONGEST_LINE:
        words = slip_words(code, number)
    return Reading(words or _told(error, source, LAST_WORDS) or UNKNOWN, number)


def _hides_code(lines: list[str], code: str, number: int) -> bool:
    """Whether the line can be read once the # that ends it is put in quotes."""
    line, seen = lines[number - 1], code.split("\n")[number - 1].rstrip()
    hidden = line[len(seen) :].strip()
    # After a space, words are an ordinary comment.
    if not seen.strip() or not re.match(r"#(?! *\w)", hidden):
        return False
    trial = seen + re.sub(r"#+", '"#"', hidden, count=1)
    fault = fault_in("\n".join([*lines[: number - 1], trial, *lines[number:]]))
    return fault is None or (fault.lineno or 0) > number


def _told(error: SyntaxError, source: Source, table: dict[str, str]) -> str | None:
    for pattern, words in table.items():
        if found := re.search(pattern, error.msg):
            values = found.groupdict()
            if "line" in values:
                here = min(error.lineno or 1, source.text.count("\n") + 1)
                values["line"] = source.number_of(int(values["line"]), here)
            return words.format_map(values) if values else words
    return None


def _has_an_apostrophe(lines: list[str], number: int) -> bool:
    line = lines[number - 1]
    without = re.sub(r"(?i)(?<=\w)(?<!\bf)'(?=(s|t|m|d|re|ve|ll|clock)\b)", "", line)
    if without == line or "'" not in without:
        return False
    fault = fault_in("\n".join([*lines[: number - 1], without, *lines[number:]]))
    return fault is None or (fault.lineno or 0) > number


def _hides_a_quote(lines: list[str], number: int) -> bool:
    doubled = re.sub(r"""(?<!\\)\\(?=["'])""", r"\\\\", lines[number - 1])
    fault = fault_in("\n".join([*lines[: number - 1], doubled, *lines[number:]]))
    return fault is None or (fault.lineno or 0) > number


def _unclosed(code: str, number: int) -> Reading | None:
    """Python may notice an open bracket only some lines later."""
    opened: list[re.Match[str]] = []
    for bracket in re.finditer(r"[][(){}]", code):
        if bracket[0] in "([{":
            opened.append(bracket)
        elif opened:
            opened.pop()
    places = [(found[0], code.count("\n", 0, found.start()) + 1) for found in opened]
    for sign, line in reversed(places):
        if line <= number:
            words = tr(
                "A `{sign}` opens on this line and never closes. Add its partner.",
                sign=sign,
            )
            return Reading(words, line)
    return None
