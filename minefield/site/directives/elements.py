"""What the directives are built from."""

from collections.abc import Sequence
from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.writers.html5 import HTML5Translator

from minefield.course.units import Unit, last_unit
from minefield.displays.html.markup import Html
from minefield.errors import MinefieldError
from minefield.site.pages import lesson_at


class element(nodes.General, nodes.Element):  # noqa: N801
    """An HTML element. Other builders show only what is inside it."""


def box(
    name: str, classes: str, *children: nodes.Node, **attributes: object
) -> element:
    written = {key.replace("_", "-"): str(value) for key, value in attributes.items()}
    return element("", *children, tag=name, html={"class": classes} | written)


def raw(html: Html) -> nodes.raw:
    return nodes.raw("", str(html), format="html")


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
    """Turns a fault in the course into a warning at the directive's own line."""

    has_content = True
    final_argument_whitespace = True

    @property
    def unit(self) -> Unit:
        return lesson_at(self.env.docname) or last_unit()

    @property
    def body(self) -> str:
        return "\n".join(self.content).strip("\n")

    def address(self, path: str) -> str:
        return "../" * self.env.docname.count("/") + path

    def run(self) -> list[nodes.Node]:
        try:
            return [self.make()]
        except MinefieldError as error:
            raise self.error(str(error)) from error

    def make(self) -> nodes.Node:
        raise NotImplementedError


def _open(translator: HTML5Translator, node: element) -> None:
    written = "".join(f' {k}="{escape(v)}"' for k, v in node["html"].items() if v)
    translator.body.append(f"<{node['tag']}{written}>")


def _close(translator: HTML5Translator, node: element) -> None:
    translator.body.append(f"</{node['tag']}>")


def _pass(translator: Any, node: element) -> None:
    pass


def setup(app: Sphinx) -> None:
    plain = dict.fromkeys(["latex", "text", "man", "texinfo"], (_pass, _pass))
    app.add_node(element, False, html=(_open, _close), **plain)
