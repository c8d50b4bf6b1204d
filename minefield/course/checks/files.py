"""Check every exercise in a file, in a process that can be ended from outside."""

import ast
import multiprocessing
import re
import sys
from collections.abc import Iterator
from multiprocessing.connection import Connection

from minefield.course.checks.checker import check
from minefield.course.checks.report import Report
from minefield.course.listings import names
from minefield.course.running import guard
from minefield.course.running.problems import FROZEN, Problem
from minefield.course.running.source import Source
from minefield.course.tasks import Kind, Task, all_tasks
from minefield.errors import MinefieldError

MOST_MEMORY = 1024**3
# Seconds with no sign of life, after which the code is stuck where no tick reaches.
SILENCE = 5
START_UP = 60


def exercises() -> list[Task]:
    return [t for t in all_tasks() if t.kind in (Kind.EXERCISE, Kind.PRACTICE)]


def exercises_in(text: str) -> list[Task]:
    try:
        defined = names.bound(s for s in Source(text).parse().body if not _is_trial(s))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        defined = set(re.findall(r"(?m)^\s*def\s+(\w+)", text))
    return [task for task in exercises() if task.name in defined]


def _is_trial(statement: object) -> bool:
    """A variable may share an exercise's name, as in ``centre = (4, 4)``."""
    match statement:
        case ast.FunctionDef() | ast.Assign(value=ast.Lambda() | ast.Name()):
            return False
    return True


def check_file(text: str) -> Iterator[Report]:
    """Yield a report for each exercise. One that hangs or crashes costs only itself."""
    waiting = [task.name for task in exercises_in(text)]
    context = multiprocessing.get_context("spawn")
    while waiting:
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(
            target=_work, args=(text, waiting, sender), daemon=True
        )
        process.start()
        sender.close()
        try:
            yield from _collect(receiver, waiting)
        finally:
            process.kill()
            process.join()
            receiver.close()


def _collect(receiver: Connection, waiting: list[str]) -> Iterator[Report]:
    """Yield reports and take them off the list, until the process is done or lost."""
    words, wait = FROZEN, START_UP
    try:
        while waiting and receiver.poll(wait):
            message, wait = receiver.recv(), SILENCE
            if isinstance(message, str):
                raise MinefieldError(message)
            if message is not None:
                waiting.pop(0)
                yield message
    except EOFError:
        words = "This code ended Python itself, perhaps by using all of its memory."
    if waiting:
        yield Report(waiting.pop(0), False, "", problem=Problem(words))


def _work(text: str, wanted: list[str], sender: Connection) -> None:
    if sys.platform == "linux":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_AS)
        if most == resource.RLIM_INFINITY or most > MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, most))
    guard.state.pulse = lambda: sender.send(None)
    tasks = {task.name: task for task in exercises_in(text)}
    try:
        for name in wanted:
            sender.send(None)
            sender.send(check(tasks[name], text, provided=tasks.keys() - {name}))
    except MinefieldError as error:
        sender.send(str(error))
