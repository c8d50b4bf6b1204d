"""The ``{checklist}`` directive: lines that a learner ticks, and nobody checks."""

from docutils import nodes
from sphinx.application import Sphinx

from minefield.displays.html.markup import tag
from minefield.site.directives.elements import CourseDirective, box, raw
from minefield.site.packaging.tools import fingerprint
from minefield.site.results import ContentError

# A page's script puts a real box in its place. Paper and notebooks keep this one.
EMPTY_BOX = tag("span", "tick", "\N{BALLOT BOX} ", aria_hidden="true")


class Checklist(CourseDirective):
    required_arguments = 1

    def make(self) -> nodes.Node:
        lines = [line.strip() for line in self.content if line.strip()]
        if not lines or len(set(lines)) < len(lines):
            raise ContentError(
                "give this {checklist} one item on each line, with no two the same."
            )
        return box("div", "checklist card", box("ul", "", *map(self._item, lines)))

    def _item(self, line: str) -> nodes.Node:
        words = box("span", "", *self.inline(line))
        # Named by its words, so a tick stays with its line when others are added.
        name = f"tick-{fingerprint(self.arguments[0], line)}"
        return box("li", "", box("label", "", raw(EMPTY_BOX), words, data_tick=name))


def setup(app: Sphinx) -> None:
    app.add_directive("checklist", Checklist)
