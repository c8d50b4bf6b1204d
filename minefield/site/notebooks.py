"""Turn a lesson into a notebook that reads as cleanly as its page."""

import base64
import json
import re
from html import escape
from typing import Any

from docutils.nodes import make_id

from minefield.course.lesson import NOTES, Block, lesson_of
from minefield.course.listings.flatten import listing_of
from minefield.course.tasks import Kind, tasks_of
from minefield.course.units import CourseError, Unit
from minefield.site import headings, results
from minefield.site.packaging.tools import fingerprint

Cell = dict[str, Any]
ROLE = re.compile(r"\{(term|kbd|doc)\}`([^`<]+?)\s*(?:<([^`>]+)>)?`")
# notebook-page.js turns these into the site's own addresses.
SITE = "#site/"


def edition_of(unit: Unit, solutions: bool) -> str:
    return fingerprint(unit.read("lesson.md"), listing_of(unit).text, str(solutions))


def notebook_of(unit: Unit, solutions: bool) -> str:
    writer = _Writer(unit, solutions)
    for block in lesson_of(unit).children:
        writer.add(block)
    metadata = {
        "kernelspec": {
            "name": "python",
            "display_name": "Python",
            "language": "python",
        },
        "minefield": {"edition": writer.edition},
    }
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata}
    return json.dumps(notebook | {"cells": writer.cells}, indent=1)


class _Writer:
    def __init__(self, unit: Unit, solutions: bool) -> None:
        self.unit = unit
        self.solutions = solutions
        self.listing = results.shown_listing(unit, solutions)
        self.edition = edition_of(unit, solutions)
        self.cells: list[Cell] = []

    def add(self, block: Block) -> None:
        """Add a block at the top level, where code can be a cell of its own."""
        match block.name:
            case "code-cell" if "remove-cell" in block.options.get("tags", ""):
                self._add_set_up()
            case "code-cell" | "example" if "fails" not in block.options:
                defined = re.findall(r"(?m)^def (\w+)", block.body)
                looks_like_answer = tasks_of(self.unit).keys() & defined
                self._code("%%example\n" * bool(looks_like_answer) + block.body)
            case "exercise" | "bug-hunt" | "wiring":
                self._add_task(block)
            case "game":
                finished = "finished=True" * ("unit" in block.options)
                self._words("Run the next cell, then click the screen to play.")
                self._code(f"play({finished})")
            case "listing":
                self._add_listing()
            case _:
                self._words(self._markdown(block))

    def _add_set_up(self) -> None:
        self._words(
            "Run each cell in turn: click it, then press <kbd>Shift</kbd> + "
            "<kbd>Enter</kbd>. Always start with this one, which sets the lesson up."
        )
        self._code(
            "from minefield.displays.notebook import play, start\n\n"
            f'await start("{self.unit.name}", edition="{self.edition}")'
        )

    def _add_task(self, block: Block) -> None:
        task = tasks_of(self.unit)[block.argument]
        helps = [b for b in block.children if b.name in ("hint", "solution")]
        words = [b for b in block.children if b not in helps and b.name != "starter"]
        # A bug hunt is already under a heading of that name.
        kind = "Mend it" if task.kind is Kind.BUG_HUNT else headings.KINDS[task.kind]
        self._words(f"### {kind}: `{task.function}`")
        self._words(self._joined(words))
        self._code(f"%%check {task.name}\n{task.starter.rstrip()}")
        for number, hint in enumerate(block.find("hint"), start=1):
            self._words(_folded(f"Hint {number}", self._joined(hint.children)))
        self._words(self._solution(block))

    def _add_listing(self) -> None:
        listing = self.listing
        changed = [n for n, lines in listing.parts.items() if listing.changed(lines)]
        self._words(_folded("What this unit changed", self._excerpt(changed)))
        self._words(
            "The next cell is the whole program, folded up. Click it to read and edit "
            "it. The first time you run it, your own functions go into it."
        )
        self._code(
            f"%%listing{' folded' * (not self.solutions)}\n{listing.text.rstrip()}",
            jupyter={"source_hidden": True},
        )

    def _markdown(self, block: Block) -> str:
        unit, inside = self.unit, block.children
        match block.name:
            case "":
                return ROLE.sub(_role, block.body)
            case "goal":
                return self._goal(block)
            case "calls":
                return _fenced(results.with_results(unit, block.body))
            case "example":
                shown = results.shown(unit, block.body, "fails" in block.options)
                return f"{_fenced(block.body)}\n\n{_fenced(shown.text, 'text')}"
            case "drawing":
                return self._drawing(block)
            case "excerpt":
                return self._excerpt(block.argument.split())
            case "predict":
                return self._prediction(block)
            case name if name == "aside" or name in NOTES:
                text = f"**{block.argument or name.title()}**\n\n{self._joined(inside)}"
                return "\n".join(f"> {line}" for line in text.split("\n"))
            case "try":
                words = [child for child in inside if child.name != "solution"]
                return f"{self._joined(words)}\n\n{self._solution(block)}"
        raise CourseError(
            unit.folder / "lesson.md",
            block.line,
            f"a notebook cannot show {{{block.name}}} here. Check its place "
            "against docs/writing-a-unit.md.",
        )

    def _joined(self, blocks: list[Block]) -> str:
        return "\n\n".join(self._markdown(block) for block in blocks)

    def _solution(self, block: Block) -> str:
        if not self.solutions:
            return ""
        task = tasks_of(self.unit)[block.argument]
        reasons = [b for s in block.find("solution") for b in s.children]
        words = self._joined([b for b in reasons if b.name != "model"])
        title = "One answer" if task.kind is Kind.TRY else "Solution"
        return _folded(title, f"{words}\n\n{_fenced(task.solution)}")

    def _goal(self, block: Block) -> str:
        options = block.options
        game = results.played(
            self.unit, options.get("keys", ""), options.get("seed", "1")
        )
        return "\n\n".join(
            [
                f"*{headings.place_of(self.unit, options)}*",
                self._joined(block.children),
                "What you will have at the end:",
                _fenced(game.text, "text"),
            ]
        )

    def _prediction(self, block: Block) -> str:
        code = next(block.find("example")).body
        choices = next(block.find("choices")).body.split("\n")
        right = choices[results.right_choice(self.unit, code, tuple(choices))]
        question = self._joined([child for child in block.children if not child.name])
        reasons = self._joined(next(block.find("answer")).children)
        return "\n\n".join(
            [
                f"### Predict\n\n{question}",
                _fenced(code),
                "\n".join(f"- `{choice}`" for choice in choices),
                _folded(
                    "Choose one, then look here", f"The answer: `{right}`\n\n{reasons}"
                ),
            ]
        )

    def _drawing(self, block: Block) -> str:
        figures = results.drawn(self.unit, block.body)
        alts = [block.options.get("alt", ""), *[""] * len(figures)]
        images = "".join(
            f'<span class="drawing-part">{escape(figure.title)}<br>'
            f'<img alt="{escape(alt)}" src="data:image/svg+xml;base64,'
            f'{base64.b64encode(figure.svg().encode()).decode()}"></span>'
            for figure, alt in zip(figures, alts, strict=False)
        )
        return f"<p>{images}</p>\n\n{ROLE.sub(_role, block.argument)}"

    def _excerpt(self, names: list[str]) -> str:
        lines = results.excerpt(self.listing, names)
        if all(is_new for text, is_new in lines if text):
            return _fenced("\n".join(text for text, _ in lines))
        marked = [f"{'+' if is_new else ' '} {text}".rstrip() for text, is_new in lines]
        return "*The lines with a + are new.*\n\n" + _fenced("\n".join(marked))

    def _words(self, text: str) -> None:
        last = self.cells[-1] if self.cells else {}
        # A new cell for each heading lets the notebook's contents find it.
        if last.get("cell_type") == "markdown" and not text.startswith("#"):
            last["source"] += f"\n\n{text}"
        else:
            self._cell("markdown", text, {"editable": False})

    def _code(self, source: str, **metadata: object) -> None:
        self._cell("code", source, metadata)
        self.cells[-1] |= {"outputs": [], "execution_count": None}

    def _cell(self, kind: str, source: str, metadata: dict[str, object]) -> None:
        cell = {"id": f"cell-{len(self.cells)}", "cell_type": kind, "source": source}
        self.cells.append(cell | {"metadata": metadata})


def _role(found: re.Match[str]) -> str:
    role, text, target = found[1], found[2], found[3] or found[2]
    if role == "kbd":
        return f"<kbd>{escape(text)}</kbd>"
    if role == "term":
        term = "None" if target == "None" else make_id(target)
        return f"[{text}]({SITE}docs/glossary.html#term-{term})"
    if not found[3]:
        text = target.rpartition("/")[2].replace("-", " ").capitalize()
    return f"[{text}]({SITE}{target.lstrip('/')}.html)"


def _fenced(code: str, language: str = "python") -> str:
    return f"```{language}\n{code.rstrip()}\n```" if code.strip() else ""


def _folded(title: str, text: str) -> str:
    return f"<details><summary>{title}</summary>\n\n{text}\n\n</details>"
