"""What a call, a played game and a run have in common: each can fail a test."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar, NoReturn, Self

from minefield.course.checks.report import Finding, Panel, Report
from minefield.screen.frame import Frame
from minefield.words import tr


class Evidence(ABC):
    """Something that a test did with the code, and what came of it."""

    error: BaseException | None = None
    printed: str = ""
    is_reported: ClassVar[bool] = True
    may_open_files: ClassVar[bool] = True
    # How much a test has asked of it, which tells how far a failing test got.
    times_asked = 0

    @abstractmethod
    def finding(self, observation: str, compared: Sequence[Panel]) -> Finding: ...

    @property
    @abstractmethod
    def outcome(self) -> object:
        """A value that is equal for two pieces of code that behaved alike."""

    @property
    @abstractmethod
    def label(self) -> str:
        """A few words to know it by, in a list of cases."""

    def require(self, condition: object, observation: str) -> Self:
        """Fail unless a condition holds. The observation says what was seen instead."""
        self._require_no_error()
        if not condition:
            self._fail(observation)
        return self

    def _require_no_error(self) -> None:
        self.times_asked += 1
        if self.error:
            self._fail("")

    def _require_frame(self, drawn: Frame, expected: Frame) -> None:
        if drawn.visible() != expected.visible():
            same_text = drawn.lines() == expected.lines()
            self._fail(
                tr("The text is right, but a colour is not.") if same_text else "",
                Panel(tr("It drew"), frame=drawn),
                Panel(tr("It should draw"), frame=expected),
            )

    def _fail(self, observation: str, *compared: Panel) -> NoReturn:
        if not self.is_reported:
            raise FailureError(self, Finding(""))
        raise FailureError(self, self.finding(observation, compared))


@contextmanager
def hurried(may_open_files: bool) -> Iterator[None]:
    """A search tries hundreds of programs, and nobody reads how each one failed."""
    before = Evidence.is_reported, Evidence.may_open_files
    Evidence.is_reported, Evidence.may_open_files = False, may_open_files
    try:
        yield
    finally:
        Evidence.is_reported, Evidence.may_open_files = before


class FailureError(AssertionError):
    """Under pytest an ordinary failure; in the checker, the makings of a report."""

    def __init__(self, evidence: Evidence, finding: Finding) -> None:
        super().__init__(Report("", False, "", finding).text)
        self.__cause__ = evidence.error
        self.evidence = evidence
        self.finding = finding
