"""What a cell is for, and which code it runs and saves."""

import re
from collections.abc import Collection
from typing import NamedTuple

from minefield.course.work import Parts

# Our magics count on any line, since a comment or an import is often typed above one.
MAGIC = re.compile(r"(?m)^[ \t]*%%[ \t]*(check|example|listing)\b([^#\n]*).*\n?")
# Cells that are for IPython itself: its magics, its help, and our first cell and game.
NATIVE = re.compile(
    r"(?m)\A\s*[%!?]|^[%!]+[a-z]|^await |\A[\w.]+\?+\s*\Z|\Aplay\(.*\)\s*\Z"
)
# Between what an answer borrows from other cells, and its own cell.
GAP = "\n\n\n"


class Cell(NamedTuple):
    magic: str
    argument: str
    code: str


def read_cell(text: str, tasks: Collection[str]) -> Cell | None:
    """Return which of our magics runs a cell, or None if it is IPython's to run."""
    if found := MAGIC.search(text):
        code = text[: found.start()] + text[found.end() :]
        return Cell(found[1], found[2].strip(), code)
    if not text.strip() or NATIVE.search(text):
        return None
    # An answer is still an answer if its %%check line has been typed over.
    answers = [name for name in re.findall(r"(?m)^def (\w+)", text) if name in tasks]
    return Cell("check", answers[-1], text) if answers else Cell("example", "", text)


class Decision(NamedTuple):
    code: str
    # The code is not the cell's own, and must be put into it.
    is_fetched: bool = False
    # The cell and the saved draft have both changed since they last agreed.
    is_clash: bool = False


def decide(cell: str, record: Parts, given: str, fresh: str) -> Decision:
    """A cell that was edited runs as it is. Any other takes the latest saved work.

    ``given`` is what the notebook came with, and ``fresh`` is what the page shows when
    there is no draft. A record's ``notebook`` is what the cell last ran.
    """
    own, last = cell.strip(), record.get("notebook", given).strip()
    saved = record.get("draft") or fresh
    is_as_last_run = own == last or last.endswith(GAP + own)
    is_saved_anew = saved.strip() != last
    if own == saved.strip() or (is_as_last_run and not is_saved_anew):
        return Decision(cell)
    if is_as_last_run or own in (given.strip(), fresh.strip()):
        return Decision(saved, is_fetched=True)
    return Decision(cell, is_clash=is_saved_anew and saved != fresh)
