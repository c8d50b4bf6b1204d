"""Code that is run for the page: examples, calls, predictions and drawings."""

import json
import re
from collections.abc import Iterable
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from minefield.displays.html.markup import Html, join, tag
from minefield.displays.html.updates import files_html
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
from minefield.words import tr

FILE_OPTIONS = ("file", "file-2", "file-3")


def _cell(
    classes: str, source: str, given: results.Given, *output: nodes.Node
) -> nodes.Node:
    """The same shape as myst-nb gives a code cell."""
    files = dict(given.files)
    return box(
        "div",
        classes,
        *([raw(files_html(files, tr("The file `{name}` holds:")))] if files else []),
        box("div", "cell_input", code(source)),
        *output,
        data_files=json.dumps(files) if files else "",
    )


def _pieces(option: str | None) -> tuple[str, ...]:
    return tuple(piece.strip() for piece in (option or "").split("|"))


def _file(option: str | None) -> tuple[str, str]:
    name, *lines = _pieces(option)
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise ValueError("give a file's name and its lines: scores.txt | Ada 12 | Bo 9")
    return name, "".join(f"{line}\n" for line in lines)


def _typed_note(typed: tuple[str, ...]) -> list[nodes.Node]:
    keys = [tag("kbd", "typed", text) if text else "(nothing)" for text in typed]
    listed = join(*(piece for key in keys for piece in (", ", key)))
    note = tag("p", "typed-note", "What is typed: ", Html(listed[2:]))
    return [raw(note)] if typed else []


def choice(group: str, shown: nodes.Node, **attributes: object) -> nodes.Node:
    button = tag("input", type="radio", name=group, **attributes)
    return box("label", "", raw(button), shown)


def choice_list(
    legend: str, choices: Iterable[nodes.Node], **data: object
) -> nodes.Node:
    title = raw(tag("legend", "visually-hidden", legend))
    return box("fieldset", "", title, *choices, **data)


class Example(CourseDirective):
    option_spec: ClassVar[OptionSpec] = {
        "fails": directives.flag,
        "typed": _pieces,
        **dict.fromkeys(FILE_OPTIONS, _file),
    }

    def make(self) -> nodes.Node:
        files = tuple(self.options[o] for o in FILE_OPTIONS if o in self.options)
        given = results.Given(self.options.get("typed", ()), files)
        if self.holder == "predict":
            return part("", kind=self.name, text=self.body, given=given)
        fails = "fails" in self.options
        shown = results.shown(self.unit, self.body, fails, given)
        output = box("div", "cell_output", raw(shown))
        return _cell("cell failing" if fails else "cell", self.body, given, output)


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
        given = example["given"]
        right = results.right_choice(self.unit, example["text"], tuple(choices), given)
        group = f"prediction-{self.lineno}"
        codes = (box("code", "", nodes.Text(c), translate="no") for c in choices)
        labels = (choice(group, one) for one in codes)
        outcome = nodes.paragraph("", "The answer: ", nodes.literal("", choices[right]))
        return box(
            "div",
            "prediction card",
            box("p", "card-title", nodes.Text("Predict")),
            *question,
            _cell("cell predicted", example["text"], given),
            *_typed_note(given.typed),
            choice_list("Your prediction", labels, data_right=right),
            folded("answer", "Answer", outcome, *answer.children),
            data_name=fingerprint(example["text"], listed["text"], *given.typed),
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
