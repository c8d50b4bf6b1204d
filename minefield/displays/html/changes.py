"""A learner's changes to their game, as HTML. lesson/changes.js works the controls."""

from collections.abc import Sequence
from textwrap import dedent
from typing import NamedTuple

from minefield.course.own_game.changes import Change
from minefield.course.own_game.parts import Rows, text_of, texts, title_of
from minefield.course.own_game.program import MINE, OFF, Program, TheirGame
from minefield.displays.html.markup import Html, join, sentence, tag
from minefield.words import tr, trn

MOST_NAMED = 8


class _Words(NamedTuple):
    """What is said of one sort of change. Each has places for a name and a unit."""

    title: str
    blame: str
    clash: str = ""


_TASK = _Words(
    tr("Your `{name}`, from unit {unit}"),
    tr(
        "The cause is your `{name}`, from unit {unit}. Without it, this error goes "
        "away."
    ),
)
_EDIT = _Words(
    tr("Your change to `{name}`, from unit {unit}"),
    tr(
        "The cause is your change to `{name}`, from unit {unit}. Without it, this "
        "error goes away."
    ),
    tr(
        "The game has changed the same lines as your change to `{name}`, from unit "
        "{unit}."
    ),
)
_ADDITION = _Words(
    tr("Your new `{name}`, from unit {unit}"),
    tr(
        "The cause is your new `{name}`, from unit {unit}. Without it, this error "
        "goes away."
    ),
    tr("The game has changed the same lines as your new `{name}`, from unit {unit}."),
)
_DELETION = _Words(
    tr("Your deletion of `{name}`, from unit {unit}"),
    tr(
        "The cause is your deletion of `{name}`, from unit {unit}. Without it, this "
        "error goes away."
    ),
    tr(
        "The game has changed the same lines as your deletion of `{name}`, from unit "
        "{unit}."
    ),
)


def summary(game: TheirGame) -> Html:
    """Say what of theirs is in a game that is about to be played."""
    words = [_functions_words(game.functions)]
    if game.their_lines:
        words.append(
            # Translators: "its" is the game's.
            tr(
                "You wrote {count} of its {total} lines.",
                count=game.their_lines,
                total=len(game.code_rows),
            )
        )
    for name in game.work.unreadable:
        words.append(
            tr("Your `{name}` is left out, because Python cannot read it.", name=name)
        )
    if _undecided(game):
        words.append(tr("A change of yours is waiting for you, under Your program."))
    return sentence(" ".join(words))


def _functions_words(functions: Sequence[str]) -> str:
    if not functions:
        return tr("This game has none of your functions yet, so it uses the course's.")
    names = ", ".join(f"`{name}`" for name in functions[:MOST_NAMED])
    if len(functions) <= MOST_NAMED:
        return tr("Your functions in this game: {names}.", names=names)
    return trn(
        "Your functions in this game: {names} and {n} more.",
        "Your functions in this game: {names} and {n} more.",
        len(functions) - MOST_NAMED,
        names=names,
    )


def questions(game: TheirGame) -> Html:
    """Ask about each edit that wants the same lines as something else."""
    return join(*(_question(game, change) for change in _undecided(game)))


def switches(game: TheirGame) -> Html:
    edits = {change.name: change for change in game.work.changes if not change.task}
    rows = [_switch(change, game.program) for change in edits.values()]
    replaced = [
        tr(
            "`{name}` from unit {unit}",
            name=change.task.function,
            unit=change.unit.label,
        )
        for change in game.program.clashing
        if change.task
    ]
    # Translators: {functions} is a list, of items such as "`cascade` from unit 9".
    kept = trn(
        "Newer code has taken the place of your {functions}.",
        "Newer code has taken the place of your {functions}.",
        len(replaced),
        functions=", ".join(replaced),
    )
    return join(
        tag("ul", "changes", *rows) if rows else tag("p", "", tr("No changes yet.")),
        tag("p", "quiet", sentence(kept)) if replaced else None,
    )


def blame(change: Change) -> Html:
    kind, value = ("task", "reference") if change.task else ("switch", OFF)
    words = _words_for(change).blame
    button = _button(tr("Switch it off"), kind, change.name, value)
    return tag("div", "problem", tag("p", "", sentence(words)), button)


def _undecided(game: TheirGame) -> list[Change]:
    return [change for change in game.program.clashing if not change.task]


def _words_for(change: Change) -> _Words:
    name = title_of(change.part).replace("`", "'")
    if change.task:
        words, name = _TASK, change.task.function
    elif not change.after.rows:
        words = _DELETION
    else:
        words = _EDIT if change.before else _ADDITION
    return _Words(*(text.format(name=name, unit=change.unit.label) for text in words))


def _switch(change: Change, program: Program) -> Html:
    is_on, value = change in program.used, MINE if change in program.clashing else "on"
    box = tag(
        "input", type="checkbox", name=change.name, value=value, checked=is_on and ""
    )
    title = sentence(_words_for(change).title)
    return tag("li", "", tag("label", "", box, tag("span", "", title)))


def _question(game: TheirGame, change: Change) -> Html:
    part = game.program.parts.get(change.part)
    now = part.rows if part else ()
    choose = tr(
        "Both cannot be used. Yours is kept, but it stays out of the game until you "
        "choose."
    )
    words = f"{_words_for(change).clash} {choose}"
    sides = [
        # Translators: over the learner's version of some lines. The game's version is
        # beside it.
        (tr("Yours"), change.after.rows, now, tr("Use mine"), MINE),
        (tr("The game's"), now, change.after.rows, tr("Use the game's"), OFF),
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
    return tag("pre", "", *shown or [join(tr("(nothing)"))], **attributes)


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
