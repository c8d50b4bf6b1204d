"""An error, as a beginner should see it."""

import ast
import traceback
from dataclasses import dataclass

from minefield.explaining.runtime import real_message, runtime_words
from minefield.explaining.syntax import syntax_words
from minefield.running.guard import Stopped
from minefield.running.source import Source

FROZEN = (
    "Python was stuck on one step for several seconds, so it was stopped. "
    "Look for a huge number, an endless range or a long sleep."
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
        owner = f" of your {self.exercise}" if self.exercise else ""
        return f"Line {self.line}{owner}"

    @property
    def text(self) -> str:
        place = f"{self.place}: {self.code}" if self.place else ""
        return "\n".join(part for part in (place, self.words, self.real) if part)


def explain(error: BaseException, source: Source) -> Problem:
    """Return an error in plain words, at the learner's own line."""
    frames = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if source.owns(frame)
    ]
    if isinstance(error, RecursionError):
        # The last call may have got no further than its def line.
        frames = frames[:-1] or frames
    theirs = [(frame, line) for frame, line in frames if line in source.origins]
    frame, line = (theirs or frames)[-1] if frames else (None, 0)
    real, mended = real_message(error), None
    if isinstance(error, SyntaxError) and frame is None:
        line = error.lineno or 1
        words, mended = syntax_words(error, source.line(line), source.text)
    elif isinstance(error, Stopped):
        loop = _endless_loop(error, source, [line for _, line in frames])
        words, real, line = _stopped_words(source, loop), "", loop or line
    else:
        words = runtime_words(error, source, frame, line)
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
        return (
            "This was still running after several seconds, so it was stopped. "
            "Look for work that is done over and over."
        )
    if source.line(loop).lstrip().startswith("while"):
        return (
            "This while loop never seems to end, so it was stopped. "
            "Something inside it has to make its condition false."
        )
    return (
        "This for loop never seems to end, so it was stopped. "
        "Does it add to the list that it is going through, or count very far?"
    )
