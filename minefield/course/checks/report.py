"""The result of a check, ready for any display."""

from dataclasses import dataclass, field
from textwrap import indent

from minefield.course.boards import Board
from minefield.explaining.problems import Problem
from minefield.running.console import MOST_PRINTED
from minefield.screen.frame import Frame

NOTHING = "(nothing)"


@dataclass(frozen=True)
class Panel:
    """One value to show, with a picture where it has one."""

    label: str
    value: str = ""
    board: Board | None = None
    frame: Frame | None = None
    # Text as a console has it: what was shown and what was typed, by turns.
    talk: tuple[str, ...] = ()
    words: str = ""

    @property
    def text(self) -> str:
        picture = self.board.text if self.board else ""
        if self.frame:
            rows = enumerate(self.frame.lines())
            picture = "\n".join(f"{n:2} |{line}" for n, line in rows if line)
        if self.talk:
            turns = enumerate(self.talk)
            picture = "".join(text + "\n" * (n % 2) for n, text in turns) or NOTHING
        lines = [
            f"{self.label}: {self.value or self.words}".rstrip(),
            indent(picture, "    "),
        ]
        return "\n".join(lines).rstrip()


@dataclass(frozen=True)
class Finding:
    """The one thing that went wrong."""

    # A call, such as neighbours(grid, (0, 0)), or the moves of a game in words.
    doing: str
    is_call: bool = True
    given: list[Panel] = field(default_factory=list)
    compared: list[Panel] = field(default_factory=list)
    observation: str = ""


@dataclass(frozen=True)
class Report:
    task: str
    passed: bool
    advice: str
    finding: Finding | None = None
    problem: Problem | None = None
    printed: str = ""
    # The test that failed, and which of its calls, for watching it run.
    case: tuple[str, int] | None = None
    # The advice is only the failed test's rule, since no known mistake fits.
    advice_is_rule: bool = False

    @property
    def printed_too_much(self) -> bool:
        return len(self.printed) > MOST_PRINTED

    @property
    def text(self) -> str:
        parts = []
        if finding := self.finding:
            parts.append(
                f"The check called {finding.doing}"
                if finding.is_call
                else finding.doing
            )
            parts += [panel.text for panel in finding.given + finding.compared]
            parts.append(finding.observation)
        if self.problem:
            parts.append(self.problem.text)
        return "\n".join(part for part in [*parts, self.advice] if part)
