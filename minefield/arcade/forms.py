"""Dialogs with OK and Cancel. Nothing changes until OK finds every value good."""

from collections.abc import Sequence

from minefield.arcade import saves, scores
from minefield.arcade.archive import unexpected
from minefield.arcade.cabinets import Cabinet
from minefield.arcade.panels import Deed, Item, Panel
from minefield.arcade.playing import Play
from minefield.arcade.settings import clean_name, game_options
from minefield.arcade.state import Arcade
from minefield.arcade.words import ENGLISH, languages
from minefield.engine import Game
from minefield.engine.options import Option, Value
from minefield.engine.refusal import Refusal
from minefield.engine.rules import CUSTOM

# The largest board fits, with quotes and a comma for every cell.
LONGEST_DRAFT = 200_000


def options(state: Arcade) -> Panel:
    _, cabinet = state.words, state.cabinet
    later: list[Option] = []
    at_once = list(state.settings.general.values())
    if cabinet:
        later = [o for o in game_options(cabinet) if o.name not in cabinet.setup]
        at_once = [*cabinet.preferences, *at_once]
    items = [
        *(_item(state, option, _("From the next game")) for option in later),
        *(_item(state, option, _("At once")) for option in at_once),
    ]
    return _form(
        state, "options", _("Options"), items, lambda: _apply(state, later + at_once)
    )


def idle_time(state: Arcade, cabinet: Cabinet) -> Panel:
    idle = [option for option in cabinet.preferences if option.name == "idle"]
    items = [_item(state, option) for option in idle]
    title = state.words("Idle time")
    return _form(state, "idle", title, items, lambda: _apply(state, idle))


def setup(state: Arcade, cabinet: Cabinet) -> Panel:
    size = [cabinet.rules.option(name) for name in cabinet.setup]

    def accept() -> None:
        values = _values(state, size)
        game = state.deal(cabinet, CUSTOM, given=values)
        start(state, game, lambda: state.settings.change(values, cabinet))

    items = [_item(state, option) for option in size]
    return _form(state, "setup", state.words("Set up a field"), items, accept)


def own_board(state: Arcade, cabinet: Cabinet) -> Panel:
    _ = state.words

    def accept() -> None:
        start(state, state.deal(cabinet, board=state.typed("board")))

    def keep(text: str) -> None:
        if len(text) <= LONGEST_DRAFT and text != typed:
            state.archive.write("board", text)

    how = _("Type or paste a line for each row: * for a mine and . for a safe cell.")
    typed = state.archive.read("board", _parse_draft) or ""
    items = [Item("board", _("Board"), kind="lines", value=typed, on_set=keep)]
    return _form(state, "board", _("Own board"), items, accept, [how])


def _parse_draft(data: object) -> str:
    if not isinstance(data, str):
        raise unexpected()
    return "".join(c for c in data if c.isprintable() or c.isspace())


def save(state: Arcade, play: Play) -> Panel:
    _ = state.words

    def write(key: str, name: str) -> None:
        if not state.archive.write(key, saves.record_of(play, name)):
            raise Refusal("The game could not be saved.")
        state.dialogs.clear()
        state.message = _("Saved as “{name}”.", name=name)

    def check() -> None:
        name = clean_name(state.typed("name"))
        if same := saves.find(state.archive, name):
            question = _("Replace the save called “{name}”?", name=same.name)
            confirm(state, question, _("Replace"), lambda: write(same.key, name))
        else:
            write(f"save-{state.token()}", name)

    items = [Item("name", _("Name"), kind="text")]
    return _form(state, "save", _("Save game"), items, check)


def sign_score(state: Arcade, play: Play) -> Panel:
    _ = state.words

    def sign() -> None:
        name = clean_name(state.typed("name"))
        if not (play.placed and scores.is_kept(state.archive, play.placed[1])):
            raise Refusal("That score is no longer in the high scores.")
        state.settings.change({"player": name}, None)
        scores.write(state.archive, play.placed[1]._replace(name=name))
        state.close()

    items = [Item("name", _("Name"), kind="text", value=state.settings.player)]
    return _form(state, "sign", _("Sign your score"), items, sign)


def start(state: Arcade, game: Game, first: Deed = lambda: None) -> None:
    """Begin a game that the player has asked for, asking if another would be lost."""
    _, play = state.words, Play(game)

    def begin() -> None:
        first()
        state.begin(play)

    old = state.in_progress(play.cabinet)
    if old and old.is_lost_to(game):
        confirm(state, _("Give up the game in progress?"), _("New game"), begin)
    else:
        begin()


def confirm(state: Arcade, question: str, verb: str, do: Deed) -> None:
    """Ask first. The marker starts on Cancel, so that a stray key does no harm."""

    def agree() -> None:
        state.close()
        do()

    items = [
        Item("ok", verb, agree, ("y",)),
        Item("cancel", state.words("Cancel"), state.close, ("n",)),
    ]
    state.open(lambda _: Panel("confirm", question, items, back=state.close))
    state.dialogs[-1].marker = 1


def _form(
    state: Arcade,
    name: str,
    title: str,
    items: Sequence[Item],
    accept: Deed,
    text: Sequence[str] = (),
) -> Panel:
    _ = state.words
    buttons = [Item("ok", _("OK"), accept), Item("cancel", _("Cancel"), state.close)]
    return Panel(name, title, [*items, *buttons], text, back=state.close)


def _item(state: Arcade, option: Option, group: str = "") -> Item:
    value = state.settings.value(option, state.cabinet)
    item = Item(option.name, state.label(option.name), group=group, value=str(value))
    if isinstance(option.choices, range):
        return item._replace(kind="number", numbers=option.choices)
    if isinstance(value, bool):
        choices = {word: state.label(word) for word in ("off", "on")}
        word = "on" if value else "off"
        return item._replace(kind="switch", choices=choices, value=word)
    choices = {str(c): _choice_label(state, option, str(c)) for c in option.choices}
    return item._replace(kind="choice", choices=choices)


def _choice_label(state: Arcade, option: Option, choice: str) -> str:
    if names := state.settings.set_names.get(option.name, {}).get(choice):
        return names.get(state.words.language, names[ENGLISH])
    own_names = {code.lower(): name for code, name in languages().items()}
    return own_names.get(choice) or state.words.label(choice)


def _values(state: Arcade, chosen: Sequence[Option]) -> dict[str, Value]:
    return {o.name: o.read(state.typed(o.name), state.label(o.name)) for o in chosen}


def _apply(state: Arcade, chosen: Sequence[Option]) -> None:
    touched = [option for option in chosen if option.name in state.dialogs[-1].draft]
    state.settings.change(_values(state, touched), state.cabinet)
    if state.play:  # Choosing a value again overrules a link that gave another.
        for option in touched:
            state.play.chosen.pop(option.name, None)
    state.close()
