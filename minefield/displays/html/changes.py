"""A learner's changes to their game, as HTML. lesson/changes.js works the controls."""

from textwrap import dedent

from minefield.course.own_game.changes import Change
from minefield.course.own_game.parts import Rows, text_of, texts
from minefield.course.own_game.program import MINE, OFF, Program, TheirGame
from minefield.displays.html.markup import Html, join, sentence, tag

MOST_NAMED = 8


def summary(game: TheirGame) -> Html:
    """Say what of theirs is in a game that is about to be played."""
    functions = game.functions
    named = ", ".join(f"`{name}`" for name in functions[:MOST_NAMED])
    more = f" and {len(functions) - MOST_NAMED} more" * (len(functions) > MOST_NAMED)
    words = [
        f"Your functions in this game: {named}{more}."
        if functions
        else "This game has none of your functions yet, so it uses the course's."
    ]
    if game.their_lines:
        words.append(
            f"You wrote {game.their_lines} of its {len(game.code_rows)} lines."
        )
    for name in game.work.unreadable:
        words.append(f"Your `{name}` is left out, because Python cannot read it.")
    if _undecided(game):
        words.append("A change of yours is waiting for you, under Your program.")
    return sentence(" ".join(words))


def questions(game: TheirGame) -> Html:
    """Ask about each edit that wants the same lines as something else."""
    return join(*(_question(game, change) for change in _undecided(game)))


def switches(game: TheirGame) -> Html:
    edits = {change.name: change for change in game.work.changes if not change.task}
    rows = [_switch(change, game.program) for change in edits.values()]
    replaced = [
        f"`{change.task.function}` from unit {change.unit.label}"
        for change in game.program.clashing
        if change.task
    ]
    kept = f"Newer code has taken the place of your {', '.join(replaced)}."
    return join(
        tag("ul", "changes", *rows) if rows else tag("p", "", "No changes yet."),
        tag("p", "quiet", sentence(kept)) if replaced else None,
    )


def blame(change: Change) -> Html:
    kind, value = ("task", "reference") if change.task else ("switch", OFF)
    words = f"The cause is {_title(change)}. Without it, this error goes away."
    button = _button("Switch it off", kind, change.name, value)
    return tag("div", "problem", tag("p", "", sentence(words)), button)


def _undecided(game: TheirGame) -> list[Change]:
    return [change for change in game.program.clashing if not change.task]


def _title(change: Change) -> str:
    name = change.part.removeprefix("Game.").replace("`", "'")
    if change.task:
        return f"your `{change.task.function}`, from unit {change.unit.label}"
    what = "change to" if change.before else "new"
    what = what if change.after.rows else "deletion of"
    return f"your {what} `{name}`, from unit {change.unit.label}"


def _switch(change: Change, program: Program) -> Html:
    is_on, value = change in program.used, MINE if change in program.clashing else "on"
    box = tag(
        "input", type="checkbox", name=change.name, value=value, checked=is_on and ""
    )
    title = _title(change)
    return tag(
        "li", "", tag("label", "", box, tag("span", "", sentence(f"Y{title[1:]}")))
    )


def _question(game: TheirGame, change: Change) -> Html:
    part = game.program.parts.get(change.part)
    now = part.rows if part else ()
    words = (
        f"The game has changed the same lines as {_title(change)}. Both cannot be "
        "used. Yours is kept, but it stays out of the game until you choose."
    )
    sides = [
        ("Yours", change.after.rows, now, "Use mine", MINE),
        ("The game's", now, change.after.rows, "Use the game's", OFF),
    ]
    columns = (
        tag(
            "div",
            "",
            tag("p", "panel-label", label),
            _marked(label, rows, other),
            _button(choice, "switch", change.name, value),
        )
        for label, rows, other, choice, value in sides
    )
    return tag(
        "div", "two-versions", tag("p", "", sentence(words)), tag("div", "", *columns)
    )


def _marked(label: str, rows: Rows, other: Rows) -> Html:
    lines = zip(dedent(text_of(rows)).split("\n"), texts(rows), strict=False)
    shown = [
        tag("span" if text in texts(other) else "mark", "", f"{line}\n")
        for line, text in lines
    ]
    attributes = {
        "tabindex": 0,
        "role": "group",
        "aria_label": label,
        "translate": "no",
    }
    return tag("pre", "", *shown or [Html("(nothing)")], **attributes)


def _button(label: str, kind: str, name: str, value: str) -> Html:
    return tag(
        "button",
        "button plain",
        label,
        type="button",
        name=name,
        value=value,
        data_of=kind,
    )
