"""Code that has no file."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import FrameType

from minefield.words import tr

YOURS = "<your code>"
# In a notebook, the origin of lines that belong to no exercise.
OTHER_CELL = "other cell"


@dataclass(frozen=True)
class Source:
    """Code, and the name that its frames will carry."""

    text: str
    filename: str = YOURS
    # For lines that came from an exercise: its name, and the line's number there.
    origins: Mapping[int, tuple[str, int]] = field(default_factory=dict)
    # What the learner's editor holds, if the text has had hidden lines put back in.
    typed: str | None = field(default=None, kw_only=True)

    def line(self, number: int) -> str:
        lines = self.text.split("\n")
        return lines[number - 1] if 0 < number <= len(lines) else ""

    def number_of(self, line: int, seen_from: int) -> str:
        """Return a line's number as the learner sees it, for words about another."""
        here = self.origins.get(seen_from, ("", 0))[0]
        exercise, number = self.origins.get(line, (here, line))
        if exercise == here:
            return str(number)
        if exercise == OTHER_CELL:
            # Translators: this stands for a line's number, after the word "line".
            return tr("{number} of your other cell", number=number)
        # Translators: this stands for a line's number, as in "Line 3 of your cascade".
        return tr("{number} of your {exercise}", number=number, exercise=exercise)

    def owns(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename == self.filename

    def parse(self) -> ast.Module:
        return ast.parse(self.text, self.filename)
