"""Which words of a lesson's Python a translator is given."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cache

from minefield.course.authoring.translating.passages import Passage
from minefield.course.phrases import COMMENT, HOLE, SHOWN, phrases_in
from minefield.course.translated import MESSAGE
from minefield.course.units import game_units
from minefield.screen.frame import COLOURS

WORD = re.compile(r"[A-Za-z]{2}")
# A board drawn in letters, a file's name, or one of Python's own names.
NO_WORDS = re.compile(r"[xXoOF\W\d_]*|\w+\.[a-z]+|__\w+__|utf-8")
KEYS = {"up", "down", "left", "right", "space", "enter", "backspace", "escape"}
# In a game.py this is a key, a phase or a saved number, which the code compares.
NAME = re.compile(r"[a-z_]+|best .*")
SENTENCE = re.compile(r"(?s).*[A-Za-z]{2}.* .*[.!?][\"')]?")


def has_words(text: str) -> bool:
    plain = re.sub(r"\\.", " ", HOLE.sub("", text))
    is_name = text in COLOURS or text in KEYS or text in _games_names()
    return bool(WORD.search(plain)) and not (is_name or NO_WORDS.fullmatch(plain))


@cache
def _games_names() -> set[str]:
    programs = (unit.english("game.py") for unit in game_units())
    texts = (phrase.text for code in programs for phrase in phrases_in(code))
    return set(filter(NAME.fullmatch, texts))


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d]\w+", text.casefold())


def shown_words(passages: Iterable[Passage]) -> set[str]:
    texts = (HOLE.sub("", p.text) for p in passages if p.kind == SHOWN)
    return {word for text in texts for word in words_of(text)}


@cache
def games_words() -> set[str]:
    programs = (unit.english("game.py") for unit in game_units())
    return shown_words(passage for code in programs for passage in in_code(code))


def in_code(code: str, offset: int = 0, group: int = 0) -> Iterator[Passage]:
    """Yield the comments and strings of some code, which starts at `offset`."""
    for phrase in phrases_in(code):
        is_comment = phrase.kind == COMMENT
        if WORD.search(phrase.text) if is_comment else has_words(phrase.text):
            start = code.rfind("\n", 0, phrase.start) + 1
            line = code[start:].partition("\n")[0].strip()
            yield Passage(
                *(phrase.kind, phrase.text, offset + phrase.start, offset + phrase.end),
                note="" if is_comment else line,
                written=phrase.written,
                group=group,
            )


def in_checks(code: str) -> Iterator[Passage]:
    """Yield what a test_game.py or a mistakes.py says, and the words it asks for."""
    starts = [0, *(match.end() for match in re.finditer("\n", code))]
    for node in ast.parse(code).body:
        if isinstance(node, ast.Expr):
            continue  # The file's own docstring is for its author.
        for kind, text, line in _said(node):
            note = getattr(node, "name", "")
            yield Passage(kind, text, starts[line - 1], starts[line - 1], note)


def _said(node: ast.AST) -> Iterator[tuple[str, str, int]]:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.FunctionDef(decorator_list=[_, *_]):
            children = list(node.decorator_list)  # The body is a sample answer.
        case ast.FunctionDef() | ast.ClassDef() if doc := ast.get_docstring(node):
            children.remove(node.body[0])
            if node.name.startswith("test_"):
                yield MESSAGE, " ".join(doc.split()), node.lineno
        case ast.Call(ast.Name("words"), [ast.Constant(str(text)), *_]):
            children.remove(node.args[0])
            yield SHOWN, text, node.lineno
        case ast.Constant(str()) | ast.JoinedStr():
            if SENTENCE.fullmatch(text := _template(node)) and has_words(text):
                yield MESSAGE, text, node.lineno
            return
        case ast.Assert(msg=None):
            # What a test compares is no message, but it may ask for words.
            yield from (found for found in _said(node.test) if found[0] == SHOWN)
            return
    for child in children:
        yield from _said(child)


def _template(node: ast.expr) -> str:
    match node:
        case ast.JoinedStr(parts):
            return "".join(map(_template, parts))
        case ast.FormattedValue(value):
            return "{" + re.sub("[{}]", "", ast.unparse(value)) + "}"
    return str(ast.literal_eval(node))
