"""Dialogs to read or to choose from."""

from collections.abc import Sequence
from functools import partial

from minefield.arcade import forms, saves, scores
from minefield.arcade.cabinets import CABINETS, Cabinet
from minefield.arcade.link import write_link
from minefield.arcade.panels import Deed, Item, Panel, Table
from minefield.arcade.playing import Play
from minefield.arcade.state import Arcade
from minefield.engine.refusal import Refusal
from minefield.engine.rules import CUSTOM


def _dialog(
    state: Arcade,
    name: str,
    title: str,
    text: Sequence[str] = (),
    items: Sequence[Item] = (),
    tables: Sequence[Table] = (),
) -> Panel:
    close = Item("close", state.words("Close"), state.close)
    return Panel(name, title, [*items, close], text, tables, back=state.close)


def notice(state: Arcade, problems: Sequence[Refusal]) -> Panel:
    _ = state.words
    return _dialog(state, "notice", _("Please note"), [_.explain(p) for p in problems])


def pause(state: Arcade, why: str = "", name: str = "pause") -> Panel:
    _ = state.words
    keys = state.cabinet.keys["pause"] if state.cabinet else ()
    resume = Item("resume", _("Resume"), state.close, keys)
    text = [_(why)] if why else []
    return Panel(name, _("Paused"), [resume], text, back=state.close)


def instructions(state: Arcade, cabinet: Cabinet) -> Panel:
    _ = state.words
    text = [
        _("A number counts the mines in the eight cells around it."),
        *map(_, cabinet.instructions),
        _("Mouse: the left button digs and the right button marks."),
        _("Touch: tap to dig and hold to mark, or switch what a tap does."),
        _("Gamepad: A digs, B marks, X sweeps or scans, and Start opens the menu."),
    ]
    if cabinet.rules.chord:
        text.append(
            _(
                "To chord, use both mouse buttons, the middle one, or A and B "
                "together. On a touch screen, tap the number."
            )
        )
    text.append(
        _(
            "Stuck? Hint explains a move, and Odds shows each cell's chance of a mine. "
            "A game in which you use either is not ranked."
        ),
    )

    def credits() -> None:
        state.close()
        state.open(about)

    panel = _dialog(state, "instructions", _("Instructions"), text)
    if not cabinet.picks_level_first:
        return panel
    onward = Item("about", _("About and credits"), credits)
    return panel._replace(items=[onward, *panel.items], any_key=credits)


def about(state: Arcade) -> Panel:
    _ = state.words
    text = [
        _(
            "This arcade is part of Minefield, a course in which you learn Python by "
            "building a game like these. It is free, under the MIT licence."
        ),
        _(
            "Four of its games follow the rules of older ones. "
            "The code, words, pictures and music are our own."
        ),
        *(f"{_(c.title)}: {_(c.origin)}." for c in CABINETS.values()),
    ]
    return _dialog(state, "about", _("About and credits"), text)


def score_text(state: Arcade, cabinet: Cabinet, value: float) -> str:
    if cabinet.ranked_by == "time":
        return state.words("{seconds} s", seconds=format(value, ".2f"))
    return str(value)


def high_scores(state: Arcade, cabinet: Cabinet) -> Panel:
    _ = state.words
    measure = {"time": _("Time"), "moves": _("Moves"), "score": _("Score")}
    head = [_("Place"), _("Name"), measure[cabinet.ranked_by]]
    found = scores.tables(state.archive, cabinet)
    order = {level.name: n for n, level in enumerate(cabinet.rules.levels)}
    names = sorted(found, key=lambda t: (order.get("".join(t[:1]), 99), t))
    captions = [_caption(state, cabinet, found[table]) for table in names]
    tables = [
        Table(
            _numbered(captions, place),
            head,
            [
                [str(n), s.name or _("Player"), score_text(state, cabinet, s.value)]
                for n, s in enumerate(found[table][: scores.TABLE_LENGTH], start=1)
            ],
        )
        for place, table in enumerate(names)
    ]
    if not tables:
        return _dialog(state, "scores", _("High scores"), [_("No scores yet.")])

    def ask() -> None:
        question = _("Erase every high score for {game}?", game=_(cabinet.title))
        erase = partial(scores.erase, state.archive, cabinet)
        forms.confirm(state, question, _("Erase"), erase)

    panel = _dialog(state, "scores", _("High scores"), tables=tables)
    return panel._replace(items=[*panel.items, Item("erase", _("Erase"), ask)])


def _caption(state: Arcade, cabinet: Cabinet, found: list[scores.Score]) -> str:
    _, mines = state.words, state.label("mines")
    match found[0].table:
        case ["board", _checksum, *apart]:
            words = [_.label("board")]
            if size := max(score.size for score in found):
                words += [f"{size[0]}\u00d7{size[1]}", f"{mines}: {size[2]}"]
        case [sides, count, *apart] if count.isdecimal():
            words = [sides, f"{mines}: {count}"]
        case table:
            words, apart = [], list(table)
    return ", ".join([*words, *map(_.label, apart)]) or _(cabinet.title)


def _numbered(captions: list[str], place: int) -> str:
    """Two boards may be alike in all that a caption says."""
    caption = captions[place]
    if captions.count(caption) == 1:
        return caption
    return f"{caption} ({captions[: place + 1].count(caption)})"


def restore(state: Arcade) -> Panel:
    _ = state.words

    def choose(save: saves.Save) -> None:
        bring_back = partial(_restore, state, save)
        if state.screen == "play":
            question = _("Give up the game in progress?")
            forms.confirm(state, question, _("Restore"), bring_back)
        else:
            bring_back()

    items = [
        _save_item(state, s, partial(choose, s)) for s in saves.named(state.archive)
    ]
    if not items:
        return _dialog(state, "restore", _("Restore game"), [_("No saves yet.")])
    items.append(Item("delete", _("Delete a save"), lambda: state.open(delete)))
    return _dialog(state, "restore", _("Restore game"), items=items)


def delete(state: Arcade) -> Panel:
    _ = state.words

    def ask(save: saves.Save) -> None:
        question = _("Delete the save called “{name}”?", name=save.name)
        forms.confirm(
            state, question, _("Delete"), partial(state.archive.delete, save.key)
        )

    items = [_save_item(state, s, partial(ask, s)) for s in saves.named(state.archive)]
    return _dialog(state, "delete", _("Delete a save"), items=items)


def _save_item(state: Arcade, save: saves.Save, do: Deed) -> Item:
    return Item(save.key, save.name, do, detail=state.words(CABINETS[save.rules].title))


def _restore(state: Arcade, save: saves.Save) -> None:
    play = saves.load(state.archive, save.key)
    if play is None:
        return
    setup, cabinet = play.game.setup, play.cabinet
    has_own_size = setup.level.name == CUSTOM or len(cabinet.rules.levels) == 1
    values = setup.choices() if has_own_size and not setup.layout else {**setup.options}
    if setup.layout:  # A board says nothing of how the player likes fields dealt.
        values.pop("no_guess", None)
    was_asked = state.screen == "play" and cabinet is state.cabinet
    state.begin(play, shelve=not was_asked)
    play.chosen |= {name: values[name] for name in play.chosen if name in values}
    state.settings.change(play.chosen, cabinet)
    state.keep()


def share(state: Arcade, play: Play) -> Panel:
    _, game = state.words, play.game
    items = []
    if board := play.board:
        text = _("Others can paste this under “Own board”. It shows every mine.")
        items = [Item("link", _("Board"), kind="copy", value=board)]
    elif game.is_dealt:
        text = _("Everyone who opens this gets the same field, from the same start.")
        link = state.link_template.replace("{}", write_link(game))
        items = [Item("link", _("Link"), kind="copy", value=link)]
    else:
        text = _("Make your first dig, then share: it settles where the mines are.")
    return _dialog(state, "share", _("Share this field"), [text], items)


def ask_to_quit(state: Arcade) -> None:
    _ = state.words

    def leave() -> None:
        state.keep()
        state.cabinet = state.play = state.screen_page = None
        state.dialogs.clear()
        state.message = ""
        state.has_quit = True

    forms.confirm(state, _("Quit? A game in progress is kept."), _("Quit"), leave)
