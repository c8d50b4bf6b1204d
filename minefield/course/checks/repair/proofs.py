"""Tell of the edits that made the tests pass, in terms of the learner's own lines."""

from dataclasses import replace
from difflib import SequenceMatcher

from minefield.course.checks.advising import cause_at
from minefield.course.checks.repair.edits import Edit
from minefield.course.checks.repair.ideas import ideas
from minefield.course.checks.report import Proof
from minefield.running.source import Source
from minefield.words import tr

# Changes that are further apart than this are shown apart.
NEAR = 3
GAP = "\n…\n"
MOST_REPEATS = 3


def proof_of(source: Source, edits: tuple[Edit, ...], seen: str = "") -> Proof:
    """``seen`` is what the first edit's line was seen to do."""
    text = edits[0].code.text
    places = [edits[0].line, *(_line_before(edits[0], e.line) for e in edits[1:])]
    words = [edits[0].idea, *(_renumbered(edits[0], e).idea for e in edits[1:])]
    again = sorted({part.line for part in edits[0].change.parts} - {places[0]})
    more = [
        tr("Line {line} needs the same kind of change.", line=line)
        for line in again[:MOST_REPEATS]
    ]
    words[0] = " ".join(filter(None, [words[0], seen, *more]))
    causes = [cause_at(source, *each) for each in zip(places, words, strict=True)]
    return Proof(
        tuple(dict.fromkeys(causes)),
        tuple(edit.kind for edit in edits),
        ideas()[edits[0].kind].label,
        *_before_and_after(text, edits[-1].text),
        is_vague=any(ideas()[edit.kind].is_vague for edit in edits),
        is_borrowed=any("clue" in edit.change.facts for edit in edits),
    )


def _before_and_after(text: str, edited: str) -> tuple[str, str]:
    old, new = text.split("\n"), edited.split("\n")
    before, after = [], []
    for group in SequenceMatcher(None, old, new, False).get_grouped_opcodes(NEAR):
        changed = [step for step in group if step[0] != "equal"]
        first, last = changed[0], changed[-1]
        was, now = old[first[1] : last[2]], new[first[3] : last[4]]
        # A line that is added or indented makes sense only under the line above it.
        if now and (not was or " ".join(was).split() == " ".join(now).split()):
            above = old[: first[1]][-1:]
            was, now = above + was, above + now
        before.append("\n".join(was))
        after.append("\n".join(now))
    return GAP.join(filter(None, before)), GAP.join(filter(None, after))


def _renumbered(first: Edit, second: Edit) -> Edit:
    """The lines that a second edit speaks of are numbered as the learner sees them."""
    facts = second.change.facts
    lines = {
        name: str(_line_before(first, int(facts[name])))
        for name in ("head", "last")
        if name in facts
    }
    return replace(second, change=second.change._replace(facts=facts | lines))


def _line_before(edit: Edit, line: int) -> int:
    """Return the number that a line had before an edit."""
    wanted = edit.text.split("\n")[line - 1].strip()
    lines = enumerate(edit.code.lines, start=1)
    same = [number for number, text in lines if text.strip() == wanted]
    return min(same, key=lambda number: abs(number - line), default=edit.line)
