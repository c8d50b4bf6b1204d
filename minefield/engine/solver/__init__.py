"""Exact odds, the coach's reasoning, and fields that need no guess.

docs/solver.md has the method. To read the code, start with position.py and logic.py.
"""

from .clearing import needs_guess
from .coach import Outlook, Review, hint, outlook, review
from .deductions import Deduction
from .errors import ContradictionError, NoFieldError, WorkLimitError
from .guessing import Guess
from .no_guess import no_guess_layout
from .odds import probabilities

__all__ = [
    "ContradictionError",
    "Deduction",
    "Guess",
    "NoFieldError",
    "Outlook",
    "Review",
    "WorkLimitError",
    "hint",
    "needs_guess",
    "no_guess_layout",
    "outlook",
    "probabilities",
    "review",
]
