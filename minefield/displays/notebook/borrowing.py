"""What an answer takes from the notebook's other cells.

An answer also has to work in the game, on the page and when it is marked. So it is
checked and saved with the statements that it needs in front of it.
"""

import ast
import re
import symtable
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from minefield.course.checks.report import Cause, Report
from minefield.course.listings import names
from minefield.course.listings.extract import needed_by
from minefield.displays.notebook.cells import GAP
from minefield.explaining.problems import Problem
from minefield.running.source import OTHER_CELL
from minefield.words import tr


@dataclass(frozen=True)
class Statement:
    """One that has been run, at the top level of a cell."""

    node: ast.stmt
    text: str

    def changes(self, name: str) -> bool:
        return bool(needed_by(name, ast.Module([self.node], [])))

    def replaces(self, name: str) -> bool:
        """Whether it leaves nothing of what the name was before."""
        kinds = (ast.Assign, ast.AnnAssign, ast.Import, ast.ImportFrom)
        is_plain = isinstance(self.node, (*kinds, *names.DEFINITIONS))
        return is_plain and name in names.bound([self.node])


@dataclass(frozen=True)
class Answer:
    text: str
    # For each line that comes before the cell's own, its number in its cell.
    borrowed: Sequence[int] = ()

    def renumbered(self, report: Report) -> Report:
        """Number a report's lines as the learner sees them in their cell."""
        proof = report.proof
        if proof:
            proof = replace(proof, causes=tuple(map(self._in_cell, proof.causes)))
        return replace(
            report,
            problem=report.problem and self.placed(report.problem),
            seen=report.seen and self._in_cell(report.seen),
            proof=proof,
        )

    def _in_cell(self, cause: Cause) -> Cause:
        def moved(line: int) -> int:
            return max(line - len(self.borrowed), 0)

        def named(found: re.Match[str]) -> str:
            line = int(found[0])
            return str(moved(line) or self.borrowed[line - 1])

        words = _line_numbers().sub(named, cause.words)
        return replace(cause, line=moved(cause.line), words=words)

    def placed(self, problem: Problem) -> Problem:
        """Number a problem's line as the learner sees it."""
        if problem.line is None:
            return problem
        if problem.line > len(self.borrowed):
            return replace(problem, line=problem.line - len(self.borrowed))
        line = self.borrowed[problem.line - 1]
        return replace(problem, line=line, exercise=OTHER_CELL)


def _line_numbers() -> re.Pattern[str]:
    """Find the number of each line that some advice names, translated or not."""
    # Translators: this is never shown. A notebook looks for it in advice, to correct
    # the number. So write it as you do in sentences such as "Look at line {number}".
    phrases = {"line {number}", tr("line {number}")}
    sides = (map(re.escape, phrase.partition("{number}")[::2]) for phrase in phrases)
    found = (f"(?<=\\b{before})[1-9][0-9]*(?={after})" for before, after in sides)
    return re.compile("|".join(found), re.IGNORECASE)


def statements_in(code: str) -> list[Statement]:
    lines, found = code.split("\n"), []
    for node in ast.parse(code).body:
        above = lines[names.first_line(node) - 1 : node.lineno - 1]  # its decorators
        text = ast.get_source_segment(code, node) or ""
        found.append(Statement(node, "\n".join([*above, text])))
    return found


def is_python(code: str) -> bool:
    try:
        symtable.symtable(code, "<cell>", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def whole_answer(cell: str, ran: Sequence[Statement], lent: Collection[str]) -> Answer:
    """Return a cell with the statements that made any of the ``lent`` names it uses."""
    if not is_python(cell):
        return Answer(cell)
    lent = set(lent) - names.bound(ast.parse(cell).body)
    # Each is a name, and how many statements had been run when its value was read.
    wanted = [(name, len(ran)) for name in sorted(_globals_in(cell))]
    kept: set[int] = set()
    for name, when in wanted:
        for place in _makers(name, ran[:when]) if name in lent else []:
            kept.add(place)
            # A function looks its names up when it is called, not when it is made.
            is_late = isinstance(ran[place].node, names.DEFINITIONS) or any(
                isinstance(node, ast.Lambda) for node in ast.walk(ran[place].node)
            )
            for used in sorted(_globals_in(ran[place].text)):
                times = {when if is_late else place}
                if not isinstance(ran[place].node, ast.FunctionDef):
                    times.add(place)
                wanted += [(used, t) for t in times if (used, t) not in wanted]
    if not kept:
        return Answer(cell)
    lines = [("# " + tr("From the notebook's other cells."), 1)]
    for place in sorted(kept):
        node = ran[place].node
        if isinstance(node, names.DEFINITIONS) and len(lines) > 1:
            lines += [("", 1)] * 2
        numbered = enumerate(ran[place].text.split("\n"), names.first_line(node))
        lines += [(text, number) for number, text in numbered]
    own = cell.lstrip()
    head = "\n".join(text for text, _ in lines) + GAP
    # The blank lines that were cut from the top of the cell still count.
    count = head.count("\n") - cell.removesuffix(own).count("\n")
    numbers = [number for _, number in lines] + [1] * len(GAP)
    return Answer(head + own, numbers[: max(count, 0)])


def _makers(name: str, ran: Sequence[Statement]) -> list[int]:
    places = []
    for place in reversed(range(len(ran))):
        if ran[place].changes(name):
            places.append(place)
        if ran[place].replaces(name):
            break
    return places


def _globals_in(code: str) -> set[str]:
    """A function's own variables are not among these, whatever they are called."""
    tables = [symtable.symtable(code, "<cell>", "exec")]
    for table in tables:
        tables += table.get_children()
    return {
        symbol.get_name()
        for table in tables
        for symbol in table.get_symbols()
        if symbol.is_global() and symbol.is_referenced()
    }
