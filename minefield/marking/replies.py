"""Read a teacher's answers to "Whose are these?", as typed at the command line."""

from collections.abc import Sequence

from minefield.errors import MinefieldError
from minefield.marking.matching import APART, LEAVE_OUT, Register, match
from minefield.marking.names import one_line
from minefield.marking.roster import Pupil
from minefield.marking.rows import Row
from minefield.marking.senders import senders_of


def read_matches(
    given: Sequence[str], rows: Sequence[Row], roster: list[Pupil]
) -> dict[str, str]:
    """Turn each "FILE=PUPIL" into a subject and a pupil's key."""
    if not given:
        return {}
    subjects = match(rows, roster, {}).subjects
    matches = {}
    for text in given:
        # Either side may have an = of its own.
        splits = [
            (text[:n], text[n + 1 :].strip()) for n, c in enumerate(text) if c == "="
        ]
        if not splits:
            raise MinefieldError(f'--match needs "FILE=PUPIL", and was given {text}.')
        path, who = next((s for s in splits if _files(s[0], rows)), splits[0])
        row = _one_file(path, rows)
        matches[subjects[row.facts.id]] = _pupil(who, rows, roster)
    return matches


def _pupil(who: str, rows: Sequence[Row], roster: list[Pupil]) -> str:
    if who.lower() in (APART, LEAVE_OUT):
        return who.lower()
    if not roster:
        row = _one_file(who, rows)
        return next(sender.subject for sender in senders_of(rows) if sender.row is row)
    exact = {p.key for p in roster if who == p.name or who in p.ids.values()}
    keys = exact or Register(roster).named(who)
    if len(keys) > 1:
        raise MinefieldError(
            f"--match: {who} fits {len(keys)} pupils. Give an identifier."
        )
    if not keys:
        raise MinefieldError(f"--match: {who} is not on the class list.")
    return keys.pop()


def _files(path: str, rows: Sequence[Row]) -> list[Row]:
    """The end of a path is enough."""
    path = one_line(path).replace("\\", "/")
    exact = [row for row in rows if row.file == path]
    return exact or [row for row in rows if row.file.endswith(f"/{path}")]


def _one_file(path: str, rows: Sequence[Row]) -> Row:
    found = _files(path, rows)
    if len(found) > 1:
        raise MinefieldError(
            f"--match: {len(found)} files end in {path}. Give more of it."
        )
    if not found:
        raise MinefieldError(f"--match: no file that is being marked is named {path}.")
    return found[0]
