"""A running game's side of the conversation with ``screen.js``."""

from typing import Literal, TypedDict

from minefield.course.examples import Run
from minefield.displays.html import speech
from minefield.displays.html.markup import Html, join, sentence, tag
from minefield.displays.html.picture import picture, still
from minefield.displays.html.reports import printed_html, problem_html
from minefield.explaining.problems import Problem, explain
from minefield.running.dialogue import Turn
from minefield.screen.cells import in_words
from minefield.screen.machine import Note
from minefield.screen.session import Move, Session
from minefield.words import tr, trn

Sound = tuple[float, float]  # seconds and hertz

ARROWS = ("up", "down", "left", "right")


class GameEvent(TypedDict, total=False):
    """One of these, or none to start the game."""

    key: str
    tap: tuple[int, int, str]
    tick: Literal[True]


class Update(TypedDict):
    picture: str
    buttons: list[tuple[str, str]]  # label and key
    notes: list[Sound]
    said: str  # with its symbols in words
    spoken: str  # the same, and how many cells were opened
    remarks: str
    isTick: bool
    wantsTicks: bool
    outOfMemory: bool


class Talk(TypedDict):
    """What a program that uses ``input`` has shown since the last answer."""

    text: str
    # What it is now asking, or None if it has finished asking.
    prompt: str | None


def move_of(event: GameEvent) -> Move:
    match event:
        case {"key": str(key)}:
            return lambda session: session.key(key)
        case {"tap": [int(row), int(col), str(button)]}:
            return lambda session: session.tap(row, col, button)
        case {"tick": True}:
            return Session.tick
    return Session.start


def answer(run: Run, event: GameEvent) -> Update:
    """Give the game an event, and return what is to be shown and played."""
    session = run.session
    assert session is not None
    before, update, opened = session.machine.frame, move_of(event)(session), 0
    if tap := event.get("tap"):
        opened = speech.opened(before, update.frame, (tap[0], tap[1]))
    elif "key" in event and event["key"] not in ARROWS:  # Those may scroll the view.
        opened = speech.opened(before, update.frame)
    run.error = update.error
    said = in_words(update.said, update.frame)
    problem = explain(update.error, run.source) if update.error else None
    return {
        "picture": picture(update.frame),
        "buttons": list(update.frame.buttons.items()),
        "notes": notes_of(update.notes),
        "said": said,
        "spoken": speech.saying(said, opened),
        "remarks": join(
            problem_html(problem), losses_html(run), printed_html(run.take_printed())
        ),
        "isTick": "tick" in event,
        "wantsTicks": session.wants_ticks,
        "outOfMemory": bool(problem and problem.out_of_memory),
    }


def notes_of(notes: list[Note]) -> list[Sound]:
    return [(note.seconds, note.hertz) for note in notes]


def talk_of(run: Run) -> Talk | None:
    """Return the end of a conversation, for a page that has shown the rest."""
    if not run.turns:
        return None
    printed, prompt, typed = run.turns[-1]
    if typed is None:
        return {"text": printed + prompt, "prompt": prompt}
    return {"text": run.take_printed(), "prompt": None}


def turns_html(turns: list[Turn], after: str = "") -> Html:
    parts: list[str] = []
    for printed, prompt, typed in turns:
        parts.append(printed)
        if typed is not None:
            parts += [prompt, tag("kbd", "typed", typed), "\n"]
    text = Html(join(*parts, after).rstrip("\n"))
    return tag("pre", "printed talk", text, tabindex=0) if text else text


def files_html(files: dict[str, str], label: str) -> Html:
    return join(
        *(
            tag(
                "div",
                "small-file",
                tag("p", "panel-label", sentence(label.format(name=name))),
                tag("pre", "printed", text.removesuffix("\n"), tabindex=0),
            )
            for name, text in files.items()
        )
    )


def written_html(run: Run) -> Html:
    """Return the files that some code has made or changed, once it has finished."""
    if run.folder is None or run.is_waiting:
        return Html("")
    given = run.folder.given
    written = {n: text for n, text in run.files.items() if given.get(n) != text}
    return files_html(written, tr("The file `{name}` now holds:"))


def losses_html(run: Run) -> Html:
    losses = run.folder.losses if run.folder else []
    return join(*(problem_html(Problem(words)) for words in losses))


def output_html(run: Run) -> Html:
    """Return what some code printed, drew and said, and how it failed."""
    text = run.take_printed()
    printed = turns_html(run.turns, text) if run.turns else printed_html(text)
    return join(printed, aftermath_html(run))


def aftermath_html(run: Run) -> Html:
    """Return all of some code's output but what it printed."""
    machine = run.machine
    is_still = run.session is None
    count = len(machine.notes) * is_still
    # Translators: notes of music.
    heard = trn("{n} note", "{n} notes", count)
    return join(
        still(machine.frame, crop=True) if is_still and machine.frame.calls else None,
        printed_html(machine.said if is_still else ""),
        printed_html(f"\N{EIGHTH NOTE} {heard}" if count else ""),
        problem_html(run.problem),
        losses_html(run),
    )
