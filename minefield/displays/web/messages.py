"""What page.py answers. The scripts' types are written from these."""

from typing import TypedDict

from minefield.displays.html.updates import Sound, Talk, Update

# A test, and which of its calls.
Case = tuple[str, int]


class Fault(TypedDict):
    line: int | None
    mended: str | None
    outOfMemory: bool


class Checked(Fault):
    passed: bool
    html: str
    case: Case | None
    # Whether to go on and ask for advice.
    canSearch: bool


class Advice(TypedDict):
    html: str
    lines: list[int]
    # No cause was found, so the failing case should be opened for watching.
    watch: bool


class Started(Fault):
    html: str
    notes: list[Sound]
    saved: dict[str, int]
    update: Update | None
    summary: str
    talk: Talk | None
    # All of the program's files, as they now are; and those that it wrote, to show.
    files: dict[str, str]
    written: str


class Played(Update):
    saved: dict[str, int]
    files: dict[str, str]


class Listing(TypedDict):
    code: str
    # The code without this unit's edits, and what to store beside the next edit.
    fresh: str
    basis: str
    # The lines that this unit changed, and those that the learner wrote.
    changed: list[int]
    theirs: list[int]
    questions: str
    switches: str


class Step(TypedDict):
    line: int
    words: str
    # Places in the trace's pictures.
    variables: list[int]


class Recording(TypedDict):
    steps: list[Step]
    pictures: list[str]
    cutShort: bool
    problem: str


class Trace(Recording):
    cases: list[tuple[Case, str]]
    # The step that shows most about a failure.
    turningPoint: int


class Watched(Recording):
    """A whole program's steps since the last thing that was typed."""

    # What it is waiting for, if anything: an answer, or in a game, a key.
    prompt: str | None


class Package(TypedDict):
    filename: str
    data: str  # in base 64


class Refusal(TypedDict):
    refusal: str
