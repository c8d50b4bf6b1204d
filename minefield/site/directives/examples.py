"""Code that is run for the page: examples, calls, predictions and drawings."""

import json
import re
from collections.abc import Iterable
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.typing import OptionSpec

from minefield.course.authoring.reader import Block
from minefield.displays.html.markup import Html, filled, join, tag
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
    keys = [tag("kbd", "typed", text) if text else tr("(nothing)") for text in typed]
    listed = join(*(piece for key in keys for piece in (", ", key)))
    note = tag(
        "p",
        "typed-note",
        filled(tr("What is typed: {answers}"), answers=Html(listed[2:])),
    )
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


def _lines_of(choices: str) -> list[str]:
    return [line for line in choices.split("\n") if line.strip()]


def _written(prediction: Block) -> list[str]:
    """Return what a prediction is named from: its code, choices and typed answers."""
    [example], [listed] = prediction.find("example"), prediction.find("choices")
    typed = _pieces(example.options["typed"]) if "typed" in example.options else ()
    return [example.body, listed.body, *typed]


class Predict(CourseDirective):
    def make(self) -> nodes.Node:
        english = self.in_english()
        question, parts = self.words_and_parts()
        wanted = ("example", "choices", "answer")
        if any(len(parts.get(name, [])) != 1 for name in wanted):
            raise results.ContentError(
                "give this {predict} one {example}, one {choices} and one {answer}."
            )
        [example], [listed], [answer] = (parts[name] for name in wanted)
        choices = _lines_of(listed["text"])
        given = example["given"]
        right = results.right_choice(self.unit, example["text"], tuple(choices), given)
        group = f"prediction-{self.lineno}"
        codes = (box("code", "", nodes.Text(c), translate="no") for c in choices)
        written = (
            _written(english)
            if english
            else [example["text"], listed["text"], *given.typed]
        )
        # A choice is stored in English, so a translated one carries that too.
        labels = (
            choice(group, one, data_english=value != text and value)
            for one, text, value in zip(
                codes, choices, _lines_of(written[1]), strict=True
            )
        )
        outcome = nodes.paragraph(
            "", tr("The answer:") + " ", nodes.literal("", choices[right])
        )
        return box(
            "div",
            "prediction card",
            # Translators: the title of a question about what some code will do.
            box("p", "card-title", nodes.Text(tr("Predict"))),
            *question,
            _cell("cell predicted", example["text"], given),
            *_typed_note(given.typed),
            choice_list(tr("Your prediction"), labels, data_right=right),
            folded("answer", tr("Answer"), outcome, *answer.children),
            data_name=fingerprint(*written),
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
        alt = self.options.get("alt") or " ".join(self.arguments) or tr("A figure")
        picture = tag("div", "", *parts, role="img", aria_label=alt)
        caption = [box("figcaption", "", *self.inline(t)) for t in self.arguments]
        return box("figure", "drawing", raw(picture), *caption)


def setup(app: Sphinx) -> None:
    for directive in (Example, Calls, Predict, Drawing):
        app.add_directive(directive.__name__.lower(), directive)
