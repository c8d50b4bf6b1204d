"""Run an example, a listing or an edited program, each in a fresh module."""

import ast
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cache, lru_cache
from types import CodeType
from typing import TYPE_CHECKING, Any

from minefield.course.boards import show
from minefield.course.listings.flatten import listing_of
from minefield.course.units import Unit
from minefield.explaining.problems import Problem, explain
from minefield.running.console import Printed, console
from minefield.running.dialogue import Dialogue, Script, Turn
from minefield.running.guard import compile_guarded, patience
from minefield.running.source import Source
from minefield.screen import App
from minefield.screen.machine import Machine
from minefield.screen.memory import Memory
from minefield.screen.session import Session

if TYPE_CHECKING:
    from minefield.running.folder import Folder

Namespace = dict[str, Any]
# An example may be an experiment of thousands of games.
EXAMPLE_PATIENCE = 1.5


def reference_names(unit: Unit) -> Namespace:
    """Return a fresh copy of everything that a unit's listing defines."""
    namespace: Namespace = {"__name__": "listing"}
    exec(_listing_code(unit), namespace)
    return namespace


def example_names(unit: Unit) -> Namespace:
    """Return the names that an example in a unit can use without defining them."""
    for_boards = {} if unit.is_alone else {"show": show}
    return reference_names(unit) | {"__name__": "__main__"} | for_boards


@cache
def _listing_code(unit: Unit) -> CodeType:
    return compile(listing_of(unit).text, "<listing>", "exec")


@dataclass
class Run:
    """What came of running some code. If it called ``screen.run``, it plays on."""

    source: Source
    machine: Machine
    printed: Printed = field(default_factory=Printed)
    value: object = None
    problem: Problem | None = None
    # What the latest step raised: its start, or a move in its game.
    error: BaseException | None = None
    session: Session | None = None
    # Each call of ``input``. ``printed`` has only what came after the last.
    turns: list[Turn] = field(default_factory=list)
    folder: "Folder | None" = None
    # The folder's files after the latest step.
    files: dict[str, str] = field(default_factory=dict)

    @property
    def is_waiting(self) -> bool:
        return bool(self.turns) and self.turns[-1].typed is None

    @contextmanager
    def guard(self, times: float = 1) -> Iterator[None]:
        inside = self.folder.entered() if self.folder else nullcontext()
        try:
            with inside, console(self.printed), patience(times):
                yield
        finally:
            self.read_files()

    def read_files(self) -> None:
        if self.folder and not self.is_waiting:
            self.files = self.folder.read()

    def take_printed(self) -> str:
        text, self.printed = self.printed.getvalue(), Printed()
        return text


def run_code(
    source: Source,
    names: Namespace,
    memory: Memory | None = None,
    times: float = EXAMPLE_PATIENCE,
    script: Script | None = None,
    is_whole: bool = False,
    watch: Callable[[Run], AbstractContextManager[object]] = nullcontext,
) -> Run:
    """Run code as a notebook would: a last line that is a value gets printed.

    A program that ``is_whole`` runs as a file would: it prints no such value, and it
    may exit. Only with a ``script`` can the code call ``input``.
    """
    run = Run(source, Machine() if memory is None else Machine(memory))

    def display(app: App) -> None:
        run.session = Session(app, run.machine, run.guard)

    run.machine.display = display
    talking = _dialogue(run, script).held() if script else nullcontext()
    try:
        with run.machine.plugged_in(), run.guard(times), talking, watch(run):
            exec(_compiled(source.text, source.filename), names)
            run.value = names.pop("__value__", None)
            # A last line of input("Press Enter") is not there for its value.
            if is_whole or (run.turns and run.value == run.turns[-1].typed):
                run.value = None
            if isinstance(run.value, str | int | float | list | tuple | set | dict):
                print(repr(run.value))
    except BaseException as error:
        if run.is_waiting:
            return run
        if not (isinstance(error, SystemExit) and (is_whole or run.turns)):
            run.problem, run.error = explain(error, source), error
        elif isinstance(error.code, str):
            print(error.code, file=run.printed)
    return run


def _dialogue(run: Run, script: Script) -> Dialogue:
    def set_aside(stack: ExitStack) -> None:
        if run.folder:
            run.files = run.folder.read()
        stack.enter_context(Machine(display=lambda app: None).plugged_in())

    if script.files is not None:
        from minefield.running.folder import Folder

        run.folder = Folder(script.files)
    # The notes before an answer were played when it was asked for.
    dialogue = Dialogue(script, run.printed, run.machine.notes.clear, set_aside)
    run.turns = dialogue.turns
    return dialogue


@lru_cache(maxsize=8)
def _compiled(text: str, filename: str) -> CodeType:
    tree = ast.parse(text, filename)
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        keep = ast.Assign([ast.Name("__value__", ast.Store())], last.value)
        tree.body[-1] = ast.fix_missing_locations(ast.copy_location(keep, last))
    return compile_guarded(tree, filename)
