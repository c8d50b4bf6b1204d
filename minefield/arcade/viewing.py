"""`view`: the arcade as JSON-ready data, with every word already translated."""

import math
from collections.abc import Callable, Iterable

from minefield.arcade import coach, commands, messages, screens
from minefield.arcade.cabinets import CLASSIC, Cabinet
from minefield.arcade.moves import CELL_LABELS
from minefield.arcade.panels import Item, Page, Panel
from minefield.arcade.playing import Play
from minefield.arcade.settings import AUTO
from minefield.arcade.state import Arcade
from minefield.arcade.words import N_, Words
from minefield.engine import Game


def _clock(play: Play) -> int | str:
    left = play.game.time_left
    if left is None:
        return int(play.game.time)
    return "{}:{:02}".format(*divmod(math.ceil(left), 60))


COUNTERS: dict[str, tuple[str, Callable[[Play], int | str]]] = {
    "time": (N_("Time"), _clock),
    "safe_left": (N_("Safe left"), lambda p: p.game.field.safe_left),
    "flags": (N_("Flags"), lambda p: p.game.mines - p.game.mines_left),
    "flags_left": (N_("Flags left"), lambda p: p.game.mines_left),
    "mines": (N_("Mines"), lambda p: p.game.mines),
    "mines_left": (N_("Mines left"), lambda p: p.game.mines_left),
    "moves": (N_("Moves"), lambda p: p.game.moves),
    "bombs_left": (
        N_("Bombs left"),
        lambda p: p.game.mines - p.game.field.defused + len(p.unseen),
    ),
    "score": (N_("Score"), lambda p: p.game.score - sum(p.unseen.values())),
    "next_worth": (
        N_("Next bomb"),
        lambda p: next(iter(p.unseen.values()), p.game.next_worth),
    ),
    "rounds": (N_("Rounds"), lambda p: p.game.rounds),
}


def _widest(name: str, game: Game) -> int:
    """The most characters that a counter will need, so that none moves the field."""
    cells, first = game.width * game.height, game.mines // 10
    extreme = {
        **dict.fromkeys(["safe_left", "flags", "moves"], cells),
        "time": 9999,
        "mines_left": game.mines - cells,
        "score": game.mines * (2 * first + game.mines - 1) // 2,
        "next_worth": first + game.mines,
    }.get(name, 0)
    return max(len(str(extreme)), len(str(game.mines)))


_BUTTONS = (
    *("first_move", "previous_move", "next_move", "last_move"),
    *("tool", "sweep", "scan", "hint", "odds", "end_review"),
    *("new", "pause", "mute", "menu"),
)
_KEY_NAMES = {"space": N_("Space"), "escape": "Esc"}
_SIDES = {
    "left": N_("More to the left"),
    "up": N_("More above"),
    "down": N_("More below"),
    "right": N_("More to the right"),
}


def view(state: Arcade, *, changes_only: bool = False) -> messages.View:
    """What to show. A display that drew the last view can ask for `changes_only`.

    The field then has ``changes`` in place of ``rows`` whenever that is enough.
    """
    _, frame, cabinet, play = state.words, state.frame, state.cabinet, state.play
    # Any dialog stops the clock, so it must hide the field too.
    shown = None if state.dialogs else play
    sound = state.settings["sound"]
    has_music = cabinet and cabinet.has_music and state.screen not in ("end", "review")
    tiles = state.settings["tiles"]
    page, panel = state.page, state.panel
    return {
        "language": _.language,
        "screen": state.screen,
        "rules": cabinet.name if cabinet else None,
        "title": _(cabinet.title) if cabinet else _("Minefield arcade"),
        "level": _level(state, play, play.ranked) if play else "",
        "longest_level": _level(state, play, False) if play else "",
        "tiles": (cabinet or CLASSIC).tiles if tiles == AUTO else str(tiles),
        "panel": _panel(state, page, panel) if page and panel else None,
        "field": _field(state, shown, changes_only and not frame.redraw)
        if shown
        else None,
        "counters": _counters(_, shown) if shown else [],
        "face": _face(_, shown) if shown else None,
        "buttons": _buttons(state, shown) if shown else [],
        "keys": _legend(state, cabinet) if cabinet and not state.dialogs else [],
        "words": {"keys": _("Keys"), "copy": _("Copy")},
        "listens": _listens(state, shown),
        "message": state.message,
        "spoken": frame.spoken,
        "sound_set": str(state.settings["sounds"]),
        "sounds": frame.sounds if sound else [],
        "music": bool(has_music and sound and state.settings["music"])
        and (play is None or shown is not None),
        "ticking": bool(shown and (shown.game.clock_is_running or shown.unseen)),
        "quit": state.has_quit,
    }


def _level(state: Arcade, play: Play, is_ranked: bool) -> str:
    name = screens.level_name(state, play)
    return name if is_ranked else name + " · " + state.words("Not ranked")


def _field(state: Arcade, play: Play, changes_only: bool) -> messages.Field:
    _, game, window = state.words, play.game, play.window
    cell_size = state.settings.preference("cell_size", play.cabinet)
    field: messages.Field = {
        "label": _("Minefield"),
        "size": [game.height, game.width],
        "window": list(window),
        "cursor": list(play.cursor),
        "labels": {symbol: _(label) for symbol, label in CELL_LABELS.items()},
        "cell_label": _("{what}, row {row}, column {column}"),
        "cell_size": None if cell_size is None else str(cell_size),
        "numbered": play.cabinet.numbered,
        "follows_mouse": play.cabinet.follows_mouse,
        "flash": [list(cell) for cell in state.frame.flash],
    }
    if changes_only:
        cells = filter(window.holds, state.frame.changed)
        return field | {"changes": [[*cell, play.symbol(cell)] for cell in cells]}
    field = _coached(_, play, field)
    top, left, height, width = window
    if not play.unseen:
        rows = play.rows()[top : top + height]
        return field | {"rows": [row[left : left + width] for row in rows]}
    symbols = "".join(map(play.symbol, window.cells()))
    starts = range(0, len(symbols), width)
    return field | {"rows": [symbols[start : start + width] for start in starts]}


def _coached(_: Words, play: Play, field: messages.Field) -> messages.Field:
    """The coach's marks. They come with ``rows``, and hold until the next ones."""
    holds = play.window.holds
    return field | {
        "lights": [[*cell, why] for cell, why in play.lights.items() if holds(cell)],
        "light_labels": {why: _(label) for why, label in coach.LIGHTS.items()},
        "odds": [[*cell, odds] for cell, odds in play.odds.items() if holds(cell)],
        # The display fills this in. Babel would take "% c" for a printf placeholder.
        "odds_label": _("{risk} chance of a mine", risk="{risk}%"),
    }


def _counters(_: Words, play: Play) -> list[messages.Counter]:
    if replay := play.replay:
        place = f"{replay.place + 1}/{len(replay.moves)}"
        return [{"id": "review", "label": _("Review"), "value": place, "widest": 0}]
    return [
        {
            "id": name,
            "label": _(COUNTERS[name][0]),
            "value": str(COUNTERS[name][1](play)),
            "widest": _widest(name, play.game),
        }
        for name in play.cabinet.counters
    ]


def _face(_: Words, play: Play) -> messages.Face:
    sides = _SIDES if play.cabinet.windows else {}
    return {
        "mood": play.game.status if play.is_over and not play.replay else "playing",
        "more": play.sides_with_more(),
        # A small display may hide some of the window too, and adds those sides itself.
        "sides": {side: _(label) for side, label in sides.items()},
    }


def _buttons(state: Arcade, play: Play) -> list[messages.Button]:
    _, cabinet = state.words, play.cabinet
    buttons: dict[str, messages.Button] = {
        name: {"id": name, "label": commands.label(state, cabinet, name)}
        for name in _BUTTONS
        if commands.is_offered(play, name) and not (name == "new" and play.is_over)
    }
    if "tool" in buttons:
        dig, mark = (
            _("Tap: {tool}", tool=commands.label(state, cabinet, tool))
            for tool in ("dig", "mark")
        )
        label, other = (dig, mark) if play.tool == "dig" else (mark, dig)
        buttons["tool"] |= {"label": label, "other": other, "tool": play.tool}
    if "odds" in buttons:
        buttons["odds"]["pressed"] = play.shows_odds
    if "mute" in buttons:
        buttons["mute"]["other"] = _("Unmute")
        if not state.settings["sound"]:
            buttons["mute"] |= {"label": _("Unmute"), "other": _("Mute")}
    return list(buttons.values())


def _key_names(_: Words, keys: Iterable[str]) -> list[str]:
    return [
        "+".join(_(_KEY_NAMES.get(part, part.title())) for part in key.split("+"))
        for key in keys
    ]


def _legend(state: Arcade, cabinet: Cabinet) -> list[messages.Key]:
    _ = state.words
    moving = [_(cabinet.move_keys)]
    legend: list[messages.Key] = [{"id": "", "keys": moving, "label": _("Move")}]
    if "far_up" in cabinet.keys:
        keys = [modifier + _("arrow") for modifier in ("Ctrl+", "Shift+")]
        legend.append({"id": "", "keys": keys, "label": _("To the edge")})
    for name in commands.COMMANDS:
        label = commands.label(state, cabinet, name)
        if state.play:
            is_of_use = commands.is_offered(state.play, name)
        else:
            is_of_use = name in cabinet.keys and name != "review"
        if name in commands.all_keys(cabinet) and label and is_of_use:
            codes = list(commands.keys_of(state, cabinet, name))
            keys = _key_names(_, codes)
            legend.append({"id": name, "keys": keys, "codes": codes, "label": label})
    return legend


def _listens(state: Arcade, play: Play | None) -> list[str]:
    """The keys that a display should not leave to the browser."""
    keys = ["up", "down", "left", "right", "space", "enter", "escape"]
    if state.panel:
        keys += [key for item in state.panel.items for key in item.keys]
    return keys + list(commands.bindings(state, play) if play else [])


def _panel(state: Arcade, page: Page, panel: Panel) -> messages.Panel:
    return {
        "id": panel.id,
        "is_dialog": bool(state.dialogs),
        "title": panel.title,
        "text": list(panel.text),
        "tables": [
            {"caption": caption, "head": list(head), "rows": list(map(list, rows))}
            for caption, head, rows in panel.tables
        ],
        "items": [_item(state.words, item) for item in panel.items],
        "marker": None if page.marker is None else panel.items[page.marker].id,
        "error": page.error,
    }


def _item(_: Words, item: Item) -> messages.Item:
    numbers = item.numbers
    return {
        "id": item.id,
        "kind": item.kind,
        "label": item.label,
        "detail": item.detail,
        "group": item.group,
        "tiles": item.tiles,
        "keys": _key_names(_, item.keys),
        "value": item.value,
        "choices": [list(choice) for choice in item.choices.items()],
        "limits": [numbers[0], numbers[-1], numbers.step] if numbers else None,
    }
