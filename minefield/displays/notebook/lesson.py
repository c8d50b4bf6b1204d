"""Send a notebook's cells through the same runner and checker as the page's."""

import os
from collections.abc import Mapping
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import clear_output, display

from minefield.course.checks.checker import check, source_for
from minefield.course.checks.report import Report
from minefield.course.examples import Namespace, Run, example_names, run_code
from minefield.course.given import as_shown, as_stored
from minefield.course.listings.flatten import listing_of
from minefield.course.listings.folding import folded_listing, unfolded
from minefield.course.own_game.changes import listing_names
from minefield.course.own_game.program import their_game
from minefield.course.seeding import repair_modules, reseed, seeded
from minefield.course.tasks import Task, checked_tasks, earlier_stages, tasks_of
from minefield.course.units import Unit
from minefield.course.work import Change, Parts
from minefield.displays.html.changes import summary
from minefield.displays.html.markup import Html, join, tag
from minefield.displays.html.picture import still
from minefield.displays.html.reports import problem_html, report_html
from minefield.displays.html.updates import output_html, turns_html, written_html
from minefield.displays.notebook import asking, notes
from minefield.displays.notebook.borrowing import Answer
from minefield.displays.notebook.cells import decide, read_cell
from minefield.displays.notebook.store import Store
from minefield.displays.notebook.workspace import Workspace
from minefield.errors import MinefieldError
from minefield.explaining.problems import Problem
from minefield.running.dialogue import Script, Turn
from minefield.running.source import Source
from minefield.words import tr

# Set while the site is built: games become pictures, and a failing cell is an error.
BUILDING = "MINEFIELD_BUILDING"
# The runner has printed a last line that is one of these.
PRINTED = (str, int, float, list, tuple, set, dict, type(None))
# What the running cell has shown, to show again above each turn of a conversation.
_shown: list[Html] = []


class Lesson:
    def __init__(self, unit: Unit, store: Store, more: Mapping[str, object]) -> None:
        """``more`` has names to give the notebook besides the unit's own."""
        self.unit = unit
        self.store = store
        self.can_wait = asking.can_wait()
        shell: Any = get_ipython()
        self.shell = shell
        self.workspace = Workspace(unit, self.shell.user_ns, more)
        for magic in (self.check, self.example, self.listing):
            self.shell.register_magic_function(magic, "cell")
        self.shell.input_transformers_cleanup.insert(0, self._route)

    def close(self) -> None:
        self.shell.input_transformers_cleanup.remove(self._route)
        self.workspace.withdraw()

    def greet(self, edition: str | None) -> None:
        if self.store.root:
            _show(notes.welcome(self.unit, self.store, edition))

    def check(self, line: str, cell: str) -> None:
        """``%%check NAME``: check the rest of the cell, save it, and run it here."""
        task = tasks_of(self.unit).get(line.strip())
        if task and task.traits.is_played:
            program = their_game(self.unit, self.store.records()).code
            _show(report_html(_diagnosed(task, program)))
            return
        if task is None or not (task.traits.is_checked or task.traits.is_written):
            words = tr(
                "This unit has no exercise named `{name}`. "
                "Put the cell's first line back as it was.",
                name=line.strip(),
            )
            _show(problem_html(Problem(words)))
            return
        record, starter = self._record_of(task), task.starter
        stages = (self.store.find("task", s.name) for s in earlier_stages(task))
        so_far = filter(None, (s.get("passed") or s.get("draft") for s in stages))
        fresh = next(so_far, starter)
        code = self._latest(f"%%check {task.name}", cell, record, starter, fresh)
        code = source_for(task, code).text
        is_theirs = code.strip() != starter.strip()
        if task.is_secret or task.traits.is_written:
            self._hand_in(task, code, is_theirs)
            return
        shares_names = task.traits.is_code and not task.traits.is_whole
        borrows = is_theirs and shares_names
        answer = self.workspace.answer(code) if borrows else Answer(code)
        report = _diagnosed(task, answer.text)
        if is_theirs:
            self.store.keep_answer(
                task.name, as_stored(task, answer.text), report.passed
            )
        elif record.get("notebook", code) != code:
            self.store.update("task", task.name, notebook=as_stored(task, code))
        report = answer.renumbered(report)
        # A starter that was only run must not break the examples that follow it.
        is_new = task.function not in self.workspace.names
        if shares_names and (is_theirs or is_new):
            self._define(task, code, is_theirs)
        _show(join(report_html(report), notes.trouble(self.store)))
        if task.traits.is_whole and code.strip():
            _show(notes.note(tr("Now the program runs, for you to try.")))
            reseed()
            self._perform(Source(code), {"__name__": "__main__"}, is_whole=True)

    def _record_of(self, task: Task) -> Parts:
        """Return a task's record, with any choice in the notebook's own language."""
        record = self.store.find("task", task.name).copy()
        for part in ("draft", "notebook"):
            if part in record:
                record[part] = as_shown(task, record[part])
        return record

    def _hand_in(self, task: Task, code: str, is_theirs: bool) -> None:
        """Save an answer that only a teacher can judge, and run it if it is code."""
        if is_theirs:
            text = as_stored(task, code)
            change: Change = {"draft": text, "notebook": text, "because": "notebook"}
            self.store.update("task", task.name, **change)
            words = tr("Your answer is saved.")
        else:
            words = tr("Put your answer in this cell.")
        _show(join(notes.note(words), notes.trouble(self.store)))
        if task.traits.is_whole:
            self._perform(Source(code), {"__name__": "__main__"}, is_whole=True)
        elif task.traits.is_code:
            self.workspace.run_cell(code, self._perform)

    def example(self, line: str, cell: str) -> None:
        """``%%example``: what every ordinary cell becomes."""
        repair_modules()
        if BUILDING in os.environ:
            # On the page, one example's experiments never reach the next.
            self.shell.user_ns.update(example_names(self.unit))
            self._build(Source(cell), self.shell.user_ns)
        else:
            self.workspace.run_cell(cell, self._perform)

    def listing(self, line: str, cell: str) -> None:
        """``%%listing``: run the rest of the cell as the whole program, and save it."""
        fold, magic = line.strip() == "folded", f"%%listing {line}".strip()
        given = (folded_listing if fold else listing_of)(self.unit).text
        game = their_game(self.unit, self.store.records(), fold)
        names = listing_names(self.unit)
        name = next((n for n in names if self.store.find("listing", n)), names[0])
        record = self.store.find("listing", name).copy()
        if record.get("draft"):
            record["draft"] = game.code  # with whatever they have done in earlier units
        code = self._latest(magic, cell, record, given, game.fresh)
        last = record.get("notebook", given)
        if code.strip() != last.strip():
            draft = "" if code.strip() == game.fresh.strip() else code
            # If it is an edit of some older text, the edits have to be guessed.
            is_current = game.code.strip() in (code.strip(), last.strip())
            self.store.keep_listing(name, draft, code, game.basis * is_current)
        reseed()
        source = unfolded(self.unit, code)
        self.workspace.run_program(source, code, self._perform)
        _show(notes.trouble(self.store))

    def play(self, unit: Unit) -> None:
        game = their_game(unit, self.store.records())
        _show(notes.note(summary(game)))
        reseed()
        if BUILDING in os.environ:
            self._build(game.source, {"__name__": "__main__"})
        else:
            self._perform(game.source, {"__name__": "__main__"})

    def _perform(self, source: Source, names: Namespace, is_whole: bool = False) -> Run:
        """Run some code, let the learner answer it, and show what comes of it."""
        if self.can_wait:
            run = asking.run_waiting(source, names, self.store, _show_turns, is_whole)
            if run.turns:
                _show_turns([])
            _present(run)
            return run
        repeating = asking.Repeating(source, names, self.store, is_whole)
        if not (run := repeating.run()).is_waiting:
            _present(run)
            return run
        from minefield.displays.notebook.widget import ScreenWidget

        display(ScreenWidget(run, repeating.run))  # type: ignore[no-untyped-call]
        return run

    def _route(self, lines: list[str]) -> list[str]:
        _shown.clear()
        self.workspace.supply()
        tasks = [] if BUILDING in os.environ else checked_tasks(self.unit)
        cell = read_cell("".join(lines), [t.name for t in tasks if t.traits.is_code])
        if cell is None:
            return lines
        # IPython refuses a magic that has nothing under it.
        cell = cell._replace(code=cell.code or "\n")
        return [f"get_ipython().run_cell_magic(*{tuple(cell)!r})\n"]

    def _latest(
        self, magic: str, cell: str, record: Parts, given: str, fresh: str
    ) -> str:
        code, is_fetched, is_clash = decide(cell, record, given, fresh)
        if is_fetched:
            new = f"{magic}\n{code.rstrip()}"
            self.shell.set_next_input(new, replace=True)
            _show(notes.refilled(cell, new))
        if is_clash:
            _show(notes.clash(self.unit, self.store))
        return code

    def _define(self, task: Task, code: str, is_theirs: bool) -> None:
        """The check ran the code apart, and has shown all that it printed."""
        self.workspace.run_cell(code)
        names = self.workspace.names
        game, function = names.get("Game"), names.get(task.function)
        if task.is_method and is_theirs and isinstance(game, type) and function:
            setattr(game, task.function, function)

    def _build(self, source: Source, names: dict[str, object]) -> None:
        with seeded(source.text):
            run = run_code(source, names, self.store, script=Script(seed=None))
        if run.is_waiting:
            raise MinefieldError(
                "a {code-cell} cannot call input(). Use an {example} with `:typed:`."
            )
        if run.problem:
            raise MinefieldError(run.problem.text)
        _show(join(output_html(run), written_html(run)))
        if run.session:
            _show(still(run.session.start().frame))


def _diagnosed(task: Task, code: str) -> Report:
    report = check(task, code)
    if not report.can_search:
        return report
    from minefield.course.checks.diagnosis import diagnose

    # A cell shows each thing as it comes, so the verdict need not wait for the search.
    waiting = tag("p", "quiet", tr("Looking for the cause…"))
    _display(report_html(report, waiting))
    report = diagnose(task, code, report)
    clear_output(wait=True)  # type: ignore[no-untyped-call]
    _display(join(*_shown))
    return report


def _present(run: Run) -> None:
    has_sound = not run.session and bool(run.machine.notes)
    _show(output_html(run))
    if run.is_waiting:
        words = tr("The notebook stopped waiting for you to type. Run the cell again.")
        _show(problem_html(Problem(words)))
        return
    if not isinstance(run.value, PRINTED):
        display(run.value)  # type: ignore[no-untyped-call]
    if (run.session and not run.problem) or has_sound:
        from minefield.displays.notebook.widget import ScreenWidget

        display(ScreenWidget(run))  # type: ignore[no-untyped-call]


def _show_turns(turns: list[Turn]) -> None:
    """The notebook's own record of an answer looks the same as what was printed."""
    clear_output()  # type: ignore[no-untyped-call]
    _display(join(*_shown, turns_html(turns)))


def _show(html: Html) -> None:
    _shown.append(html)
    _display(html)


def _display(html: Html) -> None:
    if html:
        display({"text/html": str(html)}, raw=True)  # type: ignore[no-untyped-call]
