"""Give each file to a pupil. Where that would be a guess, ask the teacher."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache

from minefield.marking.layouts import CANVAS, MOODLE, Label
from minefield.marking.names import key_of, name_in, words_of
from minefield.marking.roster import CANVAS_ID, PARTICIPANT, SECTION, Pupil
from minefield.marking.rows import Row
from minefield.marking.senders import (
    NOWHERE,
    Sender,
    gathered,
    senders_of,
    spellings,
)

# A teacher's answer is a pupil's key, or one of these.
APART, LEAVE_OUT = "apart", "leave out"
MOST_LIKELY = 3
ALIKE = 0.8
MOST_OTHER_LETTERS = 4
SHORTEST_ID = 4


@dataclass(frozen=True)
class Question:
    subject: str
    files: list[str]
    why: str
    # The keys of the pupils whose it may well be, the likeliest first.
    likely: list[str]


@dataclass
class Matched:
    pupils: list[Pupil] = field(default_factory=list)
    # By a pupil's key.
    rows: dict[str, list[Row]] = field(default_factory=lambda: defaultdict(list))
    questions: list[Question] = field(default_factory=list)
    # By a file's id: what an answer about it is kept under, and the name that it bears.
    subjects: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    # Files in which the name that was typed is another pupil's.
    notes: dict[str, str] = field(default_factory=dict)


def match(rows: Sequence[Row], roster: list[Pupil], answers: dict[str, str]) -> Matched:
    """``answers`` has the teacher's decisions, by subject."""
    matched = Matched(list(roster))
    senders = senders_of(rows)
    for sender in senders:
        # "Not that Sam" says nothing once there is a class list.
        subject = f"{'listed' if roster else 'unlisted'}|{sender.subject}"
        matched.subjects[sender.row.facts.id] = subject
        matched.names[sender.row.facts.id] = sender.name
    said = {
        s.subject: answers.get(matched.subjects[s.row.facts.id], "") for s in senders
    }
    senders = [sender for sender in senders if said[sender.subject] != LEAVE_OUT]
    if roster:
        others = _place(senders, Register(roster), said, matched)
        _add(gathered(others), matched)
    else:
        # An answer to a question is about a whole row, and any other moves one file.
        of_rows = {subject: answers.get(_of_row(subject), "") for subject in said}
        same = [p for p in (*of_rows.items(), *said.items()) if p[1] in said]
        moved = {s for s, answer in said.items() if answer in said or answer == APART}
        groups = gathered(senders, same, moved)
        _add(groups, matched)
        settled = {s for s in said if APART in (said[s], of_rows[s])}
        _ask_about_namesakes(groups, settled, matched)
    return matched


def _of_row(subject: str) -> str:
    return f"row|{subject}"


def _add(groups: list[list[Sender]], matched: Matched) -> None:
    for group in groups:
        matched.pupils.append(Pupil(group[0].subject, group[0].name, is_listed=False))
        matched.rows[group[0].subject] = [sender.row for sender in group]


def _ask_about_namesakes(
    groups: list[list[Sender]], settled: set[str], matched: Matched
) -> None:
    named: dict[str, list[list[Sender]]] = defaultdict(list)
    for group in groups:
        if group[0].source != NOWHERE and any(sender.row.marks for sender in group):
            named[key_of(group[0].name)].append(group)
    for same in named.values():
        for place, group in enumerate(same[1:], start=1):
            if settled.isdisjoint(sender.subject for sender in group):
                why = f"Another file also has the name {group[0].name}."
                likely = [earlier[0].subject for earlier in same[:place]]
                subject = _of_row(group[0].subject)
                matched.questions.append(_question(subject, group, why, likely))


def _question(
    subject: str, group: list[Sender], why: str, likely: list[str]
) -> Question:
    files = [sender.row.file for sender in group]
    return Question(subject, files, why, likely[:MOST_LIKELY])


def _place(
    senders: list[Sender], register: "Register", said: dict[str, str], matched: Matched
) -> list[Sender]:
    """Give files to the pupils on the list. Return those that are to stay apart."""
    doubts: dict[str, list[Sender]] = defaultdict(list)
    for sender in senders:
        answer, row = said[sender.subject], sender.row
        if answer == APART:
            continue
        keys = {answer} if answer in register.pupils else register.claims(sender)
        if len(keys) == 1:
            [key] = keys
            matched.rows[key].append(row)
            if (typed := register.named(row.facts.typed)) and key not in typed:
                matched.notes[row.facts.id] = f"The name inside is {row.facts.typed}."
        else:
            doubts[sender.subject].append(sender)
    for group in doubts.values():
        sender = group[0]
        if not any(other.row.marks or other.row.facts.effort for other in group):
            continue
        likely, why = sorted(register.claims(sender)), "It fits more than one pupil."
        if not likely and sender.source == NOWHERE:
            why = "It has no name."
        elif not likely:
            likely = register.like(sender)
            why = f"The name {sender.name} is not on the class list."
            if register.named(sender.name):
                why = f"Its Canvas number is not the one that {sender.name} has."
        subject = matched.subjects[sender.row.facts.id]
        matched.questions.append(_question(subject, group, why, likely))
    return [sender for sender in senders if said[sender.subject] == APART]


class Register:
    """A class list, looked up by name or by any identifier."""

    def __init__(self, roster: list[Pupil]) -> None:
        self.pupils = {pupil.key: pupil for pupil in roster}
        self._index: dict[str, set[str]] = defaultdict(set)
        words = {word for pupil in roster for word in words_of(pupil.name)}
        for pupil in roster:
            name = pupil.name.partition(" (")[0]
            entries = {key_of(pupil.name), key_of(name), *spellings(name)}
            for kind, value in pupil.ids.items():
                if kind in (CANVAS_ID, PARTICIPANT):
                    entries |= {f"{kind}|{word}" for word in words_of(value)[-1:]}
                elif kind != SECTION and len(value) >= SHORTEST_ID:
                    # One Sam's address may begin "sam@", and another may type "Sam".
                    entries |= {key_of(value), key_of(value.partition("@")[0])} - words
            for entry in entries - {""}:
                self._index[entry].add(pupil.key)

    def named(self, text: str) -> set[str]:
        """Return the pupils whose whole name, or identifier, this is."""
        return self._first([key_of(text), "".join(words_of(text))])

    def claims(self, sender: Sender) -> set[str]:
        """Return every pupil that a file certainly points to. One alone is a match."""
        if label := sender.place.label:
            return self._labelled(label)
        found = self.named(sender.row.facts.typed)
        for part in sender.place.parts:
            numbers = [word for word in words_of(part) if not word.isalpha()]
            ours = key_of(part.removeprefix("minefield-"))
            found |= self.named(part) or self._first([ours, key_of(name_in(part))])
            found |= self._first(numbers)
        return found

    def _labelled(self, label: Label) -> set[str]:
        kind = {CANVAS: CANVAS_ID, MOODLE: PARTICIPANT}.get(label.platform)
        if numbered := self._first([f"{kind}|{label.number}"]):
            return numbered
        named = self.named(label.name)
        # A Canvas number is for life, so another number is another person.
        return {k for k in named if kind != CANVAS_ID or kind not in self.pupils[k].ids}

    def like(self, sender: Sender) -> list[str]:
        names = {sender.name, sender.row.facts.typed, sender.place.folder} - {""}
        scores = {
            key: max(_likeness(name, pupil.name) for name in names)
            for key, pupil in self.pupils.items()
        }
        likely = [key for key in scores if scores[key] >= ALIKE]
        return sorted(likely, key=lambda key: -scores[key])

    def _first(self, entries: Iterable[str]) -> set[str]:
        return next((set(self._index[e]) for e in entries if e in self._index), set())


@lru_cache(maxsize=100_000)
def _likeness(given: str, listed: str) -> float:
    """A first name, a name cut short and a slip in spelling are all alike."""
    words, whole = words_of(given), words_of(listed)
    for few, many in (words, whole), (whole, words):
        begun = all(any(word.startswith(start) for word in many) for start in few)
        if begun and max(map(len, few), default=0) > 1:
            return 1 if set(few) <= set(many) else 0.9
    run_together = "".join(words)
    if len(set(run_together) ^ set("".join(whole))) > MOST_OTHER_LETTERS:
        return 0
    pairs = [SequenceMatcher(None, run_together, s) for s in spellings(listed)]
    return max((p.ratio() for p in pairs if p.quick_ratio() >= ALIKE), default=0)
