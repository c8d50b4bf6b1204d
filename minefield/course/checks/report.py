"""The result of a check, ready for any display."""

from dataclasses import dataclass, field, replace
from textwrap import indent

from minefield.course.boards import Board
from minefield.explaining.problems import Problem
from minefield.running.console import MOST_PRINTED
from minefield.screen.frame import Frame
from minefield.words import tr

NOTHING = tr("(nothing)")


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
class Cause:
    """A line of the learner's code, and what is known to be wrong with it."""

    line: int
    code: str
    words: str


@dataclass(frozen=True)
class Proof:
    """One edit, or two, after which every test passes."""

    causes: tuple[Cause, ...]
    kinds: tuple[str, ...]
    # A short phrase for the first cause, which is the same for all of its kind.
    label: str
    # The lines that the edits took out, and those that they put in their place.
    before: str
    after: str
    # It found the place more than the reason, or took a piece of the model answer.
    is_vague: bool
    is_borrowed: bool

    @property
    def line(self) -> int:
        return self.causes[0].line

    @property
    def words(self) -> str:
        return " ".join(cause.words for cause in self.causes)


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
    # The advice as its author wrote it, before it was shortened or translated.
    chosen: str = ""
    # The advice is only the failed test's rule, since no known mistake fits.
    advice_is_rule: bool = False
    # It is a known mistake's, and the code shows the symptom but not the cause.
    advice_is_doubtful: bool = False
    # There is an attempt here, and a failure whose cause can be searched for.
    can_search: bool = False
    proof: Proof | None = None
    # What can be seen to be wrong, though no edit has proved that it is the cause.
    seen: Cause | None = None
    # The language that it was tried in, if that is not its task's.
    language: str = ""

    @property
    def causes(self) -> tuple[Cause, ...]:
        """Return one for each line that is known to be wrong."""
        found: dict[int, Cause] = {}
        for cause in self.proof.causes if self.proof else ():
            first = found.setdefault(cause.line, cause)
            if first is not cause:
                found[cause.line] = replace(first, words=f"{first.words} {cause.words}")
        if seen := self.seen:
            proved = found.get(seen.line)
            words = f"{seen.words} {proved.words}" if proved else seen.words
            found[seen.line] = replace(seen, words=words)
        return tuple(found.values())

    @property
    def needs_watching(self) -> bool:
        """Whether nothing explains the failure better than seeing it happen."""
        is_told = self.proof or self.problem or not self.advice_is_rule
        return self.can_search and not is_told

    @property
    def line(self) -> int | None:
        """The line to look at, if one is known."""
        if self.causes:
            return self.causes[0].line
        return self.problem.line if self.problem else None

    @property
    def printed_too_much(self) -> bool:
        return len(self.printed) > MOST_PRINTED

    @property
    def text(self) -> str:
        parts = []
        if finding := self.finding:
            parts.append(
                tr("The check called {call}", call=finding.doing)
                if finding.is_call
                else finding.doing
            )
            parts += [panel.text for panel in finding.given + finding.compared]
            parts.append(finding.observation)
        if self.problem:
            parts.append(self.problem.text)
        for cause in self.causes:
            place = tr(
                "Look at line {number}: {code}", number=cause.line, code=cause.code
            )
            parts += [place, cause.words]
        return "\n".join(part for part in [*parts, self.advice] if part)
