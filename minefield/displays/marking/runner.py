"""What the marking page asks of the Python that runs the learners' code."""

import sys
from collections.abc import Callable

from minefield.course.marking.answers import Answer
from minefield.course.marking.runner import Runner
from minefield.course.tasks import all_tasks

# Read the lessons while the page is still waiting for Python, with no time limit.
all_tasks()
# The command line has no such modules, and the two must give the same marks.
vars(sys)["modules"].update(dict.fromkeys(("js", "pyodide_js")))

_runner = Runner(lambda: None)


def set_pulse(pulse: Callable[[], None]) -> None:
    global _runner
    _runner = Runner(pulse)


def run(answer: dict[str, str]) -> dict[str, object]:
    return vars(_runner.run(Answer(**answer)))
