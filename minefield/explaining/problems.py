"""An error, as a beginner should see it."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from types import TracebackType

from minefield.running.guard import Stopped
from minefield.running.source import OTHER_CELL, Source
from minefield.words import tr

FROZEN = tr(
    "Python was stuck on one step for several seconds, so it was stopped. Look for a "
    "huge number, an endless range or a long sleep."
)
OUT_OF_MEMORY = tr(
    "The code asked for more memory than there is. Look for a list that grows without "
    "end, or a very large number."
)


@dataclass(frozen=True)
class Problem:
    words: str
    real: str = ""
    line: int | None = None
    code: str = ""
    exercise: str | None = None
    # The whole code, mended, where there is only one way to mend it.
    mended: str | None = None
    out_of_memory: bool = False
    was_stopped: bool = False
    tried_to_exit: bool = False

    @property
    def place(self) -> str:
        if self.line is None:
            return ""
        if self.exercise == OTHER_CELL:
            return tr("Line {number} of your other cell", number=self.line)
        if self.exercise:
            return tr(
                "Line {number} of your {exercise}",
                number=self.line,
                exercise=self.exercise,
            )
        return tr("Line {number}", number=self.line)

    @property
    def text(self) -> str:
        place = f"{self.place}: {self.code}" if self.place else ""
        return "\n".join(part for part in (place, self.words, self.real) if part)


def explain(error: BaseException, source: Source) -> Problem:
    """Return an error in plain words, at the learner's own line."""
    steps = [step for step in _steps(error) if source.owns(step.tb_frame)]
    if isinstance(error, RecursionError):
        # The last call may have got no further than its def line.
        steps = steps[:-1] or steps
    theirs = [step for step in steps if step.tb_lineno in source.origins]
    step = (theirs or steps)[-1] if steps else None
    line = step.tb_lineno if step else 0
    real, mended = _real_message(error), None
    # The tables of words are large, so each is imported when an error needs it.
    if isinstance(error, SyntaxError) and step is None:
        from minefield.explaining.reading.syntax import read_again

        words, line, mended = read_again(error, source)
    elif isinstance(error, Stopped):
        loop = _endless_loop(error, source, [step.tb_lineno for step in steps])
        words, real, line = _stopped_words(source, loop), "", loop or line
    elif isinstance(error, MemoryError):
        words = OUT_OF_MEMORY
    else:
        from minefield.explaining.stopping.runtime import fixed_code, runtime_words
        from minefield.explaining.stopping.scene import Scene

        message = real.partition(": ")[2]
        scene = Scene(error, message, source, step) if step else None
        words = runtime_words(error, real, scene)
        real = type(error).__name__ if words == message else real
        mended = fixed_code(scene) if scene else None
    exercise, number = source.origins.get(line, (None, line))
    return Problem(
        words,
        real,
        number or None,
        source.line(line).strip()[:200],
        exercise,
        mended,
        out_of_memory=isinstance(error, MemoryError),
        was_stopped=isinstance(error, Stopped),
        tried_to_exit=isinstance(error, SystemExit),
    )


def _steps(error: BaseException) -> Iterator[TracebackType]:
    step = error.__traceback__
    while step:
        yield step
        step = step.tb_next


def _real_message(error: BaseException) -> str:
    try:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:
        message = ""
    return f"{type(error).__name__}: {str(message)[:300]}".removesuffix(": ")


def _endless_loop(error: Stopped, source: Source, lines: list[int]) -> int | None:
    if error.loop and error.loop[0] == source.filename:
        return error.loop[1]
    # Stopped from outside, or inside our code: blame a while loop that it was in.
    whiles = [n for n in ast.walk(source.parse()) if isinstance(n, ast.While)]
    for line in reversed(lines):
        for loop in whiles:
            if loop.lineno <= line <= (loop.end_lineno or loop.lineno):
                return loop.lineno
    return None


def _stopped_words(source: Source, loop: int | None) -> str:
    if loop is None:
        return tr(
            "This was still running after several seconds, so it was stopped. Look "
            "for work that is done over and over."
        )
    if source.line(loop).lstrip().startswith("while"):
        return tr(
            "This while loop never seems to end, so it was stopped. Something inside "
            "it has to make its condition false."
        )
    return tr(
        "This for loop never seems to end, so it was stopped. Does it add to the list "
        "that it is going through, or count very far?"
    )
