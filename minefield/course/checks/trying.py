"""The language that an answer is being tried in, which need not be the reader's."""

from collections.abc import Iterator
from contextlib import contextmanager

from minefield.course.tasks import Task
from minefield.words import ENGLISH

_tried: list[Task] = []


@contextmanager
def trying(task: Task) -> Iterator[None]:
    """Make ``words`` answer in a task's language."""
    _tried.append(task)
    try:
        yield
    finally:
        _tried.pop()


def words(english: str, /, *in_order: object, **named: object) -> str:
    """Return what a program shows, returns or is typed, in the language being tried.

    Values fill the holes in braces, by name or in the order that the English has
    them: ``words("Row {row + 1}, seat {col + 1}", 3, 10)``. Call it inside a test.
    """
    # Most tasks have no words, and a first check has no time to spare.
    from minefield.course.phrases import HOLE, SHOWN

    text = english
    if _tried and _tried[-1].language != ENGLISH:
        from minefield.course.translated import table_of

        table = table_of(_tried[-1].unit, _tried[-1].language)
        text = table.get((SHOWN, english), english)
    if not (in_order or named):
        return text
    values = dict(zip(dict.fromkeys(HOLE.findall(english)), in_order, strict=False))
    values |= {f"{{{name}}}": value for name, value in named.items()}
    return HOLE.sub(lambda hole: str(values.get(hole[0], hole[0])), text)
