"""Gather files by who sent them, from the files alone. Only a proof joins two."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from minefield.marking.layouts import CANVAS, Place, place_of
from minefield.marking.names import WORD, key_of, words_of
from minefield.marking.rows import Row

NO_NAME = "No name"
# Where a name came from, the most trusted first.
PLATFORM, FOLDER, TYPED, FILE, NOWHERE = range(5)


@dataclass(frozen=True)
class Sender:
    """All that is known of whose one file is."""

    row: Row
    place: Place
    name: str
    source: int
    # The folder, if it holds one person's work and nobody else's.
    own_folder: str

    @property
    def subject(self) -> str:
        """What a teacher's answer is about. Next week's file should have the same."""
        facts, label = self.row.facts, self.place.label
        if label:
            return f"{label.platform}|{key_of(label.name)}|{label.number}"
        if facts.owners:
            folder = self.place.folder if self.own_folder else ""
            return f"{facts.owners[0]}|{key_of(facts.typed)}|{key_of(folder)}"
        return facts.id


def senders_of(rows: Sequence[Row]) -> list[Sender]:
    places = [place_of(row.file) for row in rows]
    # The same word on files in several pupils' folders is the name of the work.
    folders_with: dict[str, set[str]] = defaultdict(set)
    for place in places:
        folders_with[key_of(place.stem)].add(key_of(place.folder))
    stems = [p.stem * (len(folders_with[key_of(p.stem)] - {""}) < 2) for p in places]
    names: dict[str, set[str]] = defaultdict(set)
    nameless: dict[str, set[str]] = defaultdict(set)
    for row, place, stem in zip(rows, places, stems, strict=True):
        facts, path = row.facts, place.folder_path
        if name := facts.typed or stem * bool(row.marks):
            names[path].add(key_of(name))
        elif facts.updated:
            nameless[path].add("".join(facts.owners[:1]) or facts.id)
        while "/" in path:
            path = path.rpartition("/")[0]
            names[path].add(key_of(place.folder))
    # The folder that holds everything is more likely the class's than a pupil's.
    is_one_tree = len({row.file.partition("/")[0] for row in rows}) == 1
    senders = []
    for row, place, stem in zip(rows, places, stems, strict=True):
        path = place.folder_path
        others = names[path] - {key_of(place.folder)}
        is_top = is_one_tree and "/" not in path
        folder = place.folder if len(others) <= (not is_top) else ""
        is_own = folder and len(nameless[path]) <= 1
        name, source = _name(row, place, stem, folder)
        senders.append(Sender(row, place, name, source, path if is_own else ""))
    return senders


def _name(row: Row, place: Place, stem: str, folder: str) -> tuple[str, int]:
    typed = row.facts.typed
    if label := place.label:
        is_run_together = label.platform == CANVAS and label.name in spellings(typed)
        return typed if is_run_together else label.name, PLATFORM
    for name, source in (typed, TYPED), (stem, FILE), (folder, FOLDER):
        if name:
            return name, source
    # It may be a pupil's number.
    number = place.parts[0]
    is_number = WORD.fullmatch(number) and sum(map(str.isalpha, number)) <= 1
    return (number, FILE) if is_number else (NO_NAME, NOWHERE)


def spellings(name: str) -> set[str]:
    """Return a name run together, starting at each of its words, as Canvas does."""
    words = words_of(name)
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def gathered(
    senders: Sequence[Sender],
    same: Sequence[tuple[str, str]] = (),
    moved: Collection[str] = (),
) -> list[list[Sender]]:
    """Return each person's files, the best named first.

    The teacher has said that some subjects are the same, and has overruled the proofs
    about those that were moved.
    """
    leaders: dict[str, str] = {}

    def leader(item: str) -> str:
        while leaders.setdefault(item, item) != item:
            leaders[item] = leaders[leaders[item]]
            item = leaders[item]
        return item

    proofs = [proof for proof in _proofs(senders) if proof[0] not in moved]
    for one, other in [*proofs, *same]:
        leaders[leader(one)] = leader(other)
    groups: dict[str, list[Sender]] = defaultdict(list)
    for sender in sorted(
        senders, key=lambda s: (s.subject in moved, s.source, s.row.file)
    ):
        groups[leader(sender.subject)].append(sender)
    return list(groups.values())


def _proofs(senders: Sequence[Sender]) -> Iterator[tuple[str, str]]:
    numbers: dict[tuple[str, str], set[str]] = defaultdict(set)
    typed: dict[str, set[str]] = defaultdict(set)
    for sender in senders:
        if label := sender.place.label:
            numbers[key_of(label.name), label.download].add(label.number)
        for owner in sender.row.facts.owners:
            typed[owner] |= {key_of(sender.row.facts.typed)} - {""}
    namesakes = {name for (name, _), found in numbers.items() if len(found) > 1}
    for sender in senders:
        subject, facts = sender.subject, sender.row.facts
        if label := sender.place.label:
            # Moodle numbers a pupil anew for each assignment.
            if key_of(label.name) not in namesakes:
                yield subject, f"platform {key_of(label.name)}"
            continue
        if sender.own_folder:
            yield subject, f"folder {sender.own_folder}"
        # A friend's file that was imported and renamed has the friend's id too.
        folder = key_of(sender.place.folder) if sender.own_folder else ""
        for owner in facts.owners:
            name = key_of(facts.typed) or "|".join(sorted(typed[owner]))
            yield subject, f"owner {owner} {name} {folder}"
