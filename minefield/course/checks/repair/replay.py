"""Make the one call that failed again, with none of a test's work around it.

Most edits do not put that call right, and this shows it in a fraction of the time. It
only ever rules an edit out. A proof still passes every test.
"""

import pickle
from types import CodeType
from typing import Any

from minefield.course.checks.call import Call
from minefield.course.checks.subject import lent_with, names_for
from minefield.course.examples import Namespace
from minefield.course.seeding import repair_modules
from minefield.course.tasks import Task
from minefield.running import guard
from minefield.running.console import Printed, console
from minefield.screen.machine import Machine


class Replay:
    def __init__(self, task: Task, call: Call) -> None:
        self._task, self._call = task, call
        self._given = pickle.dumps(list(call.before.values()))
        self._lent: Namespace = {}
        self._tables: list[object] = []
        self._as_lent = ""
        # What the call has done in programs that its test then failed.
        self._wrong: set[str] = set()
        self._latest = ""

    @staticmethod
    def suits(task: Task, call: Call, text: str) -> bool:
        """The call must stand alone, owe nothing to chance, and never rightly raise."""
        is_alone = call.name == task.function and task.traits.is_checked
        is_steady = "random" not in text + task.solution
        return is_alone and is_steady and "raise" not in task.solution

    def may_pass(self, code: CodeType) -> bool:
        """Any error of the code is raised."""
        names, arguments = self._names(), pickle.loads(self._given)
        machine, printed = Machine(display=lambda app: None), Printed()
        try:
            with machine.plugged_in(), console(printed), guard.patience():
                exec(code, names)
                value = names[self._call.name](*arguments)
        finally:
            repair_modules()
        if self._call.expected is not None:
            return self._is_expected(value, arguments)
        drawn = machine.frame.calls and machine.frame.runs()
        self._latest = repr(
            (value, arguments, drawn, machine.notes, printed.getvalue())
        )
        return self._latest not in self._wrong

    def note_failure(self, call: Call | None) -> None:
        """The latest program went on to its tests, and failed them at this call."""
        if call and call.before == self._call.before and not call.error:
            self._wrong.add(self._latest)

    def _is_expected(self, value: Any, arguments: list[Any]) -> bool:
        call = self._call
        if call.any_order and isinstance(value, list):
            expected = call.expected
            return len(value) == len(expected) and all(v in expected for v in value)
        return any(call.same(got, call.expected) for got in [value, *arguments])

    def _names(self) -> Namespace:
        """Run the listing again only if some edit has changed a table of it."""
        if repr(self._tables) != self._as_lent:
            self._lent = lent_with(self._task, names_for(self._task))
            self._lent["__name__"] = "answer"
            self._lent.pop(self._task.function, None)
            self._tables = [
                value
                for name, value in self._lent.items()
                if isinstance(value, list | set | dict) and name != "__builtins__"
            ]
            self._as_lent = repr(self._tables)
        return dict(self._lent)
