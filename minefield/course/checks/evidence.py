"""What a call and a played game have in common: either can fail a test."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NoReturn, Self

from minefield.course.checks.report import Finding, Panel, Report


class Evidence(ABC):
    """Something that a test did with the code, and what came of it."""

    error: BaseException | None = None
    printed: str = ""

    @abstractmethod
    def finding(self, observation: str, compared: Sequence[Panel]) -> Finding: ...

    @property
    @abstractmethod
    def outcome(self) -> object:
        """A value that is equal for two pieces of code that behaved alike."""

    def require(self, condition: object, observation: str) -> Self:
        """Fail unless a condition holds. The observation says what was seen instead."""
        self._require_no_error()
        if not condition:
            self._fail(observation)
        return self

    def _require_no_error(self) -> None:
        if self.error:
            self._fail("")

    def _fail(self, observation: str, *compared: Panel) -> NoReturn:
        raise FailureError(self, self.finding(observation, compared))


class FailureError(AssertionError):
    """Under pytest an ordinary failure; in the checker, the makings of a report."""

    def __init__(self, evidence: Evidence, finding: Finding) -> None:
        super().__init__(Report("", False, "", finding).text)
        self.__cause__ = evidence.error
        self.evidence = evidence
        self.finding = finding
