"""The ``{checklist}`` directive: lines that a learner ticks, and nobody checks."""

from docutils import nodes
from sphinx.application import Sphinx

from minefield.displays.html.markup import tag
from minefield.site.directives.elements import CourseDirective, box, raw
from minefield.site.packaging.tools import fingerprint
from minefield.site.results import ContentError

# A page's script puts a real box in its place. Paper and notebooks keep this one.
EMPTY_BOX = tag("span", "tick", "\N{BALLOT BOX} ", aria_hidden="true")


def _lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


class Checklist(CourseDirective):
    required_arguments = 1

    def make(self) -> nodes.Node:
        lines = _lines_of(self.body)
        english = self.in_english()
        if not lines or len(set(lines)) < len(lines):
            raise ContentError(
                "give this {checklist} one item on each line, with no two the same."
            )
        name, written = (
            (english.argument, english.body)
            if english
            else (self.arguments[0], self.body)
        )
        # Named by its words, so a tick stays with its line when others are added.
        ticks = (f"tick-{fingerprint(name, line)}" for line in _lines_of(written))
        items = (self._item(*pair) for pair in zip(lines, ticks, strict=True))
        return box("div", "checklist card", box("ul", "", *items))

    def _item(self, line: str, tick: str) -> nodes.Node:
        words = box("span", "", *self.inline(line))
        return box("li", "", box("label", "", raw(EMPTY_BOX), words, data_tick=tick))


def setup(app: Sphinx) -> None:
    app.add_directive("checklist", Checklist)
