"""Plain words for code that Python cannot read."""

import re
import unicodedata

STAND_INS = {
    **dict.fromkeys("\u2018\u2019\u201a\u2032", "'"),
    **dict.fromkeys("\u201c\u201d\u201e\u2033", '"'),
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff", ""),
    **dict.fromkeys("\u2013\u2014\u2212", "-"),
    "\u00d7": "*",
}

# The first pattern that fits "message: line" gives the words.
WORDS = {
    r"^expected an indented block": (
        "The line before this one ends in a colon, so Python expects an indented "
        "line under it. Move this line four spaces to the right."
    ),
    r"^unexpected indent": (
        "This line is indented too far. Line it up with the line above."
    ),
    r"^unindent does not match": (
        "This line's indentation matches none of the lines above it. "
        "Line it up with one of them, in steps of four spaces."
    ),
    r": \s*else\s+if\b": "Python spells `else if` as one word: `elif`.",
    r": \s*else\s+[^:\s]": "`else` takes no condition. To test one, use `elif`.",
    r"^expected ':'": "This line needs a colon (:) at its end.",
    r"'==' or ':='|^cannot assign.*'=='|: \s*(if|elif|while|return)\b[^(]*[^=!<>]=[^=<>]": (  # noqa: E501
        "One = stores a value. To ask whether two values are equal, write ==."
    ),
    r"^'(.)' was never closed": (
        "A bracket opens on this line and never closes. Add its partner."
    ),
    r"^unmatched|does not match opening": (
        "A bracket closes here that has no partner. Count the brackets on this line."
    ),
    r"^unterminated": "Some text starts with a quote here, and needs one to end it.",
    r"^'return' outside": (
        "This return is outside the function. Indent it, so that it is under the def."
    ),
    r"^Missing parentheses in call": 'print needs brackets: print("like this").',
    r"forgot a comma": "A comma, or a sign such as +, seems to be missing here.",
    r"&&|\|\|": "Python joins conditions with the words `and` and `or`.",
    r"=<|=>": "The = comes second: write <= or >=.",
    r"\+\+\s*$": "Python has no ++. To add one, write += 1.",
    r": \s*(if|elif|else|for|while|def|class)\b[^:]*$": (
        "This line needs a colon (:) at its end."
    ),
    r": \s*return( +\w+){2,}\W*$": (
        "If these words are text, they need quotes around them."
    ),
    r": \s*(elif|else)\b": (
        "This needs an `if` to belong to. Line it up with its `if`, "
        "with only indented lines between them."
    ),
}


def syntax_words(error: SyntaxError, line: str, text: str) -> tuple[str, str | None]:
    """Return what is wrong, and the mended code where there is only one mend."""
    stranger = next((c for c in line if c in STAND_INS), None)
    if stranger and "character" in error.msg:
        return _stranger_words(stranger), text.translate(str.maketrans(STAND_INS))
    tabbed = re.search(r"^ *\t", text, re.MULTILINE)
    if isinstance(error, TabError) or (isinstance(error, IndentationError) and tabbed):
        return (
            "Some lines are indented with tabs and some with spaces. They look alike, "
            "but not to Python. Change each tab to four spaces.",
            re.sub(r"(?m)^[ \t]+", lambda space: space[0].expandtabs(4), text),
        )
    for pattern, words in WORDS.items():
        if re.search(pattern, f"{error.msg}: {line.partition('#')[0]}"):
            return words, None
    return (
        "Python cannot read this line. Look at its spelling, brackets and commas, "
        "and at the end of the line above.",
        None,
    )


def _stranger_words(character: str) -> str:
    plain = STAND_INS[character]
    if plain in ("'", '"'):
        return (
            f"This line has a curly quote ({character}), as tablets and word "
            f"processors type. Python needs a straight one ({plain})."
        )
    name = unicodedata.name(character).lower()
    if plain.strip():
        return f"This line has a {name} ({character}). Python needs a plain {plain}."
    return (
        f"This line has a {name}, which often comes with pasted code. You cannot "
        "see it, but Python can. Type the line's spaces again."
    )
