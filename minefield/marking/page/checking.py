"""What the marking page asks of the Python that runs the learners' code."""

import sys
from base64 import b64decode
from collections.abc import Callable

from minefield.course.listings.flatten import listing_of
from minefield.course.units import find_unit
from minefield.marking.answers import Answer
from minefield.marking.outcomes import Outcome
from minefield.marking.runner import Runner
from minefield.marking.unlocking import unlock

# The command line has no such modules, and the two must give the same marks.
vars(sys)["modules"].update(dict.fromkeys(("js", "pyodide_js")))

_runner = Runner(lambda: None)


def set_pulse(pulse: Callable[[], None]) -> None:
    _runner.pulse = pulse


def add_key(filename: str, data: str) -> None:
    unlock(b64decode(data), filename)


def run(answer: Answer) -> Outcome:
    # A slow computer could take long enough over the listings to seem stuck.
    for unit in find_unit(answer.unit).chain:
        listing_of(unit)
        _runner.pulse()
    return _runner.run(answer)
