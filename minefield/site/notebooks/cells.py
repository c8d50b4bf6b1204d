"""Make a page's live parts into code cells, and all between them into words."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from bs4 import BeautifulSoup, Comment, Tag
from nbformat import NotebookNode, v4

from minefield.catalogues import own_name, tag_of
from minefield.course.tasks import Task, earlier_stages, tasks_of
from minefield.course.units import Unit
from minefield.displays.html.markup import tag
from minefield.site import results
from minefield.site.lessons import docname_of, edition_of
from minefield.site.notebooks.prose import SITE, Prose, excerpt, folded
from minefield.site.publishing.delivery import folder_of
from minefield.words import ENGLISH, language, tr

KERNEL = {"name": "python", "display_name": "Python", "language": "python"}
# A box with one of these in it is opened up, since a cell cannot be inside anything.
LIVE = "section, .task, [data-goal], .game, .listing"


def notebook_of(
    unit: Unit, site: Path, solutions: bool, languages: Sequence[str] = ()
) -> NotebookNode:
    """It links to itself in any other of the ``languages``."""
    html = (site / f"{docname_of(unit)}.html").read_text(encoding="utf-8")
    article = html[html.index("<article") : html.rindex("</article>")]
    writer = _Writer(unit, solutions, Prose(site, docname_of(unit)))
    # The spaces in a picture of the screen are part of it.
    page = BeautifulSoup(article, "html.parser", preserve_whitespace_tags={"article"})
    writer.add_inside(page)
    if links := [_link_to(unit, code) for code in languages if code != language()]:
        heading, _, rest = writer.cells[0].source.partition("\n\n")
        writer.cells[0].source = "\n\n".join([heading, " · ".join(links), rest])
    about = {
        "unit": unit.name,
        "edition": writer.edition,
        "files": sorted(writer.prose.files),
        "maths": writer.prose.has_maths,
    }
    metadata = {"kernelspec": KERNEL, "minefield": about}
    return v4.new_notebook(cells=writer.cells, metadata=metadata)  # type: ignore[no-untyped-call,no-any-return]


def _link_to(unit: Unit, code: str) -> str:
    top = "../" * (language() != ENGLISH)
    folder = folder_of(code)
    href = f"{SITE}{top}{folder}lite/notebooks/index.html?path={unit.name}.ipynb"
    return tag("a", "", own_name(code), href=href, lang=tag_of(code))


class _Writer:
    def __init__(self, unit: Unit, solutions: bool, prose: Prose) -> None:
        self.unit = unit
        self.solutions = solutions
        self.prose = prose
        self.edition = edition_of(unit, solutions)
        self.cells: list[NotebookNode] = []

    def add_inside(self, parent: Tag) -> None:
        for child in list(parent.children):
            if isinstance(child, Tag):
                self._add(child)
            elif not isinstance(child, Comment):
                self._words(child.output_ready().strip())  # type: ignore[attr-defined]
            if len(self.cells) == 1:
                self._add_set_up()

    def _add(self, element: Tag) -> None:
        classes = element.get_attribute_list("class")
        source = element.select_one(".cell_input pre") if "cell" in classes else None
        if source and "failing" not in classes:
            for name, text in json.loads(str(element.get("data-files", "{}"))).items():
                self._words(tr("The next cell makes the file `{name}`.", name=name))
                self._code(f"%%writefile {name}\n{text}")
            self._add_example(source.get_text().rstrip())
        elif "task" in classes:
            name = str(element["id"]).removeprefix("task-")
            self._add_task(element, tasks_of(self.unit)[name])
        elif goal := element.get("data-goal"):
            self._words(self.prose.of(element))
            comment = tr("Edit and run your program. Then run this cell.")
            self._code(f"%%check {goal}\n# {comment}")
        elif "game" in classes:
            is_other = element["data-unit"] != self.unit.name
            self._words(tr("Run the next cell, then click the screen to play."))
            self._code(f"play({'finished=True' * is_other})")
        elif "listing" in classes:
            self._add_listing()
        elif element.name == "section" or element.select_one(LIVE):
            self.add_inside(element)
        else:
            self._words(self.prose.of(element))

    def _add_set_up(self) -> None:
        self._words(
            tr(
                "Run each cell in turn: click it, then press <kbd>Shift</kbd> + "
                "<kbd>Enter</kbd>. Start with this one, which sets the lesson up."
            )
        )
        names = "start" if self.unit.is_alone else "play, start"
        written_in = f', written_in="{language()}"' * (language() != ENGLISH)
        self._code(
            f"from minefield.displays.notebook import {names}\n\n"
            f'await start("{self.unit.name}", edition="{self.edition}"{written_in})'
        )

    def _add_example(self, source: str) -> None:
        defined = re.findall(r"(?m)^def (\w+)", source)
        looks_like_answer = tasks_of(self.unit).keys() & defined
        self._code("%%example\n" * bool(looks_like_answer) + source)

    def _add_task(self, card: Tag, task: Task) -> None:
        """The cell goes where the page has its editor, or its choices."""
        for child in card.find_all(True, recursive=False):
            if child.name == "fieldset":
                self._words(
                    tr("Delete every choice but yours from the next cell. Run it.")
                )
            is_editor = "starter" in child.get_attribute_list("class")
            if is_editor and earlier_stages(task):
                self._words(
                    tr("Run the next cell once, to bring in your program so far.")
                )
            if is_editor and task.traits.is_written:
                self._words(
                    tr("Write your answer in the next cell. Run it to save it.")
                )
            if child.name == "fieldset" or is_editor:
                self._code(f"%%check {task.name}\n{task.starter.rstrip()}")
            else:
                self._words(self.prose.of(child))

    def _add_listing(self) -> None:
        listing = results.shown_listing(self.unit, self.solutions)
        changed = [n for n, lines in listing.parts.items() if listing.changed(lines)]
        changes = excerpt(results.excerpt(listing, changed))
        self._words(folded(tr("What this unit changed"), changes))
        self._words(
            tr(
                "The next cell is the whole program, folded up. Click it to read and "
                "edit it. When you run it, all of your own code goes into it."
            )
        )
        self._code(
            f"%%listing{' folded' * (not self.solutions)}\n{listing.text.rstrip()}",
            jupyter={"source_hidden": True},
        )

    def _words(self, text: str) -> None:
        last = self.cells[-1] if self.cells else None
        if not text:
            return
        # A new cell for each heading lets the notebook's contents find it.
        if last and last.cell_type == "markdown" and not text.startswith("#"):
            last.source += f"\n\n{text}"
        else:
            self._append(v4.new_markdown_cell(text, metadata={"editable": False}))  # type: ignore[no-untyped-call]

    def _code(self, source: str, **metadata: object) -> None:
        self._append(v4.new_code_cell(source, metadata=metadata))  # type: ignore[no-untyped-call]

    def _append(self, cell: NotebookNode) -> None:
        # nbformat's own are random, and each build would be a new download.
        cell.id = f"cell-{len(self.cells)}"
        self.cells.append(cell)
