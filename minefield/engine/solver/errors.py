"""The ways in which the solver says no."""

from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]


class ContradictionError(ValueError):
    """No layout fits the position.

    `cells` holds the numbers that cannot all be right. It is empty when the fault
    lies with the mine total.
    """

    def __init__(self, message: str, cells: tuple[Cell, ...] = ()) -> None:
        super().__init__(message)
        self.cells = cells


class WorkLimitError(ValueError):
    """An exact answer would take more work than the solver allows itself."""


class NoFieldError(ValueError):
    """No field that can be cleared without a guess was found."""
