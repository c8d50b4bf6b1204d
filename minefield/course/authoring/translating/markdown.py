"""Find the passages of a MyST page, each with its exact place in the text."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from textwrap import dedent

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from myst_parser.config.main import MdParserConfig
from myst_parser.parsers.mdit import create_md_parser

from minefield.course.authoring.reader import DEEPEST, LITERAL
from minefield.course.authoring.translating.passages import FIXED, PROSE, TERM, Passage
from minefield.course.authoring.translating.programs import (
    WORD,
    games_words,
    has_words,
    in_code,
    shown_words,
    words_of,
)
from minefield.course.phrases import SHOWN, phrases_in

PYTHON = {"calls", "code-cell", "drawing", "example", "model", "starter"}
ANY_CODE = {"code", "code-block", "sourcecode"}
# Their bodies are names, and not words.
NAMES = {"toctree", "include", "literalinclude", "image", "construct-list"}
# Their arguments are words.
TITLED = {
    *("admonition", "aside", "csv-table", "drawing", "list-table", "rubric", "sidebar"),
    *("table", "topic", "attention", "caution", "danger", "error", "hint", "important"),
    *("note", "seealso", "tip", "warning"),
}
WORDED_OPTIONS = {"alt", "caption", "label", "summary", "title"}
OPTION = re.compile(r" *:([\w-]+):(?: +(.*?))? *$")
NEVER_ENDS = "It never ends"
PYTHONS_OWN = re.compile(r"(?:\w*Error|None|True|False|\W|\d)*")
SUBSTITUTION = re.compile(r"\{\{.*?\}\}")
BLOCK_TAG = re.compile(
    r"(?s)<!--.*?-->|<(?:script|style|pre|svg)\b.*?</(?:script|style|pre|svg)>"
    r"|</?(?:details|div|figcaption|figure|h\d|li|[ou]l|p|summary|table|t[dhr])\b[^>]*>"
)
NO_WORDS_IN_HTML = re.compile(r"<code\b.*?</code>|<[^>]*>|&\w+;")

parser = create_md_parser(
    MdParserConfig(enable_extensions={"colon_fence", "deflist", "substitution"}),
    RendererHTML,
)


@dataclass(frozen=True)
class _Within:
    """The directives around a block, and the line on which the outermost starts."""

    names: tuple[str, ...] = ()
    group: int = 0


@cache
def passages_in(text: str) -> list[Passage]:
    found = sorted(_Page(text).blocks(text, 0, _Within()), key=lambda p: p.start)
    shown = shown_words(found) | games_words()
    return [
        passage
        for passage in found
        if passage.kind != PROSE or has_prose(passage.text) or _quotes(passage, shown)
    ]


def _quotes(code: Passage, shown: set[str]) -> bool:
    """A cell or a choice that is all code may still quote what a program shows."""
    quoted = [phrase.text for phrase in phrases_in(code.text)] or [code.text]
    return any(words_of(text) and shown.issuperset(words_of(text)) for text in quoted)


def has_prose(text: str) -> bool:
    """Whether any words are left when code and substitutions are taken out."""
    return bool(
        WORD.search(re.sub(r"(?<!\})`+[^`]+`+", "", SUBSTITUTION.sub("", text)))
    )


class _Page:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.starts = [0, *(end.end() for end in re.finditer("\n", text)), len(text)]
        self.done = 0

    def blocks(self, body: str, first: int, within: _Within) -> Iterator[Passage]:
        """Yield the passages of `body`, which is the page from line `first` on."""
        # At the very start, three dashes would be read as front matter.
        lead = 1 if first else 0
        tokens = parser.parse("\n" * lead + body)
        for before, token in zip([None, *tokens], tokens, strict=False):
            line = first - lead + (token.map or [lead])[0]
            if token.type == "inline" and before:
                yield from self._inline(token, before.type, line, within)
            elif token.type in ("fence", "colon_fence") and len(within.names) < DEEPEST:
                yield from self._fenced(token, line, within)
            elif token.type == "html_block":
                yield from self._html(token.content, line)

    def _html(self, html: str, line: int) -> Iterator[Passage]:
        """Yield the words between its blocks' tags, each with the tags among them."""
        for piece in filter(None, map(str.strip, BLOCK_TAG.split(html))):
            start = self.text.find(piece, max(self.done, self.starts[line]))
            if start >= 0 and WORD.search(NO_WORDS_IN_HTML.sub("", piece)):
                self.done = start + len(piece)
                text = _one_line(piece)
                yield Passage(PROSE, text, start, self.done, "HTML", _one_line)

    def _inline(
        self, token: Token, opening: str, line: int, within: _Within
    ) -> Iterator[Passage]:
        words = token.content.split()
        pattern = r"[\s>]+".join(re.escape(w).replace(r"\|", r"\\?\|") for w in words)
        found = re.compile(pattern).search(self.text, max(self.done, self.starts[line]))
        if not (words and found):
            return
        self.done = found.end()
        if WORD.search(token.content):
            is_cell, is_heading = opening[:2] in ("td", "th"), opening == "heading_open"
            place = "table" if is_cell else "heading" if is_heading else ""
            yield Passage(
                *(PROSE, " ".join(words), *found.span()),
                note=" ".join(filter(None, [*within.names, place])),
                written=_in_cell if is_cell else _one_line,
                is_element=True,
                is_heading=is_heading,
            )

    def _fenced(self, token: Token, line: int, around: _Within) -> Iterator[Passage]:
        word, _, argument = token.info.strip().partition(" ")
        name, argument = word.strip("{}").lower(), argument.strip()
        body = token.content.splitlines()
        within = _Within((*around.names, name), around.group or line + 1)
        first, beyond = line + 1, line + 1 + len(body)
        if not word.startswith("{"):
            if token.type == "colon_fence":
                yield from self.blocks(token.content, first, around)
            elif name == "python":
                yield from self._code(first, beyond, within)
            return
        if name in TITLED and has_prose(argument):
            # A fence of backticks ends at the next one.
            fitted = _one_line if token.type == "colon_fence" else _without_backticks
            yield self._piece(PROSE, argument, line, f"{name} title", fitted)
        while body and (option := OPTION.fullmatch(body[0])):
            yield from self._option(option[1], option[2] or "", first, within)
            body, first = body[1:], first + 1
        if name in PYTHON or (name in ANY_CODE and argument in ("", "python")):
            yield from self._code(first, beyond, within)
        elif name == "glossary":
            yield from self._glossary(body, first, within)
        elif name in ("checklist", "choices", "conversation", "faults"):
            for number, text in enumerate(body, first):
                yield from self._line(text.strip(), number, within)
        elif name not in LITERAL | NAMES:
            yield from self.blocks("\n".join(body) + "\n", first, within)

    def _code(self, first: int, beyond: int, within: _Within) -> Iterator[Passage]:
        start = self.starts[first]
        return in_code(self.text[start : self.starts[beyond]], start, within.group)

    def _piece(
        self, kind: str, text: str, line: int, note: str, fitted: Callable[[str], str]
    ) -> Passage:
        start = self.starts[line] + self.lines[line].rindex(text)
        return Passage(kind, text, start, start + len(text), note, fitted)

    def _option(
        self, name: str, value: str, line: int, within: _Within
    ) -> Iterator[Passage]:
        if name in WORDED_OPTIONS and has_prose(value):
            note = f"{within.names[-1]} {name}, as plain text"
            passage = self._piece(PROSE, value, line, note, _quoted)
            yield replace(passage, text=re.sub(r'^"(.*)"$', r"\1", value))
        elif name == "typed" or name.startswith("file"):
            start = self.starts[line] + self.lines[line].rindex(value)
            for piece in re.finditer(r"[^|\s](?:[^|]*[^|\s])?", value):
                if has_words(piece[0]):
                    yield Passage(
                        *(SHOWN, piece[0], start + piece.start(), start + piece.end()),
                        *(f":{name}: {value}", _one_piece, within.group),
                    )

    def _line(self, text: str, line: int, within: _Within) -> Iterator[Passage]:
        name = within.names[-1]
        is_prose_choice = name == "choices" and "predict" not in within.names
        if name in ("checklist", "faults") or is_prose_choice:
            text = re.sub(r"^\w+: *" if name == "faults" else _TICK, "", text)
            if WORD.search(text):
                yield self._piece(PROSE, text, line, " ".join(within.names), _one_line)
        elif text == NEVER_ENDS:
            yield self._piece(FIXED, text, line, "", str)
        elif has_words(text) and not PYTHONS_OWN.fullmatch(text):
            note = _CHOICE if name == "choices" else "What is typed to the program."
            passage = self._piece(SHOWN, text, line, note, _one_line)
            yield replace(passage, group=within.group)

    def _glossary(
        self, body: list[str], first: int, within: _Within
    ) -> Iterator[Passage]:
        text = "\n".join(body) + "\n"
        for entry in re.finditer(r"(?m)^(\S.*?) *\n((?:(?: .*)?\n)*)", text):
            line = first + text.count("\n", 0, entry.start())
            yield self._piece(TERM, entry[1], line, "", _one_line)
            yield from self.blocks(dedent(entry[2]), line + 1, within)


_TICK = r"^(?:[-*] +)?\[[ xX]\] *"
_CHOICE = "A choice of what the example prints. The right one must be what it prints."


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _in_cell(text: str) -> str:
    return re.sub(r"\\?\|", r"\\|", _one_line(text))


def _one_piece(text: str) -> str:
    return _one_line(text.replace("|", ""))


def _without_backticks(text: str) -> str:
    return _one_line(text.replace("`", ""))


def _quoted(text: str) -> str:
    return json.dumps(_one_line(text), ensure_ascii=False)
