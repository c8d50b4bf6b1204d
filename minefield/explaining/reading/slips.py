"""Slips in writing one line. Each is named only if undoing it lets Python read on."""

# ruff: noqa: E501
import difflib
import keyword
import re
from collections.abc import Iterator

from minefield.explaining.reading.scanning import fault_in
from minefield.words import tr

OPENERS = "if|elif|else|for|while|def|class|try|except|finally|with"
KEYWORDS = "|".join(keyword.kwlist)
NAME = rf"(?!(?:{KEYWORDS})\b)[^\W\d]\w*"
TEXT = r"""(?:"_*"|'_*')"""
STORES = r"\s*[-+*/]?=(?!=)"
COLON = tr("This line needs a colon (:) at its end.")
TWO_EQUALS = tr(
    "One `=` stores a value. To ask whether two values are equal, write `==`."
)
IN_A_DICTIONARY = tr("In a dictionary, a colon (:) goes between a key and its value.")
NO_IF = tr(
    "This needs an `if` to belong to. Line it up with its `if`, with only indented lines between them. An `else` must come last."
)
COUNTING = tr(
    "To count in Python, write a loop like this: `for number in range(1, 11):`."
)

# What to look for, what to try in its place, and the words. The first to work is used.
# A named group fills the place of that name in the words.
# A line has _ for each character inside its strings, and has lost its indent.
SLIPS = [
    (r"^(pip\d?|python[\d.]*|py) +[\w-].*", "pass", tr("This is a command for a terminal. It is not a line of Python, so it cannot run here.")),
    (r"^(//|/\*|--|<!--).*|(?<=[;)]) +// .*", "", tr("In Python, a comment starts with `#`.")),
    (r"^else\s*if\b|^elsif\b|^elif\s+if\b", "elif", tr("Python spells this as one short word: `elif`.")),
    (r"^else\s+(?=[^:\s].*[<>=:])", "elif ", tr("`else` takes no condition. To test one, use `elif`.")),
    (r"^elif\s*:", "else:", tr("`elif` needs a condition. For all the other cases, use `else:`.")),
    (r"^(?P<word>if|while)\s*:", r"\1 x:", tr("`{word}` needs a condition before its colon.")),
    (rf"^((?:{OPENERS})\b.*?)\s*\b(?P<word>then|do)\s*:?$", r"\1:", tr("Python does not use the word `{word}`. End the line with a colon (:).")),
    (rf"^((?:{OPENERS})\b.*?):?\s*\{{$", r"\1:", tr("Python does not put curly brackets around lines. End this line with a colon (:), and indent the lines under it.")),
    (rf"^((?:{OPENERS})\b.*);$", r"\1:", tr("This line ends in a semicolon (;). It needs a colon (:).")),
    (r"^end ?(if|while|for|def|function)$", "pass", tr("Python needs no word to end a block. The block ends where the indenting ends.")),
    (r"^(?P<name>def \w+)\s*:?$", r"\1():", tr("A `def` line needs round brackets, even with nothing in them: `{name}():`.")),
    (r"^def (\w+)[ -]+(\w[\w -]*)\(", "def f(", tr("A name cannot have a space or a dash in it. Join its words with `_`.")),
    (rf"^def (?P<word>{KEYWORDS})\b", "def f", tr("`{word}` is one of Python's own words, so it cannot be a name. Choose another.")),
    (r"^def (?P<name>\w+) +\w[\w, ]*:?$", "def f():", tr("The parameters of `{name}` go inside round brackets.")),
    (r"^def\s*\(", "def f(", tr("A function needs a name, between `def` and the brackets.")),
    (r"""^def \w+\((.*, *)?([\d"'(]|\w+[.\[]).*\):$""", "def f():", tr("The brackets of a `def` line hold only names. The values go in the call.")),
    (r"^(function|func|fun|define|void|procedure) (?=\w+\()", "def ", tr("In Python, a function starts with the word `def`.")),
    (r"^def(\w+\(.*\):)$", r"def \1", tr("Put a space after `def`.")),
    (rf"^({OPENERS})\b.*[^:]$|^(else|try|except|finally)$", r"\g<0>:", COLON),
    (r"^for\b.*;.*;.*|^for \w+ *=.*|^for \w+ (in|from) .*(\bto\b|\.\.).*|^repeat\b.*", "for x in y:", COUNTING),
    (r"^for ?each ", "for ", tr("Python does not use the word `each`. Write `for`, one name, and then `in`.")),
    (r"^for *\((\w+ in .*)\):", r"for \1:", tr("A `for` line has no brackets around it. Take out the outer pair.")),
    (r"^for (?P<name>\w+(?:, *\w+)*) +(?!in\b)(?:(?:of|on|from|is) )?", r"for \1 in ", tr("A `for` line needs the word `in` after `{name}`.")),
    (r"^for (?:in )?(?!.*\bin\b)", "for x in ", tr("A `for` line needs a name and the word `in`, like this: `for number in range(3):`.")),
    (r"(?<=screen\.)(?P<first>\w+) +(?P<second>\w+)(?=\()", r"\1_\2", tr("A name cannot have a space in it. Did you mean `{first}_{second}`?")),
    (r"\b(?P<name>print|input|range|len|int|str) +([^\s=(:][^:]*)", r"\1(\2)", tr("`{name}` needs round brackets around its values: `{name}(...)`.")),
    (r"""\b(?P<name>print|input)(["'].*)""", r"\1(\2)", tr("`{name}` needs round brackets around its values: `{name}(...)`.")),
    (r"(?P<sign>[-+*/=!<>]) +=(?!=)", r"\1=", tr("`{sign}=` is one sign. Take out the space inside it.")),
    (r"(?P<sign>[=!])==", r"\1=", tr("Python writes this sign with two characters: `{sign}=`.")),
    (r"=(?P<sign>[<>!])(?!=)", r"\1=", tr("The `=` comes second: write `{sign}=`.")),
    (r"<>|\bnot *==?|=/=", "!=", tr("To ask whether two values are different, write `!=`.")),
    (r"&&|\|\|", " and ", tr("Python joins conditions with the words `and` and `or`.")),
    (r"(?<=[\w\]]) *(?P<sign>\+|-)\1;?$", " += 1", tr("Python has no `{sign}{sign}`. Write `{sign}= 1` in its place.")),
    (r"(?<![\w)])!(?=[\w(])", "not ", tr("Python does not use `!` for this. Write the word `not`.")),
    (r"\b(?P<word>and|or) +(?=[<>]|[=!]=)", r"\1 x ", tr("Each side of `{word}` needs a whole comparison, with a value before its sign.")),
    (r"\b(is )?((greater|more|less|bigger|smaller) than|equals?( to)?)\b", "<", tr("Python compares with signs, not with words. Use `<`, `>` or `==`.")),
    (r"\bis +(?P<words>(?:not +)?in)\b", r"\1", tr("Python writes this as `{words}`. Take out the word `is`.")),
    (r"\bis +(?=[<>=])", "", tr("The sign is enough here. Take out the word `is`.")),
    (r"(?<=[\w)] )(AND|OR|NOT|IN|And|Or|Not|In)\b", "and", tr("Python's own words, such as `and`, `or`, `not` and `in`, need small letters.")),
    (rf"((?:[{{,]|^(?!.*\{{)) *(?:{TEXT}|\w+)) *=(?!=)", r"\1:", IN_A_DICTIONARY),
    (r"(?<![-+*/=!<>])=(?!=)", "==", TWO_EQUALS),
    (rf"^(?P<word>var|let|const|int|float|str|string|String|bool|set|dim) +(?={NAME} *=)", "", tr("A new variable needs only its name and `=`. Take out `{word}`, or join the two words with `_`.")),
    (rf"^(?P<word>{KEYWORDS})(?={STORES})", "x", tr("`{word}` is one of Python's own words, so it cannot be a name. Choose another.")),
    (rf"^{NAME}(-\w+)+(?={STORES})", "x", tr("A name cannot have a dash in it, because Python reads that as minus. Use `_`.")),
    (rf"^{NAME}( +\w+)+(?={STORES})", "x", tr("A name cannot have a space in it. Join its words with `_`.")),
    (rf"^\d+[^\W\d]\w*(?={STORES})", "x", tr("A name cannot start with a digit. Start it with a letter.")),
    (r"^(print|input)\(.*\) *=(?!=)", "x =", tr("The name that gets the value goes on the left of `=`. The call goes on the right.")),
    (rf"^([\w.]+)\(.*\)(?={STORES})", "x", tr("Round brackets make a call, which cannot go on the left of `=`. To change an item of a list, use square brackets, with one pair for each index.")),
    (rf"^{TEXT}(?={STORES})", "x", tr("The left of `=` must be a name, with no quotes around it.")),
    (rf"^(?!(?:{KEYWORDS})\b)(\d[^=,]*|[^=(,]*\w *[-+*/] *\w[^=,]*)=(?!=)", "x =", tr("The left of `=` must be the name that gets the value. The value goes on the right.")),
    (r"(\(.*[^=!<>])=(?!=)", r"\1==", tr("One `=` cannot go here. To ask whether two values are equal, write `==`. To show an equals sign, put it in quotes.")),
    (r"^import (?P<name>\w+) from (?P<module>\w+)", r"from \2 import \1", tr("`from` comes first: write `from {module} import {name}`.")),
    (r"(?<![\w.])0+(?=[1-9])", "", tr("A whole number cannot start with 0. Take out the 0, or use quotes to make it text.")),
    (r"(?<![\w.])(?P<number>\d+)(?P<letters>[^\W\d]\w*)", r"\1*\2", tr("Python cannot read `{number}{letters}`. To multiply, write `*`. If it is text, it needs quotes. A name cannot start with a digit.")),
    (r"(?<=[\w)]) x (?=[\w(])", " * ", tr("To multiply, Python uses `*`, not the letter x.")),
    (r"(?<=[\w)]) (mod|MOD|div|DIV) ", " % ", tr("Python writes `mod` as `%`, and `div` as `//`.")),
    (r"(?P<sign>[$\u00a3\u20ac](?=\w)|(?<=\d)%(?= *($|\))))", "", tr("The sign `{sign}` cannot be part of a number or a name. Take it out, or put the text in quotes.")),
    (r"`", '"', tr("Text needs ordinary quotes, ' or \". The slanting mark on this line is not a quote.")),
    (rf"({TEXT}) *{NAME}[\w !?.]*({TEXT})", r"\1", tr("Python sees words between two pieces of text. If that is a variable, put a comma or `+` on each side of it. For quotes inside text, use the other kind of quote.")),
    (rf"({TEXT}) *(?={NAME}|\d)|(\b(?![fbr]['\"])(?:{NAME}|\d+)|\)) *(?={TEXT})", r"\1\2 + ", tr("Some text and another value stand side by side here. Put a comma or `+` between them.")),
    (rf"(^return |= *|\(){NAME}(,? +\w+)+[.!?]*(?=\)|$)|(^return |= *|\(){NAME}[!?]+(?=\)|$)", r"\1\3x", tr("If these words are text, they need quotes around them. If they are separate values, they need a comma or a sign between them.")),
    (r"([\d\])]) +(?=\d)", r"\1, ", tr("Two values stand side by side here. They need a comma or a sign between them.")),
    (r"(?<=[\w\]])\[ *\]", "[0]", tr("These square brackets need an index inside them.")),
    (r"(?<=[\w)] )not (?!in\b)", "!= ", tr("To ask whether two values are different, write `!=`.")),
    (rf"^((?:if|elif|while|for)\b[^:]*[\w)\"']) +(?=print\(|return\b|{NAME} *[-+]?=[^=])", r"\1: ", tr("A colon (:) must come before the code that this line controls. Put that code on the next line, and indent it.")),
    (rf"^(?!(?:{OPENERS})\b)(.*\)) +(?={NAME}\()", r"\1; ", tr("This line has two calls, one after the other. Put each on its own line.")),
    (rf"^{NAME}(,? +[\w']+){{2,}}[.!?]?$", "", tr("If this line is a note for people to read, start it with `#`. To show it, put it in quotes, inside `print(...)`.")),
    (r", *,", ",", tr("This line has two commas with nothing between them.")),
    (r"(?P<sign>[-+*/<>=]|\b(?:and|or|not|in))(?= *(?:[)\],]|:?$))", r"\1 x", tr("A value is missing after `{sign}`.")),
    (rf"^{NAME}\(.*\):$", r"def \g<0>", tr("If this line starts a new function, it needs `def` at the front. If it calls a function, take out the colon.")),
    (rf"^(?!(?:{OPENERS})\b)(.*[^:]):$", r"\1", tr("Only a line that starts a block, such as `if`, `for` or `def`, ends in a colon. This line does not start with such a word.")),
    (r"(?<=\))\.$", "", tr("Take out the full stop at the end of this line.")),
    (r"^(elif\b.*|else):$", "if x:", NO_IF),
    (r"^except\b.*", "if x:", tr("This needs a `try` to belong to. Line it up with its `try`, with only indented lines between them.")),
]  # fmt: skip
# These slips are looked for only on such a line.
_ONLY_IN = {
    TWO_EQUALS: r"^(if|elif|while|return|assert)\b(?! *=)",
    IN_A_DICTIONARY: rf"\{{|^{TEXT}.*,$",
}
_FIRST_WORDS = [*OPENERS.split("|"), "return", "import", "from", "assert", "global"]


def slip_words(masked: str, number: int) -> str | None:
    """Return the words for a line of masked code, if a known slip is its fault."""
    lines = masked.split("\n")
    line = lines[number - 1].strip()
    indent = lines[number - 1][: lines[number - 1].find(line)]

    def reads_on(trial: str) -> bool:
        above, below = lines[: number - 1], lines[number:]
        fault = fault_in("\n".join([*above, indent + trial, *below]))
        # That a block is empty, or a return is misplaced, is another fault.
        if fault is None or re.search("outside|expected an indented", fault.msg):
            return True
        return (fault.lineno or 0) > number and "indent" not in fault.msg

    trials = list(_trials(line))
    for trial, words in trials:
        if reads_on(trial):
            return words
    # A line may have two slips. Either one is worth knowing.
    for trial, words in trials:
        if any(reads_on(second) for second, _ in _trials(trial, are_sure=True)):
            return words
    return None


def _trials(line: str, are_sure: bool = False) -> Iterator[tuple[str, str]]:
    first = re.split(r"\W", line)[0]
    is_known = keyword.iskeyword(first) or first in ("print", "elseif", "elsif")
    if first.lower() in _FIRST_WORDS and not is_known:
        words = tr(
            "Python's own words need small letters. Write `{word}`.", word=first.lower()
        )
        yield first.lower() + line.removeprefix(first), words
    elif not is_known and not re.match(rf"\w+{STORES}|(def|fore)\w+[ (]", line):
        for word in difflib.get_close_matches(first.lower(), _FIRST_WORDS, 2, 0.66):
            words = tr(
                "Python does not know the word `{typed}`. Did you mean `{word}`?",
                typed=first,
                word=word,
            )
            yield word + line.removeprefix(first), words
    for pattern, instead, words in SLIPS:
        if are_sure and words not in (COLON, TWO_EQUALS, NO_IF):
            continue
        found = re.search(pattern, line)
        if found and re.search(_ONLY_IN.get(words, ""), line):
            yield re.sub(pattern, instead, line), words.format_map(found.groupdict())
