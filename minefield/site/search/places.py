"""The places on a page that a result can point to, and the Python in each."""

import builtins
import keyword
import re
from collections import Counter
from dataclasses import dataclass, field

from docutils import nodes

TOKEN = re.compile(r"[A-Za-z_]\w*|(?:\*\*|//|[-+*/%<>=!&|])=?|[#:]")
STRING_OR_COMMENT = re.compile(r'''"""[\s\S]*?"""|"[^"\n]*"|'[^'\n]*'|(?<=#).*|->''')
OWN_WORDS = {word.lower() for word in [*keyword.kwlist, *dir(builtins)]}


@dataclass
class Place:
    """A section, or an entry of the reference."""

    anchor: str
    title: str
    defines: set[str] = field(default_factory=set)
    mentions: Counter[str] = field(default_factory=Counter)  # in its sentences
    uses: set[str] = field(default_factory=set)  # in its blocks of code

    def terms(self, taught: set[str]) -> set[str]:
        """Other names, such as the game's own functions, are left to Sphinx."""
        return self.defines | {
            term
            for term in self.uses | self.mentions.keys()
            if term in OWN_WORDS or term in taught or not term.isidentifier()
        }


def key_of(name: str) -> str:
    """Return `.append` as "append", and "f-string" as "fstring". So does search.js."""
    return re.sub(r"(?<=\w)[- ](?=\w)", "", name.rpartition(".")[2].lower())


def places_in(page: nodes.document) -> list[Place]:
    """Return the places in order. The first is the top of the page."""
    places = [Place("", "")]
    top = page.next_node(nodes.section)

    def read(node: nodes.Element, place: Place) -> None:
        if isinstance(node, nodes.literal):
            place.mentions.update(_tokens(node))
        elif isinstance(node, nodes.literal_block):
            if "python" in node.get("language", ""):
                place.uses.update(_tokens(node))
        elif "teaches" in node:
            places.append(place := _entry(node, {other.anchor for other in places}))
        elif isinstance(node, nodes.section) and node is not top:
            places.append(place := Place(node["ids"][0], node[0].astext()))
        for child in node.children:
            if isinstance(child, nodes.Element):
                read(child, place)

    read(page, places[0])
    return places


def _entry(node: nodes.Element, anchors: set[str]) -> Place:
    """Return a `{construct}` as a place, and give it an anchor."""
    heading = node.next_node(nodes.strong) or nodes.strong("", node["teaches"][0])
    anchor = "entry-" + nodes.make_id(heading.astext())
    if anchor in anchors:
        anchor += f"-{len(anchors)}"
    node["html"]["id"] = anchor
    defines = set(map(key_of, node["teaches"]))
    for code in heading.findall(nodes.literal):
        if len(tokens := _tokens(code)) <= 2:  # A longer one shows a use of them.
            defines.update(tokens)
    return Place(anchor, heading.astext(), defines)


def _tokens(code: nodes.Element) -> list[str]:
    return TOKEN.findall(STRING_OR_COMMENT.sub("", code.astext()).lower())
