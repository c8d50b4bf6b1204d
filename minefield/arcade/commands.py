"""Commands: everything that a key, a button or a menu can ask for during a game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from minefield.arcade import coach, dialogs, forms, moves
from minefield.arcade.cabinets import GAMEPAD, REVIEW_KEYS, Cabinet, Keys
from minefield.arcade.panels import Item, Panel
from minefield.arcade.playing import Play
from minefield.arcade.state import Arcade
from minefield.arcade.words import N_


class Command(NamedTuple):
    label: str
    do: Callable[[Arcade, Play], object]
    after_the_end: bool = True


def new_game(state: Arcade, play: Play) -> None:
    """Deal another like this one, but for any option that was changed since."""
    setup, chosen = play.game.setup, state.chosen(play.cabinet)
    given = {
        name: value
        for name, value in setup.choices().items()
        if name in chosen and chosen[name] == play.chosen.get(name)
    }
    forms.start(state, state.deal(play.cabinet, setup.level.name, play.board, given))


def toggle_sound(state: Arcade) -> None:
    state.settings.change({"sound": not state.settings["sound"]}, None)


def menu(state: Arcade, play: Play) -> Panel:
    _ = state.words
    groups = {
        _("Play"): "new setup save restore scores share board",
        _("More"): "hint odds review options idle instructions about title home quit",
    }
    items = [Item("resume", _("Back to the game"), state.close)]
    for group, names in groups.items():
        items += [
            item(state, play, name)._replace(group=group)
            for name in names.split()
            if is_offered(play, name)
        ]
    return Panel("menu", _("Menu"), items, back=state.close)


def _opens(
    build: Callable[[Arcade, Cabinet], Panel],
) -> Callable[[Arcade, Play], None]:
    return lambda state, play: state.open(lambda s: build(s, play.cabinet))


def _opens_on_play(
    build: Callable[[Arcade, Play], Panel],
) -> Callable[[Arcade, Play], None]:
    return lambda state, play: state.open(lambda s: build(s, play))


COMMANDS = {
    **{
        name: Command("", partial(moves.step, direction=name))
        for name in moves.DIRECTIONS
    },
    **{
        f"far_{name}": Command("", partial(moves.step, direction=name, far=True))
        for name in moves.DIRECTIONS
    },
    **{
        f"scroll_{name}": Command("", partial(moves.scroll, side=name))
        for name in moves.DIRECTIONS
    },
    "dig": Command(N_("Dig"), moves.dig, after_the_end=False),
    "mark": Command(N_("Flag"), moves.mark, after_the_end=False),
    "chord": Command(N_("Chord"), moves.chord, after_the_end=False),
    "sweep": Command(N_("Sweep"), moves.sweep, after_the_end=False),
    "scan": Command(N_("Scan"), moves.scan, after_the_end=False),
    "cheat": Command(N_("Cheat"), moves.cheat, after_the_end=False),
    "hint": Command(N_("Hint"), coach.hint, after_the_end=False),
    "first_move": Command(N_("First"), partial(coach.skip, direction=-1)),
    "previous_move": Command(N_("Back"), partial(coach.step, by=-1)),
    "next_move": Command(N_("Next"), partial(coach.step, by=1)),
    "last_move": Command(N_("Last"), partial(coach.skip, direction=1)),
    "odds": Command(N_("Odds"), coach.toggle_odds, after_the_end=False),
    "review": Command(N_("Review"), coach.start_review),
    "end_review": Command(N_("Close"), coach.end_review),
    "tool": Command("", moves.switch_tool, after_the_end=False),
    "pause": Command(N_("Pause"), lambda s, _: s.open(dialogs.pause), False),
    "save": Command(N_("Save game"), _opens_on_play(forms.save), after_the_end=False),
    "new": Command(N_("New game"), new_game),
    "setup": Command(N_("Set up a field"), _opens(forms.setup)),
    "idle": Command(N_("Idle time"), _opens(forms.idle_time)),
    "board": Command(N_("Own board"), _opens(forms.own_board)),
    "sign": Command(N_("Sign your score"), _opens_on_play(forms.sign_score)),
    "share": Command(N_("Share this field"), _opens_on_play(dialogs.share)),
    "scores": Command(N_("High scores"), _opens(dialogs.high_scores)),
    "instructions": Command(N_("Instructions"), _opens(dialogs.instructions)),
    "restore": Command(N_("Restore game"), lambda s, _: s.open(dialogs.restore)),
    "options": Command(N_("Options"), lambda s, _: s.open(forms.options)),
    "about": Command(N_("About and credits"), lambda s, _: s.open(dialogs.about)),
    "mute": Command(N_("Mute"), lambda s, _: toggle_sound(s)),
    "menu": Command(N_("Menu"), _opens_on_play(menu)),
    "title": Command(N_("Title screen"), lambda s, play: s.go_to(play.cabinet)),
    "home": Command(N_("Other games"), lambda s, _: s.go_to(None)),
    "quit": Command(N_("Quit"), lambda s, _: dialogs.ask_to_quit(s)),
}


def is_movement(name: str) -> bool:
    return name.removeprefix("far_").removeprefix("scroll_") in moves.DIRECTIONS


def is_offered(play: Play, name: str) -> bool:
    cabinet = play.cabinet
    if name in REVIEW_KEYS:
        return play.replay is not None
    if play.replay:
        return name == "odds" or is_movement(name)
    if play.game.status != "playing" and not COMMANDS[name].after_the_end:
        return False
    if name in ("chord", "sweep", "cheat", "idle"):
        return name in cabinet.keys
    return {
        "scan": play.game.options.get("mode") == "scan",
        "setup": bool(cabinet.setup),
        "review": play.is_over,
        "sign": play.placed is not None,
    }.get(name, True)


def run(state: Arcade, play: Play, name: str) -> None:
    if name in COMMANDS and is_offered(play, name):
        COMMANDS[name].do(state, play)


def label(state: Arcade, cabinet: Cabinet, name: str) -> str:
    return state.words(cabinet.labels.get(name, COMMANDS[name].label))


def item(state: Arcade, play: Play, name: str) -> Item:
    keys = play.cabinet.keys.get(name, ())
    text = label(state, play.cabinet, name)
    return Item(name, text, partial(run, state, play, name), keys)


def all_keys(cabinet: Cabinet) -> Keys:
    return {**cabinet.keys, **REVIEW_KEYS}


def keys_of(state: Arcade, cabinet: Cabinet, name: str) -> tuple[str, ...]:
    keys = all_keys(cabinet).get(name, ())
    if "ctrl" in keys and not state.settings.preference("ctrl_flags", cabinet):
        return tuple(key for key in keys if key != "ctrl")
    return keys


def bindings(state: Arcade, play: Play) -> dict[str, str]:
    """Each key that does something just now, and its command."""
    return {
        key: name
        for name in all_keys(play.cabinet)
        if is_offered(play, name)
        for key in keys_of(state, play.cabinet, name) + GAMEPAD.get(name, ())
    }
