"""Find the step at which a call first holds something that the right answer lacks."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from minefield.course.boards import is_grid
from minefield.course.checks.call import Call, copied

LARGEST = 400


class Parting(NamedTuple):
    # The first step that shows it, and the line that had run last.
    step: int
    line: int


class Collections:
    """What each list and set held at each step."""

    def __init__(self) -> None:
        self._seen: list[tuple[int, int, object, Any]] = []

    def note(self, step: int, after_line: int, values: dict[str, object]) -> None:
        for value in values.values():
            if isinstance(value, list | set) and len(value) <= LARGEST:
                try:
                    self._seen.append((step, after_line, value, copied(value)))
                except Exception:
                    continue  # It holds something that is no kind of answer.

    def parting(self, call: Call) -> Parting | None:
        if call.error or not isinstance(call.expected, list | set):
            return None
        answers = [(call.value, None)]
        if call.wants_change:
            answers = [(call.after[name], call.before[name]) for name in call.after]
        for final, given in answers:
            if type(final) is not type(call.expected) or final == given:
                continue
            wrong = list(_wrong(final, given, call.expected))
            for step, line, value, held in self._seen:
                if value is final and line:
                    if any(
                        item in wrong for item in _wrong(held, given, call.expected)
                    ):
                        return Parting(step, line)
        return None


def _wrong(held: Any, given: Any, expected: Any) -> Iterator[object]:
    """Yield each item that was not given, and is not in the right answer either."""
    if is_grid(held) and is_grid(given) and is_grid(expected):
        for row, rows in enumerate(zip(held, given, expected, strict=False)):
            for col, (now, was, right) in enumerate(zip(*rows, strict=False)):
                if now not in (was, right):
                    yield row, col, now
    else:
        allowed = [*expected, *(given or ())]
        yield from (item for item in held if item not in allowed)
