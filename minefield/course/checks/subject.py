"""The ``game`` fixture: the one way that tests reach the code under test."""

import ast
import inspect
import random
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, partial
from types import CodeType
from typing import TYPE_CHECKING, Any

from minefield.course.boards import Grid, show
from minefield.course.checks.call import Call, copied
from minefield.course.checks.evidence import Evidence
from minefield.course.checks.playthrough import Play
from minefield.course.examples import Namespace, reference_names
from minefield.course.listings.flatten import Listing, listing_of
from minefield.course.listings.splice import with_edits
from minefield.course.tasks import Task
from minefield.running import guard
from minefield.running.console import Printed, console
from minefield.running.depth import BottomlessError, require_a_bottom
from minefield.running.source import Source
from minefield.screen.machine import Machine
from minefield.words import language, tr

if TYPE_CHECKING:
    from minefield.course.checks.asserts import Trial
    from minefield.course.checks.talk import Talk


class MissingFunctionError(Exception):
    """The code does not define the function, or not with the right parameters."""


class Subject:
    """A unit's program with one task's code in it.

    ``game.neighbours(grid, cell)`` makes a :class:`Call`, and ``game.play(grid)``
    starts a :class:`Play`. Every other function is the reference's. A program that
    stands by itself has ``game.run("typed")``, which holds a :class:`Talk`.
    """

    def __init__(
        self, task: Task, code: CodeType, printed: Printed, is_program: bool = False
    ) -> None:
        self.evidence: list[Evidence] = []
        # Wraps each run of the code, so that it can be watched.
        self.watch: Callable[[], AbstractContextManager[object]] = nullcontext
        self._task = task
        self._code = code
        self._names: Namespace = {}
        if task.traits.is_whole or task.traits.is_testing:
            return  # Each test runs these from the top.
        self._names = names_for(task)
        lent = {} if is_program else lent_with(task, self._names)
        theirs = lent | {"__name__": "answer"}
        if not task.is_method:
            theirs.pop(task.function, None)
        with Machine(display=lambda app: None).plugged_in():
            with console(printed), guard.patience():
                exec(code, theirs)
        if is_program:
            self._names = theirs
        elif task.is_method:
            setattr(self._names["Game"], task.function, _function(task, theirs))
        else:
            self._names[task.function] = _function(task, theirs)

    @classmethod
    def reference(cls, task: Task) -> "Subject":
        return cls(task, _model_of(task), Printed(), not task.traits.is_checked)

    def __getattr__(self, name: str) -> Any:
        if name not in self._names:
            raise AttributeError(f"the program has no {name}")
        value = self._names[name]
        return partial(self._call, name) if inspect.isfunction(value) else value

    def play(
        self,
        grid: Grid | None = None,
        *,
        title: bool = False,
        memory: dict[str, int] | None = None,
        **state: object,
    ) -> Play:
        """Start a game on a field, with any of its attributes set, such as opened."""
        printed = Printed()

        @contextmanager
        def running() -> Iterator[None]:
            try:
                with console(printed), guard.patience(), self.watch():
                    yield
            finally:
                play.printed = printed.getvalue()

        program = self._code if self._task.traits.is_whole else None
        names = {"__name__": "__main__"} if program else self._names
        play = Play(names, running, dict(memory or {}))
        self.evidence.append(play)
        return play.begin(grid, title, state, program)

    @property
    def run(self) -> Any:
        """A task about a function may have its own named ``run``."""
        return self._talk if self._task.traits.is_whole else self.__getattr__("run")

    @property
    def trial(self) -> Any:
        return (
            self._trial if self._task.traits.is_testing else self.__getattr__("trial")
        )

    def _talk(
        self,
        *typed: object,
        files: dict[str, str] | None = None,
        then: str = "",
        starts: dict[str, object] | None = None,
    ) -> "Talk":
        from minefield.course.checks.talk import Talk

        talk, chance = Talk(files or {}, then, starts), random.getstate()

        def model() -> Talk:
            random.setstate(chance)
            return Talk(files or {}, then, starts).hold(_model_of(self._task), typed)

        talk.model = model
        self.evidence.append(talk)
        return talk.hold(self._code, typed, self.watch)

    def _trial(self, version: str) -> "Trial":
        from minefield.course.checks.asserts import Trial

        self.evidence.append(trial := Trial(self._task, version))
        return trial.run(self._code, self.watch)

    def _call(self, name: str, *arguments: object) -> Call:
        function = self._names[name]
        parameters = (
            parameters_of(self._task)
            if name == self._task.function
            else list(inspect.signature(function).parameters)
        )
        before = dict(zip(parameters, copied(arguments), strict=False))
        call = Call(name, before, copied(before), is_exact=not self._task.unit.is_alone)
        self.evidence.append(call)
        printed = Printed()
        guard.state.left_loop = False
        try:
            with call.machine.plugged_in(), console(printed):
                with guard.patience(), self.watch():
                    call.value = function(*call.after.values())
            require_a_bottom(call.value, call.after)
        except BottomlessError as error:
            call.error, call.value, call.after = error, None, copied(before)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            call.error = error
        call.left_loop = guard.state.left_loop
        call.printed = printed.getvalue()
        return call


def task_of(subject: Subject) -> Task:
    """It is no attribute, since those are the names of the learner's program."""
    return subject._task


def listing_for(task: Task) -> Listing:
    """Return the listing, with its strings in the language of a task."""
    if task.language == language():
        return listing_of(task.unit)
    from minefield.course.checks.languages import listing_in

    return listing_in(task.unit, task.language)


def lent_with(task: Task, listing: Namespace) -> Namespace:
    """Return a listing's names, with the others that an answer need not define."""
    return ({} if task.unit.is_alone else {"show": show}) | listing


def names_for(task: Task) -> Namespace:
    if task.language == language():
        return reference_names(task.unit)
    from minefield.course.checks.languages import compiled_listing

    names: Namespace = {"__name__": "listing"}
    exec(compiled_listing(task.unit, task.language), names)
    return names


@cache
def _model_of(task: Task) -> CodeType:
    text = task.solution
    source = Source(
        text if task.traits.is_checked else with_edits(listing_for(task), text)
    )
    return guard.compile_guarded(source.parse(), source.filename)


@cache
def parameters_of(task: Task) -> list[str]:
    function = ast.parse(task.solution).body[-1]
    assert isinstance(function, ast.FunctionDef)
    return [argument.arg for argument in function.args.args]


def _function(task: Task, names: Namespace) -> Callable[..., object]:
    parameters = parameters_of(task)
    first_line = f"def {task.function}({', '.join(parameters)}):"
    function = names.get(task.function)
    if not callable(function):
        raise MissingFunctionError(
            tr(
                "There is no function named `{name}` in this code. "
                "It must start at the left edge, with `{code}`",
                name=task.function,
                code=first_line,
            )
        )
    try:
        inspect.signature(function).bind(*parameters)
    except (TypeError, ValueError) as error:
        raise MissingFunctionError(
            tr(
                "`{name}` is called with a different number of values. "
                "Its first line should be `{code}`",
                name=task.function,
                code=first_line,
            )
        ) from error
    return function  # type: ignore[no-any-return]
