"""Random choices that a seed repeats on every platform and Python version."""

from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Uses only `Random.random`: Python promises that for no other method."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def sample(self, items: list[T], count: int) -> list[T]:
        """Shuffle only as far as needed, so a crowded field is no slower to deal."""
        items = items.copy()
        for place in range(count):
            other = place + self.below(len(items) - place)
            items[place], items[other] = items[other], items[place]
        return items[:count]
