"""Find the step at which a call first holds something that the right answer lacks."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from minefield.course.boards import brief, is_grid
from minefield.course.checks.call import Call, copied

LARGEST = 400


class Parting(NamedTuple):
    # The first step that shows it, and the line that had run last.
    step: int
    line: int
    words: str


class Collections:
    """What each list and set held at each step."""

    def __init__(self) -> None:
        self._seen: list[tuple[int, int, str, object, Any]] = []

    def note(self, step: int, after_line: int, values: dict[str, object]) -> None:
        for name, value in values.items():
            if isinstance(value, list | set) and len(value) <= LARGEST:
                try:
                    self._seen.append((step, after_line, name, value, copied(value)))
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
            for step, line, name, value, held in self._seen:
                if value is final and line:
                    for words in _wrong(held, given, call.expected):
                        if words in wrong:
                            return Parting(step, line, words.replace("``", f"`{name}`"))
        return None


def _wrong(held: Any, given: Any, expected: Any) -> Iterator[str]:
    """Yield a sentence for each wrong item, with empty quotes for the variable."""
    if is_grid(held) and is_grid(given) and is_grid(expected):
        for row, rows in enumerate(zip(held, given, expected, strict=False)):
            for col, (now, was, right) in enumerate(zip(*rows, strict=False)):
                if now not in (was, right):
                    yield (
                        f"This line puts `{now}` in row {row}, column {col} of ``. "
                        f"It should be `{right}`. Where does that value come from?"
                    )
        return
    for item in sorted(held, key=brief):
        if item not in list(expected) and item not in list(given or ()):
            yield (
                f"After this line, `` holds `{brief(item)}`, which is not in the "
                "right answer. Where does it come from, and what lets it in?"
            )
