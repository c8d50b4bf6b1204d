"""Find the directives of a ``lesson.md``, with MyST's own parser."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from docutils.parsers.rst import Directive
from docutils.parsers.rst.directives.misc import TestDirective
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from myst_parser.config.main import MdParserConfig
from myst_parser.parsers.directives import DirectiveParsingResult, parse_directive_text
from myst_parser.parsers.mdit import create_md_parser

from minefield.course.kinds import DIRECTIVES
from minefield.course.units import CourseError, Unit, read_source

# Their bodies are code or data, not Markdown.
LITERAL = {
    *("calls", "choices", "code-cell", "drawing", "example", "model", "starter"),
    *("conversation", "faults"),
    *("code", "code-block", "sourcecode", "parsed-literal", "raw", "raw-cell"),
    *("csv-table", "eval-rst", "math"),
}
# In these, a first line that starts with a colon is no option.
WITHOUT_OPTIONS = {"calls", "choices", "faults", "model", "starter"}
OURS = {
    *DIRECTIVES,
    *("answer", "aside", "calls", "choices", "drawing", "example", "excerpt", "game"),
    *("goal", "hint", "listing", "model", "predict", "solution", "starter"),
    *("conversation", "faults", "recalls"),
}
DEEPEST = 30

_parser = create_md_parser(
    MdParserConfig(enable_extensions={"colon_fence", "deflist"}), RendererHTML
)


@dataclass
class Block:
    """A directive; or with no name, a heading's or a paragraph's plain words."""

    name: str
    path: Path = field(compare=False)
    line: int
    body: str
    argument: str = ""
    options: dict[str, str] = field(default_factory=dict)
    children: "list[Block]" = field(default_factory=list)
    last: int = field(default=0, compare=False)

    def find(self, *wanted: str) -> "Iterator[Block]":
        """Yield the directives with these names, at any depth."""
        for child in self.children:
            if child.name in wanted:
                yield child
            yield from child.find(*wanted)

    def code(self, name: str) -> str | None:
        """Return the body of the first directive with a name, if there is one."""
        return next((block.body + "\n" for block in self.find(name)), None)

    def refuse(self, message: str) -> CourseError:
        """A misspelt directive inside this one is the likelier cause, so it wins."""
        for child in self._descendants():
            guesses = difflib.get_close_matches(child.name, OURS, n=1, cutoff=0.75)
            if guesses and child.name not in (*OURS, "comment"):
                message = (
                    f"there is no {{{child.name}}}. Did you mean {{{guesses[0]}}}?"
                )
                return CourseError(child.path, child.line, message)
        return CourseError(self.path, self.line, message)

    def _descendants(self) -> "Iterator[Block]":
        for child in self.children:
            yield child
            yield from child._descendants()


@cache
def lesson_of(unit: Unit) -> Block:
    return parse_lesson(unit.read("lesson.md"), unit.folder / "lesson.md")


def title_of(unit: Unit) -> str:
    return lesson_of(unit).argument or unit.name


def goal_of(unit: Unit) -> dict[str, str]:
    """Return the options of a lesson's ``{goal}``, which describe the whole lesson."""
    return next((goal.options for goal in lesson_of(unit).find("goal")), {})


def parse_lesson(text: str, path: Path) -> Block:
    """Return a whole file as one block, whose argument is its title."""
    tokens = _parser.parse(text)
    headings = (n for n, token in enumerate(tokens) if token.type == "heading_open")
    title = next((_words(tokens[n + 1]) for n in headings), "")
    return Block("lesson", path, 1, text, title, children=_blocks(tokens, path, 1, 0))


def _blocks(tokens: list[Token], path: Path, first: int, depth: int) -> list[Block]:
    blocks = []
    for token in tokens:
        line, beyond = (first + number for number in token.map or [0, 0])
        if token.type == "inline":
            spans = zip(token.children or [], (token.children or [])[1:], strict=False)
            bold = (text.content for mark, text in spans if mark.type == "strong_open")
            blocks.append(Block("", path, line, _words(token), next(bold, "")))
        elif token.type in ("fence", "colon_fence"):
            blocks += _fenced(token, path, line, depth)
        elif token.type == "myst_line_comment" or (
            token.type == "html_block" and token.content.lstrip().startswith("<!--")
        ):
            blocks.append(Block("comment", path, line, "", last=beyond - 1))
    return blocks


def _words(inline: Token) -> str:
    parts = inline.children or []
    return "".join(" " if p.type == "softbreak" else p.content for p in parts)


def _fenced(token: Token, path: Path, line: int, depth: int) -> list[Block]:
    if depth == DEEPEST:
        raise CourseError(path, line, f"blocks can be nested only {DEEPEST} deep.")
    word, _, argument = " ".join(token.info.split()).partition(" ")
    if not (word.startswith("{") and word.endswith("}")):
        # With no directive, colons make a plain box, and backticks a piece of code.
        inside = _parser.parse(token.content) if token.type == "colon_fence" else []
        return _blocks(inside, path, line + 1, depth + 1)
    name = word[1:-1].lower()
    if name == "include":
        included = path.parent / argument
        if not included.is_file():
            return []  # Sphinx knows more ways to name a file, and reports a wrong one.
        return _blocks(_parser.parse(read_source(included)), included, 1, depth + 1)
    if name in DIRECTIVES:
        _require_closed(token, path, line)
    parsed = _options_and_body(name, token, path, line)
    body = "\n".join(parsed.body)
    inside = [] if name in LITERAL else _parser.parse(f"\n{body}\n")
    children = _blocks(inside, path, line + parsed.body_offset, depth + 1)
    options = {key: str(value) for key, value in parsed.options.items()}
    start, end = token.map or [0, 0]
    last = line + end - start - 1
    return [Block(name, path, line, _trimmed(body), argument, options, children, last)]


def _options_and_body(
    name: str, token: Token, path: Path, line: int
) -> DirectiveParsingResult:
    # TestDirective takes any options, and leaves it to Sphinx to judge them.
    taker = Directive if name in WITHOUT_OPTIONS else TestDirective
    is_yaml = name in ("code-cell", "raw-cell")
    parsed = parse_directive_text(
        taker, "", token.content, line=line, validate_options=not is_yaml
    )
    # Sphinx names the line of any other fault in the options, but crashes on these.
    if is_yaml and parsed.warnings:
        mend = "these options are not YAML. Look for a tab, or a missing bracket."
        raise CourseError(path, parsed.warnings[0].lineno or line, mend)
    return parsed


def _require_closed(token: Token, path: Path, line: int) -> None:
    """MyST lets a block run to the end, and a task would swallow the whole lesson."""
    start, end = token.map or [0, 0]
    if len(token.content.splitlines()) >= end - start - 1:
        raise CourseError(
            path,
            line,
            f"this block is never closed. End it with {token.markup}, "
            "and give any block around it a longer fence.",
        )


def _trimmed(text: str) -> str:
    """Leave out the blank lines at each end, even those that have spaces on them."""
    lines = text.split("\n")
    written = [number for number, line in enumerate(lines) if line.strip()]
    return "\n".join(lines[written[0] : written[-1] + 1]) if written else ""
