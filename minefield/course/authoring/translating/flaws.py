"""Say what a translation would break, before it is put in a page or a program."""

import re
from collections.abc import Iterator, Set

from babel.messages import Message
from markdown_it.token import Token

from minefield.catalogues import misplaced
from minefield.course.authoring.translating.markdown import parser
from minefield.course.authoring.translating.programs import words_of
from minefield.course.phrases import COMMENT, HOLE, SHOWN
from minefield.course.translated import MESSAGE
from minefield.screen.frame import COLS

# Signs that are left as text when their markup is not closed.
SIGNS = ("`", "*", "](", "{term}", "{doc}", "{kbd}", "{{", "}}")
QUOTED = re.compile(r"""(["']).*?\1|#.*""")


def flaw_in(message: Message, shown: Set[str]) -> str | None:
    """`shown` has each word that the page's programs show, which code may quote."""
    english, text = str(message.id), str(message.string)
    if message.context == COMMENT:
        return None
    if message.context == SHOWN:
        return misplaced(message) or _in_string(english, text)
    if message.context == MESSAGE:
        is_open = text.count("`") % 2 != english.count("`") % 2
        return misplaced(message) or ("a ` is not closed." if is_open else None)
    return next(_in_markup(english, " ".join(text.split()), shown), None)


def too_wide(message: Message) -> str | None:
    """For the game's words. What it says under the screen can be any length."""
    english, text = (len(HOLE.sub("00", str(t))) for t in (message.id, message.string))
    is_said = re.search(r"screen\.say|raise ", " ".join(message.auto_comments))
    if message.context == SHOWN and english <= COLS < text and not is_said:
        return f"this is {text} characters long, and the screen has {COLS} columns."
    return None


def _in_string(english: str, text: str) -> str | None:
    if "\n" in text.strip():
        return "a program's words must stay on one line."
    if _escapes(text) != _escapes(english):
        return "keep each \\ with the letter after it, as the English has them."
    return None


def _escapes(text: str) -> list[str]:
    return [
        escape for escape in re.findall(r"\\.?", text) if escape[1:] not in ('"', "'")
    ]


def _in_markup(english: str, text: str, shown: Set[str]) -> Iterator[str]:
    if _blocks(text) not in (_blocks(english), _blocks("Words.")):
        yield f"{text.split()[0]} at the start would make a list, a heading or a box."
    before, after = _spans(english), _spans(text)
    for sign in SIGNS:
        if _plain(after).count(sign) > _plain(before).count(sign):
            yield f"a {sign} is not closed, or is in the wrong place."
    wanted, found = set(_links(before)), set(_links(after))
    for link in sorted(wanted - found):
        yield f"the translation needs {link}, as the English has it."
    for link in sorted(found - wanted):
        yield f"the English has no {link}."
    kept = {
        QUOTED.sub("", span.content) for span in after if span.type == "code_inline"
    }
    for span in before:
        if span.type == "code_inline" and QUOTED.sub("", span.content) not in kept:
            if shown.isdisjoint(words_of(span.content)):
                yield f"`{span.content}` is code, and must stay as it is."


def _blocks(text: str) -> list[str]:
    return [token.type for token in parser.parse(f"\n{text}")]


def _spans(text: str) -> list[Token]:
    return parser.parseInline(text)[0].children or []


def _plain(spans: list[Token]) -> str:
    return "".join(span.content for span in spans if span.type == "text")


def _links(spans: list[Token]) -> Iterator[str]:
    """Yield each link or tag without its words, which are the translator's."""
    for span in spans:
        if span.type == "myst_role" and (role := span.meta["name"]) != "kbd":
            target = re.sub(r".*<(.*)>", r"\1", span.content)
            yield f"{{{role}}}`... <{target.lower() if role == 'term' else target}>`"
        elif span.type in ("link_open", "image"):
            yield f"[...]({span.attrGet('href') or span.attrGet('src')})"
        elif span.type == "substitution_inline":
            yield f"{{{{ {span.content.strip()} }}}}"
        elif span.type == "html_inline":
            yield span.content
