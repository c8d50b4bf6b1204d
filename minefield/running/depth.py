"""Refuse a value that has no bottom, since comparing or printing it would never end."""

from itertools import chain
from typing import Any

from minefield.words import tr

DEEPEST = 100
_HOLDERS = {list, tuple, dict}


class BottomlessError(ValueError):
    def __init__(self) -> None:
        super().__init__(
            tr("a value holds itself, or is over {most} levels deep", most=DEEPEST)
        )


def require_a_bottom(*values: object) -> None:
    level: list[Any] = [values]
    for _ in range(DEEPEST + 2):
        groups = (v.values() if isinstance(v, dict) else v for v in level)
        items = chain.from_iterable(groups)
        level = list({id(v): v for v in items if type(v) in _HOLDERS}.values())
        if not level:
            return
    raise BottomlessError
