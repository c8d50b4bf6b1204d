"""What a unit's ``test_game.py``, ``mistakes.py`` and ``answers.py`` import."""

from minefield.course.boards import cells, field
from minefield.course.checks.advice import (
    CHANGES_ARGUMENT,
    NO_RETURN,
    PRINTS,
    RETURNS_COPY,
    RETURNS_IN_LOOP,
    SAME_ANSWER,
)
from minefield.course.checks.samples import mistake, right, wrong
from minefield.course.checks.trying import words
from minefield.course.checks.wording import mentions

__all__ = [
    "CHANGES_ARGUMENT",
    "NO_RETURN",
    "PRINTS",
    "RETURNS_COPY",
    "RETURNS_IN_LOOP",
    "SAME_ANSWER",
    "cells",
    "field",
    "mentions",
    "mistake",
    "right",
    "words",
    "wrong",
]
