"""What the directives are built from."""

from collections.abc import Sequence
from html import escape
from itertools import islice
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.writers.html5 import HTML5Translator

from minefield.course.authoring.reader import Block, parse_lesson
from minefield.course.units import Unit, last_unit, read_english
from minefield.displays.html.markup import Html
from minefield.errors import MinefieldError
from minefield.site.lessons import depend_on_game, lesson_at
from minefield.words import ENGLISH, language

# The name of the directive whose parts are being read.
HOLDER = "minefield_holder"
# The English of the page that is being read.
WRITTEN = "minefield_written"


class element(nodes.General, nodes.Element):  # noqa: N801
    """An HTML element. Other builders show only what is inside it."""


class markup(nodes.raw):  # noqa: N801
    """HTML that we wrote, as opposed to a lesson's own."""


class part(nodes.Element):  # noqa: N801
    """A hint, a solution or the like, until its holder puts it in its place."""


def box(
    name: str, classes: str, *children: nodes.Node, **attributes: object
) -> element:
    written = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
    return element("", *children, tag=name, html={"class": classes} | written)


def classes_of(node: nodes.Node) -> set[str]:
    if isinstance(node, element):
        return set(node["html"]["class"].split())
    return set(node["classes"]) if isinstance(node, nodes.Element) else set()


def raw(html: Html) -> markup:
    return markup("", str(html), format="html")


def for_the_site(html: Html) -> markup:
    """Return HTML that leads to, or works through, what a book does not have."""
    return markup("", str(html), format="html", is_for_the_site=True)


def code(
    text: str, marked: Sequence[int] = (), **options: object
) -> nodes.literal_block:
    text = text.rstrip("\n")
    highlight = {"hl_lines": list(marked)}
    return nodes.literal_block(
        text, text, language="python", highlight_args=highlight, force=True, **options
    )


def folded(classes: str, title: str, *children: nodes.Node) -> element:
    return box("details", classes, box("summary", "", nodes.Text(title)), *children)


class CourseDirective(SphinxDirective):
    """Turns whatever goes wrong into a warning at the directive's own line."""

    has_content = True
    final_argument_whitespace = True

    @property
    def unit(self) -> Unit:
        """The unit whose code this directive may run."""
        unit = lesson_at(self.env.docname) or last_unit()
        depend_on_game(self.env, unit)
        return unit

    @property
    def body(self) -> str:
        return "\n".join(self.content).strip("\n")

    @property
    def holder(self) -> str:
        return str(self.env.current_document.get(HOLDER, ""))

    def in_english(self) -> Block | None:
        """Return this directive as its author wrote it, if the page is a translation.

        What a learner stores is named from that, so it is the same in every language.
        A directive that needs this must ask exactly once.
        """
        if language() == ENGLISH:
            return None
        document, path = (
            self.env.current_document,
            Path(self.env.doc2path(self.env.docname)),
        )
        if WRITTEN not in document:
            document[WRITTEN] = parse_lesson(read_english(path), path)
        alike = document[WRITTEN].find(self.name)
        return next(islice(alike, self.env.new_serialno(self.name), None), None)

    def address(self, path: str) -> str:
        return "../" * self.env.docname.count("/") + path

    def inline(self, text: str) -> list[nodes.Node]:
        return self.parse_inline(text, lineno=self.lineno)[0]

    def contents(self) -> list[nodes.Node]:
        """Parse the body, with this directive as the holder of any parts in it."""
        outer, self.env.current_document[HOLDER] = self.holder, self.name
        try:
            return self.parse_content_to_nodes()
        finally:
            self.env.current_document[HOLDER] = outer

    def words_and_parts(self) -> tuple[list[nodes.Node], dict[str, list[part]]]:
        whole = nodes.Element("", *self.contents())
        parts: dict[str, list[part]] = {}
        for found in list(whole.findall(part)):
            found.parent.remove(found)
            parts.setdefault(found["kind"], []).append(found)
        return whole.children, parts

    def run(self) -> list[nodes.Node]:
        try:
            return [self.make()]
        except MinefieldError as error:
            raise self.error(str(error)) from error
        except Exception as error:
            # These run a lesson's own code, which can raise anything.
            raise self.error(f"this {{{self.name}}} fails with {error!r}.") from error

    def make(self) -> nodes.Node:
        raise NotImplementedError


def _open(translator: HTML5Translator, node: element) -> None:
    written = "".join(f' {k}="{escape(v)}"' for k, v in node["html"].items() if v)
    # A label that a lesson puts before the directive.
    targets = "".join(f'<span id="{escape(name)}"></span>' for name in node["ids"])
    translator.body.append(f"{targets}<{node['tag']}{written}>")


def _close(translator: HTML5Translator, node: element) -> None:
    translator.body.append(f"</{node['tag']}>")


def _pass(translator: Any, node: nodes.Element) -> None:
    pass


def setup(app: Sphinx) -> None:
    plain = dict.fromkeys(["latex", "text", "man", "texinfo"], (_pass, _pass))
    app.add_node(element, False, html=(_open, _close), **plain)
