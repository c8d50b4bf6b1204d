"""Find the answers in a downloaded notebook. Its saved outputs are never read."""

import re
from collections.abc import Iterator

from minefield.course.tasks import all_tasks
from minefield.course.text import plain_lines
from minefield.course.units import all_units
from minefield.marking.answers import (
    Answer,
    Origin,
    answer_to,
    is_attempt,
    marked_tasks,
)
from minefield.marking.python_files import answers_in

CHECK = re.compile(r"\s*%%check[^\S\n]+(\w+)[^\n]*\n?")
# A notebook takes the line to be the cell's first, wherever it is typed.
BELOW = re.compile(r"(?ms)\A(.*?)^[ \t]*%%[ \t]*(check\b[^\n]*)\n?")
SET_UP = re.compile(r"""(?m)^await start\(["'](\w+)""")
MOST_ATTEMPTS = 3


def code_cells(cells: list[object]) -> Iterator[str]:
    for cell in cells:
        match cell:
            case {"cell_type": "code", "source": str(source)}:
                yield _magic_first(source)
            case {"cell_type": "code", "source": list(lines)}:
                yield _magic_first("".join(map(str, lines)))


def _magic_first(cell: str) -> str:
    return BELOW.sub(r"%%\2\n\1", plain_lines(cell))


def tasks_named(cells: list[str]) -> list[str]:
    """Return the tasks that the cells ask to have marked."""
    named = dict.fromkeys(check[1] for check in map(CHECK.match, cells) if check)
    unmarked = {task.name for task in all_tasks() if not task.traits.is_checked}
    return [name for name in named if name not in unmarked]


def answers_in_cells(cells: list[str]) -> list[Answer]:
    """Return the last few attempts at each task, the last one first."""
    tasks = marked_tasks()
    found = [
        answer_to(tasks[check[1]], cell[check.end() :], Origin.CELL)
        for cell in cells
        if (check := CHECK.match(cell)) and check[1] in tasks
    ]
    # With a statement between them, no cell can be read as the end of the one above.
    plain = "\npass\n".join(c for c in cells if not c.lstrip().startswith("%%"))
    # A lesson's examples may define an earlier unit's exercise, which is not theirs.
    units = set(SET_UP.findall(plain)) & {unit.name for unit in all_units()}
    found += [a for a in answers_in(plain) if a.unit in units or not units]
    attempts: dict[str, list[Answer]] = {}
    for answer in dict.fromkeys(reversed(found)):
        if is_attempt(tasks[answer.task], answer.code):
            attempts.setdefault(answer.task, []).append(answer)
    return [answer for same in attempts.values() for answer in same[:MOST_ATTEMPTS]]
