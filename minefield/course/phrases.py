"""The words inside a program: its comments, its docstrings and its strings.

They are found by their quotes, since an example that is wrong on purpose may not parse.
"""

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

# What a program shows or is typed, and what is only for whoever reads its code.
SHOWN = "program"
COMMENT = "comment"
# Translations by kind and English.
Table = Mapping[tuple[str, str], str]

_PIECE = re.compile(
    r"(?P<comment>^(?P<margin>[ ]*)\#.*(?:\n(?P=margin)\#.*)*|\#.*)"
    r'|"""(?P<doc>[\s\S]*?)"""'
    r"""|(?P<prefix>\b[fF]|)(?P<quote>["'])(?P<text>(?:\\.|(?!(?P=quote)).)*)"""
    r"(?P=quote)",
    re.MULTILINE,
)
HOLE = re.compile(r"(?<!\{)\{[^{}]+\}")
_FOR_TOOLS = re.compile(r"noqa\b|type:|fmt:|Replaces the version in ")
WIDTH = 88


@dataclass(frozen=True)
class Phrase:
    kind: str
    text: str
    start: int
    end: int
    # What it stands in: a quote, three quotes, or the sign of a comment.
    mark: str
    margin: str = ""
    has_holes: bool = False

    def written(self, text: str) -> str:
        """Return other words as the code that takes this one's place."""
        if self.mark == "#":
            lines = text.split("\n") if self.margin != "-" else [" ".join(text.split())]
            margin = self.margin.strip("-")
            return "\n".join(f"{margin}# {line}".rstrip() for line in lines)
        if self.mark == '"""':
            return self._docstring(text.replace("\\", "\\\\"))
        return re.sub(rf"(?<!\\){self.mark}", rf"\\{self.mark}", text)

    def _docstring(self, text: str) -> str:
        text = re.sub(r'"(?=""|\Z)', r'\\"', text)
        first, *others = text.split("\n\n")
        wrapped = (
            textwrap.fill(
                part, WIDTH, initial_indent=self.margin, subsequent_indent=self.margin
            )
            for part in others
        )
        return "\n\n".join([first, *wrapped]) + f"\n{self.margin}" * bool(others)


def phrases_in(code: str) -> Iterator[Phrase]:
    for piece in _PIECE.finditer(code):
        if piece["comment"]:
            lines = [
                re.sub(r"^ *# ?", "", line) for line in piece["comment"].split("\n")
            ]
            if not _FOR_TOOLS.match(lines[0]):
                # One that follows code on its line must stay on that line.
                margin = "-" if piece["margin"] is None else piece["margin"]
                yield Phrase(COMMENT, "\n".join(lines), *piece.span(), "#", margin)
        elif piece["doc"] is not None:
            line = code[code.rfind("\n", 0, piece.start()) + 1 : piece.start()]
            if not line.strip():
                parts = re.split(r"\n\s*\n", piece["doc"].strip())
                text = "\n\n".join(" ".join(part.split()) for part in parts)
                yield Phrase(COMMENT, text, *piece.span("doc"), '"""', line)
        else:
            holes = bool(piece["prefix"])
            span = piece.span("text")
            yield Phrase(SHOWN, piece["text"], *span, piece["quote"], has_holes=holes)


def reworded(code: str, table: Table) -> str:
    """Return the same program, with each phrase that the table has in its new words."""
    parts, done = [], 0
    for phrase in phrases_in(code) if table else ():
        text = table.get((phrase.kind, phrase.text), phrase.text)
        if text != phrase.text:
            parts += [code[done : phrase.start], phrase.written(text)]
            done = phrase.end
    return "".join(parts) + code[done:]
