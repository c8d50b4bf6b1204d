"""Code that is run for the page: examples, calls, predictions and drawings."""

from collections.abc import Iterable
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from minefield.displays.html.markup import tag
from minefield.site import results
from minefield.site.directives.elements import (
    CourseDirective,
    box,
    code,
    folded,
    part,
    raw,
)
from minefield.site.packaging.tools import fingerprint


def _cell(classes: str, source: str, *output: nodes.Node) -> nodes.Node:
    """The same shape as myst-nb gives a code cell."""
    return box("div", classes, box("div", "cell_input", code(source)), *output)


def choice(group: str, shown: nodes.Node, **attributes: object) -> nodes.Node:
    button = tag("input", type="radio", name=group, **attributes)
    return box("label", "", raw(button), shown)


def choice_list(
    legend: str, choices: Iterable[nodes.Node], **data: object
) -> nodes.Node:
    title = raw(tag("legend", "visually-hidden", legend))
    return box("fieldset", "", title, *choices, **data)


class Example(CourseDirective):
    option_spec: ClassVar[OptionSpec] = {"fails": directives.flag}

    def make(self) -> nodes.Node:
        if self.holder == "predict":
            return part("", kind=self.name, text=self.body)
        fails = "fails" in self.options
        output = box(
            "div", "cell_output", raw(results.shown(self.unit, self.body, fails))
        )
        return _cell("cell failing" if fails else "cell", self.body, output)


class Calls(CourseDirective):
    def make(self) -> nodes.Node:
        return box("div", "calls", code(results.with_results(self.unit, self.body)))


class Predict(CourseDirective):
    def make(self) -> nodes.Node:
        question, parts = self.words_and_parts()
        wanted = ("example", "choices", "answer")
        if any(len(parts.get(name, [])) != 1 for name in wanted):
            raise results.ContentError(
                "give this {predict} one {example}, one {choices} and one {answer}."
            )
        [example], [listed], [answer] = (parts[name] for name in wanted)
        choices = [line for line in listed["text"].split("\n") if line.strip()]
        right = results.right_choice(self.unit, example["text"], tuple(choices))
        group = f"prediction-{self.lineno}"
        codes = (box("code", "", nodes.Text(c), translate="no") for c in choices)
        labels = (choice(group, one) for one in codes)
        outcome = nodes.paragraph("", "The answer: ", nodes.literal("", choices[right]))
        return box(
            "div",
            "prediction card",
            box("p", "card-title", nodes.Text("Predict")),
            *question,
            _cell("cell predicted", example["text"]),
            choice_list("Your prediction", labels, data_right=right),
            folded("answer", "Answer", outcome, *answer.children),
            data_name=fingerprint(example["text"], listed["text"]),
        )


class Drawing(CourseDirective):
    optional_arguments = 1
    option_spec: ClassVar[OptionSpec] = {"alt": directives.unchanged_required}

    def make(self) -> nodes.Node:
        parts = (
            tag(
                "div",
                "",
                tag("p", "", figure.title) if figure.title else None,
                figure.svg(),
            )
            for figure in results.drawn(self.unit, self.body)
        )
        alt = self.options.get("alt") or " ".join(self.arguments) or "A figure"
        picture = tag("div", "", *parts, role="img", aria_label=alt)
        caption = [box("figcaption", "", *self.inline(t)) for t in self.arguments]
        return box("figure", "drawing", raw(picture), *caption)


def setup(app: Sphinx) -> None:
    for directive in (Example, Calls, Predict, Drawing):
        app.add_directive(directive.__name__.lower(), directive)
