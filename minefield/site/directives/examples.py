"""Code that is run for the page: examples, calls, predictions and drawings."""

from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from minefield.course.lesson import parse_lesson
from minefield.displays.html.markup import tag
from minefield.site import results
from minefield.site.directives.elements import CourseDirective, box, code, folded, raw


def _cell(classes: str, source: str, *output: nodes.Node) -> nodes.Node:
    """The same shape as myst-nb gives a code cell."""
    return box("div", classes, box("div", "cell_input", code(source)), *output)


class Example(CourseDirective):
    option_spec: ClassVar[OptionSpec] = {"fails": directives.flag}

    def make(self) -> nodes.Node:
        shown = results.shown(self.unit, self.body, "fails" in self.options)
        return _cell("cell", self.body, box("div", "cell_output", raw(shown.html)))


class Calls(CourseDirective):
    def make(self) -> nodes.Node:
        return box("div", "calls", code(results.with_results(self.unit, self.body)))


class Predict(CourseDirective):
    def make(self) -> nodes.Node:
        block = parse_lesson(self.body, self.env.doc2path(self.env.docname))
        parts = [next(block.find(n), None) for n in ("example", "choices", "answer")]
        example, listed, answer = parts
        if not (example and listed and answer):
            raise results.ContentError("give an {example}, {choices} and an {answer}.")
        choices = listed.body.split("\n")
        right = results.right_choice(self.unit, example.body, tuple(choices))
        labels = (
            tag(
                "label",
                "",
                tag("input", type="radio", name=f"prediction-{self.lineno}"),
                tag("code", "", choice),
            )
            for choice in choices
        )
        legend = tag("legend", "visually-hidden", "Your prediction")
        outcome = tag("p", "", "The answer: ", tag("code", "", choices[right]))
        question = "\n\n".join(child.body for child in block.children if not child.name)
        return box(
            "div",
            "prediction card",
            box("p", "card-title", nodes.Text("Predict")),
            *self.parse_text_to_nodes(question),
            _cell("cell predicted", example.body),
            raw(tag("fieldset", "", legend, *labels, data_right=right)),
            folded(
                "answer", "Answer", raw(outcome), *self.parse_text_to_nodes(answer.body)
            ),
        )


class Drawing(CourseDirective):
    optional_arguments = 1
    option_spec: ClassVar[OptionSpec] = {"alt": directives.unchanged_required}

    def make(self) -> nodes.Node:
        if "alt" not in self.options:
            raise results.ContentError("describe this drawing in words, with `:alt:`.")
        parts = (
            tag(
                "div",
                "",
                tag("p", "", figure.title) if figure.title else None,
                figure.svg(),
            )
            for figure in results.drawn(self.unit, self.body)
        )
        picture = tag("div", "", *parts, role="img", aria_label=self.options["alt"])
        caption = [
            box("figcaption", "", *self.parse_inline(t)[0]) for t in self.arguments
        ]
        return box("figure", "drawing", raw(picture), *caption)


def setup(app: Sphinx) -> None:
    for directive in (Example, Calls, Predict, Drawing):
        app.add_directive(directive.__name__.lower(), directive)
