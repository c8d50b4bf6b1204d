"""Get back the Python from text that another program has wrapped around it."""

import ast
import re
from contextlib import suppress

RICH_TEXT = re.compile(
    r"\\(?P<word>[a-z]+)(?P<number>-?\d{1,9})? ?|\\'(?P<byte>[0-9a-f]{2})"
    r"|\\(?P<sign>.)|(?P<brace>[{}])|\n|(?P<plain>[^\\{}\n]+)",
    re.DOTALL,
)
# Groups that hold a document's settings, and none of its text.
SETTINGS = {"fonttbl", "colortbl", "stylesheet", "info", "pict", "*"}
SPELLED = {"par": "\n", "line": "\n", "\n": "\n", "tab": "\t", "~": " "}
SPELLED |= {"\\": "\\", "{": "{", "}": "}"}
SPELLED |= {"lquote": "\u2018", "rquote": "\u2019"}
SPELLED |= {"ldblquote": "\u201c", "rdblquote": "\u201d"}
FIRST_PROMPT = re.compile(r"(?m)^(>>>|In \[\d+\]:) +def ")
PROMPT = re.compile(r"(>>>|In \[\d+\]:| *\.\.\.:|\.\.\.)( |$)")
# How Jupyter writes a cell with a magic, and the start of any cell, in a .py file.
MAGIC_CALL = re.compile(r"(?m)^get_ipython\(\)\.run_cell_magic(\(.*\))[ \t]*$")
CELL_START = re.compile(r"(?m)^# (?:In ?\[.*\]:|%%(?: .*)?)$|^(?=%%[a-z])")


def plain_python(text: str) -> str:
    """Return the code in rich text or in a shell's transcript, or else the text."""
    if text.lstrip().startswith("{\\rtf"):
        text = _without_formatting(text)
    return _without_prompts(text) if FIRST_PROMPT.search(text) else text


def cells_in_script(text: str) -> list[str] | None:
    """Return the cells of a notebook that was saved or copied as one program."""
    if not re.search(r"(?m)^%%check\b|^get_ipython\(\)\.run_cell_magic", text):
        return None
    cells = []
    for part in CELL_START.split(text):
        for place, piece in enumerate(MAGIC_CALL.split(part)):
            cells.append(_magic_cell(piece) if place % 2 else piece)
    return cells


def _magic_cell(arguments: str) -> str:
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        magic, line, body = ast.literal_eval(arguments)
        return f"%%{magic} {line}\n{body}"
    return ""


def _without_prompts(text: str) -> str:
    """Keep what was typed, on the lines where it stands, and blank what was printed."""
    lines, is_in_block = [], False
    for line in text.split("\n"):
        if prompt := PROMPT.match(line):
            line = line[prompt.end() :]
            is_in_block = line.rstrip().endswith(":") or line[:1].isspace()
        # An older IDLE has no prompt for the lines of a block.
        elif not (is_in_block and line[:1].isspace()):
            line, is_in_block = "", False
        lines.append(line)
    return "\n".join(lines)


def _without_formatting(text: str) -> str:
    pieces: list[str] = []
    is_hidden = [False]  # for each group that is open
    # After a character's number comes a stand-in for programs that cannot show it.
    stand_ins, to_skip = 1, 0
    for token in RICH_TEXT.finditer(text):
        name, number = token["word"] or token["sign"], int(token["number"] or 0)
        piece = token["plain"] or SPELLED.get(name, "")
        if token["byte"]:
            piece = bytes.fromhex(token["byte"]).decode("cp1252", "replace")
        piece, to_skip = piece[to_skip:], max(0, to_skip - len(piece))
        if token["brace"] == "{":
            is_hidden.append(is_hidden[-1])
        elif token["brace"] and len(is_hidden) > 1:
            is_hidden.pop()
        elif name in SETTINGS:
            is_hidden[-1] = True
        elif name == "uc":
            stand_ins = max(number, 0)
        elif name == "u":
            piece, to_skip = chr(number % 0x10000), stand_ins
        if not is_hidden[-1]:
            pieces.append(piece)
    halves = "".join(pieces).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "replace").replace("\0", "")
