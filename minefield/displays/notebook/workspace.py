"""The names that a notebook's cells share, and the cells that made them."""

import ast
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from minefield.course.examples import Namespace, Run, example_names, run_code
from minefield.course.listings import names
from minefield.course.listings.flatten import listing_of
from minefield.course.units import Unit
from minefield.displays.notebook import borrowing
from minefield.displays.notebook.borrowing import Answer, Statement
from minefield.running.source import OTHER_CELL, Source

Runner = Callable[[Source, Namespace], Run]


@dataclass(frozen=True)
class Cells(Source):
    """A cell as the end of one long program, so that an error can be in any before it.

    Only the last cell is run: in ``text``, blank lines stand for the others.
    """

    whole: str = ""

    def line(self, number: int) -> str:
        return Source(self.whole).line(number)

    def parse(self) -> ast.Module:
        return ast.parse(self.whole, self.filename)


class Workspace:
    def __init__(self, unit: Unit, shared: Namespace, more: Mapping[str, object]):
        self.names = shared
        self._unit = unit
        self._course = example_names(unit)
        self._more = more
        self._cells: list[str] = []
        self._ran: list[Statement] = []
        # IPython's own would ask a front end to close the kernel.
        shared.update(exit=sys.exit, quit=sys.exit)
        self.supply()

    def supply(self) -> None:
        """Give the notebook any of the unit's names that it lacks.

        The unit's program is run right here, as if it were the first cell, so that its
        functions use the learner's.
        """
        given = {**self._course, **self._more}
        if given.keys() <= self.names.keys():
            return
        theirs = self.names | {"__name__": "__main__"}
        self.names.update(given, __name__="listing")
        exec(compile(listing_of(self._unit).text, "<listing>", "exec"), self.names)
        self.names.update(theirs)

    def withdraw(self) -> None:
        """Make way for another unit's names."""
        for name in self._course:
            self.names.pop(name, None)

    def run_cell(self, code: str, runner: Runner = run_code) -> Run:
        if not borrowing.is_python(code):
            return runner(Source(code), self.names)
        self._cells.append(code)
        lines = [
            (OTHER_CELL if count < len(self._cells) else "", number)
            for count, cell in enumerate(self._cells, start=1)
            for number in range(1, cell.count("\n") + 2)
        ]
        text = "\n" * (len(lines) - code.count("\n") - 1) + code
        origins = dict(enumerate(lines, start=1))
        cells = Cells(text, "<cells>", origins, "\n".join(self._cells))
        return self.run_program(cells, code, runner)

    def run_program(self, source: Source, code: str, runner: Runner) -> Run:
        run = runner(source, self.names)
        if borrowing.is_python(code):
            self._ran += [
                statement
                for statement in borrowing.statements_in(code)
                if not run.problem or names.bound([statement.node]) <= self.names.keys()
            ]
        return run

    def answer(self, cell: str) -> Answer:
        """The game's own names are never borrowed: a check uses the course's."""
        lent = self.names.keys() - self._course.keys()
        return borrowing.whole_answer(cell, self._ran, lent)
