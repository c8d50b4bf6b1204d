"""Keep one piece of code's dealings with ``random`` from reaching the next."""

import os
import random
from collections.abc import Iterator
from contextlib import contextmanager

from minefield import screen

_AS_IMPORTED = [(module, dict(vars(module))) for module in (random, screen)]


def repair_modules() -> None:
    """Undo a slip such as ``random.seed = 7``, which would outlive the code."""
    for module, names in _AS_IMPORTED:
        vars(module).update(names)


def reseed() -> int:
    """Start a program as Python would: not from the seed of an earlier example."""
    repair_modules()
    random.seed(seed := int.from_bytes(os.urandom(16)))
    return seed


@contextmanager
def seeded(seed: str) -> Iterator[None]:
    """Make some code's random numbers repeatable, but not those of the next game."""
    repair_modules()
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        repair_modules()
        random.setstate(before)
