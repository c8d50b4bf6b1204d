"""An edit that does not pass may still be the first half of a fix."""

from minefield.course.checks.repair.edits import Edit
from minefield.course.checks.repair.ideas import USUAL, ideas
from minefield.course.checks.repair.model import Model
from minefield.course.checks.repair.trial import Failure
from minefield.words import tr

NO_HALF = 9
# An edit must be this likely here, and its kind this plain to see in any code.
LIKELY, PLAIN = 1.8, 1.5
# The words of these hold even if another fault remains.
PLAIN_HALVES = {"dict-for-set", "text-for-number", "text-for-truth", "quoted-name"}
PLAIN_HALVES |= {"missing-self", "true-division", "plus-equals-item", "missing-f"}


def doubt_of(before: Failure, after: Failure, edit: Edit) -> float:
    """Return how far to doubt that an edit is the first half of a fix."""
    if after.progress > before.progress:
        return 0 if after.progress[0] else 0.7
    if after.progress == before.progress and before.error:
        is_past = not after.error or (after.line or 0) > (before.line or 0)
        is_changed = after.error != before.error and edit.line == before.line
        if is_past or (is_changed and edit.cost <= 3):
            return 0.7 + (not is_past)
    if edit.kind == "missing-return" and before.is_none and not after.error:
        return 0.7 + edit.change.doubt
    # A slip that is plain to see is a slip, even if fixing it is not enough.
    is_plain = ideas()[edit.kind].cost + edit.change.doubt <= 1.2
    return 0.7 if is_plain and after.progress >= before.progress else NO_HALF


def lines_after(lines: set[int], edit: Edit) -> set[int]:
    grown = edit.text.count("\n") - edit.code.text.count("\n")
    moved = {line + grown for line in lines if line >= edit.line}
    return {line for line in lines if line <= edit.line + max(grown, 0)} | moved


def slip_in(edit: Edit, before: Failure, after: Failure, model: Model) -> str:
    """Tell of an edit that gets further, if it can hardly have done so by chance."""
    if after.progress <= before.progress:
        return ""
    idea = ideas()[edit.kind]
    is_models = edit.corrected.strip() in model.lines - {""} and idea.cost <= USUAL
    if after.progress[0] and edit.cost <= LIKELY and (idea.cost <= PLAIN or is_models):
        rest = tr("When that is fixed, there is still something more to do.")
        return f"{edit.idea} {rest}"
    return edit.idea if edit.kind in PLAIN_HALVES else ""
