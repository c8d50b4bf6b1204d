"""Send a notebook's cells through the same runner and checker as the page's."""

import os
import re
from contextlib import nullcontext
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from minefield.course.checks.checker import check
from minefield.course.examples import Namespace, example_names, run_code
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.folding import folded_listing, unfolded
from minefield.course.own_game.changes import listing_names
from minefield.course.own_game.program import their_game
from minefield.course.seeding import repair_modules, reseed, seeded
from minefield.course.tasks import tasks_of
from minefield.course.units import Unit
from minefield.course.work import Parts
from minefield.displays.html.changes import summary
from minefield.displays.html.markup import Html, join, tag
from minefield.displays.html.picture import still
from minefield.displays.html.reports import problem_html, report_html
from minefield.displays.html.updates import output_html
from minefield.displays.notebook.store import Store
from minefield.errors import MinefieldError
from minefield.explaining.problems import Problem
from minefield.running.source import Source

# Set while the site is built: games become pictures, and a failing cell is an error.
BUILDING = "MINEFIELD_BUILDING"
# Cells that are for IPython itself: magics, help, and our own first cell and game.
NATIVE = re.compile(r"(?m)\A\s*[%!?]|^await |\A[\w.]+\?+\s*\Z|\Aplay\(.*\)\s*\Z")


class Lesson:
    def __init__(self, unit: Unit, store: Store) -> None:
        self.unit = unit
        self.store = store
        self.shell: Any = get_ipython()

    def open(self, edition: str | None) -> None:
        self.shell.user_ns.update(example_names(self.unit))
        for magic in (self.check, self.example, self.listing):
            self.shell.register_magic_function(magic, "cell")
        self.shell.input_transformers_cleanup.insert(0, self._route)
        if self.store.root:
            _show(self._welcome(self.store.root, edition))

    def close(self) -> None:
        self.shell.input_transformers_cleanup.remove(self._route)

    def check(self, line: str, cell: str) -> None:
        """``%%check NAME``: check the rest of the cell, and save it."""
        task = tasks_of(self.unit).get(line.strip())
        if task is None or not task.traits.is_checked:
            words = (
                f"This unit has no exercise named `{line.strip()}`. "
                "Put the cell's first line back as it was."
            )
            _show(problem_html(Problem(words)))
            return
        code = self._newest(
            "task", task.name, cell, task.starter, f"%%check {task.name}"
        )
        report = check(task, code)
        if code.strip() != task.starter.strip():
            passed: Parts = {"passed": code, "use": "passed"} if report.passed else {}
            self.store.update(
                "task", task.name, **passed | {"draft": code, "notebook": code}
            )
        _show(join(report_html(report), self._trouble()))

    def example(self, line: str, cell: str) -> None:
        """``%%example``: what every ordinary cell becomes."""
        # One example's experiments with the game's names must not spoil the next.
        repair_modules()
        self.shell.user_ns.update(example_names(self.unit))
        self._run(Source(cell), self.shell.user_ns)

    def listing(self, line: str, cell: str) -> None:
        """``%%listing``: run the rest of the cell as a program of its own."""
        fold, magic = line.strip() == "folded", f"%%listing {line}".strip()
        given = (folded_listing if fold else listing_of)(self.unit).text
        theirs = their_game(self.unit, self.store.records(), fold).fresh
        names = listing_names(self.unit)
        name = next((n for n in names if self.store.find("listing", n)), names[0])
        code = self._newest("listing", name, cell, given, magic)
        if code.strip() == given.strip() != theirs.strip():
            code = self._put_in_cell(magic, cell, theirs, "your functions")
        elif code.strip() not in (given.strip(), theirs.strip()):
            self.store.update("listing", name, draft=code, notebook=code)
        reseed()
        self._run(unfolded(self.unit, code), {"__name__": "__main__"})

    def play(self, unit: Unit) -> None:
        game = their_game(unit, self.store.records())
        _show(tag("p", "notebook-note", summary(game)))
        reseed()
        self._run(game.source, {"__name__": "__main__"})

    def _route(self, lines: list[str]) -> list[str]:
        cell = "".join(lines)
        if not cell.strip() or NATIVE.search(cell):
            return lines
        # An answer is still an answer if its %%check line has been typed over.
        defined = re.findall(r"(?m)^def (\w+)", cell)
        tasks = tasks_of(self.unit)
        name = next((name for name in reversed(defined) if name in tasks), None)
        is_answer = name and BUILDING not in os.environ
        magic = ("check", name) if is_answer else ("example", "")
        return [f"get_ipython().run_cell_magic(*{(*magic, cell)!r})\n"]

    def _newest(self, kind: str, name: str, cell: str, given: str, magic: str) -> str:
        """Return the cell, unless the page has saved something newer."""
        record = self.store.find(kind, name)
        draft: str = record.get("draft") or cell
        stale = (given.strip(), record.get("notebook", given).strip())
        if cell.strip() in stale and draft.strip() != cell.strip():
            return self._put_in_cell(magic, cell, draft, "your saved work")
        return cell

    def _put_in_cell(self, magic: str, cell: str, code: str, what: str) -> str:
        """JupyterLite's kernel cannot edit a cell, so notebook-page.js does it."""
        new = f"{magic}\n{code.rstrip()}"
        self.shell.set_next_input(new, replace=True)
        words = f"This cell now has {what} in it."
        _show(tag("p", "notebook-note", words, data_old=cell.strip(), data_new=new))
        return code

    def _run(self, source: Source, names: Namespace) -> None:
        is_building = BUILDING in os.environ
        with seeded(source.text) if is_building else nullcontext():
            run = run_code(source, names, self.store)
        if is_building and run.problem:
            raise MinefieldError(run.problem.text)
        notes = [] if run.session or is_building else list(run.machine.notes)
        _show(output_html(run))
        if run.session and is_building:
            _show(still(run.session.start().frame))
        elif (run.session and not run.problem) or notes:
            from minefield.displays.notebook.widget import ScreenWidget

            display(ScreenWidget(run))  # type: ignore[no-untyped-call]

    def _welcome(self, root: str, edition: str | None) -> Html:
        page = f"{root}lessons/{self.unit.name}/lesson.html"
        owner = f"{self.store.learner}'s" if self.store.learner else "Your"
        newer = edition and edition != self.store.editions.get(self.unit.name, edition)
        return join(
            tag(
                "p",
                "notebook-note",
                f"Ready. {owner} answers are saved each time you run them, and are "
                "shared with ",
                tag("a", "", "the lesson page", href=page, target="_blank"),
                ".",
            ),
            tag(
                "p",
                "problem",
                "This lesson has changed since this notebook was stored. ",
                tag("a", "", "Get the new notebook", href=f"{page}#new-notebook"),
                ". You keep your answers.",
            )
            if newer
            else None,
            self._trouble(),
        )

    def _trouble(self) -> Html:
        if not self.store.trouble:
            return Html("")
        words = f"{self.store.trouble} Use File, then Download, to keep this notebook."
        return problem_html(Problem(words))


def _show(html: Html) -> None:
    if html:
        display({"text/html": str(html)}, raw=True)  # type: ignore[no-untyped-call]
